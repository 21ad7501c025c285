"""Outputs that stand in one simple relation to the answers, run after run."""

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
        return Hint("no-output", "It printed nothing, because an exception ended its thread.")
    if not run.text:
        return Hint("no-output", "It printed nothing. The answer must go to standard output, not to a file or stderr.")
    if _NOT_FINITE.fullmatch(run.text):
        return Hint(
            "not-a-number",
            f"It printed {quote(run.text)}, which comes of dividing by zero or of an infinite starting value.",
        )
    for part, pattern in _GARBLED.items():
        if pattern.fullmatch(run.text):
            return Hint(
                "not-a-number",
                f"Its {part} is missing or garbled, as when a number that is 0 or negative is printed digit by digit. "
                "Look at its value before it is printed.",
            )
    return Hint("not-a-number", "Its output is not one number. Print the answer alone, on one line.")


def detect_constant(evidence: Evidence) -> Hint | None:
    history = evidence.history
    outputs = {run.text for run in history}
    if len(outputs) > 1 or len({run.expected for run in history}) < 2 * _FEWEST_ANSWERS:
        return None
    return Hint(
        "ignores-input",
        f"It printed {quote(*outputs)} for all {len(history)} grids, whatever they held. Follow one cell's value to "
        "the output, and check that it reads standard input, with no freopen left in.",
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
        "few-places", "The value is right as far as it goes, but has too few decimal places. Print at least six."
    )


def detect_relation(evidence: Evidence) -> Hint | None:
    seen = evidence.seen
    if not (wrong := _enough_wrong(seen)):
        return None

    def always(relation: Callable[[Fraction], Fraction | int]) -> bool:
        return all(run.printed.matches(Fraction(relation(run.answer.value))) for run in seen if run.answer.value)

    if always(floor) or always(ceil) or always(round) or always(lambda value: floor(value + Fraction(1, 2))):
        return Hint(
            "rounded-to-whole",
            "Each output is the answer rounded to a whole number. Look for an integer division, an int that holds "
            "the result, or a gcd that does not divide both parts.",
        )
    if always(lambda value: 1 / value):
        return Hint(
            "output-format", "Each output is the answer upside down: the numerator and denominator are exchanged."
        )
    largest = max(wrong, key=lambda run: run.answer.value)
    factor = (largest.printed.value / largest.answer.value).limit_denominator(1000)
    if factor and always(lambda value: value * factor):
        return Hint(
            "wrong-factor",
            f"Each output is exactly {factor} times the answer. Look for something counted twice or by half, or a "
            "scale that is not divided out properly.",
        )
    offset = (largest.printed.value - largest.answer.value).limit_denominator(1000)
    if always(lambda value: value + offset):
        return Hint(
            "wrong-offset",
            f"Each output is the answer {'plus' if offset > 0 else 'minus'} {abs(offset)}. Look at what the result "
            "starts from.",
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
            "Whenever it is wrong, its total before dividing is off by exactly 1. That is what cutting off a float "
            "such as 17.999999 does. Round it to the nearest, or count in whole numbers.",
        )
    if all(map(is_near, wrong)):
        return Hint(
            "floating-point",
            "Every output is very near the answer, so the method is right and precision is lost on the way. Do "
            "not round or use floats before the end.",
        )
    return None


def detect_one_right_part(evidence: Evidence) -> Hint | None:
    """The numerator, the denominator, or the digits that it prints of them, are right every time."""
    wrong = [run for run in evidence.history if run.printed and not run.printed.matches(run.answer.value)]
    parts = [(run.text.partition("/"), run.expected.partition("/")) for run in wrong]
    if evidence.decimal or len({expected for _, expected in parts}) < _FEWEST_ANSWERS:
        return None
    if all(got[1] == expected[1] and all(map(_is_within, got, expected)) for got, expected in parts):
        return Hint("lost-digits", "Each wrong output is the answer with digits missing. Look at how it is printed.")
    if all(got == (expected[0], "", "") for got, expected in parts):
        return Hint("output-format", "It prints the right numerator, and no denominator.")
    advice = "Take the gcd once, before changing either part, and divide both by it."
    if all(got[0] == expected[0] for got, expected in parts):
        return Hint("bad-reduction", f"The reduced numerator is always right, but the denominator is not. {advice}")
    if any((got[2] or "1") != (expected[2] or "1") for got, expected in parts):
        return None
    cause = "The reduced denominator is always right, but the numerator is not."
    if all(run.printed and run.answer.value and not run.printed.value % run.answer.value for run in wrong):
        return Hint("bad-reduction", f"{cause} {advice}")
    # A wrong total would not reduce as the right one does, time after time.
    if len({run.answer.value.denominator for run in wrong}) >= _FEWEST_DENOMINATORS:
        return Hint("bad-reduction", f"{cause} Look at how it is divided by the gcd, and how it is printed.")
    return None


def _is_within(part: str, whole: str) -> bool:
    rest = iter(whole)
    return all(character in rest for character in part)


def _enough_wrong(seen: Sequence[Observation]) -> list[Observation]:
    wrong = [run for run in seen if run.is_wrong]
    return wrong if len({run.answer.value for run in wrong}) >= _FEWEST_ANSWERS else []
