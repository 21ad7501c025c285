"""The boards that break rectangles solutions. docs/tests.md says what each group proves."""

from collections.abc import Iterator
from itertools import combinations
from math import gcd, prod
from random import Random

from gridlens.grids.cases import Plan
from gridlens.grids.grid import Cell, Grid
from gridlens.grids.patterns import COMMON_PATTERNS, Pattern, below, draw, few_values, one_of
from gridlens.grids.rectangles.solver import VALUES, count_picks


def _largest_total(rows: int, columns: int, values: range, rng: Random) -> Grid:
    return Grid.uniform(rows, columns, values[-1])


def _large_numerator(rows: int, columns: int, values: range, rng: Random) -> Grid:
    """Nearly the largest total, with one odd cell so that the fraction hardly reduces."""
    return _largest_total(rows, columns, values, rng).changed({(min(1, rows - 1),) * 2: values[0]})


HARD_PATTERNS: dict[str, Pattern] = {"largest-total": _largest_total, "large-numerator": _large_numerator}


def _lopsided(rows: int, columns: int, values: range, rng: Random) -> Grid:
    """Random, but one value has most cells, so that its counts are large and the board has no symmetry."""
    shares = bytes(values) + draw(1, values, rng) * one_of([3, 11, 59], rng)
    return Grid(rows, columns, draw(rows * columns, shares, rng))


def _patches(rows: int, columns: int, values: range, rng: Random) -> Grid:
    """Blocks of one value, which make long runs and repeated rows."""
    lines = [bytearray(draw(1, values, rng) * columns) for _ in range(rows)]
    for value in draw(8, values, rng):
        (top, bottom), (left, right) = (sorted([below(side, rng), below(side, rng)]) for side in (rows, columns))
        for line in lines[top : bottom + 1]:
            line[left : right + 1] = bytes([value]) * (right + 1 - left)
    return Grid.of(lines)


def _alone_at_the_edges(last: int | None = None) -> Pattern:
    """One value fills the board. The others have one cell each: in the last corner, row and column, and the first."""

    def pattern(rows: int, columns: int, values: range, rng: Random) -> Grid:
        start = below(len(values), rng) if last is None else values.index(last)
        *lone, usual = *values[start:], *values[:start]
        row, column = rows - 1, columns - 1
        cells = [(row, column), (row, below(column, rng)), (below(row, rng), column), (0, 0)]
        return Grid.uniform(rows, columns, usual).changed(dict(zip(cells, lone, strict=True)))

    return pattern


