"""Output in the wrong form. One run is enough to prove these."""

import re
from fractions import Fraction

from gridlens.grids.comparing import is_close, is_right, read_decimal, read_number
from gridlens.grids.problem import GridProblem
from gridlens.grids.result import Result
from gridlens.judge.hints import Hint

_NUMBER = re.compile(r"-?[0-9][0-9./]*(?:[eE][-+]?[0-9]+)?")
_TWO_PARTS = re.compile(r"(?:\w*\()?([0-9]{1,99}(?:\.0+)?)([^\w.-]+)([0-9]{1,99}(?:\.0+)?)\)?")
_LINES_SEARCHED = 50


def find_misprint(problem: GridProblem, text: str, answer: Result, decimal: bool) -> Hint | None:
    """For a wrong output, once stripped: a hint if the right value is there, but not as the judge wants it."""
    if is_right(problem, text.lstrip("\ufeff").strip(), answer, decimal):
        return Hint("extra-output", "The answer is right, but white space or a byte order mark comes before it.")
    found = _detect_decimal(problem, text, answer.value) if decimal else _detect_fraction(problem, text, answer)
    return found or _detect_extra_text(problem, text, answer, decimal)


def _detect_fraction(problem: GridProblem, text: str, answer: Result) -> Hint | None:
    value = answer.value
    if "/" not in text and not text.isdecimal() and is_close(problem, read_decimal(text), value):
        return Hint(
            "wrong-mode", "The value is right, but it is a decimal. Print the exact fraction, or check in decimal mode."
        )
    if read_number(text) != value:
        return _detect_parts(text, value)
    if f"{text}/1" == answer.answer:
        return Hint(
            "whole-number-format", "The value is right, but /1 is missing: this problem always prints the denominator."
        )
    if text == f"{answer.answer}/1":
        return Hint(
            "whole-number-format",
            "The value is right, but the /1 is extra: in this problem a whole number stands alone.",
        )
    if " " in text:
        return Hint("output-format", "The value is right, but there must be no spaces around the slash.")
    if "/" in text and abs(int(text.partition("/")[2])) != value.denominator:
        return Hint(
            "unreduced",
            "The value is right, but the fraction is unreduced. Divide both parts by their gcd for lowest terms.",
        )
    return Hint("output-format", "The value is right, but it has a sign or leading zeros that the judge's line lacks.")


def _detect_parts(text: str, value: Fraction) -> Hint | None:
    parts = _TWO_PARTS.fullmatch(text)
    if not parts or not Fraction(parts[3]):
        return None
    ratio = Fraction(parts[1]) / Fraction(parts[3])
    if ratio == value and "." in text:
        return Hint(
            "floating-point",
            "The value is right, but its parts are floats. Keep them whole: in Python, divide with // and not /.",
        )
    if ratio == value:
        return Hint(
            "output-format",
            "The numerator and denominator are right. Print them with a slash between, and nothing else.",
        )
    return None


def _detect_decimal(problem: GridProblem, text: str, value: Fraction) -> Hint | None:
    if "/" in text and read_number(text) == value:
        return Hint(
            "wrong-mode", "The value is right, but it is a fraction. Print a decimal, or check without decimal mode."
        )
    if "," in text and any(is_close(problem, read_decimal(text.replace(",", mark)), value) for mark in (".", "")):
        return Hint("output-format", "The value is right, but it has a comma. Print digits and a decimal point only.")
    return None


def _detect_extra_text(problem: GridProblem, text: str, answer: Result, decimal: bool) -> Hint | None:
    if read_number(text) is not None:
        return None
    lines = text.splitlines()
    for line in (*reversed(lines[-_LINES_SEARCHED:]), *lines[:1]):
        numbers = _NUMBER.findall(line[-200:])
        # "18 1" may be a misprinted fraction, so words must come with the answer unless it has a line to itself.
        if len(numbers) > 1 and not re.search(r"[^\W\d]|[:=]", line):
            continue
        if any(is_right(problem, number.rstrip("."), answer, decimal) for number in numbers[:1] + numbers[-1:]):
            advice = "Remove the debug prints, or send them to stderr."
            if line.strip() not in numbers:
                advice = 'Remove the label or prompt: the text in input("...") is output too.'
            return Hint("extra-output", f"The right answer is there, among extra output. {advice}")
    return None
