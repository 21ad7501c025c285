"""A problem's statement.md in the forms that judges show. It holds only headings, paragraphs, `code` and $math$."""

import re
from textwrap import fill

_PLAIN_MATH = {r"\times": "x", r"\le": "<=", r"\cdot": "*", "$": "", "`": ""}


def title_of(statement: str) -> str:
    return statement.partition("\n")[0].removeprefix("# ")


def in_decimal_form(statement: str, relative_tolerance: bool) -> str:
    """The last section begins "Print SOMETHING as a fraction"."""
    return statement[: statement.rindex(" as a fraction")] + decimal_ending(relative_tolerance)


def decimal_ending(relative_tolerance: bool) -> str:
    error = "absolute or relative" if relative_tolerance else "absolute"
    return f" as a decimal number. It is accepted if its {error} error is at most $10^{{-4}}$.\n"


def as_latex(statement: str) -> str:
    """For problemtools, which adds the samples."""
    latex = re.sub(r"^# (.*)", r"\\problemname{\1}", statement)
    latex = re.sub(r"^## (.*)", r"\\section*{\1}", latex, flags=re.MULTILINE)
    latex = re.sub(r"\$\$(.*?)\$\$", r"\\[\1\\]", latex)
    return re.sub(r"`(.*?)`", r"\\texttt{\1}", latex)


def as_text(statement: str, limits: str, samples: list[tuple[str, str]]) -> str:
    for markup, plain in _PLAIN_MATH.items():
        statement = statement.replace(markup, plain)
    title, *paragraphs = re.sub(r"\^\{(.*?)\}", r"^\1", statement).strip().split("\n\n")
    blocks = [title, limits, *(fill(paragraph, 80) for paragraph in paragraphs)]
    for number, (given, answer) in enumerate(samples, 1):
        blocks += [f"## Sample input {number}", given.rstrip(), f"## Sample output {number}", answer.rstrip()]
    return re.sub(r"^#+ (.*)", lambda heading: heading[1].upper(), "\n\n".join(blocks), flags=re.MULTILINE) + "\n"
