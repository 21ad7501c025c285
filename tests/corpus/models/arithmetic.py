"""Ways to spoil the right total of a board on its way to the output. Each takes the total and the side."""

import struct
from fractions import Fraction
from math import gcd, log10


def picks(side):
    return (side * (side + 1) // 2) ** 2


def signed(number, bits):
    return (number + 2 ** (bits - 1)) % 2**bits - 2 ** (bits - 1)


def rounded(number, bits):
    unit = 2 ** max(0, number.bit_length() - bits)
    return round(Fraction(number, unit)) * unit


NARROW = {
    "int": lambda number: signed(number, 32),
    "unsigned": lambda number: number % 2**32,
    "long long": lambda number: signed(number, 64),
    "unsigned long long": lambda number: number % 2**64,
    "float": lambda number: rounded(number, 24),
    "double": lambda number: rounded(number, 53),
    "long double": lambda number: rounded(number, 64),
}


def line(total, side, common=lambda total, side: gcd(total, picks(side)), top=str, bottom=str):
    divisor = common(total, side)
    return f"{top(total // divisor)}/{bottom(picks(side) // divisor)}"


def by_trial(factors, times=99):
    def common(total, side):
        divisor = 1
        for factor in factors(side):
            for _ in range(times):
                if total % (divisor * factor) or picks(side) % (divisor * factor):
                    break
                divisor *= factor
        return divisor

    return common


def in_groups(number, digits, count):
    """The lowest group first. The last takes all that is left."""
    groups = []
    while number >= 10**digits and len(groups) < count - 1:
        number, group = divmod(number, 10**digits)
        groups.append(group)
    return [*groups, number]


def split(digits, count, show):
    """Prints in groups, each but the highest as `show` has it, given the group and its place."""

    def printed(number):
        *lower, highest = in_groups(number, digits, count)
        return str(highest) + "".join(show(group, place) for place, group in reversed(list(enumerate(lower))))

    return printed


def past_64_bits(printed):
    return lambda number: printed(number) if number >= 2**64 else str(number)


def _printers():
    for digits in range(4, 23):
        yield f"halves at 1e{digits}, unpadded", split(digits, 2, lambda group, _: str(group))
        yield f"halves at 1e{digits}, padded one short", split(digits, 2, lambda g, _, d=digits: str(g).zfill(d - 1))
    for digits in (4, 5, 6, 7, 8, 9):
        yield f"groups of {digits}, zeros left out", split(digits, 9, lambda g, _, d=digits: str(g).zfill(d) * (g > 0))
        for lost in range(22 // digits):
            yield (
                f"groups of {digits}, number {lost} unpadded",
                split(digits, 9, lambda g, place, d=digits, lost=lost: str(g).zfill(d * (place != lost))),
            )
    for digits in (9, 18, 19):
        yield f"halves at 1e{digits} past 64 bits", past_64_bits(split(digits, 2, lambda group, _: str(group)))
    yield "halves at 1e18, the high one by a double", lambda n: f"{int(n / 1e18) or ''}{str(n)[-18:]}"
    yield "signed printing of what fits unsigned", lambda n: str(signed(n, 64) if n < 2**64 else n)
    yield "a buffer of 22 digits", lambda n: str(n)[-22:]
    yield "a loop that ends at a zero", lambda n: str(n).rpartition("0")[2] if n >= 2**64 else str(n)
    yield "digits counted by a double's logarithm", lambda n: str(n).zfill(int(log10(n) + 1e-9) + 1)


def _mistakes():
    for name, narrow in NARROW.items():
        yield f"total in {name}", lambda total, side, narrow=narrow: line(narrow(total), side)
        yield f"numerator in {name}", lambda *board, narrow=narrow: line(*board, top=narrow)
        yield (
            f"gcd of {name}",
            lambda *board, narrow=narrow: line(*board, common=lambda total, side: gcd(narrow(total), picks(side))),
        )
    for name in ("int", "unsigned", "float"):
        narrow = NARROW[name]
        yield f"denominator in {name}", lambda *board, narrow=narrow: line(*board, bottom=narrow)
        yield (
            f"gcd kept in {name}",
            lambda *board, narrow=narrow: line(*board, common=lambda total, side: narrow(gcd(total, picks(side)))),
        )
    # Each limit is one too high.
    for name, limit in [
        ("int", 22),
        ("unsigned", 24),
        ("double", 153),
        ("long long", 357),
        ("unsigned long long", 389),
    ]:
        yield (
            f"{name} up to {limit}",
            lambda total, side, narrow=NARROW[name], limit=limit: line(narrow(total) if side <= limit else total, side),
        )
    trials = {
        "factors under 990": by_trial(lambda side: range(2, 990)),
        "factors up to the side": by_trial(lambda side: range(2, side + 1)),
        "each factor once": by_trial(lambda side: range(2, side + 2), times=1),
        "the side and the next number whole": by_trial(lambda side: [2, side + 1, max(side, 2)]),
    }
    for name, common in trials.items():
        yield f"cancels {name}", lambda *board, common=common: line(*board, common=common)
    for name, printed in _printers():
        yield name, lambda *board, printed=printed: line(*board, top=printed)
    yield "denominator unpadded at 1e9", lambda *board: line(*board, bottom=split(9, 2, lambda group, _: str(group)))
    yield "no /1 past 32 bits", lambda total, side: line(total, side).removesuffix("/1" * (total > 2**32 * picks(side)))


FRACTION_MISTAKES = dict(_mistakes())


def _summed_in_floats(total, side):
    """As if each cell added an equal share."""
    share, so_far = total / picks(side) / side**2, 0.0
    for _ in range(side**2):
        (so_far,) = struct.unpack("f", struct.pack("f", so_far + share))
    return so_far


DECIMAL_MISTAKES = {
    **{
        f"total in {name}": lambda total, side, name=name: f"{NARROW[name](total) / picks(side):.9f}"
        for name in ("int", "unsigned", "long long", "unsigned long long")
    },
    **{
        f"picks in {name}": lambda total, side, name=name: f"{total / NARROW[name](picks(side)):.9f}"
        for name in ("int", "unsigned")
    },
    "whole part in int": lambda total, side: (
        f"{signed(total // picks(side), 32)}.{total * 10**6 // picks(side) % 10**6:06}"
    ),
    "whole part only": lambda total, side: str(total // picks(side)),
    "three places": lambda total, side: f"{total / picks(side):.3f}",
    "four significant digits": lambda total, side: f"{total / picks(side):.4g}",
    "unpadded places": lambda total, side: f"{total // picks(side)}.{total * 10**6 // picks(side) % 10**6}",
    "summed in floats": lambda total, side: f"{_summed_in_floats(total, side):.9f}",
}
