"""The program in a file: a source file, a text, a notebook, or an answer typed into a course site."""

import json
import posixpath
import re
from html.parser import HTMLParser
from textwrap import dedent

from gridlens.errors import InputError
from gridlens.judge.languages import recognise
from gridlens.judge.orders import Source
from gridlens.judge.sources import decode_source, language_of

_ENDINGS = {"c": ".c", "cpp": ".cpp", "java": ".java", "python": ".py", "rust": ".rs"}
_LINE_TAGS = ("br", "div", "li", "p", "pre", "tr")
_UNREAD_TAGS = ("h1", "script", "style", "title")


def program_in(name: str, contents: bytes) -> Source | None:
    if language := language_of(name):
        return Source(name, language, decode_source(contents))
    stem, ending = posixpath.splitext(re.sub(r"(?i)(?<=\.ipynb)\.json$", "", name))
    text, ending = decode_source(contents), ending.lower()
    if ending == ".ipynb":
        text = _notebook_code(text)
    elif ending in (".html", ".htm"):
        text = _typed_text(text)
    elif ending != ".txt":
        return None
    if not language_of(stem):
        stem += _ENDINGS.get(recognise(text) or "", "")
    language = language_of(stem)
    return Source(stem, language, text) if language else None


def _notebook_code(text: str) -> str:
    """The code cells in order, without IPython's own commands. A cell that writes a file is the program."""
    try:
        cells = ["".join(cell["source"]) for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
    except (KeyError, RecursionError, TypeError, ValueError) as error:
        raise InputError("this notebook is damaged. Ask for it again.") from error
    written = [cell.partition("\n")[2] for cell in cells if re.match(r"%%writefile .*\.(?:c|cpp|java|py|rs)\b", cell)]
    code = written[-1] if written else re.sub(r"^(?=[%!]%?[\w.])", "# ", "\n".join(cells), flags=re.MULTILINE)
    return decode_source(code.encode(errors="replace") + b"\n")


def _typed_text(html: str) -> str:
    reader = _TypedText()
    reader.feed(html)
    reader.close()
    return dedent("\n".join(reader.lines).replace("\xa0", " ")).strip("\n") + "\n"


class _TypedText(HTMLParser):
    """The lines that a person sees. Spaces are kept, since they may be Python's indentation."""

    def __init__(self) -> None:
        super().__init__()
        self.lines = [""]
        self._open: set[str] = set()

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._open.add(tag)
        if tag == "br" or (tag in _LINE_TAGS and self.lines[-1]):
            self.lines.append("")

    def handle_endtag(self, tag: str) -> None:
        self._open.discard(tag)
        if tag in _LINE_TAGS and self.lines[-1]:
            self.lines.append("")

    def handle_data(self, data: str) -> None:
        if self._open.intersection(_UNREAD_TAGS):
            return
        if "pre" not in self._open:
            # A line break beside a tag only lays out the HTML.
            data = "" if "\n" in data and not data.strip(" \t\n") else data.strip("\n")
        first, *others = data.split("\n")
        self.lines[-1] += first
        self.lines += others
