"""The expected score, by halving the board again and again. docs/algorithms.md has the derivation.

In one dimension, with n = N + 1 lines, the squared sums of all intervals of x add up to

    n·ΣS² − (ΣS)²,  where S are the suffix sums of x.

Since a² + b² = ((a − b)² + (a + b)²) / 2, pairing off the suffix sums gives

    ΣS² = (Σ detail² + ΣT²) / 2,  where detail[k] = x[2k]

and T are the suffix sums of coarse[k] = x[2k] + 2·x[2k+1] + x[2k+2]. Halving leaves ΣS as it was,
so the one number left at the end is ΣS. The total is therefore a weighted sum of squares of small
numbers. Halving the rows, and then the columns of each part, does the same for rectangles.

The cost is O(N²) bit operations, done many at a time. Python integers set no bound on N.
"""

from collections.abc import Iterable
from fractions import Fraction

from gridlens.grid import Grid
from gridlens.problems.rectangles.sheet import Sheet

VALUES = range(1, 6)

WeightedSheets = dict[int, Sheet]


def count_picks(side: int) -> int:
    return (side * (side + 1) // 2) ** 2


def expected_score(board: Grid, values: Iterable[int] = VALUES) -> Fraction:
    """The mean of Σ v·c_v² over all rectangles, with v running over `values`."""
    lines = board.rows + 1
    sheets = Sheet.indicators(board, values)
    total, weight = Fraction(0), Fraction(lines)
    for _ in range(Sheet.halvings(board.rows)):
        details = {}
        for value, sheet in sheets.items():
            details[value], sheets[value] = sheet.halve_rows()
        weight /= 2
        total += weight * _squared_intervals(details, board.columns)
    total += (weight - 1) * _squared_intervals(sheets, board.columns)
    return total / count_picks(board.rows)


def _squared_intervals(sheets: WeightedSheets, columns: int) -> Fraction:
    """The squared sums of all intervals of all rows, each sheet counting as often as its weight."""
    halvings = Sheet.halvings(columns)
    # Weights are kept whole by counting in units of 2**-halvings.
    unit = 1 << halvings
    total, weight = 0, (columns + 1) * unit
    for _ in range(halvings):
        sheets = _pooled_if_small(sheets)
        details = {}
        for copies, sheet in sheets.items():
            details[copies], sheets[copies] = sheet.halve_columns()
        weight //= 2
        total += weight * _sum_of_squares(details)
    total += (weight - unit) * _sum_of_squares(sheets)
    return Fraction(total, unit)


def _sum_of_squares(sheets: WeightedSheets) -> int:
    return sum(copies * sheet.lanes.sum_of_squares() for copies, sheet in sheets.items())


def _pooled_if_small(sheets: WeightedSheets) -> WeightedSheets:
    """On small sheets the interpreter is the whole cost, so one stack of copies beats five sheets."""
    if len(sheets) < 2 or any(sheet.height > 2 for sheet in sheets.values()):
        return dict(sheets)
    return {1: Sheet.stacked(sheets)}
