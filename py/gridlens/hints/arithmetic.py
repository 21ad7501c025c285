"""Overflow, rounding and misprinted digits, which leave their marks on the number itself."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import gcd, prod

from gridlens.checking.judging import Judged, last_place
from gridlens.hints.ids import hint
from gridlens.problems import Problem
from gridlens.problems.diagnosis import Hint

WIDER = "In C++, use __int128, with your own gcd and digit-by-digit printing; in Java, BigInteger."

_FRACTION = re.compile(r"(-?[0-9]{1,99})/(-?[0-9]{1,99})")
_DOUBLE_LIMIT = 2**53
_ROUNDING_ERROR = Fraction(1, 10**12)
_ACCUMULATED_ERROR = Fraction(1, 10**13)
_COINCIDENCE = 1e-4
_PRIMES = (10**9 + 7, 10**9 + 9, 998244353)
# A wrapped number may be halved or quartered on its way into the total.
_SPARE_BITS = 2


def total(problem: Problem, run: Judged) -> Fraction:
    return run.answer.value * problem.diagnosis.common_denominator(run.grid)


def may_wrap(problem: Problem, run: Judged) -> bool:
    return total(problem, run) >= 2**28


def about_digits(problem: Problem, failure: Judged, history: Sequence[Judged]) -> Hint | None:
    if failure.verdict != "wrong-answer" or not failure.printed:
        return None
    if parts := _FRACTION.fullmatch(failure.text):
        top, bottom = int(parts[1]), int(parts[2])
        if found := _about_printing(failure, parts[1], bottom) or _about_gcd(problem, failure, top, bottom, history):
            return found
    if failure.printed.matches(failure.answer.value):
        return None
    return (
        _about_wrapping(problem, failure, history)
        or _about_denominator(problem, failure)
        or _about_rounding(problem, failure)
    )


def _about_printing(failure: Judged, digits: str, bottom: int) -> Hint | None:
    value = failure.answer.value
    wanted = str(value.numerator)
    if bottom != value.denominator or digits == wanted or len(wanted) < 8:
        return None
    if digits.replace("0", "") == wanted.replace("0", "") and len(digits) < len(wanted):
        return hint(
            "lost-digits",
            "The numerator is right but for missing zeros. Where a large number is printed in parts, "
            "pad each part after the first with leading zeros, as %018lld does.",
        )
    if len(wanted) > len(digits) > 7 and (wanted.startswith(digits) or wanted.endswith(digits)):
        return hint(
            "lost-digits",
            "The numerator is cut short: its other digits are right. Look at how it is printed, and the buffer's size.",
        )
    if value.numerator >= 2**63 and (int(digits) - value.numerator) % 2**64 == 0:
        return hint(
            "overflow-64",
            f"The denominator is right, but the reduced numerator, {wanted}, does not fit in a signed 64-bit "
            "integer, and the output has only its low 64 bits. Keep it in __int128, and print it digit by digit.",
        )
    return None


def _about_gcd(problem: Problem, failure: Judged, top: int, bottom: int, history: Sequence[Judged]) -> Hint | None:
    """Both parts were divided by what a narrow gcd gives, in a solution that reduces smaller totals properly."""
    whole, denominator = int(total(problem, failure)), problem.diagnosis.common_denominator(failure.grid)
    passed = (run for run in history if run.passed)
    if not any(run.answer.value.denominator < problem.diagnosis.common_denominator(run.grid) for run in passed):
        return None
    common = gcd(whole, denominator)
    for bits in (64, 32):
        from_arguments = (gcd(a, b) for a, b in zip(_wrapped(whole, bits), _wrapped(denominator, bits), strict=True))
        for divisor in {*map(abs, _wrapped(common, bits)), *from_arguments} - {0, common}:
            if (abs(top), abs(bottom)) == (whole // divisor, denominator // divisor):
                return hint(
                    "overflow-in-gcd",
                    f"The total, {whole}, and the denominator are right, but they are divided by {divisor}, which is "
                    f"what a {bits}-bit gcd gives. Give its arguments and its result the total's type.",
                )
    return None


def _wrapped(number: int, bits: int) -> tuple[int, int]:
    """What an unsigned and a signed integer of this width make of it."""
    half = 1 << (bits - 1)
    return number % (2 * half), (number + half) % (2 * half) - half


def _about_wrapping(problem: Problem, failure: Judged, history: Sequence[Judged]) -> Hint | None:
    whole = total(problem, failure)
    failed = [run for run in history if run.printed and not run.passed and may_wrap(problem, run)]

    def is_off_by_multiples(modulus: int) -> bool:
        chances = [chance for run in failed if (chance := _chance_of_multiple(problem, run, modulus)) is not None]
        fits = _chance_of_multiple(problem, failure, modulus) is not None
        return fits and 2 * len(chances) > len(failed) and prod(chances) < _COINCIDENCE

    if is_off_by_multiples(2 ** (64 - _SPARE_BITS)):
        return hint(
            "overflow-64",
            f"The total before dividing is {whole}, and the output is what 64-bit overflow in it gives. {WIDER}",
        )
    if is_off_by_multiples(2 ** (32 - _SPARE_BITS)):
        return hint(
            "overflow-32",
            f"The total before dividing is {whole}, and the output is what 32-bit overflow in it gives. A product "
            "of two ints overflows before it is stored in a wider variable, so widen a factor first.",
        )
    for prime in filter(is_off_by_multiples, _PRIMES):
        return hint("modulus", f"Its total is right only modulo {prime}. This problem wants the exact number.")
    return None


def _chance_of_multiple(problem: Problem, run: Judged, modulus: int) -> float | None:
    """If the total is off by a multiple of the modulus: how likely any wrong output is to come as close to one."""
    assert run.printed
    denominator = problem.diagnosis.common_denominator(run.grid)
    error, slack = (run.printed.value - run.answer.value) * denominator, _slack(run) * denominator
    multiple = round(error / modulus)
    if not multiple or abs(error - multiple * modulus) > slack:
        return None
    return float(min(Fraction(1), (2 * slack + 1) / modulus))


def _slack(run: Judged) -> Fraction:
    """How far the printed number may be from the one that exact division would give."""
    assert run.printed
    if not run.printed.error:
        return Fraction(0)
    return last_place(run.text) + max(abs(run.printed.value), run.answer.value) * _ACCUMULATED_ERROR


def _about_denominator(problem: Problem, failure: Judged) -> Hint | None:
    assert failure.printed
    whole, denominator = total(problem, failure), problem.diagnosis.common_denominator(failure.grid)
    if not failure.printed.value or not may_wrap(problem, failure):
        return None
    # It may have wrapped before a last division, as in a * a / 4.
    for factor in (1, 2, 4):
        for wrapped in {int(each / factor) for each in _wrapped(denominator * factor, 32)} - {0, denominator}:
            if abs(failure.printed.value - whole / wrapped) <= _slack(failure):
                return hint(
                    "overflow-in-denominator",
                    f"The total is right, but it is divided by {wrapped}, which is what 32-bit overflow makes of "
                    f"the denominator, {denominator}. Compute that in 64 bits from its first factor on.",
                )
    return None


def _about_rounding(problem: Problem, failure: Judged) -> Hint | None:
    assert failure.printed
    value, whole = failure.answer.value, total(problem, failure)
    if abs(failure.printed.value - value) > (1 + value) * _ROUNDING_ERROR:
        return None
    if whole < _DOUBLE_LIMIT:
        return hint(
            "floating-point",
            "The value is right but for a float's rounding error. Count in whole numbers, and divide only in the "
            "printed fraction.",
        )
    return hint(
        "floating-point",
        f"Only the last digits differ, and the total before dividing, {whole}, is past the 53 bits of a double's "
        "precision. Keep floating point out of it: no pow or double in C++, and // for / in Python.",
    )
