"""Where machine numbers run out, on boards of fives. Closed forms keep a slider quick at any size."""

from bisect import bisect_left
from fractions import Fraction
from typing import Literal, TypedDict

from gridlens.grids.display import Exact, exact
from gridlens.grids.rectangles.solver import count_picks

NumberType = Literal["int32", "double", "int64", "uint64", "int128"]

_EXACT_BITS: dict[NumberType, int] = {"int32": 31, "double": 53, "int64": 63, "uint64": 64, "int128": 127}


class Overflow(TypedDict):
    first_sides: dict[NumberType, int | None]
    """The first side whose total each type gets wrong, if the contest has one."""
    total: str
    held: dict[NumberType, str]
    """What is left of the total in each type."""


def overflow(side: int, largest_side: int) -> Overflow:
    total = _total_of_fives(side)

    def first_side(name: NumberType) -> int | None:
        """A double is still right past its bits, for as long as the total happens to end in enough zeros."""
        start = bisect_left(range(largest_side + 1), 2 ** _EXACT_BITS[name], key=_total_of_fives)
        totals = ((each, _total_of_fives(each)) for each in range(start, largest_side + 1))
        return next((each for each, total in totals if _held(total, name) != total), None)

    return {
        "first_sides": {name: first_side(name) for name in _EXACT_BITS},
        "total": str(total),
        "held": {name: str(_held(total, name)) for name in _EXACT_BITS},
    }


class FivesAndAOne(TypedDict):
    answer: Exact
    numerator_bits: int


def fives_and_a_one(side: int) -> FivesAndAOne:
    """The one is at row 2, column 2. The fives lose every pair that it is in, and it scores with itself."""
    holding = [min(2, row) * (side + 1 - max(2, row)) for row in range(1, side + 1)]
    with_any, with_itself = sum(holding) ** 2, holding[1] ** 2
    answer = Fraction(_total_of_fives(side) - 5 * (2 * with_any - with_itself) + with_itself, count_picks(side))
    return {"answer": exact(answer), "numerator_bits": answer.numerator.bit_length()}


def _held(total: int, name: NumberType) -> int:
    if name == "double":
        return int(float(total))
    limit: int = 2 ** _EXACT_BITS[name]
    return total % limit if name == "uint64" else (total + limit) % (2 * limit) - limit


def _total_of_fives(side: int) -> int:
    squared_lengths = side * (side + 1) ** 2 * (side + 2) // 12
    return 5 * squared_lengths**2