def _many_zeros(rows: int, columns: int, values: range, rng: Random) -> Grid:
    """Fives and one odd cell: of many such boards, the one whose numerator has most zeros."""
    picks, lines = count_picks(rows), rows + 1
    usual, odd = values[-1], one_of(values[:-1], rng)
    all_pairs = (rows * lines * lines * (lines + 1) // 12) ** 2

    def zeros(cell: Cell) -> int:
        # The cell is in `holding` rectangles, which together have holding·lines²/4 cells.
        holding = prod((index + 1) * (rows - index) for index in cell)
        total = usual * (all_pairs - holding * lines * lines // 2 + holding) + odd * holding
        return str(total // gcd(total, picks)).count("0")

    cell = max(((below(rows, rng), below(columns, rng)) for _ in range(rows)), key=zeros)
    return Grid.uniform(rows, columns, usual).changed({cell: odd})


FAMILIES: dict[str, Pattern] = {
    "lopsided": _lopsided,
    "patches": _patches,
    "alone-at-the-edges": _alone_at_the_edges(),
    "many-zeros": _many_zeros,
}


def _tuned(name: str, side: int, ones: int, *cells: Cell) -> Plan:
    """Ones and then fives, in reading order, with a 2, a 3 and a 4 in the three cells."""

    def pattern(rows: int, columns: int, values: range, rng: Random) -> Grid:
        board = Grid(side, side, (b"\1" * ones).ljust(side * side, b"\5"))
        return board.changed(dict(zip(cells, (2, 3, 4), strict=True)))

    return Plan(name, side, side, pattern)


def _holding(chosen: tuple[int, ...], side: int) -> Plan:
    """Each of these values at least twice, and no other."""

    def pattern(rows: int, columns: int, values: range, rng: Random) -> Grid:
        cells = (bytes(chosen) * side * side)[: side * side]
        return Grid(side, side, bytes(sorted(cells, key=lambda _: rng.random())))

    return Plan("only-" + "-".join(map(str, chosen)), side, side, pattern)


COVERING = [
    _holding(chosen, 3 if count < 4 else 4)
    for count in range(1, len(VALUES) + 1)
    for chosen in combinations(VALUES, count)
]

# Found by search. With the edge cases, answers have every denominator up to 10, and all that 3 x 3 can give.
_DENOMINATORS = {
    2: "233/545/451",
    3: "343/132/222",
    4: "122/542/523",
    5: "2214/3412/2122/2333",
    6: "331/415/553",
    7: "533332/111434/133152/133545/233532/334552",
    8: "3553435/2114233/4314221/2143454/3521214/4554441/4435354",
    10: "4454/3132/1112/1414",
    12: "113/124/524",
    18: "124/343/544",
    36: "124/343/545",
}
_PATTERNS = COMMON_PATTERNS | HARD_PATTERNS | FAMILIES | {"few-values": few_values}
_SIDES = {
    "random": (2, 3, 4, 5, 6, 7, 8, 9, 10, 16, 33, 51, 63, 101, 128, 255, 1000),
    "few-values": (3, 4, 5, 12, 31, 65),
    "lopsided": (3, 4, 11, 17, 32, 64, 127, 201, 304, 512),
    "patches": (6, 15, 50, 129, 511),
    "stripes": (5, 40),
    "checkerboard": (4, 100),
    "gradient": (7, 99),
    # The denominator cancels almost whole, large primes and all: 256 + 1 and 997 are prime.
    "largest-total": (24, 256, 997),
    # Where the total first passes 2²⁴, 2³¹, 2³², 2⁵³ (and is odd), 2⁶³ and 2⁶⁴, then the count of pairs 2⁶³ and 2⁶⁴.
    "large-numerator": (12, 22, 24, 153, 357, 389, 436, 476),
}

DESIGNED = [
    *(Plan(name, side, side, _PATTERNS[name]) for name, sides in _SIDES.items() for side in sides),
    *(
        Plan(f"{last}-alone-in-the-last-corner", side, side, _alone_at_the_edges(last))
        for last, side in [(1, 5), (5, 9), (2, 66), (3, 130), (4, 257), (5, 513), (1, 1000)]
    ),
    # Found by search. Wherever these numerators are split, a part begins with zeros, or with nines that round up.
    _tuned("just-over-1e9", 22, 242, (18, 10), (19, 19), (20, 6)),
    _tuned("just-over-1e18", 277, 16176, (229, 78), (243, 62), (222, 59)),
    _tuned("just-under-1e19", 421, 103800, (273, 416), (276, 275), (410, 52)),
    _tuned("just-over-1e20", 541, 143552, (533, 153), (521, 488), (428, 181)),
    _tuned("just-under-1e22", 997, 574911, (823, 659), (895, 932), (940, 348)),
    _tuned("just-over-1e22", 997, 574911, (904, 284), (957, 498), (687, 141)),
    *(Plan.drawn(f"denominator-{number}", sketch) for number, sketch in _DENOMINATORS.items()),
]


def edge_cases() -> Iterator[tuple[str, Grid]]:
    for value in VALUES:
        yield f"one-cell-{value}", Grid.uniform(1, 1, value)
    yield "all-different", Grid.sketch("12/34")
    yield "equal-in-a-row", Grid.sketch("55/12")
    yield "equal-in-a-column", Grid.sketch("51/52")
    yield "equal-on-the-diagonal", Grid.sketch("41/24")
    yield "equal-on-the-other-diagonal", Grid.sketch("14/42")
    yield "whole-answer", Grid.uniform(2, 2, 5)
    yield "only-ones", Grid.uniform(3, 3, 1)
    yield "only-fives", Grid.uniform(3, 3, 5)
    yield "odd-centre", Grid.sketch("555/515/555")
    yield "every-value", Grid.sketch("125/441/322")
    yield "three-places-are-too-few", Grid.sketch("12/13")
    yield "zero-after-the-point", Grid.sketch("214/315/555")
