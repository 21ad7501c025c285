"""The shapes in which numbers travel to the page."""

from array import array
from collections.abc import Generator
from fractions import Fraction
from typing import TypedDict, TypeVar

from gridlens.grids.result import decimal

Reply = TypeVar("Reply")
Event = TypeVar("Event")

Job = Generator[float, None, Reply]
"""Long work. It yields the share that is done."""

Stream = Generator[float | Event, None, Reply]
"""A job that also yields things for the page to show at once."""

_SHOWN_PLACES = 4


class Exact(TypedDict):
    """Strings, because the digits would not survive as JavaScript numbers."""

    numerator: str
    denominator: str
    decimal: str
    rounded: bool


class Heat(TypedDict):
    """A heat map. Its levels, a 32-bit integer for each cell in any unit, only choose colours. Its legend is exact."""

    levels: bytes
    low: Exact
    high: Exact


def exact(value: Fraction | int) -> Exact:
    value = Fraction(value)
    # Four places would show a small probability as zero, so go on to its first digits.
    leading_zeros = len(str(value.denominator // abs(value.numerator))) - 1 if value else 0
    places = _SHOWN_PLACES + leading_zeros
    return {
        "numerator": str(value.numerator),
        "denominator": str(value.denominator),
        "decimal": decimal(value, places).rstrip("0").rstrip("."),
        "rounded": 10**places % value.denominator != 0,
    }


def heat(levels: "array[int]", low: Fraction, high: Fraction) -> Heat:
    return {"levels": levels.tobytes(), "low": exact(low), "high": exact(high)}
