from fractions import Fraction

import pytest
from hypothesis import given

import gridlens
from gridlens.grids.grid import Grid
from gridlens.grids.rectangles import plain
from gridlens.grids.rectangles.definition import brute_force
from gridlens.grids.rectangles.solver import expected_score
from tests.grids import all_grids, contest_text, grids, mirrored, seeded_grid, upside_down


@pytest.mark.parametrize(("side", "values"), [(1, range(1, 6)), (2, range(1, 6)), (3, (2, 5))])
def test_all_tiny_boards(side, values):
    for board in all_grids(side, side, values):
        assert expected_score(board) == brute_force(board)


@given(grids("rectangles", 9))
def test_solver_and_loops_agree_with_the_definition(board):
    assert expected_score(board) == brute_force(board) == Fraction(plain.solve(contest_text("rectangles", board)))


@given(grids("rectangles", 12))
def test_flips_and_transposition_change_nothing(board):
    assert len({expected_score(b) for b in (board, mirrored(board), upside_down(board), board.transposed())}) == 1


@pytest.mark.parametrize("side", [*range(15, 41), 63, 64, 65, 100, 127, 128, 129, 200, 513])
def test_both_sides_of_each_padding_step_against_the_loops(side):
    text = contest_text("rectangles", seeded_grid("rectangles", side, side))
    assert str(gridlens.solve(text)) == plain.solve(text)


@pytest.mark.parametrize(("side", "value"), [(357, 5), (1000, 5), (1024, 3), (1025, 1), (3200, 5)])
def test_uniform_boards_against_the_closed_form(side, value):
    assert expected_score(Grid.uniform(side, side, value)) == value * Fraction((side + 1) * (side + 2), 6) ** 2


def test_numerator_past_64_bits():
    board = Grid.uniform(1000, 1000, 5).changed({(1, 1): 1})
    assert expected_score(board) == Fraction(17500452148489952601007, 125250125000)
