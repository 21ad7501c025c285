"""Hints for outputs that differ from the answers in the same simple way on every run."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import ceil, floor

from gridlens.errors import quote
from gridlens.grids.comparing import last_place
from gridlens.grids.diagnosis import Observation
from gridlens.grids.hints.evidence import Evidence
from gridlens.judge.hints import Hint

_FEWEST_ANSWERS = 4
_FEWEST_DENOMINATORS = 7
_NEAR = Fraction(1, 100)
_NOT_FINITE = re.compile(r"-?(?:nan(?:\(\w+\))?|inf|infinity|[0-9]+/0)", re.IGNORECASE)
# '0' + x % 10 gives these characters for a negative x.
_GARBLED = {"numerator": re.compile(r"['-0]{0,40}/[0-9]+"), "denominator": re.compile(r"[0-9]+/['-0]{0,40}")}


def detect_unreadable(evidence: Evidence) -> Hint | None:
    run = evidence.failure
    if run.printed or run.verdict != "wrong-answer" or run.outcome.ending != "finished":
        return None
    if not run.text and run.has_raised:
        return Hint(
            "no-output",
            "Your program prints nothing, because an exception ended its thread. Read the error output to find the "
            "line, and fix that error.",
        )
    if not run.text:
        return Hint(
            "no-output",
            "Your program prints nothing. Print the answer to standard output, and not to a file or stderr.",
            tip="standard-output",
        )
    if _NOT_FINITE.fullmatch(run.text):
        return Hint(
            "not-a-number",
            f"Your program prints {quote(run.text)} instead of a number. Look for a division by zero, or a starting "
            "value of infinity that never gets replaced.",
        )
    for part, pattern in _GARBLED.items():
        if pattern.fullmatch(run.text):
            return Hint(
                "not-a-number",
                f"Your program prints a missing or garbled {part}. This can happen when 0 or a negative number is "
                "printed digit by digit, so check its value just before printing.",
            )
    return Hint(
        "not-a-number", "Your program prints something that is not a single number. Print only the answer, on one line."
    )


def detect_constant(evidence: Evidence) -> Hint | None:
    history = evidence.history
    outputs = {run.text for run in history}
    if len(outputs) > 1 or len({run.expected for run in history}) < 2 * _FEWEST_ANSWERS:
        return None
    return Hint(
        "ignores-input",
        f"Your program prints {quote(*outputs)} whatever the grid is. Check that it reads the grid from standard "
        "input, and follow one value from there to the output.",
        tip="standard-input",
        evidence=f"It printed the same for all {len(history)} grids tried.",
    )


def detect_few_places(evidence: Evidence) -> Hint | None:
    errors = [
        (abs(run.printed.value - run.answer.value), last_place(run.text))
        for run in evidence.history
        if run.printed and "/" not in run.text and not run.passed
    ]
    if (
        not evidence.decimal
        or not evidence.failure.printed
        or not errors
        or any(error >= place for error, place in errors)
    ):
        return None
    # One output of 1.5 for 1.58 may as well be a wrong value.
    finest = min(place for _, place in errors)
    if finest >= 1 or (finest > _NEAR and len(errors) < _FEWEST_ANSWERS):
        return None
    return Hint(
        "few-places",
        "Your program prints too few decimal places. Print at least six.",
        tip="decimal-places",
        evidence="The digits that it does print match the answer.",
    )


def detect_relation(evidence: Evidence) -> Hint | None:
    seen = evidence.seen
    if not (wrong := _enough_wrong(seen)):
        return None

    def always(relation: Callable[[Fraction], Fraction | int]) -> bool:
        return all(run.printed.matches(Fraction(relation(run.answer.value))) for run in seen if run.answer.value)

    compared = f"This held on all {sum(bool(run.answer.value) for run in seen)} grids compared."
    if always(floor) or always(ceil) or always(round) or always(lambda value: floor(value + Fraction(1, 2))):
        return Hint(
            "rounded-to-whole",
            "Your program rounds the answer to a whole number. Look for a division that drops the remainder, or a "
            "result that is stored as an integer.",
            tip="integer-division",
            evidence=compared,
        )
    if always(lambda value: 1 / value):
        return Hint(
            "output-format",
            "Your program prints the fraction upside down. Print the numerator first, and then the denominator.",
            evidence=compared,
        )
    largest = max(wrong, key=lambda run: run.answer.value)
    factor = (largest.printed.value / largest.answer.value).limit_denominator(1000)
    if factor and always(lambda value: value * factor):
        return Hint(
            "wrong-factor",
            f"Your program prints {factor} times the right answer. Look for something that is counted too often or "
            "too rarely, or a division by the wrong number.",
            evidence=compared,
        )
    offset = (largest.printed.value - largest.answer.value).limit_denominator(1000)
    if always(lambda value: value + offset):
        return Hint(
            "wrong-offset",
            f"Your program prints the right answer {'plus' if offset > 0 else 'minus'} {abs(offset)}. Check the value "
            "that the result starts from, and anything added to it at the end.",
            evidence=compared,
        )
    return None


def detect_near_misses(evidence: Evidence) -> Hint | None:
    problem, seen = evidence.problem, evidence.seen
    if not (wrong := _enough_wrong(seen)):
        return None

    def is_off_by_one(run: Observation) -> bool:
        step = Fraction(1, problem.diagnosis.common_denominator(run.grid))
        return run.printed.matches(run.answer.value - step) or run.printed.matches(run.answer.value + step)

    def is_near(run: Observation) -> bool:
        half_a_step = Fraction(1, 2 * problem.diagnosis.common_denominator(run.grid))
        return abs(run.printed.value - run.answer.value) < max(_NEAR, half_a_step)

    if all(map(is_off_by_one, wrong)) and len(seen) - len(wrong) >= _FEWEST_ANSWERS:
        return Hint(
            "floating-point",
            "Your program probably cuts off a floating-point number, so that 17.999999 becomes 17. Round to the "
            "nearest whole number instead, or count in whole numbers throughout.",
            evidence="Whenever it is wrong, its total before dividing is off by exactly 1.",
        )
    if all(map(is_near, wrong)):
        return Hint(
            "floating-point",
            "Your program probably has the right method, but loses precision on the way. Count in whole numbers, and "
            "do not round before the end.",
            tip="no-floats",
            evidence=f"All {len(wrong)} of its wrong outputs are very close to the answer.",
        )
    return None


def detect_one_right_part(evidence: Evidence) -> Hint | None:
    """The numerator, the denominator, or the digits that it prints of them, are right every time."""
    wrong = [run for run in evidence.history if run.printed and not run.printed.matches(run.answer.value)]
    parts = [(run.text.partition("/"), run.expected.partition("/")) for run in wrong]
    if evidence.decimal or len({expected for _, expected in parts}) < _FEWEST_ANSWERS:
        return None
    if all(got[1] == expected[1] and all(map(_is_within, got, expected)) for got, expected in parts):
        return Hint(
            "lost-digits",
            "Your program leaves out some digits of the answer. Check the code that prints the number.",
            evidence="Each wrong output is the right answer with digits missing.",
        )
    if all(got == (expected[0], "", "") for got, expected in parts):
        return Hint(
            "output-format", "Your program prints only the numerator. Print a slash and the denominator after it."
        )
    text = (
        "Your program probably reduces the fraction wrongly. Compute the gcd once, before you change either part, "
        "and divide both parts by it."
    )
    if all(got[0] == expected[0] for got, expected in parts):
        return Hint(
            "bad-reduction", text, evidence="In every wrong output, the numerator is right and the denominator is not."
        )
    if any((got[2] or "1") != (expected[2] or "1") for got, expected in parts):
        return None
    observed = "In every wrong output, the denominator is right and the numerator is not."
    if all(run.printed and run.answer.value and not run.printed.value % run.answer.value for run in wrong):
        return Hint("bad-reduction", text, evidence=observed)
    # A wrong total would not keep reducing to the right denominator.
    if len({run.answer.value.denominator for run in wrong}) >= _FEWEST_DENOMINATORS:
        return Hint(
            "bad-reduction",
            "Your program probably makes a mistake in the numerator at the very end. Check how it is divided by the "
            "gcd, and how it is printed.",
            evidence=observed,
        )
    return None


def _is_within(part: str, whole: str) -> bool:
    rest = iter(whole)
    return all(character in rest for character in part)


def _enough_wrong(seen: Sequence[Observation]) -> list[Observation]:
    wrong = [run for run in seen if run.is_wrong]
    return wrong if len({run.answer.value for run in wrong}) >= _FEWEST_ANSWERS else []
