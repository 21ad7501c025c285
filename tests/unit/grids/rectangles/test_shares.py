from array import array
from fractions import Fraction
from itertools import islice

import pytest

from gridlens.grids.grid import Grid
from gridlens.grids.rectangles import share_views
from gridlens.grids.rectangles.shares import cell_total, extremes, levels, row_totals
from gridlens.grids.registry import PROBLEMS
from tests.grids import seeded_grid
from tests.jobs import finish, value_of


def totals_by_pairs(board):
    def holding(one, other):
        return (min(one, other) + 1) * (board.rows - max(one, other))

    cells = {value: [cell for cell in board.positions() if board.at(cell) == value] for value in range(1, 6)}
    return [
        board.at(cell) * sum(holding(cell[0], row) * holding(cell[1], column) for row, column in cells[board.at(cell)])
        for cell in board.positions()
    ]


@pytest.mark.parametrize(
    "board",
    [
        *(seeded_grid("rectangles", side, side) for side in (30, 31, 32)),
        Grid.uniform(26, 26, 5).changed({(0, 0): 4, (13, 12): 1, (25, 24): 2}),
    ],
)
def test_the_map_fills_in_by_bands_and_has_exact_bounds(board, monkeypatch):
    monkeypatch.setattr(share_views, "_BAND_CELLS", 200)
    heat, bands = finish(share_views.share_map(board))
    assert len(bands) > 2
    assert heat["levels"].startswith(b"".join(band["levels"] for band in bands))

    totals, picks = totals_by_pairs(board), (board.rows * (board.rows + 1) // 2) ** 2
    assert (value_of(heat["low"]), value_of(heat["high"])) == (
        Fraction(min(totals), picks),
        Fraction(max(totals), picks),
    )
    shown = array("i", heat["levels"])
    assert [level / max(shown) for level in shown] == pytest.approx([total / max(totals) for total in totals], abs=1e-5)
    assert [cell_total(board, cell) for cell in islice(board.positions(), 0, None, 37)] == totals[::37]


def test_totals_past_64_bits_on_the_largest_board():
    side = PROBLEMS["rectangles"].largest_side
    board, middle = Grid.uniform(side, side, 5), side // 2
    row = next(islice(filter(None, row_totals(board)), middle, None))
    # On a line, the intervals that hold cell i have i(N + 1 − i)(N + 1)/2 cells between them.
    end, centre = (at * (side + 1 - at) * (side + 1) // 2 for at in (1, middle))
    assert extremes([row], side) == (5 * centre * end, 5 * centre * centre)
    assert 5 * centre * centre > 2**64
    assert levels([row], side)[middle] > 2**22
