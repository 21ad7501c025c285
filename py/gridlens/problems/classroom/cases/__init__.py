"""The classes that break classroom solutions. docs/tests.md says what each group proves."""

from collections.abc import Iterator
from random import Random

from gridlens import patterns
from gridlens.grid import Cell, Grid
from gridlens.problems.cases import Plan
from gridlens.problems.classroom.cases.families import FAMILIES, HARD_PATTERNS
from gridlens.problems.classroom.cases.swaps import (
    Aim,
    Design,
    among_blocks,
    among_lighter_seats,
    among_loners,
    among_middle_digits,
    among_triples,
)

__all__ = ["DESIGNED", "FAMILIES", "HARD_PATTERNS", "edge_cases"]

# A name, the rows and columns, the two seats (from the end if negative), their digits, and the spread.
_Row = tuple[str, int, int, Cell, Cell, tuple[int, int], int]

_NEIGHBOURS: list[_Row] = [
    ("side-by-side-first-corner", 101, 104, (0, 0), (0, 1), (1, 0), 0),
    ("side-by-side-front-right", 103, 100, (0, -2), (0, -1), (2, 7), 1),
    ("side-by-side-back-left", 100, 102, (-1, 0), (-1, 1), (9, 0), 0),
    ("side-by-side-last-corner", 200, 200, (-1, -2), (-1, -1), (8, 9), 0),
    ("side-by-side-front", 51, 54, (0, 24), (0, 25), (0, 9), 0),
    ("side-by-side-back", 53, 50, (-1, 21), (-1, 22), (6, 3), 1),
    ("side-by-side-left", 52, 51, (25, 0), (25, 1), (4, 5), 1),
    ("side-by-side-right", 50, 53, (26, -2), (26, -1), (9, 7), 0),
    ("side-by-side-inside", 200, 200, (113, 86), (113, 87), (9, 0), 0),
    ("side-by-side-inside", 13, 24, (6, 11), (6, 12), (2, 3), 1),
    ("front-to-back-first-corner", 104, 101, (0, 0), (1, 0), (0, 9), 0),
    ("front-to-back-front-right", 100, 103, (0, -1), (1, -1), (9, 8), 0),
    ("front-to-back-back-left", 102, 100, (-2, 0), (-1, 0), (3, 5), 1),
    ("front-to-back-last-corner", 200, 200, (-2, -1), (-1, -1), (9, 0), 0),
    ("front-to-back-front", 54, 51, (0, 27), (1, 27), (7, 6), 1),
    ("front-to-back-back", 50, 53, (-2, 24), (-1, 24), (0, 1), 0),
    ("front-to-back-left", 51, 52, (22, 0), (23, 0), (8, 1), 0),
    ("front-to-back-right", 53, 50, (27, -1), (28, -1), (0, 9), 0),
    ("front-to-back-inside", 200, 199, (91, 118), (92, 118), (1, 6), 1),
    ("front-to-back-inside", 24, 13, (11, 6), (12, 6), (5, 4), 0),
    ("one-row-start", 1, 199, (0, 0), (0, 1), (3, 4), 0),
    ("one-row-middle", 1, 200, (0, 101), (0, 102), (2, 8), 0),
    ("one-row-end", 1, 200, (0, -2), (0, -1), (9, 0), 0),
    ("one-column-start", 199, 1, (0, 0), (1, 0), (9, 0), 0),
    ("one-column-middle", 200, 1, (96, 0), (97, 0), (7, 1), 0),
    ("one-column-end", 200, 1, (-2, 0), (-1, 0), (5, 6), 0),
    ("two-rows-across-the-end", 2, 200, (0, -1), (1, -1), (0, 9), 0),
    ("two-rows-along", 2, 200, (1, 131), (1, 132), (4, 1), 0),
    ("two-columns-across-the-end", 200, 2, (-1, 0), (-1, 1), (2, 1), 0),
    ("two-columns-along", 200, 2, (131, 1), (132, 1), (0, 9), 0),
]

