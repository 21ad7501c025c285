from fractions import Fraction
from itertools import product

from hypothesis import example, given, settings

from gridlens.grids.classroom import lesson
from gridlens.grids.classroom.definition import brute_force, neighbours, swapped, total_attention
from gridlens.grids.grid import Grid, to_one_based, to_zero_based
from tests.grids import grids
from tests.jobs import value_of

SAMPLE = Grid.sketch("6021/1937/3138")


def twelfths_gained(before, after):
    return 12 * (total_attention(after) - total_attention(before))


def test_a_seat_of_the_sample():
    seat = lesson.seat_attention(SAMPLE, (2, 4))
    assert [(edge["digits"], edge["difference"]) for edge in seat["edges"]] == [((7, 1), 6), ((7, 3), 4), ((7, 8), 1)]
    assert [(edge["degrees"], edge["weight"]) for edge in seat["edges"]] == [((3, 2), 10), ((3, 4), 7), ((3, 2), 10)]
    assert (value_of(seat["attention"]), value_of(seat["total"])) == (Fraction(11, 3), Fraction(93, 2))


@settings(max_examples=25)
@given(grids("classroom", 4))
@example(Grid.sketch("5"))
def test_the_edges_add_up_to_the_total(grid):
    found = lesson.all_edges(grid)
    assert sum(edge["weight"] * edge["difference"] for edge in found["edges"]) == found["worth"]
    assert found["worth"] == 12 * total_attention(grid)
    assert value_of(found["by_edges"]) == value_of(found["by_seats"]) == total_attention(grid)


def test_a_gain_is_what_the_total_gains():
    for seat, digit in product(SAMPLE.positions(), range(10)):
        found, gain = (
            lesson.one_seat(SAMPLE, to_one_based(seat), digit),
            twelfths_gained(SAMPLE, SAMPLE.changed({seat: digit})),
        )
        terms = [
            each["edge"]["weight"] * (each["new_difference"] - each["edge"]["difference"]) for each in found["changes"]
        ]
        assert terms == [each["change"] for each in found["changes"]]
        assert sum(terms) == found["gain"] == found["gains"][digit] == gain


@settings(max_examples=10)
@given(grids("classroom", 3))
@example(Grid.sketch("009"))
def test_two_gains_make_a_swap_once_neighbours_are_corrected(grid):
    for one, other in product(grid.positions(), repeat=2):
        found, gain = (
            lesson.two_seats(grid, to_one_based(one), to_one_based(other)),
            twelfths_gained(grid, swapped(grid, one, other)),
        )
        assert found["gains"][0] == twelfths_gained(grid, grid.changed({one: grid.at(other)}))
        assert found["corrected"] == found["recounted"] == 12 * value_of(found["gain"]) == gain
        assert bool(found["shared"]) == (other in neighbours(grid, one))
        assert sum(found["gains"]) == found["as_if_apart"] <= gain
        assert found["shared"] or found["as_if_apart"] == gain


@settings(max_examples=20)
@given(grids("classroom", 3))
@example(Grid.sketch("009"))
@example(Grid.sketch("09/90"))
def test_the_digit_table_and_its_correction_give_the_answer(grid):
    found = lesson.digit_table(grid)
    table = found["table"]
    for held, taken in product(range(10), repeat=2):
        holders = [seat for seat in grid.positions() if grid.at(seat) == held != taken]
        gains = {seat: twelfths_gained(grid, grid.changed({seat: taken})) for seat in holders}
        entry, mirror = table[held][taken], table[taken][held]
        assert bool(entry) == bool(gains)
        if entry:
            assert entry["gain"] == max(gains.values()) == gains[to_zero_based(entry["seat"])]
            assert entry["with_mirror"] == (mirror and entry["gain"] + mirror["gain"])
    candidates = [found[kind]["gain"] for kind in ("apart", "neighbours") if found[kind]]
    assert max([0, *candidates]) == found["best"] == 12 * value_of(found["answer"]) == 12 * brute_force(grid)


def test_costs_count_seats_edges_and_swaps():
    costs = lesson.costs(3)
    assert (costs["seats"], costs["edges"]) == (9, 12)
    assert [costs[method]["steps"] for method in ("recounting", "swaps", "table")] == ["324", "36", "147"]
