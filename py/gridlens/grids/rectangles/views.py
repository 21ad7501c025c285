"""The numbers behind the page's pictures of a board."""

from random import Random
from typing import TypedDict

from gridlens.grids.grid import Grid
from gridlens.grids.rectangles import game, share_views
from gridlens.grids.rectangles.definition import Pick, counts
from gridlens.grids.rectangles.solver import count_picks
from gridlens.grids.result import Result


class Term(TypedDict):
    value: int
    count: int
    score: str


class ScoredPick(TypedDict):
    lines: game.Lines
    terms: list[Term]
    score: str


class Summary(TypedDict):
    picks: str
    pick: ScoredPick


def summary(grid: Grid, result: Result) -> Summary:
    side = grid.rows
    first_pick = Pick(side // 4, side - side // 3, side // 3, side - side // 6)
    return {"picks": str(count_picks(side)), "pick": pick(grid, *first_pick)}


def pick(grid: Grid, top: int, bottom: int, left: int, right: int) -> ScoredPick:
    lines = Pick(top, bottom, left, right)
    terms = [(value, count, value * count**2) for value, count in counts(grid, lines).items()]
    return {
        "lines": game.lines_of(lines),
        "terms": [{"value": value, "count": count, "score": str(score)} for value, count, score in terms],
        "score": str(sum(score for _, _, score in terms)),
    }


def deal(grid: Grid, seed: int) -> ScoredPick:
    return pick(grid, *game.random_pick(grid.rows, Random(seed)))


VIEWS = (
    pick,
    deal,
    share_views.split,
    share_views.share,
    share_views.share_map,
    game.play,
    game.distribution,
    game.profit,
)
