"""The numbers behind the Shares view: the answer by value, and by cell."""

from array import array
from fractions import Fraction
from typing import TypedDict

from gridlens.grids.display import Exact, Heat, Job, Stream, exact, heat
from gridlens.grids.grid import Grid, Position, to_zero_based
from gridlens.grids.rectangles.shares import Thirds, cell_total, extremes, levels, row_totals
from gridlens.grids.rectangles.solver import VALUES, count_picks, expected_score

_BAND_CELLS = 200_000
_FIRST_PASS = 0.1
"""The portion of the time that goes by before the first row."""


class Band(TypedDict):
    """The next whole rows of a heat map that is still being filled in."""

    levels: bytes


class Part(TypedDict):
    value: int
    part: Exact
    portion: float


class Split(TypedDict):
    parts: list[Part]


def split(grid: Grid) -> Job[Split]:
    parts: dict[int, Fraction] = {}
    for value in VALUES:
        yield len(parts) / len(VALUES)
        parts[value] = expected_score(grid, [value])
    whole = sum(parts.values())
    return {
        "parts": [
            {"value": value, "part": exact(part), "portion": float(part / whole)} for value, part in parts.items()
        ]
    }


def share(grid: Grid, cell: Position) -> Exact:
    return exact(Fraction(cell_total(grid, to_zero_based(cell)), count_picks(grid.rows)))


def share_map(grid: Grid) -> Stream[Band, Heat]:
    picks, side = count_picks(grid.rows), grid.rows
    shown = array("i")
    band: list[Thirds] = []
    bounds: list[int] = []
    for step, row in enumerate(row_totals(grid), -side + 1):
        if row:
            band.append(row)
            if len(band) * side >= _BAND_CELLS or step == side:
                shown += (new := levels(band, side))
                bounds += extremes(band, side)
                band.clear()
                if step < side:
                    yield Band(levels=new.tobytes())
        yield _FIRST_PASS + step / side * (1 - _FIRST_PASS if row else _FIRST_PASS)
    return heat(shown, Fraction(min(bounds), picks), Fraction(max(bounds), picks))
