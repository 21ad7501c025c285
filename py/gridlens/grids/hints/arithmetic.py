"""Hints for overflow, rounding and wrongly printed digits, which can be recognised from the printed number."""

import re
from fractions import Fraction
from math import gcd, prod

from gridlens.grids.case import GridRun
from gridlens.grids.comparing import last_place
from gridlens.grids.hints.evidence import Evidence
from gridlens.grids.problem import GridProblem
from gridlens.judge.hints import Hint

_FRACTION = re.compile(r"(-?[0-9]{1,99})/(-?[0-9]{1,99})")
_ENOUGH_DIGITS = 8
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
            "Your program drops zeros from the numerator. If it prints a large number in parts, pad every part after "
            "the first with zeros at the front.",
            tip="padding",
            evidence="The denominator and the numerator's other digits are right.",
        )
    if len(wanted) > len(digits) > 7 and (wanted.startswith(digits) or wanted.endswith(digits)):
        return Hint(
            "lost-digits",
            "Your program prints only part of the numerator. Check the code that prints it, and that there is room "
            "for all its digits.",
            evidence="The denominator is right, and so are the digits that it does print.",
        )
    return None


def detect_reversed_digits(evidence: Evidence) -> Hint | None:
    def is_reversed(run: GridRun) -> bool:
        parts = zip(run.text.split("/"), run.expected.split("/"), strict=False)
        return len(run.text) == len(run.expected) and all(got in (wanted, wanted[::-1]) for got, wanted in parts)

    failed = [run for run in evidence.history if not run.passed]
    # A short number can match its reverse by luck.
    has_enough_digits = len("".join({run.expected for run in failed})) >= _ENOUGH_DIGITS
    if not evidence.wrong_number or not has_enough_digits or not all(map(is_reversed, failed)):
        return None
    return Hint(
        "output-format",
        "Your program prints the right digits in reverse order. Taking % 10 gives the last digit first, so reverse "
        "the digits before you print them.",
    )


def detect_narrow_numerator(evidence: Evidence) -> Hint | None:
    digits, wanted = _numerators(evidence.failure)
    if wanted and int(wanted) >= 2**63 and (int(digits) - int(wanted)) % 2**64 == 0:
        return Hint(
            "overflow-64",
            "Your program overflows a 64-bit integer in the numerator. Keep the numerator in a wider type until it "
            "is printed.",
            tip="128-bits",
            evidence=(
                f"The denominator is right. The numerator should be {wanted}, and only its lowest 64 bits were printed."
            ),
        )
    return None


def _numerators(run: GridRun) -> tuple[str, str]:
    """The printed and the right numerator, if it is long and the denominator is right. Otherwise both are empty."""
    parts, wanted = run.printed and _FRACTION.fullmatch(run.text), str(run.answer.value.numerator)
    if parts and int(parts[2]) == run.answer.value.denominator and parts[1] != wanted and len(wanted) >= _ENOUGH_DIGITS:
        return parts[1], wanted
    return "", ""


def detect_narrow_gcd(evidence: Evidence) -> Hint | None:
    """The solution reduces small totals correctly, but divided both parts of this one by a gcd that overflowed."""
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
                    "Your program overflows when it computes the gcd to reduce the fraction. Give the gcd's "
                    "arguments and result the same wide type as the total.",
                    evidence=(
                        f"The total, {whole}, and the denominator are right. Both were divided by {divisor}, which is "
                        f"what a {bits}-bit gcd gives."
                    ),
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

    should_be = f"The total before dividing should be {whole}."
    if is_off_by_multiples(2 ** (64 - _SPARE_BITS)):
        return Hint(
            "overflow-64",
            "Your program overflows a 64-bit integer. Keep the total in a wider type, also while you reduce and "
            "print it.",
            tip="128-bits",
            evidence=f"{should_be} The output is just what 64-bit overflow would make of it.",
        )
    if is_off_by_multiples(2 ** (32 - _SPARE_BITS)):
        return Hint(
            "overflow-32",
            "Your program overflows a 32-bit integer. Use 64 bits for every sum, and convert to 64 bits before you "
            "multiply.",
            tip="64-bits",
            evidence=f"{should_be} The output is just what 32-bit overflow would make of it.",
        )
    for prime in filter(is_off_by_multiples, _PRIMES):
        return Hint(
            "modulus",
            f"Your program takes its total modulo {prime}. Remove that step, since this problem asks for the exact "
            "number.",
            evidence=f"{should_be} Its total is off by a multiple of {prime}.",
        )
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
                    "Your program overflows a 32-bit integer in the denominator. Convert to 64 bits before the first "
                    "multiplication.",
                    tip="64-bits",
                    evidence=(
                        f"The total is right. It was divided by {wrapped}, which is what 32-bit overflow makes of the "
                        f"true denominator, {denominator}."
                    ),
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
            "Your program has a tiny rounding error, probably from floating-point numbers. Count in whole numbers, "
            "and print the fraction without dividing it out.",
            tip="no-floats",
        )
    return Hint(
        "floating-point",
        "Your program loses the last digits of a large number, probably in floating point. Use only whole numbers.",
        tip="no-floats",
        evidence=(
            f"Only the last digits differ. The total before dividing is {whole}, and a 64-bit floating-point number "
            "is exact only up to 2^53."
        ),
    )
