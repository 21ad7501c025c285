from array import array
from itertools import islice

import pytest

from gridlens.grid import Grid
from gridlens.problems import PROBLEMS
from gridlens.problems.rectangles.share_views import share_map
from gridlens.problems.rectangles.shares import cell_total, row_totals
from tests.grids import seeded_grid
from tests.jobs import finish, value_of


def test_the_map_fills_in_by_bands_that_add_up_to_it():
    heat, bands = finish(share_map(seeded_grid("rectangles", 250, 250)))
    assert len(bands) > 2
    above = b""
    for band in bands:
        assert band["top"] * 250 * 4 == len(above)
        above += band["levels"]
        assert (band["low"], band["high"]) == pytest.approx((min(array("f", above)), max(array("f", above))))
    assert above == heat["levels"]
    assert (bands[-1]["low"], bands[-1]["high"]) == pytest.approx((value_of(heat["low"]), value_of(heat["high"])))


def test_totals_past_64_bits_on_the_largest_board():
    side = PROBLEMS["rectangles"].largest_side
    board, middle = Grid.uniform(side, side, 5), side // 2
    totals = next(islice(filter(None, row_totals(board)), middle, None))
    assert totals[middle] > 2**64
    assert [totals[0], totals[middle]] == [cell_total(board, (middle, 0)), cell_total(board, (middle, middle))]
