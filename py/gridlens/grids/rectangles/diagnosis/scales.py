"""Hints for a total that is off by a factor, which depends on the board's size or on the value."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from gridlens.grids.diagnosis import Observation, Observations
from gridlens.grids.grid import Grid
from gridlens.grids.rectangles.solver import VALUES, count_picks, expected_score
from gridlens.judge.hints import Hint

UNIFORM_BOARDS = tuple(Grid.uniform(2, 2, value) for value in VALUES)
RECOLOURED_BOARDS = {
    (a, b): Grid.of([(a, a, b), (b, a, b), (a, b, b)]) for a, b in ((1, 2), (2, 1), (3, 5), (5, 2), (4, 3))
}

_LARGEST_SIDE = 8
_MOST_WITNESSES = 24
_FEWEST_WRONG = 4
_NEARLY = Fraction(1, 50)
_PICKS = "Divide the total by the number of rectangles, which is (N(N+1)/2)²."
_DIVISORS: dict[str, Callable[[int], int]] = {
    "1": lambda n: 1,
    "N²": lambda n: n**2,
    "N⁴": lambda n: n**4,
    "(N+1)⁴": lambda n: (n + 1) ** 4,
    "N(N+1)/2": lambda n: n * (n + 1) // 2,
    "N(N+1)": lambda n: n * (n + 1),
    "(N(N-1)/2)²": lambda n: count_picks(n - 1),
    "((N+1)(N+2)/2)²": lambda n: count_picks(n + 1),
}


def _witnesses(seen: Sequence[Observation]) -> list[Observation]:
    small = sorted((run for run in seen if run.grid.rows <= _LARGEST_SIDE), key=lambda run: not run.is_independent)
    chosen = small[:_MOST_WITNESSES]
    return chosen if len({run.printed.value for run in chosen if run.is_wrong}) >= _FEWEST_WRONG else []


def detect_divisor(evidence: Observations) -> Hint | None:
    witnesses = _witnesses(evidence.seen)
    by_side = {run.grid.rows: run for run in sorted(witnesses, key=lambda run: run.answer.value)}
    factors = {side: run.printed.value / run.answer.value for side, run in by_side.items()}
    if not witnesses or not all(run.printed.matches(run.answer.value * factors[run.grid.rows]) for run in witnesses):
        return None
    mixed = [run for run in witnesses if run.is_wrong and len(set(run.grid.cells)) > 1]
    if (
        len(mixed) < 2 * len({run.grid.rows for run in mixed})
        or not mixed
        or not all(factors[run.grid.rows] for run in mixed)
    ):
        return None
    compared = f"This was found by comparing its output with the answer on {len(witnesses)} boards."
    for formula, divisor in _DIVISORS.items():
        if all(
            run.printed.matches(run.answer.value * count_picks(n) / divisor(n))
            for n, run in by_side.items()
            if divisor(n)
        ):
            does = "does not take their average" if formula == "1" else f"divides them by {formula}"
            return Hint(
                "wrong-pick-count",
                f"Your program adds up the scores correctly, but {does}. {_PICKS}",
                evidence=compared,
            )
    side = min(run.grid.rows for run in mixed)
    factor = factors[side].limit_denominator(1000) if by_side[side].printed.error else factors[side]
    if all(run.printed.matches(run.answer.value * factor) for run in witnesses):
        return Hint(
            "wrong-pick-count",
            f"Your program prints {factor} times the right answer. Check that it counts each rectangle once, both in "
            f"the total and in the number that it divides by. {_PICKS}",
            evidence=compared,
        )
    return Hint(
        "wrong-pick-count",
        f"Your program probably divides by the wrong number of rectangles. {_PICKS}",
        evidence=(
            f"Its output is the answer times a factor that depends only on N. For N = {side} the factor is {factor}, "
            f"and the number of rectangles is {count_picks(side)}."
        ),
    )


def detect_weights(evidence: Observations) -> Hint | None:
    """A board of one value shows what that value is multiplied by."""
    by_board = {run.grid: run for run in evidence.seen}
    if not (witnesses := _witnesses(evidence.seen)) or not all(board in by_board for board in UNIFORM_BOARDS):
        return None
    unit = expected_score(UNIFORM_BOARDS[0]) / VALUES[0]
    weights = {
        value: round(by_board[board].printed.value / unit) for value, board in zip(VALUES, UNIFORM_BOARDS, strict=True)
    }

    def weighted(board: Grid) -> Fraction:
        return sum((expected_score(board, [value]) * weights[value] / value for value in set(board.cells)), Fraction(0))

    if not all(run.printed.matches(weighted(run.grid)) for run in witnesses):
        return None
    wrong = [value for value in VALUES if weights[value] != value]
    if not any(weights[value] for value in wrong):
        names = " and ".join(", ".join(f"{value}s" for value in wrong).rsplit(", ", 1))
        return Hint(
            "value-left-out",
            f"Your program leaves out the {names}. Check that its loop over the values adds the score of each one "
            "from 1 to 5.",
            evidence=f"The answer without the {names} matches its output on all {len(witnesses)} boards compared.",
        )
    listed = ", ".join(map(str, weights.values()))
    return Hint(
        "value-weights",
        f"Your program multiplies the squared counts by {listed} instead of 1, 2, 3, 4, 5. Multiply each squared "
        "count by its own value, once.",
        evidence=f"Those factors give its output on all {len(witnesses)} boards compared.",
    )


def treats_values_alike(seen: Sequence[Observation]) -> bool | None:
    """If so, one pattern of the values a and b gives a·x + b·y, however wrong x and y are. None without the runs."""
    by_board = {run.grid: run.printed for run in seen}
    printed = {values: by_board[board] for values, board in RECOLOURED_BOARDS.items() if board in by_board}
    if len(printed) < len(RECOLOURED_BOARDS):
        return None
    x = (2 * printed[2, 1].value - printed[1, 2].value) / 3
    y = printed[2, 1].value - 2 * x
    # A total that was rounded or offset is only slightly off, which says nothing about the values.
    return all(abs(each.value - (a * x + b * y)) <= abs(each.value) * _NEARLY for (a, b), each in printed.items())
