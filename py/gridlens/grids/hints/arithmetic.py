"""Overflow, rounding and misprinted digits, which leave their marks on the number itself."""

import re
from fractions import Fraction
from math import gcd, prod

from gridlens.grids.case import GridRun
from gridlens.grids.comparing import last_place
from gridlens.grids.hints.evidence import Evidence
from gridlens.grids.problem import GridProblem
from gridlens.judge.hints import Hint

WIDER = "In C++, use __int128, with your own gcd and digit-by-digit printing; in Java, BigInteger."

_FRACTION = re.compile(r"(-?[0-9]{1,99})/(-?[0-9]{1,99})")
_TELLING_DIGITS = 8
_DOUBLE_LIMIT = 2**53
_ROUNDING_ERROR = Fraction(1, 10**12)
_ACCUMULATED_ERROR = Fraction(1, 10**13)
_COINCIDENCE = 1e-4
_PRIMES = (10**9 + 7, 10**9 + 9, 998244353)
# A wrapped number may be halved or quartered on its way into the total.
_SPARE_BITS = 2


def total(problem: GridProblem, run: GridRun) -> Fraction:
    return run.answer.value * problem.diagnosis.common_denominator(run.grid)


def may_wrap(problem: GridProblem, run: GridRun) -> bool:
    return total(problem, run) >= 2**28


def detect_lost_digits(evidence: Evidence) -> Hint | None:
    digits, wanted = _numerators(evidence.failure)
    if digits.replace("0", "") == wanted.replace("0", "") and len(digits) < len(wanted):
        return Hint(
            "lost-digits",
            "The numerator is right but for missing zeros. Where a large number is printed in parts, "
            "pad each part after the first with leading zeros, as %018lld does.",
        )
    if len(wanted) > len(digits) > 7 and (wanted.startswith(digits) or wanted.endswith(digits)):
        return Hint(
            "lost-digits",
            "The numerator is cut short: its other digits are right. Look at how it is printed, and the buffer's size.",
        )
    return None


def detect_reversed_digits(evidence: Evidence) -> Hint | None:
    def is_reversed(run: GridRun) -> bool:
        parts = zip(run.text.split("/"), run.expected.split("/"), strict=False)
        return len(run.text) == len(run.expected) and all(got in (wanted, wanted[::-1]) for got, wanted in parts)

    failed = [run for run in evidence.history if not run.passed]
    # In a few digits, that may be luck.
    is_telling = len("".join({run.expected for run in failed})) >= _TELLING_DIGITS
    if not evidence.wrong_number or not is_telling or not all(map(is_reversed, failed)):
        return None
    return Hint(
        "output-format",
        "The digits are right, but they are printed in reverse order. Taking % 10 gives the last digit first.",
    )


def detect_narrow_numerator(evidence: Evidence) -> Hint | None:
    digits, wanted = _numerators(evidence.failure)
    if wanted and int(wanted) >= 2**63 and (int(digits) - int(wanted)) % 2**64 == 0:
        return Hint(
            "overflow-64",
            f"The denominator is right, but the reduced numerator, {wanted}, does not fit in a signed 64-bit "
            "integer, and the output has only its low 64 bits. Keep it in __int128, and print it digit by digit.",
        )
    return None


def _numerators(run: GridRun) -> tuple[str, str]:
    """The printed one and the right one, where only a long numerator is wrong. Otherwise both are empty."""
    parts, wanted = run.printed and _FRACTION.fullmatch(run.text), str(run.answer.value.numerator)
    if (
        parts
        and int(parts[2]) == run.answer.value.denominator
        and parts[1] != wanted
        and len(wanted) >= _TELLING_DIGITS
    ):
        return parts[1], wanted
    return "", ""


