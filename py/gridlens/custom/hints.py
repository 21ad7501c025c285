"""Causes of failure that show in the output of any problem."""

import re
from collections.abc import Callable

from gridlens.custom.cases import OwnCase, own
from gridlens.custom.comparing import Difference, as_float
from gridlens.custom.shrinking_text import cases_of, lines_of, text_of
from gridlens.errors import counted
from gridlens.judge.hints import Hint
from gridlens.judge.hints.endings import common_cause
from gridlens.judge.hints.tips import Tip
from gridlens.judge.investigation import Investigation
from gridlens.judge.orders import Judging, Outcome

_PRIMES = (1_000_000_007, 998_244_353)
_WHOLE = re.compile(rb"-?\d{1,99}")
_PUNCTUATION = re.compile(rb"[][(){},'\"]")
_MOST_CASES_TO_SEPARATE = 12
# Even a search through all subsets is quick if no number is larger than this.
_SMALL_NUMBER = re.compile(rb"\D*(?:1?\d(?:\D+|\Z))*")


def find_cause(investigation: Investigation) -> Judging[Hint | None]:
    failure, hint = investigation.failure, common_cause(investigation)
    case = own(failure.case)
    if hint and hint.id == "endless-loop" and not _SMALL_NUMBER.fullmatch(case.input):
        text = (
            "Your program runs out of time on a short input. Look for an endless loop, or a loop that counts all the "
            "way up to a large number from the input."
        )
        return Hint("too-slow", text)
    if hint or failure.verdict != "wrong-answer":
        return hint
    output, answer = failure.outcome.stdout.encode(), case.answer
    if not output.strip():
        return Hint(
            "no-output",
            "Your program prints nothing. Print the answer to standard output, and not to a file.",
            tip="standard-output",
        )
    if not case.shared.jury.programs.output_validators:
        difference = case.comparer.first_difference(output, answer)
        hint = difference and (_detect_form(case, output, answer) or _detect_arithmetic(case, difference))
    return hint or (yield from _detect_leftover_state(investigation, case))


def _detect_form(case: OwnCase, output: bytes, answer: bytes) -> Hint | None:
    def is_right_after(change: Callable[[bytes], bytes]) -> bool:
        return case.comparer.first_difference(change(output), change(answer)) is None

    tip: Tip | None = None
    if is_right_after(bytes.lower):
        advice = "capital letters matter in this problem. Spell each word as the answer does."
    elif is_right_after(lambda text: b" ".join(text.split())):
        advice = "spaces and line breaks matter in this problem. Place them exactly as the answer does."
    elif is_right_after(lambda text: _PUNCTUATION.sub(b" ", text)):
        advice = "its brackets, commas or quotes differ. Print the items of a list, and not the list itself."
        tip = "list-items"
    elif is_right_after(lambda text: re.sub(rb"\.0+\b", b"", text)):
        advice = "writes whole numbers differently, such as 3.0 for 3. Write them as the answer does."
        tip = "no-floats" if b"." not in answer else None
    elif _has_words_added(output.split(), answer.split()):
        text = "Your program prints the right answer among other text. Remove each prompt, label and debug print."
        return Hint("extra-output", text, tip="prompts")
    else:
        return None
    return Hint("output-format", f"Your program has the right values, but {advice}", tip=tip)


def _has_words_added(output: list[bytes], answer: list[bytes]) -> bool:
    """More numbers alone may be a wrong answer, such as a list with an item too many."""
    unread = iter(output)
    has_answer = all(token in unread for token in answer)
    return has_answer and any(re.search(rb"[A-Za-z]{2}|[:=]", token) for token in set(output) - set(answer))


def _detect_arithmetic(case: OwnCase, difference: Difference) -> Hint | None:
    _, got, expected = difference
    if _WHOLE.fullmatch(got) and _WHOLE.fullmatch(expected) and int(got) != int(expected):
        return _detect_wrapping(int(got), int(expected))
    value, wanted = as_float(got), as_float(expected)
    if value is None or wanted is None or b"." not in got + expected:
        return None
    if not case.comparer.has_tolerance and abs(value - wanted) <= 1e-6 * max(1, abs(wanted)):
        return Hint(
            "floating-point",
            "Your program prints a number that is very close to the answer, but this problem compares the digits "
            "exactly. Print as many decimal places as the answer has.",
            evidence=(
                "If close answers should pass, add 'validator_flags: float_tolerance 1e-6' to the problem's "
                "problem.yaml."
            ),
        )
    places = len(got.partition(b".")[2])
    if 0 < places < len(expected.partition(b".")[2]) and abs(value - wanted) <= 10**-places / 2:
        return Hint(
            "few-places",
            "Your program prints too few decimal places. Print more of them.",
            tip="decimal-places",
            evidence=f"Its number is the right one, rounded to {counted(places, 'place')}.",
        )
    return None


def _detect_wrapping(got: int, expected: int) -> Hint | None:
    error = got - expected
    for bits in (64, 32):
        if error % 2**bits == 0:
            return Hint(
                f"overflow-{bits}",
                f"Your program probably overflows a {bits}-bit integer. Use a wider type for every sum and product.",
                tip="64-bits" if bits == 32 else "128-bits",
                evidence=f"Its number is off by a multiple of 2^{bits}.",
            )
    for prime in _PRIMES:
        if error % prime == 0:
            text = (
                f"Your program probably misses a last step modulo {prime:,}. Take the remainder once more at the end, "
                "and add the modulus if the result is negative."
            )
            if 0 <= got < prime:
                text = (
                    f"Your program takes its result modulo {prime:,}. Remove that step, since this problem asks for "
                    "the exact number."
                )
            return Hint("modulus", text, evidence=f"Its number is off by a multiple of {prime:,}.")
    if abs(expected) > 2**53 and abs(error) < abs(expected) >> 45:
        text = (
            "Your program loses the last digits of a large number, probably in floating point. Use only whole numbers."
        )
        return Hint(
            "floating-point",
            text,
            tip="no-floats",
            evidence="The answer is above 2^53, where floating-point numbers stop being exact.",
        )
    if got < 0 and expected >= 2**31:
        text = "Your program probably overflows: a number gets too large for its type. Use a wider integer type."
        return Hint(
            "overflow",
            text,
            tip="64-bits" if expected < 2**63 else "128-bits",
            evidence="It printed a negative number where the answer is large and positive.",
        )
    return None


def _detect_leftover_state(investigation: Investigation, case: OwnCase) -> Judging[Hint | None]:
    """Splitting the input into cases is a guess, but a wrong split is unlikely to give the right answer."""
    cases, outputs = cases_of(lines_of(case.input)) if case.is_small else [], []
    if not 0 < len(cases) <= _MOST_CASES_TO_SEPARATE:
        return None
    for lines in cases:
        alone = yield from investigation.submission.run_watched(text_of([[b"1"], *lines]))
        if alone.ending != "finished":
            return None
        outputs.append(alone.stdout.rstrip("\n") + "\n")
    together = Outcome("finished", "".join(outputs))
    if not (yield from case.compare(together, investigation.submission.dispatcher)).is_right:
        return None
    return Hint(
        "leftover-state",
        "Your program probably carries something over from one test case to the next. Reset every variable and array "
        "at the start of a case, and read all of its input even if the answer is known early.",
        evidence="It gives the right answers when each case is run alone.",
    )