_APART: list[_Row] = [
    ("apart-first-and-last", 199, 200, (0, 0), (-1, -1), (0, 1), 0),
    ("apart-other-corners", 200, 199, (0, -1), (-1, 0), (9, 8), 1),
    ("apart-inside", 102, 101, (37, 70), (66, 24), (4, 5), 4),
    ("apart-front-and-back", 52, 51, (0, 23), (-1, 23), (6, 4), 3),
    ("apart-left-and-right", 51, 52, (27, 0), (27, -1), (2, 3), 2),
    ("apart-ends-of-a-row", 1, 200, (0, 0), (0, -1), (7, 8), 0),
    ("apart-ends-of-a-column", 200, 1, (0, 0), (-1, 0), (9, 0), 0),
]

_HEAVIEST: list[_Row] = [
    ("heaviest-at-the-back", 200, 200, (-2, 1), (-2, -2), (0, 9), 0),
    ("heaviest-by-the-walls", 101, 102, (48, 1), (54, -2), (9, 0), 0),
    ("heaviest-beside-corners", 51, 52, (1, -1), (-2, 0), (6, 7), 1),
    ("heaviest-front-and-back", 26, 25, (1, 12), (-2, 14), (2, 1), 1),
    ("heaviest-of-three-rows", 3, 200, (1, 1), (1, -2), (3, 8), 0),
    ("heaviest-of-one-column", 200, 1, (1, 0), (-2, 0), (0, 9), 0),
]

_CALM: list[_Row] = [
    ("diagonal", 52, 53, (30, 20), (31, 21), (0, 8), 3),
    ("other-diagonal", 12, 11, (5, 6), (6, 5), (9, 1), 3),
    ("one-between-in-a-row", 11, 12, (5, 4), (5, 6), (8, 2), 2),
    ("one-between-in-a-column", 53, 52, (20, 30), (22, 30), (1, 9), 3),
    ("row-end-and-next-start", 9, 12, (3, -1), (4, 0), (7, 2), 0),
    ("a-column-length-apart", 7, 16, (3, 4), (3, 11), (3, 6), 0),
    ("inside-among-all-digits", 103, 102, (80, 31), (84, 90), (9, 0), 0),
    ("last-seats", 170, 200, (-1, -4), (-1, -1), (1, 8), 1),
]

_SPARSE: list[_Row] = [
    ("loner-leaves-a-corner", 101, 100, (-1, 0), (1, -2), (9, 0), 0),
    ("loner-leaves-a-border", 25, 26, (0, 12), (-2, 1), (4, 5), 0),
]

_FAINT: list[_Row] = [("faint-neighbours", 100, 101, (52, 47), (52, 48), (0, 9), 0)]

AIMS: list[tuple[str, Design, Aim]] = [
    (name, design, Aim(rows, columns, (r1 % rows, c1 % columns), (r2 % rows, c2 % columns), digits, spread))
    for design, table in [
        (among_triples, _NEIGHBOURS + _APART),
        (among_lighter_seats, _HEAVIEST),
        (among_middle_digits, _CALM),
        (among_loners, _SPARSE),
        (among_blocks, _FAINT),
    ]
    for name, rows, columns, (r1, c1), (r2, c2), digits, spread in table
]


def _plan(name: str, design: Design, aim: Aim) -> Plan:
    def pattern(rows: int, columns: int, values: range, chance: Random) -> Grid:
        return design(aim, chance)

    return Plan(name, aim.rows, aim.columns, pattern)


_PATTERNS = patterns.COMMON_PATTERNS | HARD_PATTERNS | FAMILIES
_UNAIMED = [
    *(("random", rows, columns) for rows, columns in [(2, 2), (2, 3), (3, 2), (3, 3), (1, 5), (5, 1), (4, 4)]),
    ("random", 2, 200),
    ("random", 200, 3),
    ("random", 12, 15),
    ("extremes", 25, 25),
    ("nearly-settled", 6, 7),
    ("nearly-settled", 12, 10),
    ("noisy-checkerboard", 30, 31),
    ("uniform", 50, 51),
    ("no-useful-swap", 51, 200),
    ("random", 200, 200),
]

DESIGNED = [_plan(*aimed) for aimed in AIMS] + [
    Plan(name, rows, columns, _PATTERNS[name]) for name, rows, columns in _UNAIMED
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
        "hidden-in-a-row": "01111011",
        "hidden-front-to-back": "0011/1110/1111",
        "hidden-in-the-last-row": "111011/101110",
    }
    return ((name, Grid.sketch(sketch)) for name, sketch in sketches.items())
