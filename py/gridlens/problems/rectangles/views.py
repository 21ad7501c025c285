"""The numbers behind the page's pictures of a board."""

from array import array
from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import Any

from gridlens.display import Job, Json, exact, heat
from gridlens.grid import Grid, inward
from gridlens.problems.rectangles import game
from gridlens.problems.rectangles.definition import Pick, counts
from gridlens.problems.rectangles.shares import cell_total, line_choices, row_totals
from gridlens.problems.rectangles.solver import VALUES, count_picks, expected_score
from gridlens.result import Result


def summary(grid: Grid, result: Result) -> Json:
    side = grid.rows
    first_pick = Pick(side // 4, side - side // 3, side // 3, side - side // 6)
    return {"picks": str(count_picks(side)), "pick": pick(grid, **first_pick._asdict())}


def pick(board: Grid, top: int, bottom: int, left: int, right: int) -> Json:
    lines = Pick(top, bottom, left, right)
    terms = [(value, count, value * count**2) for value, count in counts(board, lines).items()]
    return {
        "lines": lines._asdict(),
        "terms": [{"value": value, "count": count, "score": str(score)} for value, count, score in terms],
        "score": str(sum(score for _, _, score in terms)),
    }


def deal(board: Grid, seed: int) -> Json:
    return pick(board, *game.random_pick(board.rows, Random(seed)))


def split(board: Grid) -> Job:
    parts: dict[int, Fraction] = {}
    for value in VALUES:
        yield len(parts) / len(VALUES)
        parts[value] = expected_score(board, [value])
    whole = sum(parts.values())
    return {
        "parts": [
            {"value": value, "part": exact(part), "portion": float(part / whole)} for value, part in parts.items()
        ]
    }


def share(board: Grid, cell: list[int]) -> Json:
    return exact(Fraction(cell_total(board, inward(cell)), count_picks(board.rows)))


def share_map(board: Grid) -> Job:
    picks = count_picks(board.rows)
    levels, extremes = array("f"), []
    for step, totals in enumerate(row_totals(board)):
        if totals:
            levels.fromlist([total / picks for total in totals])
            extremes += [min(totals), max(totals)]
        yield step / (2 * board.rows)
    return heat(levels, Fraction(min(extremes), picks), Fraction(max(extremes), picks))


def pair(board: Grid, first: list[int], second: list[int]) -> Json:
    one, other = inward(first), inward(second)
    above, below = line_choices(board.rows, one[0], other[0])
    left, right = line_choices(board.rows, one[1], other[1])
    holding = above * below * left * right
    chance = Fraction(holding, count_picks(board.rows))
    orders = 1 if one == other else 2
    equal = board.at(one) == board.at(other)
    return {
        "choices": [above, below, left, right],
        "holding": str(holding),
        "chance": exact(chance),
        "values": [board.at(one), board.at(other)],
        "orders": orders,
        "adds": exact(orders * board.at(one) * chance if equal else 0),
    }


VIEWS: dict[str, Callable[..., Any]] = {
    view.__name__: view
    for view in (pick, deal, split, share, share_map, pair, game.play, game.distribution, game.profit)
}
