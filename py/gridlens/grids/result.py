"""What solving gives, and how exact values are written."""

from fractions import Fraction
from typing import NamedTuple

DECIMAL_PLACES = 10


def decimal(value: Fraction, places: int = DECIMAL_PLACES) -> str:
    """The value correctly rounded, halves to even as printf does, without passing through a float."""
    scaled = round(value * 10**places)
    whole, part = divmod(abs(scaled), 10**places)
    return f"{'-' if scaled < 0 else ''}{whole}.{part:0{places}}"


class Result(NamedTuple):
    """An exact answer. `str()` gives the judge's line. Use the fields by name."""

    problem: str
    rows: int
    columns: int
    value: Fraction
    answer: str
    """The judge's line."""
    total: Fraction | None = None
    """Classroom only: the total attention before any swap."""
    swap: tuple[tuple[int, int], tuple[int, int]] | None = None
    """Classroom only: the best swap as two (row, column) seats counted from 1, if any swap helps."""
    notices: tuple[str, ...] = ()
    """What was unusual about the input, for people to read."""

    def __str__(self) -> str:
        return self.answer


def judge_line(result: Result, as_decimal: bool) -> str:
    return decimal(result.value) if as_decimal else result.answer
