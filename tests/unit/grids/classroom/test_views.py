from array import array
from fractions import Fraction
from itertools import combinations

from hypothesis import given, settings

from gridlens.grids.classroom import views
from gridlens.grids.classroom.definition import attention, swapped, total_attention
from gridlens.grids.grid import Grid, to_one_based, to_zero_based
from tests.grids import grids, seeded_grid
from tests.jobs import finish, value_of


def levels(job):
    return [Fraction(twelfths, 12) for twelfths in array("i", finish(job)[0]["levels"])]


def test_a_seats_sum():
    seat = views.seat(Grid.sketch("6021/1937/3138"), [2, 4])
    assert (seat["differences"], value_of(seat["attention"])) == ([6, 4, 1], Fraction(11, 3))


@settings(max_examples=30)
@given(grids("classroom", 4))
def test_heat_maps_follow_the_definition(grid):
    seats, before = list(grid.positions()), total_attention(grid)
    assert levels(views.attention_map(grid)) == [attention(grid, seat) for seat in seats]
    for seat in (seats[0], seats[len(seats) // 2]):
        gains = [total_attention(swapped(grid, seat, other)) - before for other in seats]
        assert levels(views.swap_map(grid, to_one_based(seat))) == gains


def test_every_swaps_parts_and_changed_seats():
    grid = seeded_grid("classroom", 3, 4)
    before = total_attention(grid)
    for one, other in combinations(grid.positions(), 2):
        swap, after = views.swap(grid, to_one_based(one), to_one_based(other)), swapped(grid, one, other)
        assert value_of(swap["gain"]) == total_attention(after) - before
        assert value_of(swap["there"]) == total_attention(grid.changed({one: grid.at(other)})) - before
        assert sum(value_of(swap[part]) for part in ("there", "back", "extra") if swap[part]) == value_of(swap["gain"])
        changed = [seat for seat in grid.positions() if attention(grid, seat) != attention(after, seat)]
        assert [to_zero_based(change["seat"]) for change in swap["changes"]] == changed
