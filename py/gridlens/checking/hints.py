"""The likely cause of a failure. Each rule speaks only when the outputs bear it out."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from gridlens.checking.judging import OUTPUT_LIMIT, Judged, is_close, is_right, read_decimal, read_number
from gridlens.problems import Problem
from gridlens.problems.diagnosis import Hint

_DOUBLE_BITS = 53
_ROUNDING_ERROR = Fraction(1, 10**9)
_MOST_WITNESSES = 12
_INT128 = "In C++, use __int128, with your own gcd and digit-by-digit printing; in Java, BigInteger."


def hint(problem: Problem, failure: Judged, decimal: bool, history: Sequence[Judged] = ()) -> Hint | None:
    text = _text(problem, failure, decimal, history)
    return Hint("wrong-output", text) if text else None


def hint_ids(problem: Problem) -> list[str]:
    return ["wrong-output", *problem.diagnosis.HINT_IDS]


def _text(problem: Problem, failure: Judged, decimal: bool, history: Sequence[Judged]) -> str | None:
    """`history` holds the solution's other runs, passed or failed, as further evidence."""
    if failure.outcome.ending == "flooded":
        return (
            f"The solution printed more than {OUTPUT_LIMIT >> 20} MiB and was stopped. Is a print in an endless loop?"
        )
    if failure.verdict != "wrong-answer":
        return None
    rules = (
        _about_extra_text(problem, failure, decimal),
        _about_decimal_form(problem, failure) if decimal else _about_fraction_form(problem, failure),
        _about_arithmetic(problem, failure, decimal, history),
        _about_known_mistakes(problem, failure, decimal, history),
    )
    return next((text for rule in rules for text in rule), None)


def _got(run: Judged) -> Fraction | None:
    return read_number(run.outcome.stdout.strip())


def _about_extra_text(problem: Problem, failure: Judged, decimal: bool) -> Iterator[str]:
    output = failure.outcome.stdout.rstrip()
    if not output:
        yield "The solution printed nothing. Does it write its answer to standard output?"
    elif is_right(problem, output.lstrip("\ufeff").strip(), failure.answer, decimal):
        yield "The answer is right, but white space or a byte order mark comes before it."
    elif _got(failure) is None:
        lines = output.splitlines()
        # "18 1" may be a misprinted fraction, so the answer must have a line to itself or follow a label.
        labelled = re.split(r"[:=]|[^\W\d] ", lines[-1][-200:])[-1]
        if any(is_right(problem, text.strip(), failure.answer, decimal) for text in (lines[0], lines[-1], labelled)):
            yield "The right answer is there, among extra output. Remove the debug prints, or send them to stderr."


def _about_fraction_form(problem: Problem, failure: Judged) -> Iterator[str]:
    text, value = failure.outcome.stdout.strip(), failure.answer.value
    if "/" not in text and not text.isdecimal() and is_close(problem, read_decimal(text), value):
        yield "The value is right, but it is a decimal. Print the exact fraction, or check in decimal mode."
    elif _got(failure) != value:
        return
    elif f"{text}/1" == failure.expected:
        yield "The value is right, but /1 is missing: this problem always prints the denominator."
    elif text == f"{failure.expected}/1":
        yield "The value is right, but the /1 is extra: in this problem a whole number stands alone."
    elif text.replace(" ", "") == failure.expected:
        yield "The value is right, but there must be no spaces around the slash."
    elif "/" in text:
        yield "The value is right, but the fraction is unreduced. Divide both parts by their gcd for lowest terms."


def _about_decimal_form(problem: Problem, failure: Judged) -> Iterator[str]:
    text, value = failure.outcome.stdout.strip(), failure.answer.value
    places = len(text.partition(".")[2])
    if "/" in text and _got(failure) == value:
        yield "The value is right, but it is a fraction. Print a decimal, or check without decimal mode."
    elif "," in text and is_close(problem, read_decimal(text.replace(",", ".")), value):
        yield "The value is right, but it has a decimal comma. Print a point."
    elif places and (got := read_decimal(text)) is not None and abs(got - value) < Fraction(1, 10**places):
        yield "The value is right as far as it goes, but has too few decimal places. Print at least six."


def _total(problem: Problem, run: Judged) -> Fraction:
    return run.answer.value * problem.diagnosis.common_denominator(run.grid)


def _about_arithmetic(problem: Problem, failure: Judged, decimal: bool, history: Sequence[Judged]) -> Iterator[str]:
    got, value, total = _got(failure), failure.answer.value, _total(problem, failure)
    if got is None or got == value:
        return
    error = (got - value) * problem.diagnosis.common_denominator(failure.grid)
    past_64_bits = f"The total before dividing, {total}, does not fit in a signed 64-bit integer"
    if value.numerator >= 2**63 and not decimal:
        past_64_bits += f", and neither does the reduced numerator, {value.numerator}"
    passed = [_total(problem, run) for run in history if run.verdict == "accepted"]

    if total >= 2**63 and error % 2**64 == 0:
        yield f"{past_64_bits}. Your output is what 64-bit overflow gives. {_INT128}"
    elif total >= 2**31 and error % 2**32 == 0:
        yield (
            f"The total before dividing is {total}, and your output is what 32-bit overflow gives. "
            f"At full size it passes 64 bits too. {_INT128}"
        )
    elif total >= 2**_DOUBLE_BITS and abs(got - value) < value * _ROUNDING_ERROR:
        yield (
            f"Only the last digits differ, and the total before dividing, {total}, is past the {_DOUBLE_BITS} bits "
            "of a double's precision. Keep floating point out of it: in Python, divide with // and not /."
        )
    elif total >= 2**63 and (got < 0 or (passed and max(passed) < 2**64)):
        yield f"{past_64_bits}, so this is probably an overflow. {_INT128}"


def _about_known_mistakes(problem: Problem, failure: Judged, decimal: bool, history: Sequence[Judged]) -> Iterator[str]:
    """On a tiny grid, values agree by chance. So a mistake must also explain the solution's other runs."""
    failed = [run for run in history if run.verdict == "wrong-answer"]
    passed = [run for run in history if run.verdict == "accepted"]
    witnesses = [failure, *failed[:_MOST_WITNESSES], *passed[:_MOST_WITNESSES]]
    for text in problem.diagnosis.known_mistakes(failure.grid):
        outputs = ((_got(run), problem.diagnosis.known_mistakes(run.grid)[text]) for run in witnesses)
        if all(is_close(problem, got, value) if decimal else got == value for got, value in outputs):
            yield text
