"""The classes that break classroom solutions. docs/tests.md says what each group proves."""

from collections.abc import Iterator
from random import Random

from gridlens.grids.cases import Plan
from gridlens.grids.classroom.cases.families import FAMILIES, HARD_PATTERNS
from gridlens.grids.classroom.cases.pairs import PAIRS
from gridlens.grids.classroom.cases.swaps import (
    Design,
    TargetSwap,
    among_blocks,
    among_lighter_seats,
    among_loners,
    among_middle_digits,
    among_triples,
)
from gridlens.grids.grid import Cell, Grid
from gridlens.grids.patterns import COMMON_PATTERNS, few_values

__all__ = ["COVERING", "DESIGNED", "FAMILIES", "HARD_PATTERNS", "edge_cases"]

# A name, the rows and columns, the two seats (from the end if negative), their digits, and the spread.
_Row = tuple[str, int, int, Cell, Cell, tuple[int, int], int]

_NEIGHBOURS: list[_Row] = [
    ("side-by-side-first-corner", 101, 104, (0, 0), (0, 1), (1, 0), 0),
    ("side-by-side-front-right", 103, 100, (0, -2), (0, -1), (2, 7), 1),
    ("side-by-side-back-left", 100, 102, (-1, 0), (-1, 1), (9, 2), 0),
    ("side-by-side-last-corner", 200, 200, (-1, -2), (-1, -1), (8, 9), 0),
    ("side-by-side-front", 51, 54, (0, 24), (0, 25), (0, 6), 0),
    ("side-by-side-back", 103, 100, (-1, 51), (-1, 52), (6, 4), 1),
    ("side-by-side-left", 52, 51, (25, 0), (25, 1), (4, 5), 1),
    ("side-by-side-right", 50, 53, (26, -2), (26, -1), (9, 7), 0),
    ("side-by-side-one-from-the-back", 52, 55, (-2, 26), (-2, 27), (1, 8), 1),
    ("side-by-side-inside", 200, 200, (113, 86), (113, 87), (9, 0), 0),
    ("side-by-side-inside", 21, 28, (10, 13), (10, 14), (2, 3), 1),
    ("front-to-back-first-corner", 104, 101, (0, 0), (1, 0), (0, 7), 0),
    ("front-to-back-front-right", 100, 103, (0, -1), (1, -1), (9, 8), 0),
    ("front-to-back-back-left", 102, 100, (-2, 0), (-1, 0), (3, 5), 1),
    ("front-to-back-last-corner", 200, 200, (-2, -1), (-1, -1), (9, 0), 0),
    ("front-to-back-front", 54, 51, (0, 27), (1, 27), (7, 6), 1),
    ("front-to-back-back", 50, 53, (-2, 24), (-1, 24), (0, 1), 0),
    ("front-to-back-left", 51, 52, (22, 0), (23, 0), (8, 1), 0),
    ("front-to-back-right", 53, 50, (27, -1), (28, -1), (3, 9), 0),
    ("front-to-back-one-from-the-left", 55, 52, (27, 1), (28, 1), (9, 4), 0),
    ("front-to-back-inside", 200, 199, (91, 118), (92, 118), (1, 6), 1),
    ("front-to-back-inside", 28, 21, (13, 10), (14, 10), (5, 4), 0),
    ("one-row-start", 1, 199, (0, 0), (0, 1), (3, 4), 0),
    ("one-row-middle", 1, 200, (0, 101), (0, 102), (2, 8), 0),
    ("one-row-end", 1, 200, (0, -2), (0, -1), (9, 5), 0),
    ("one-column-start", 199, 1, (0, 0), (1, 0), (5, 0), 0),
    ("one-column-middle", 200, 1, (96, 0), (97, 0), (7, 1), 0),
    ("one-column-end", 200, 1, (-2, 0), (-1, 0), (5, 6), 0),
    ("two-rows-across-the-end", 2, 200, (0, -1), (1, -1), (0, 4), 0),
    ("two-rows-along", 2, 200, (1, 131), (1, 132), (4, 1), 0),
    ("two-columns-across-the-end", 200, 2, (-1, 0), (-1, 1), (2, 1), 0),
    ("two-columns-along", 200, 2, (131, 1), (132, 1), (6, 9), 0),
]

_APART: list[_Row] = [
    ("apart-first-and-last", 199, 200, (0, 0), (-1, -1), (0, 1), 0),
    ("apart-other-corners", 200, 199, (0, -1), (-1, 0), (9, 8), 1),
    ("apart-inside", 102, 101, (37, 70), (66, 24), (4, 5), 4),
    ("apart-front-and-back", 102, 101, (0, 43), (-1, 43), (6, 2), 3),
    ("apart-left-and-right", 51, 52, (27, 0), (27, -1), (2, 3), 2),
    ("apart-ends-of-a-row", 1, 200, (0, 0), (0, -1), (7, 8), 0),
    ("apart-ends-of-a-column", 200, 1, (0, 0), (-1, 0), (9, 0), 0),
]

