"""Common mistakes, each as a brute force that makes it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from gridlens.grids.diagnosis import Observations
from gridlens.grids.grid import Grid
from gridlens.grids.rectangles.definition import Pick, all_picks, counts
from gridlens.grids.rectangles.solver import VALUES, count_picks
from gridlens.judge.hints import Hint

_Counts = Mapping[int, int]
_Picks = Mapping[Pick, _Counts]

_LARGEST_SIDE = 4
_MOST_WITNESSES = 16
_FEWEST_WRONG = 4
_SCORE = "For each value, count its cells in the rectangle, and add value × count² to the score."
_XOR = "seems to write ^ 2 for a square, but ^ means exclusive or. Multiply the count by itself instead."
_RESET = "Reset the counts before each value, and compare cells with ==."


class _Mistake(NamedTuple):
    id: str
    text: str
    """It follows "Your program", and ends with what to do."""
    mean: Callable[[int, _Picks], Fraction]
    """Computes the output from the board's side and the counts in each rectangle."""


def detect_mistake(evidence: Observations) -> Hint | None:
    small = [run for run in evidence.seen if 1 < run.grid.rows <= _LARGEST_SIDE]
    small.sort(key=lambda run: not run.is_independent)
    witnesses = [(run, _counted(run.grid)) for run in small[:_MOST_WITNESSES]]
    if len({run.printed.value for run, _ in witnesses if run.is_wrong}) < _FEWEST_WRONG:
        return None
    for mistake in _mistakes():
        if all(run.printed.matches(mistake.mean(run.grid.rows, picks)) for run, picks in witnesses):
            return Hint(
                mistake.id,
                f"Your program {mistake.text}",
                evidence=(
                    "Gridlens made this mistake on purpose, and got the same output as your program on all "
                    f"{len(witnesses)} boards compared."
                ),
            )
    return None


def _counted(board: Grid) -> _Picks:
    return {pick: counts(board, pick) for pick in all_picks(board.rows)}


def _score(count: _Counts) -> int:
    return sum(value * count[value] ** 2 for value in VALUES)


def _mistakes() -> Iterator[_Mistake]:
    for id, text, score in _SCORES:
        yield _Mistake(id, text, partial(_scored, score=score))
    yield _Mistake(
        "square-of-mean",
        "averages the counts first, and then squares them. Square the count in each rectangle first, and take the "
        "average last.",
        _squared_means,
    )
    for text, is_kept in _SELECTIONS:
        for divides_by_kept in (False, True):
            yield _Mistake(
                "misses-rectangles",
                f"{text}. Check where its loops start and stop.",
                partial(_selected, is_kept=is_kept, divides_by_kept=divides_by_kept),
            )
    for times, text in ((1, "forgets to add back the corner"), (2, "subtracts the corner instead of adding it back")):
        yield _Mistake(
            "prefix-sums",
            f"{text} when it uses prefix sums. Taking away the parts above and to the left of a rectangle removes "
            "their overlap twice, so add it back once.",
            partial(_without_corner, times=times),
        )


def _scored(side: int, picks: _Picks, score: Callable[[_Counts], int]) -> Fraction:
    return Fraction(sum(map(score, picks.values())), len(picks))


def _each(term: Callable[[int, int], int]) -> Callable[[_Counts], int]:
    return lambda count: sum(term(value, count[value]) for value in VALUES)


def _running(order: Sequence[int]) -> Callable[[_Counts], int]:
    return lambda count: _score(dict(zip(order, accumulate(count[value] for value in order), strict=True)))


_SCORES: Sequence[tuple[str, str, Callable[[_Counts], int]]] = (
    ("wrong-score", f"does not square the counts. {_SCORE}", _each(lambda v, c: v * c)),
    ("wrong-score", f"doubles the counts instead of squaring them. {_SCORE}", _each(lambda v, c: 2 * v * c)),
    ("wrong-score", f"squares the value, not its count. {_SCORE}", _each(lambda v, c: v * v * c)),
    ("wrong-score", f"cubes the counts. {_SCORE}", _each(lambda v, c: v * c**3)),
    ("wrong-score", f"counts only whether a value is there. {_SCORE}", _each(lambda v, c: v * bool(c))),
    ("wrong-score", _XOR, _each(lambda v, c: v * c ^ 2)),
    ("wrong-score", _XOR, _each(lambda v, c: v * (c ^ 2))),
    (
        "values-mixed",
        f"squares the sum of a rectangle's cells. {_SCORE}",
        lambda count: _each(lambda v, c: v * c)(count) ** 2,
    ),
    (
        "values-mixed",
        f"multiplies each value's count by the number of all cells, instead of by itself. {_SCORE}",
        lambda count: _each(lambda v, c: v * c)(count) * sum(count.values()),
    ),
    (
        "values-mixed",
        f"includes the smaller values when it counts a value. {_RESET}",
        _running(VALUES),
    ),
    (
        "values-mixed",
        f"includes the larger values when it counts a value. {_RESET}",
        _running(VALUES[::-1]),
    ),
)

_SELECTIONS: Sequence[tuple[str, Callable[[int, Pick], bool]]] = (
    ("leaves out the rectangles that reach the last row or column", lambda side, pick: max(pick) < side),
    ("leaves out the rectangles that reach the last row", lambda side, pick: pick.bottom < side),
    ("leaves out the rectangles that reach the last column", lambda side, pick: pick.right < side),
    ("leaves out the rectangles that reach the first row or column", lambda side, pick: min(pick) > 0),
    ("leaves out the rectangles that reach the first row", lambda side, pick: pick.top > 0),
    ("leaves out the rectangles that reach the first column", lambda side, pick: pick.left > 0),
    ("leaves out the rectangles that are one cell high or one cell wide", lambda side, pick: min(_shape(pick)) > 1),
    ("leaves out the rectangles that are one cell high", lambda side, pick: _shape(pick)[0] > 1),
    ("leaves out the rectangles that are one cell wide", lambda side, pick: _shape(pick)[1] > 1),
    ("leaves out the 1 × 1 rectangles", lambda side, pick: max(_shape(pick)) > 1),
    ("counts only the squares, and no other rectangles", lambda side, pick: len(set(_shape(pick))) == 1),
    ("counts only the rectangles that start in the top left cell", lambda side, pick: not pick.top and not pick.left),
)


def _shape(pick: Pick) -> tuple[int, int]:
    return pick.bottom - pick.top, pick.right - pick.left


def _selected(side: int, picks: _Picks, is_kept: Callable[[int, Pick], bool], divides_by_kept: bool) -> Fraction:
    scores = [_score(count) for pick, count in picks.items() if is_kept(side, pick)]
    return Fraction(sum(scores), len(scores) if divides_by_kept else len(picks))


def _squared_means(side: int, picks: _Picks) -> Fraction:
    return Fraction(
        _score({value: sum(count[value] for count in picks.values()) for value in VALUES}), count_picks(side) ** 2
    )


def _without_corner(side: int, picks: _Picks, times: int) -> Fraction:
    def count(pick: Pick, value: int) -> int:
        return picks[pick][value] - times * picks.get(Pick(0, pick.top, 0, pick.left), {}).get(value, 0)

    return Fraction(sum(_score({value: count(pick, value) for value in VALUES}) for pick in picks), len(picks))
