"""The numbers behind the Shares view: the answer by value, and by cell."""

from array import array
from fractions import Fraction
from struct import pack
from typing import TypedDict

from gridlens.display import Exact, Heat, Job, Stream, exact, heat
from gridlens.grid import Grid, Position, inward
from gridlens.problems.rectangles.shares import cell_total, row_totals
from gridlens.problems.rectangles.solver import VALUES, count_picks, expected_score

_MOST_BANDS = 20
_LEAST_BAND_CELLS = 20_000
_FIRST_PASS = 0.15
"""The portion of the time that goes by before the first row."""


class Band(TypedDict):
    """Some whole rows of a heat map that is still being filled in."""

    top: int
    """How many rows lie above it."""
    levels: bytes
    low: float
    """The least level in this band or above it."""
    high: float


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
    return exact(Fraction(cell_total(grid, inward(cell)), count_picks(grid.rows)))


def share_map(grid: Grid) -> Stream[Band, Heat]:
    picks, side = count_picks(grid.rows), grid.rows
    per_pick, band_rows = 1 / picks, max(side // _MOST_BANDS, _LEAST_BAND_CELLS // side)
    levels, shown = array("f"), 0
    lows, highs = [], []
    for step, totals in enumerate(row_totals(grid)):
        if totals:
            levels.frombytes(pack(f"{side}f", *[per_pick * total for total in totals]))
            lows.append(min(totals))
            highs.append(max(totals))
            if len(lows) in (shown + band_rows, side):
                band = levels[shown * side :].tobytes()
                yield {"top": shown, "levels": band, "low": min(lows) / picks, "high": max(highs) / picks}
                shown = len(lows)
        yield _FIRST_PASS * min(step / side, 1) + (1 - _FIRST_PASS) * len(lows) / side
    return heat(levels, Fraction(min(lows), picks), Fraction(max(highs), picks))
