"""Causes of failure that any problem can have."""

from typing import NamedTuple

from gridlens.judge.hints.tips import TIPS, Tip
from gridlens.judge.orders import Language


class Hint(NamedTuple):
    id: str
    """It is public, as `cause` in the command's JSON."""
    text: str
    """Starts with "Your program", names the cause, and says what to do. It needs neither the figure nor the tip."""
    figure: object = None
    """Plain data for the page to draw."""
    step: str | None = None
    """The id of the lesson step that teaches it."""
    tip: Tip | None = None
    """The id of advice that depends on the language, until `for_language` adds it to the text."""
    evidence: str = ""
    """What the runs showed. It goes under Details."""

    def for_language(self, language: Language) -> "Hint":
        advice = TIPS[self.tip].get(language) if self.tip else None
        return self._replace(text=sentences(self.text, advice), tip=None)

    def after(self, opening: str) -> "Hint":
        """Continues a sentence, as in "... also show that" + "your program ..."."""
        return self._replace(text=f"{opening} {self.text[0].lower()}{self.text[1:]}")


def sentences(*parts: str | None) -> str:
    return " ".join(filter(None, parts))
