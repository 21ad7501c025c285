"""Outputs that stand in one simple relation to the answers, run after run."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import ceil, floor

from gridlens.checking.judging import Judged, last_place
from gridlens.errors import quote
from gridlens.hints.ids import hint
from gridlens.problems import Problem
from gridlens.problems.diagnosis import Hint, Observation

_FEWEST_ANSWERS = 4
_NEAR = Fraction(1, 100)


def about_constant(history: Sequence[Judged]) -> Hint | None:
    outputs = {run.text for run in history}
    if len(outputs) > 1 or len({run.expected for run in history}) < 2 * _FEWEST_ANSWERS:
        return None
    return hint(
        "ignores-input",
        f"It printed {quote(*outputs)} for all {len(history)} grids, so the input never reaches its result. Check "
        "that it reads standard input, with no freopen left in, and follow one cell's value to the output.",
    )


def about_places(history: Sequence[Judged], decimal: bool) -> Hint | None:
    errors = [
        (abs(run.printed.value - run.answer.value), last_place(run.text))
        for run in history
        if run.printed and "/" not in run.text and not run.passed
    ]
    if not decimal or not errors or any(error >= place for error, place in errors):
        return None
    # One output of 1.5 for 1.58 may as well be a wrong value.
    finest = min(place for _, place in errors)
    if finest >= 1 or (finest > _NEAR and len(errors) < _FEWEST_ANSWERS):
        return None
    return hint(
        "few-places", "The value is right as far as it goes, but has too few decimal places. Print at least six."
    )


def about_relation(problem: Problem, seen: Sequence[Observation]) -> Hint | None:
    wrong = [run for run in seen if run.is_wrong]
    if len({run.answer.value for run in wrong}) < _FEWEST_ANSWERS:
        return None

    def always(relation: Callable[[Fraction], Fraction | int]) -> bool:
        return all(run.printed.matches(Fraction(relation(run.answer.value))) for run in seen if run.answer.value)

    if always(floor) or always(ceil) or always(round) or always(lambda value: floor(value + Fraction(1, 2))):
        return hint(
            "rounded-to-whole",
            "Each output is the answer rounded to a whole number. Look for an integer division, or an int that holds "
            "the result.",
        )
    if always(lambda value: 1 / value):
        return hint(
            "output-format", "Each output is the answer upside down: the numerator and denominator are exchanged."
        )
    largest = max(wrong, key=lambda run: run.answer.value)
    factor = (largest.printed.value / largest.answer.value).limit_denominator(1000)
    if factor and always(lambda value: value * factor):
        return hint(
            "wrong-factor",
            f"Each output is exactly {factor} times the answer. Look for something counted twice or by half, or a "
            "scale that is not divided out properly.",
        )
    offset = (largest.printed.value - largest.answer.value).limit_denominator(1000)
    if always(lambda value: value + offset):
        return hint(
            "wrong-offset",
            f"Each output is the answer {'plus' if offset > 0 else 'minus'} {abs(offset)}. Look at what the result "
            "starts from.",
        )
    return _about_total(problem, seen, wrong)


def _about_total(problem: Problem, seen: Sequence[Observation], wrong: Sequence[Observation]) -> Hint | None:
    def is_off_by_one(run: Observation) -> bool:
        step = Fraction(1, problem.diagnosis.common_denominator(run.grid))
        return run.printed.matches(run.answer.value - step) or run.printed.matches(run.answer.value + step)

    def is_near(run: Observation) -> bool:
        half_a_step = Fraction(1, 2 * problem.diagnosis.common_denominator(run.grid))
        return abs(run.printed.value - run.answer.value) < max(_NEAR, half_a_step)

    if all(map(is_off_by_one, wrong)) and len(seen) - len(wrong) >= _FEWEST_ANSWERS:
        return hint(
            "floating-point",
            "Whenever it is wrong, its total before dividing is off by exactly 1. That is what cutting off a float "
            "such as 17.999999 does. Round it to the nearest, or count in whole numbers.",
        )
    if all(map(is_near, wrong)):
        return hint(
            "floating-point",
            "Every output is very near the answer, so the method is right and precision is lost on the way. Do "
            "not round or use floats before the end.",
        )
    return None


def about_parts(history: Sequence[Judged]) -> Hint | None:
    """One of the numerator and the denominator is right every time."""
    wrong = [run for run in history if run.printed and not run.printed.matches(run.answer.value)]
    parts = [(run.text.partition("/"), run.expected.partition("/")) for run in wrong]
    if len({expected for _, expected in parts}) < _FEWEST_ANSWERS:
        return None
    if all(got == tuple(part[::-1] for part in expected) for got, expected in parts):
        return hint("output-format", "The digits are right, but they are printed in reverse order.")
    if all(got == (expected[0], "", "") for got, expected in parts):
        return hint("output-format", "It prints the right numerator, and no denominator.")
    advice = "Take the gcd once, before changing either part, and divide both by it."
    if all(got[0] == expected[0] for got, expected in parts):
        return hint("bad-reduction", f"The reduced numerator is always right, but the denominator is not. {advice}")
    are_multiples = all(run.printed and run.answer.value and not run.printed.value % run.answer.value for run in wrong)
    if are_multiples and all((got[2] or "1") == (expected[2] or "1") for got, expected in parts):
        return hint("bad-reduction", f"The reduced denominator is always right, but the numerator is not. {advice}")
    return None
