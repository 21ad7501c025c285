"""The shapes in which numbers travel to the page."""

from array import array
from collections.abc import Generator
from fractions import Fraction
from typing import Any

from gridlens.result import decimal

Json = dict[str, Any]

Job = Generator[float | Json, Any, Json]
"""Long work. It yields the share that is done, or something for the page to act on at once."""

_SHOWN_PLACES = 4


def exact(value: Fraction | int) -> Json:
    """Strings, because the digits would not survive as JavaScript numbers."""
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


def heat(levels: "array[float]", low: Fraction, high: Fraction) -> Json:
    """A heat map. Its single-precision levels only choose colours; its legend is exact."""
    return {"data": levels.tobytes(), "low": exact(low), "high": exact(high)}