_HEAVIEST: list[_Row] = [
    ("heaviest-at-the-back", 200, 200, (-2, 1), (-2, -2), (0, 9), 0),
    ("heaviest-by-the-walls", 101, 102, (48, 1), (54, -2), (9, 0), 0),
    ("heaviest-beside-corners", 51, 52, (1, -1), (-2, 0), (6, 7), 1),
    ("heaviest-front-and-back", 102, 101, (1, 48), (-2, 54), (2, 1), 1),
    ("heaviest-of-three-rows", 3, 200, (1, 1), (1, -2), (3, 8), 0),
    ("heaviest-of-one-column", 200, 1, (1, 0), (-2, 0), (0, 9), 0),
]

_CALM: list[_Row] = [
    ("diagonal", 102, 103, (60, 40), (61, 41), (3, 7), 1),
    ("other-diagonal", 52, 51, (25, 26), (26, 25), (9, 1), 3),
    ("one-between-in-a-row", 51, 52, (25, 24), (25, 26), (8, 2), 2),
    ("one-between-in-a-column", 53, 52, (20, 30), (22, 30), (1, 9), 3),
    ("row-end-and-next-start", 50, 52, (23, -1), (24, 0), (7, 2), 0),
    ("a-column-length-apart", 7, 16, (3, 4), (3, 11), (3, 6), 0),
    ("inside-among-all-digits", 103, 102, (80, 31), (84, 90), (9, 0), 0),
    ("last-seats", 200, 200, (-1, -4), (-1, -1), (1, 8), 1),
]

_SPARSE: list[_Row] = [
    ("loner-leaves-a-corner", 101, 100, (0, -1), (-2, 1), (9, 0), 0),
    ("loner-leaves-the-last-corner", 52, 51, (-1, -1), (1, 1), (2, 6), 0),
    ("loner-leaves-a-border", 25, 26, (0, 12), (-2, 1), (4, 5), 0),
]

_FAINT: list[_Row] = [("faint-neighbours", 100, 101, (52, 47), (52, 48), (0, 9), 0)]

TARGETS: list[tuple[str, Design, TargetSwap]] = [
    (name, design, TargetSwap(rows, columns, (r1 % rows, c1 % columns), (r2 % rows, c2 % columns), digits, spread))
    for design, table in [
        (among_triples, _NEIGHBOURS + _APART),
        (among_lighter_seats, _HEAVIEST),
        (among_middle_digits, _CALM),
        (among_loners, _SPARSE),
        (among_blocks, _FAINT),
    ]
    for name, rows, columns, (r1, c1), (r2, c2), digits, spread in table
]


def _plan(name: str, design: Design, target: TargetSwap) -> Plan:
    def pattern(rows: int, columns: int, values: range, rng: Random) -> Grid:
        return design(target, rng)

    return Plan(name, target.rows, target.columns, pattern)


_PATTERNS = COMMON_PATTERNS | HARD_PATTERNS | FAMILIES | {"few-values": few_values}
_UNTARGETED = [
    ("random", 2, 200),
    ("random", 200, 3),
    ("extremes", 25, 25),
    ("nearly-settled", 6, 7),
    ("nearly-settled", 12, 10),
    ("noisy-checkerboard", 30, 31),
    ("uniform", 50, 51),
    ("few-values", 71, 72),
    ("noisy-checkerboard", 110, 101),
    ("no-useful-swap", 200, 200),
    ("random", 200, 200),
]

# A brute force must meet the largest class of the medium group, or its mark would depend on the machine.
COVERING = [*PAIRS.values(), Plan("random", 15, 15, _PATTERNS["random"])]
# A pack has room for each pair of digits once. No target above swaps these in this way.
_OTHER_PAIRS = {
    "neighbours": [(0, 2), (1, 3), (1, 5), (2, 5), (4, 8), (7, 8)],
    "apart": [(0, 3), (2, 4), (5, 7), (5, 8), (6, 8)],
}

DESIGNED = [
    *(_plan(*targeted) for targeted in TARGETS),
    *(PAIRS[reach, *pair] for reach, pairs in _OTHER_PAIRS.items() for pair in pairs),
    *(Plan(name, rows, columns, _PATTERNS[name]) for name, rows, columns in _UNTARGETED),
    # The ends of these triples have the same digits and the same degrees around them, but paired differently.
    Plan.drawn(
        "lying-and-standing-triples",
        "099099090909990909090990990/909090900090009090909090909/090909090909990990990909090",
    ),
    # No 4 gains by leaving, and the last ones lose least, so they must climb a full list of the best few.
    Plan.drawn("losing-seat-comes-last", "77777777/77474777/77777774/77777747/77777474/77777747/77777744/77777777"),
]


def edge_cases() -> Iterator[tuple[str, Grid]]:
    sketches = {
        "one-student": "7",
        "two-side-by-side": "09",
        "two-in-a-column": "0/9",
        "one-row": "009",
        "one-column": "0/0/9",
        "whole-answer": "00/99",
        "no-useful-swap": "09/90",
        "only-zeros": "000/000",
        "leading-zeros": "019/005/870",
        "lone-nine": "900/000/000",
        "lone-zero": "999/999/990",
        "largest-answer": "000999",
        "smallest-answer": "34333/43334/33343",
        "every-swap-loses": "3908",
        "hidden-in-a-row": "01111011",
        "hidden-front-to-back": "0011/1110/1111",
        "hidden-in-the-last-row": "111011/101110",
    }
    return ((name, Grid.sketch(sketch)) for name, sketch in sketches.items())
