"""Hints for the right value in the wrong format. One run is enough to prove these."""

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
        return Hint(
            "extra-output",
            "Your program prints a blank line, a space or an invisible character before the right answer. Print "
            "nothing before the answer.",
        )
    found = _detect_decimal(problem, text, answer.value) if decimal else _detect_fraction(problem, text, answer)
    return found or _detect_extra_text(problem, text, answer, decimal)


def _detect_fraction(problem: GridProblem, text: str, answer: Result) -> Hint | None:
    value = answer.value
    if "/" not in text and not text.isdecimal() and is_close(problem, read_decimal(text), value):
        return Hint(
            "wrong-mode",
            "Your program prints the right value as a decimal, but this check wants a fraction. Print the exact "
            "fraction, or check it in decimal mode.",
        )
    if read_number(text) != value:
        return _detect_parts(text, value)
    if f"{text}/1" == answer.answer:
        return Hint(
            "whole-number-format",
            "Your program prints the right value, but leaves out the /1. In this problem, print the denominator even "
            "when it is 1.",
        )
    if text == f"{answer.answer}/1":
        return Hint(
            "whole-number-format",
            "Your program prints the right value, but adds /1. In this problem, print a whole number without a "
            "denominator.",
        )
    if " " in text:
        return Hint(
            "output-format", "Your program prints the right value, but with spaces around the slash. Remove the spaces."
        )
    if "/" in text and abs(int(text.partition("/")[2])) != value.denominator:
        return Hint(
            "unreduced",
            "Your program prints the right value, but does not reduce the fraction. Divide the numerator and the "
            "denominator by their greatest common divisor (gcd).",
        )
    return Hint(
        "output-format",
        "Your program prints the right value, but not in its simplest form. Remove any extra sign, leading zeros or "
        "decimal point.",
    )


def _detect_parts(text: str, value: Fraction) -> Hint | None:
    parts = _TWO_PARTS.fullmatch(text)
    if not parts or not Fraction(parts[3]):
        return None
    ratio = Fraction(parts[1]) / Fraction(parts[3])
    if ratio == value and "." in text:
        return Hint(
            "floating-point",
            "Your program prints the right fraction, but with decimal points in it. Keep the numerator and the "
            "denominator as whole numbers.",
            tip="no-floats",
        )
    if ratio == value:
        return Hint(
            "output-format",
            "Your program has the right numerator and denominator, but prints them in the wrong format. Put a slash "
            "between them, and print nothing else.",
        )
    return None


def _detect_decimal(problem: GridProblem, text: str, value: Fraction) -> Hint | None:
    if "/" in text and read_number(text) == value:
        return Hint(
            "wrong-mode",
            "Your program prints the right value as a fraction, but this check wants a decimal. Print a decimal, or "
            "check it without decimal mode.",
        )
    if "," in text and any(is_close(problem, read_decimal(text.replace(",", mark)), value) for mark in (".", "")):
        return Hint(
            "output-format",
            "Your program prints the right value, but with a comma in it. Print only digits and a decimal point.",
        )
    return None


def _detect_extra_text(problem: GridProblem, text: str, answer: Result, decimal: bool) -> Hint | None:
    if read_number(text) is not None:
        return None
    lines = text.splitlines()
    for line in (*reversed(lines[-_LINES_SEARCHED:]), *lines[:1]):
        numbers = _NUMBER.findall(line[-200:])
        # "18 1" may be a badly printed fraction, so words must come with the answer unless it has a line to itself.
        if len(numbers) > 1 and not re.search(r"[^\W\d]|[:=]", line):
            continue
        if any(is_right(problem, number.rstrip("."), answer, decimal) for number in numbers[:1] + numbers[-1:]):
            cause = "Your program prints the right answer, but other text too."
            if line.strip() in numbers:
                return Hint("extra-output", f"{cause} Remove the debug prints.")
            return Hint(
                "extra-output", f"{cause} Remove any label or prompt, and print only the answer.", tip="prompts"
            )
    return None
