"""The numbers behind the diagrams of the rectangles lesson."""

from fractions import Fraction
from typing import TypedDict

from gridlens.display import Exact, exact
from gridlens.grid import Grid, Position, inward
from gridlens.problems.rectangles.shares import line_choices
from gridlens.problems.rectangles.solver import count_picks


class Pair(TypedDict):
    choices: list[int]
    holding: str
    chance: Exact
    values: list[int]
    orders: int
    adds: Exact


def pair(grid: Grid, first: Position, second: Position) -> Pair:
    one, other = inward(first), inward(second)
    above, below = line_choices(grid.rows, one[0], other[0])
    left, right = line_choices(grid.rows, one[1], other[1])
    holding = above * below * left * right
    chance = Fraction(holding, count_picks(grid.rows))
    orders = 1 if one == other else 2
    equal = grid.at(one) == grid.at(other)
    return {
        "choices": [above, below, left, right],
        "holding": str(holding),
        "chance": exact(chance),
        "values": [grid.at(one), grid.at(other)],
        "orders": orders,
        "adds": exact(orders * grid.at(one) * chance if equal else 0),
    }


DIAGRAMS = (pair,)