def detect_narrow_gcd(evidence: Evidence) -> Hint | None:
    """Both parts were divided by what a narrow gcd gives, in a solution that reduces smaller totals properly."""
    problem, failure = evidence.problem, evidence.failure
    if not failure.printed or not (parts := _FRACTION.fullmatch(failure.text)):
        return None
    whole, denominator = int(total(problem, failure)), problem.diagnosis.common_denominator(failure.grid)
    passed = (run for run in evidence.history if run.passed)
    if not any(run.answer.value.denominator < problem.diagnosis.common_denominator(run.grid) for run in passed):
        return None
    common = gcd(whole, denominator)
    for bits in (64, 32):
        from_arguments = (gcd(a, b) for a, b in zip(_wrapped(whole, bits), _wrapped(denominator, bits), strict=True))
        for divisor in {*map(abs, _wrapped(common, bits)), *from_arguments} - {0, common}:
            if (abs(int(parts[1])), abs(int(parts[2]))) == (whole // divisor, denominator // divisor):
                return Hint(
                    "overflow-in-gcd",
                    f"The total, {whole}, and the denominator are right, but they are divided by {divisor}, which is "
                    f"what a {bits}-bit gcd gives. Give its arguments and its result the total's type.",
                )
    return None


def _wrapped(number: int, bits: int) -> tuple[int, int]:
    """What an unsigned and a signed integer of this width make of it."""
    half = 1 << (bits - 1)
    return number % (2 * half), (number + half) % (2 * half) - half


def detect_wrapping(evidence: Evidence) -> Hint | None:
    problem, failure = evidence.problem, evidence.failure
    if not evidence.wrong_number:
        return None
    whole = total(problem, failure)
    failed = [run for run in evidence.history if run.printed and not run.passed and may_wrap(problem, run)]

    def is_off_by_multiples(modulus: int) -> bool:
        odds = [each for run in failed if (each := _odds_of_multiple(problem, run, modulus)) is not None]
        fits = _odds_of_multiple(problem, failure, modulus) is not None
        return fits and 2 * len(odds) > len(failed) and prod(odds) < _COINCIDENCE

    fits = f"The output is just what that makes of the total before dividing, {whole}."
    if is_off_by_multiples(2 ** (64 - _SPARE_BITS)):
        return Hint("overflow-64", f"A 64-bit integer overflows. {fits} {WIDER}")
    if is_off_by_multiples(2 ** (32 - _SPARE_BITS)):
        advice = "Look for a sum that is kept in an int, and for ints that are multiplied before they are widened."
        return Hint("overflow-32", f"A 32-bit integer overflows. {fits} {advice}")
    for prime in filter(is_off_by_multiples, _PRIMES):
        return Hint("modulus", f"Its total is right only modulo {prime}. This problem wants the exact number.")
    return None


def _odds_of_multiple(problem: GridProblem, run: GridRun, modulus: int) -> float | None:
    """If the total is off by a multiple of the modulus: how likely any wrong output is to come as close to one."""
    assert run.printed
    denominator = problem.diagnosis.common_denominator(run.grid)
    error, slack = (run.printed.value - run.answer.value) * denominator, _slack(run) * denominator
    multiple = round(error / modulus)
    if not multiple or abs(error - multiple * modulus) > slack:
        return None
    return float(min(Fraction(1), (2 * slack + 1) / modulus))


def _slack(run: GridRun) -> Fraction:
    """How far the printed number may be from the one that exact division would give."""
    assert run.printed
    if not run.printed.error:
        return Fraction(0)
    return last_place(run.text) + max(abs(run.printed.value), run.answer.value) * _ACCUMULATED_ERROR


def detect_narrow_denominator(evidence: Evidence) -> Hint | None:
    problem, failure, printed = evidence.problem, evidence.failure, evidence.wrong_number
    whole, denominator = total(problem, failure), problem.diagnosis.common_denominator(failure.grid)
    if not printed or not printed.value or not may_wrap(problem, failure):
        return None
    # It may have wrapped before a last division, as in a * a / 4.
    for factor in (1, 2, 4):
        for wrapped in {int(each / factor) for each in _wrapped(denominator * factor, 32)} - {0, denominator}:
            if abs(printed.value - whole / wrapped) <= _slack(failure):
                return Hint(
                    "overflow-in-denominator",
                    f"The total is right, but it is divided by {wrapped}, which is what 32-bit overflow makes of "
                    f"the denominator, {denominator}. Compute that in 64 bits from its first factor on.",
                )
    return None


def detect_rounding(evidence: Evidence) -> Hint | None:
    printed, value, whole = (
        evidence.wrong_number,
        evidence.failure.answer.value,
        total(evidence.problem, evidence.failure),
    )
    if not printed or abs(printed.value - value) > (1 + value) * _ROUNDING_ERROR:
        return None
    if whole < _DOUBLE_LIMIT:
        return Hint(
            "floating-point",
            "The value is right but for a float's rounding error. Count in whole numbers, and divide only in the "
            "printed fraction.",
        )
    return Hint(
        "floating-point",
        f"Only the last digits differ, and the total before dividing, {whole}, is past the 53 bits of a double's "
        "precision. Keep floating point out of it: no pow or double in C++, and // for / in Python.",
    )
