import ctypes
from fractions import Fraction
from itertools import combinations, product

import pytest
from hypothesis import given, settings

from gridlens.grids.grid import Grid, to_one_based
from gridlens.grids.rectangles import lesson
from gridlens.grids.rectangles.definition import Pick, all_picks, brute_force, counts, score
from gridlens.grids.rectangles.lesson_overflow import fives_and_a_one, overflow
from tests.grids import grids, seeded_grid
from tests.jobs import value_of

BOARD = seeded_grid("rectangles", 4, 4)


def holds(pick, cell):
    return pick.top <= cell[0] < pick.bottom and pick.left <= cell[1] < pick.right


def test_every_pick_of_the_sample_is_scored():
    every = lesson.every_pick(Grid.sketch("11/12"))
    assert len(set(every["picks"])) == 9
    assert sorted(every["scores"]) == [1, 1, 1, 2, 3, 3, 4, 4, 11]
    assert every["scores"][every["picks"].index((0, 2, 0, 2))] == 11
    assert every["running_totals"] == [sum(every["scores"][:count]) for count in range(1, 10)]
    assert value_of(every["mean"]) == Fraction(10, 3)


def test_costs_count_picks_and_cells():
    small, full = lesson.costs(4), lesson.costs(1000)
    assert small["line_pairs"] ** 2 == int(small["picks"]["steps"]) == len(list(all_picks(4)))
    assert full["cells"]["steps"] == "5000000"
    assert full["cells"]["seconds"] == 0.05
    assert full["cells"]["magnitude"] < 1 < full["picks"]["magnitude"]


def test_a_square_counts_ordered_pairs():
    assert lesson.ordered_pairs(Grid.sketch("252/525"), 2) == {"count": 3, "pairs": 9, "score": 18}


def test_pairs_count_the_rectangles_that_hold_both_and_add_up_to_the_answer():
    added = 0
    for one, other in product(BOARD.positions(), repeat=2):
        pair = lesson.pair(BOARD, to_one_based(one), to_one_based(other))
        holding = [pick for pick in all_picks(4) if holds(pick, one) and holds(pick, other)]
        assert pair["choices"] == [len(set(lines)) for lines in zip(*holding, strict=True)]
        assert pair["holding"] == len(holding) == value_of(pair["chance"]) * pair["picks"]
        added += value_of(pair["adds"]) if one <= other else 0
    assert added == brute_force(BOARD)


@pytest.mark.parametrize("value", range(1, 6))
def test_a_strips_tables_and_its_identity_add_up_its_rectangles(value):
    for top, bottom in combinations(range(5), 2):
        strip, total = lesson.strip(BOARD, value, top, bottom), 0
        for a, b in combinations(range(5), 2):
            count = counts(BOARD, Pick(top, bottom, a, b))[value]
            total += count**2
            assert strip["prefix"][b] - strip["prefix"][a] == strip["counts"][a][b] == count
            expanded = strip["squares"][a] + strip["squares"][b] - 2 * strip["products"][a][b]
            assert strip["squared_counts"][a][b] == strip["squared_counts"][b][a] == expanded == count**2
        assert strip["intervals"] == strip["collapsed"] == strip["whole_table"] / 2 == total
        assert 5 * strip["sum_of_squares"] - strip["sum"] ** 2 == total


def test_four_corners_count_a_rectangle():
    for pick in all_picks(4):
        corners = lesson.corners(BOARD, 3, *pick)
        assert corners["count"] == counts(BOARD, pick)[3]
        assert corners["prefix"][pick.bottom][pick.right] == counts(BOARD, pick._replace(top=0, left=0))[3]


def test_the_four_sums_of_a_board_worked_on_paper():
    assert lesson.four_sums(Grid.sketch("11/22"), 1) == {
        "prefix": [[0, 0, 0], [0, 1, 2], [0, 1, 2]],
        "row_sums": [0, 3, 3],
        "column_sums": [0, 2, 4],
        "squares": 10,
        "row_squares": 18,
        "column_squares": 20,
        "sum": 6,
        "squared_counts": 12,
    }


@settings(max_examples=25)
@given(grids("rectangles", 5))
def test_the_four_sums_give_the_answer(board):
    values, picks = lesson.all_values(board), list(all_picks(board.rows))
    assert values["squared_counts"] == [sum(counts(board, pick)[v] ** 2 for pick in picks) for v in range(1, 6)]
    assert (values["total"], values["picks"]) == (sum(score(board, pick) for pick in picks), len(picks))
    assert value_of(values["answer"]) == brute_force(board)


def total_of_fives(side):
    return 5 * sum((side + 1 - length) * length**2 for length in range(1, side + 1)) ** 2


@pytest.mark.parametrize("side", [2, 22, 151, 356, 357, 389, 1000])
def test_each_type_holds_what_c_would(side):
    total, shown = total_of_fives(side), overflow(side, 1000)
    kinds = {"int32": ctypes.c_int32, "double": ctypes.c_double, "int64": ctypes.c_int64, "uint64": ctypes.c_uint64}
    assert shown["total"] == str(total)
    assert shown["held"] == {
        "int128": str(total),
        **{name: str(int(kind(total).value)) for name, kind in kinds.items()},
    }


def test_each_type_runs_out_at_its_first_wrong_digit():
    sides = overflow(2, 1000)["first_sides"]
    assert (sides["double"], sides["int64"], sides["int128"]) == (153, 357, None)
    assert [float(total_of_fives(side)) == total_of_fives(side) for side in range(150, 154)] == [True] * 3 + [False]
    for name, bits in {"int32": 31, "uint64": 64}.items():
        assert total_of_fives(sides[name] - 1) < 2**bits <= total_of_fives(sides[name])


def test_one_changed_cell_keeps_the_fraction_from_reducing():
    for side in range(2, 7):
        assert value_of(fives_and_a_one(side)["answer"]) == brute_force(
            Grid.uniform(side, side, 5).changed({(1, 1): 1})
        )
    full = fives_and_a_one(1000)
    assert value_of(full["answer"]) == Fraction(17500452148489952601007, 125250125000)
    assert full["numerator_bits"] == 74
