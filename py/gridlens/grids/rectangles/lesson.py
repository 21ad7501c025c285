"""The numbers behind the diagrams of the rectangles lesson. Its boards are small, so the code is the plain one."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial
from itertools import accumulate, combinations
from typing import Any, TypedDict

from gridlens.grids.display import Exact, exact
from gridlens.grids.grid import Grid, Position, to_zero_based
from gridlens.grids.lesson_costs import MethodCost, method_cost
from gridlens.grids.rectangles.definition import Pick, all_picks, score
from gridlens.grids.rectangles.lesson_overflow import fives_and_a_one, overflow
from gridlens.grids.rectangles.shares import line_choices
from gridlens.grids.rectangles.solver import VALUES, count_picks
from gridlens.grids.rectangles.views import pick

Table = list[list[int]]


class EveryPick(TypedDict):
    picks: list[Pick]
    scores: list[int]
    running_totals: list[int]
    mean: Exact


def every_pick(grid: Grid) -> EveryPick:
    picks = list(all_picks(grid.rows))
    scores = [score(grid, each) for each in picks]
    return {
        "picks": picks,
        "scores": scores,
        "running_totals": list(accumulate(scores)),
        "mean": exact(Fraction(sum(scores), len(picks))),
    }


class Costs(TypedDict):
    line_pairs: int
    picks: MethodCost
    cells: MethodCost


def costs(side: int) -> Costs:
    return {
        "line_pairs": side * (side + 1) // 2,
        "picks": method_cost(count_picks(side)),
        "cells": method_cost(len(VALUES) * side**2),
    }


class OrderedPairs(TypedDict):
    count: int
    pairs: int
    score: int


def ordered_pairs(grid: Grid, value: int) -> OrderedPairs:
    count = grid.cells.count(value)
    return {"count": count, "pairs": count**2, "score": value * count**2}


class Pair(TypedDict):
    choices: list[int]
    """How many lines lie above both cells, below, to the left and to the right."""
    holding: int
    picks: int
    chance: Exact
    orders: int
    adds: Exact


def pair(grid: Grid, first: Position, second: Position) -> Pair:
    one, other = to_zero_based(first), to_zero_based(second)
    above, below = line_choices(grid.rows, one[0], other[0])
    left, right = line_choices(grid.rows, one[1], other[1])
    holding, picks = above * below * left * right, count_picks(grid.rows)
    orders = 1 if one == other else 2
    value = grid.at(one) if grid.at(one) == grid.at(other) else 0
    return {
        "choices": [above, below, left, right],
        "holding": holding,
        "picks": picks,
        "chance": exact(Fraction(holding, picks)),
        "orders": orders,
        "adds": exact(Fraction(orders * value * holding, picks)),
    }


class Strip(TypedDict):
    """The tables have a row for each line a, and a column for each line b."""

    prefix: list[int]
    counts: Table
    squared_counts: Table
    products: Table
    squares: list[int]
    intervals: int
    """The squared counts of all intervals, added one by one."""
    whole_table: int
    sum: int
    sum_of_squares: int
    collapsed: int


def strip(grid: Grid, value: int, top: int, bottom: int) -> Strip:
    """The cells between two lines across, as one row."""
    counts = _prefix_counts(grid, value)
    prefix = [lower - upper for upper, lower in zip(counts[top], counts[bottom], strict=True)]
    squared_counts = [[(b - a) ** 2 for b in prefix] for a in prefix]
    return {
        "prefix": prefix,
        "counts": [[b - a for b in prefix] for a in prefix],
        "squared_counts": squared_counts,
        "products": [[a * b for b in prefix] for a in prefix],
        "squares": [count**2 for count in prefix],
        "intervals": sum((b - a) ** 2 for a, b in combinations(prefix, 2)),
        "whole_table": sum(map(sum, squared_counts)),
        "sum": sum(prefix),
        "sum_of_squares": _sum_of_squares(prefix),
        "collapsed": len(prefix) * _sum_of_squares(prefix) - sum(prefix) ** 2,
    }


class Corners(TypedDict):
    prefix: Table
    count: int


def corners(grid: Grid, value: int, top: int, bottom: int, left: int, right: int) -> Corners:
    prefix = _prefix_counts(grid, value)
    count = prefix[bottom][right] - prefix[top][right] - prefix[bottom][left] + prefix[top][left]
    return {"prefix": prefix, "count": count}


class FourSums(TypedDict):
    prefix: Table
    row_sums: list[int]
    column_sums: list[int]
    squares: int
    row_squares: int
    column_squares: int
    sum: int
    squared_counts: int


def four_sums(grid: Grid, value: int) -> FourSums:
    prefix, lines = _prefix_counts(grid, value), grid.rows + 1
    row_sums, column_sums = [sum(row) for row in prefix], [sum(column) for column in zip(*prefix, strict=True)]
    squares, whole = sum(map(_sum_of_squares, prefix)), sum(row_sums)
    row_squares, column_squares = _sum_of_squares(row_sums), _sum_of_squares(column_sums)
    return {
        "prefix": prefix,
        "row_sums": row_sums,
        "column_sums": column_sums,
        "squares": squares,
        "row_squares": row_squares,
        "column_squares": column_squares,
        "sum": whole,
        "squared_counts": lines**2 * squares - lines * row_squares - lines * column_squares + whole**2,
    }


class AllValues(TypedDict):
    squared_counts: list[int]
    total: int
    picks: int
    answer: Exact


def all_values(grid: Grid) -> AllValues:
    squared_counts = {value: four_sums(grid, value)["squared_counts"] for value in VALUES}
    total, picks = sum(value * squares for value, squares in squared_counts.items()), count_picks(grid.rows)
    return {
        "squared_counts": list(squared_counts.values()),
        "total": total,
        "picks": picks,
        "answer": exact(Fraction(total, picks)),
    }


def _running_counts(cells: bytes, value: int) -> list[int]:
    return list(accumulate((int(cell == value) for cell in cells), initial=0))


def _prefix_counts(board: Grid, value: int) -> Table:
    """One for each crossing of two lines, so the first row and column are 0."""
    prefix = [[0] * (board.columns + 1)]
    for row in board.all_rows():
        prefix.append([above + left for above, left in zip(prefix[-1], _running_counts(row, value), strict=True)])
    return prefix


def _sum_of_squares(numbers: Iterable[int]) -> int:
    return sum(number**2 for number in numbers)


DIAGRAMS = (every_pick, costs, ordered_pairs, pair, strip, corners, four_sums, all_values, overflow, fives_and_a_one)

_BOARD, _RECTANGLE, _ROW = map(Grid.sketch, ("1125/1211/3121/3312", "252/525", "121131"))
GRIDS = {"board": _BOARD, "rectangle": _RECTANGLE, "row": _ROW}
OPENINGS: "list[partial[Any]]" = [
    partial(pick, grid=_BOARD, top=1, bottom=3, left=1, right=4),
    partial(every_pick, grid=_BOARD),
    partial(costs, side=1000),
    partial(ordered_pairs, grid=_RECTANGLE, value=2),
    partial(pair, grid=_BOARD, first=(1, 3), second=(2, 2)),
    partial(strip, grid=_ROW, value=1, top=0, bottom=1),
    partial(corners, grid=_BOARD, value=1, top=2, bottom=3, left=0, right=3),
    partial(corners, grid=_BOARD, value=1, top=1, bottom=3, left=1, right=4),
    partial(corners, grid=_BOARD, value=1, top=1, bottom=3, left=0, right=4),
    partial(strip, grid=_BOARD, value=1, top=1, bottom=3),
    partial(four_sums, grid=_BOARD, value=1),
    partial(all_values, grid=_BOARD),
    partial(overflow, side=400, largest_side=1000),
    partial(fives_and_a_one, side=1000),
]
