from collections import defaultdict
from itertools import combinations

import pytest

from gridlens.grids.adapter import GridAdapter
from gridlens.grids.classroom.definition import brute_force, swapped, total_attention
from gridlens.grids.classroom.diagnosis.scoring import Room, Scoring, around_both, by_edges, by_table, whole_class
from gridlens.grids.classroom.diagnosis.swaps import Swaps
from gridlens.grids.grid import Grid
from gridlens.grids.registry import PROBLEMS
from gridlens.judge.orders import Outcome

CLASSES = [Grid.sketch(sketch) for sketch in ("6021/1937/3138", "09", "3/1/4/1", "27182", "00/99", "14/14/21")]


@pytest.mark.parametrize("grid", CLASSES)
def test_swaps_are_listed_by_their_true_gain(grid):
    by_gain = defaultdict(set)
    for seats in combinations(grid.positions(), 2):
        if grid.at(seats[0]) != grid.at(seats[1]):
            by_gain[12 * (total_attention(swapped(grid, *seats)) - total_attention(grid))].add(seats)
    swaps = Swaps(grid)
    for twelfths in range(-700, 700):
        assert {swap[1:] for swap in swaps.gaining(twelfths)} == by_gain[twelfths]


@pytest.mark.parametrize("gain", [whole_class, around_both, by_edges, by_table()])
def test_each_imitation_is_right_until_given_a_mistake(gain):
    for grid in CLASSES:
        assert Room(grid, Scoring(gain=gain)).answer() == pytest.approx(float(brute_force(grid)))


def test_the_explanation_names_a_swap_that_gains_what_was_printed():
    grid = CLASSES[0]
    gain = total_attention(swapped(grid, (0, 2), (1, 3))) - total_attention(grid)
    report = GridAdapter(PROBLEMS["classroom"]).check_output(grid, Outcome("finished", str(gain)))
    assert (
        report.failure.explanation_lines[-1] == f"Your output, {gain}, is what swapping (1, 3) with (2, 4) would gain."
    )
