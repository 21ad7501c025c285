"""What the boards of a pack prove."""

from functools import cache
from itertools import combinations
from random import Random

import pytest

from gridlens.grids.comparing import is_right
from gridlens.grids.rectangles.cases import FAMILIES
from gridlens.grids.rectangles.definition import brute_force
from gridlens.grids.registry import PROBLEMS
from gridlens.grids.suite import cases
from tests.corpus.answers import pack
from tests.corpus.models.arithmetic import DECIMAL_MISTAKES, FRACTION_MISTAKES, line, picks

RECTANGLES = PROBLEMS["rectangles"]


@cache
def totals():
    return [
        (int(test.solve().value * picks(test.make().rows)), test.make().rows, test.solve())
        for test in pack("rectangles")
    ]


def test_the_model_without_a_mistake_is_right():
    assert all(line(total, side) == result.answer for total, side, result in totals())


@pytest.mark.parametrize("name", FRACTION_MISTAKES)
def test_a_slip_in_the_fraction_is_caught(name):
    assert any(FRACTION_MISTAKES[name](total, side) != result.answer for total, side, result in totals())


@pytest.mark.parametrize("name", DECIMAL_MISTAKES)
def test_a_slip_in_the_decimal_is_caught(name):
    outputs = ((DECIMAL_MISTAKES[name](total, side), result) for total, side, result in totals())
    assert not all(is_right(RECTANGLES, output, result, decimal=True) for output, result in outputs)


def test_tuned_numerators_are_what_their_names_say():
    tuned = {
        tuple(test.name.split("-")[1:3]): test.solve() for test in pack("rectangles") if test.name.startswith("just-")
    }
    assert len(tuned) == 6
    for (way, power), result in tuned.items():
        round_number = int(float(power))
        beyond = (result.value.numerator - round_number) * (1 if way == "over" else -1)
        assert 0 < beyond**3 < round_number


@pytest.mark.parametrize("power", [4, 8, 16, 32, 64, 128, 256, 512])
def test_sides_lie_around_each_power_of_two(power):
    assert {power - 1, power, power + 1} <= {side for _, side, _ in totals()}


@pytest.mark.parametrize("value", RECTANGLES.values)
def test_each_value_is_alone_at_each_far_edge_of_a_large_board(value):
    boards = [
        test.make() for test in pack("rectangles") if test.make().rows > 64 and test.make().cells.count(value) == 1
    ]
    cells = [(divmod(board.cells.index(value), board.rows), board.rows - 1) for board in boards]
    assert {(row == last, column == last) for (row, column), last in cells} >= {(1, 1), (1, 0), (0, 1)}


def whatever_the_seed():
    one, other = ({test.make() for test in cases(RECTANGLES, seed) if test.side <= 7} for seed in (0, 1))
    return one & other


def test_small_boards_of_a_pack_have_every_small_denominator_whatever_the_seed():
    boards = whatever_the_seed() & {test.make() for test in pack("rectangles") if test.side <= 7}
    assert {brute_force(board).denominator for board in boards} >= {*range(1, 11), 12, 18, 36}


@pytest.mark.parametrize("seed", [0, 1])
def test_small_boards_hold_every_set_of_values_with_a_pair_of_each(seed):
    boards = [test.make().cells for test in cases(RECTANGLES, seed) if test.side <= 4]
    held = {tuple(sorted(set(cells))) for cells in boards if min(map(cells.count, cells)) > 1}
    assert held == {chosen for count in range(1, 6) for chosen in combinations(range(1, 6), count)}


def test_many_zeros_has_more_zeros_than_chance_gives():
    boards = [FAMILIES["many-zeros"](100, 100, RECTANGLES.values, Random(seed)) for seed in range(8)]
    assert sum(str(RECTANGLES.solve(board).value.numerator).count("0") for board in boards) >= 3 * len(boards)
