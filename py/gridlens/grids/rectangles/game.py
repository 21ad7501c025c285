"""Playing the game: dealing picks, the spread of their scores, and wagers."""

import re
from collections import Counter
from fractions import Fraction
from random import Random
from typing import TypedDict

from gridlens.errors import InputError, quote
from gridlens.grids.display import Exact, Job, Stream, exact
from gridlens.grids.grid import Grid
from gridlens.grids.rectangles.definition import Pick, all_picks
from gridlens.grids.rectangles.scoring import scorer
from gridlens.grids.rectangles.solver import count_picks

LARGEST_EXACT_SIDE = 16
SAMPLED_PICKS = 2000
_MOST_BARS = 24
_MOST_POINTS = 200
_MOST_REPORTS = 20
_WAGER = re.compile(r"\d{1,30}(\.\d{0,30}|/0*[1-9]\d{0,30})?|\.\d{1,30}")


class Lines(TypedDict):
    top: int
    bottom: int
    left: int
    right: int


class Deals(TypedDict):
    dealt: int
    total: str
    mean: Exact
    points: list[tuple[int, float]]
    pick: Lines
    score: str


class Bar(TypedDict):
    low: str
    high: str
    count: int


class Distribution(TypedDict):
    exact: bool
    picks: int
    bars: list[Bar]


def lines_of(pick: Pick) -> Lines:
    return {"top": pick.top, "bottom": pick.bottom, "left": pick.left, "right": pick.right}


def random_pick(side: int, rng: Random) -> Pick:
    horizontal, vertical = (sorted(rng.sample(range(side + 1), 2)) for _ in range(2))
    return Pick(*horizontal, *vertical)


def play(grid: Grid, seed: int, count: int, dealt: int = 0, total: str = "0") -> Stream[Deals, None]:
    """Deal `count` more picks after `dealt` that scored `total`, reporting the running mean as it goes."""
    rng, scored = Random(seed), int(total)
    stride = max(1, (dealt + count) // _MOST_POINTS)
    batch = max(1, count // _MOST_REPORTS)
    points: list[tuple[int, float]] = []
    score = yield from scorer(grid, count)
    for turn in range(1, count + 1):
        pick = random_pick(grid.rows, rng)
        points_won = score(pick)
        dealt, scored = dealt + 1, scored + points_won
        if dealt % stride == 0 or turn == count or dealt < _MOST_POINTS:
            points.append((dealt, scored / dealt))
        if turn % batch == 0 or turn == count:
            yield {
                "dealt": dealt,
                "total": str(scored),
                "mean": exact(Fraction(scored, dealt)),
                "points": points,
                "pick": lines_of(pick),
                "score": str(points_won),
            }
            points = []
        else:
            yield turn / count


def distribution(grid: Grid) -> Job[Distribution]:
    is_exact = grid.rows <= LARGEST_EXACT_SIDE
    count, rng = count_picks(grid.rows) if is_exact else SAMPLED_PICKS, Random(0)
    picks = all_picks(grid.rows) if is_exact else (random_pick(grid.rows, rng) for _ in range(count))
    scores: Counter[int] = Counter()
    score = yield from scorer(grid, count)
    for done, pick in enumerate(picks):
        scores[score(pick)] += 1
        yield done / count

    low, high = min(scores), max(scores)
    width = (high - low) // _MOST_BARS + 1
    heights: Counter[int] = Counter()
    for value, times in scores.items():
        heights[(value - low) // width] += times
    bars: list[Bar] = [
        {"low": str(start), "high": str(min(start + width - 1, high)), "count": heights[index]}
        for index, start in enumerate(range(low, high + 1, width))
    ]
    return {"exact": is_exact, "picks": count, "bars": bars}


def profit(wager: str, expected: str) -> Exact:
    """The house takes the wager and pays out the score."""
    if not _WAGER.fullmatch(wager.strip()):
        raise InputError(f"{quote(wager)} is not a wager. Write a number such as 12, 3.5 or 10/3.")
    return exact(Fraction(wager.strip()) - Fraction(expected))
