"""Reading the number that a solution printed, and comparing it with the answer as the original judge did."""

import re
from fractions import Fraction

from gridlens.grids.diagnosis import Printed
from gridlens.grids.problem import GridProblem
from gridlens.grids.result import Result

TOLERANCE = Fraction(1, 10**4)

_DECIMAL = re.compile(r"[-+]?(?:[0-9]{1,400}(?:\.[0-9]{0,400})?|\.[0-9]{1,400})(?:[eE][-+]?[0-9]{1,3})?")
_FRACTION = re.compile(r"([-+]?[0-9]{1,400}) */ *(-?[0-9]{1,400})")


def read_printed(problem: GridProblem, text: str, decimal: bool) -> Printed | None:
    if (value := read_number(text)) is None:
        return None
    is_rounded = "/" not in text and (decimal or "." in text)
    return Printed(value, _allowed_error(problem, value) if is_rounded else Fraction(0))


def is_right(problem: GridProblem, text: str, answer: Result, decimal: bool) -> bool:
    return is_close(problem, read_decimal(text), answer.value) if decimal else text == answer.answer


def is_close(problem: GridProblem, got: Fraction | None, value: Fraction) -> bool:
    return got is not None and abs(got - value) <= _allowed_error(problem, value)


def _allowed_error(problem: GridProblem, value: Fraction) -> Fraction:
    return max(TOLERANCE, TOLERANCE * value) if problem.relative_tolerance else TOLERANCE


def last_place(decimal: str) -> Fraction:
    """What one unit of its last digit is worth."""
    digits, _, exponent = decimal.lower().partition("e")
    return Fraction(10) ** (int(exponent or 0) - len(digits.partition(".")[2]))


def read_decimal(text: str) -> Fraction | None:
    return Fraction(text) if _DECIMAL.fullmatch(text) else None


def read_number(text: str) -> Fraction | None:
    """A fraction, reduced or not, or a decimal."""
    if fraction := _FRACTION.fullmatch(text):
        return Fraction(int(fraction[1]), int(fraction[2])) if int(fraction[2]) else None
    return read_decimal(text)


def has_the_value(text: str, answer: Result) -> bool:
    """As a fraction or as a decimal."""
    value = read_number(text)
    return value is not None and abs(value - answer.value) <= TOLERANCE
