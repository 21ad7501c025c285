"""The expected score, by halving the board again and again. docs/algorithms.md has the derivation.

In one dimension, with n = N + 1 lines, the squared sums of all intervals of x add up to

    n·ΣS² − (ΣS)²,  where S are the suffix sums of x.

Since a² + b² = ((a − b)² + (a + b)²) / 2, pairing off the suffix sums gives

    ΣS² = (Σ detail² + ΣT²) / 2,  where detail[k] = x[2k]

and T are the suffix sums of coarse[k] = x[2k] + 2·x[2k+1] + x[2k+2]. Halving leaves ΣS as it was,
and once a few terms are left, the formula is used as it stands. The total is therefore a weighted sum of
squares of mostly small numbers. Halving the rows, and then the columns of each part, does the same for rectangles.

The cost is O(N²) bit operations, done many at a time. Python integers set no bound on N.
"""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction

from gridlens.grids.grid import Grid
from gridlens.grids.lanes import weighted_squares
from gridlens.grids.rectangles.matrix import Matrix, count_halvings

VALUES = range(1, 6)

Matrices = dict[int, Matrix]
"""Each counts as often as its key says."""
Split = Callable[[Matrix], tuple[Matrix, Matrix]]


def count_picks(side: int) -> int:
    return (side * (side + 1) // 2) ** 2


def expected_score(board: Grid, values: Iterable[int] = VALUES) -> Fraction:
    """The mean of Σ v·c_v² over all rectangles, with v running over `values`."""
    side = board.rows
    parts = (
        (down * across * copies, matrix.lanes)
        for down, rows in _parts(Matrix.indicators(board, values), side, Matrix.halve_rows, Matrix.sum_rows)
        for across, matrices in _parts(rows, side, Matrix.halve_columns, Matrix.sum_columns, _stacked_if_small)
        for copies, matrix in matrices.items()
    )
    return Fraction(weighted_squares(parts), 4 ** count_halvings(side) * count_picks(side))


def _parts(
    matrices: Matrices, side: int, halve: Split, add_up: Split, regroup: Callable[[Matrices], Matrices] = dict
) -> Iterator[tuple[int, Matrices]]:
    """Along one axis, all that gets squared, with its weight. That is doubled for each halving, to keep it whole."""
    scale = 2 ** count_halvings(side)
    weight = (side + 1) * scale
    for _ in range(count_halvings(side)):
        details, matrices = _split_each(regroup(matrices), halve)
        weight //= 2
        yield weight, details
    suffix_sums, totals = _split_each(regroup(matrices), add_up)
    yield weight, suffix_sums
    yield -scale, totals


def _split_each(matrices: Matrices, split: Split) -> tuple[Matrices, Matrices]:
    firsts, seconds = {}, {}
    for copies, matrix in matrices.items():
        firsts[copies], seconds[copies] = split(matrix)
    return firsts, seconds


def _stacked_if_small(matrices: Matrices) -> Matrices:
    """On small matrices the interpreter is the whole cost, so one stack of copies beats five matrices."""
    if len(matrices) < 2 or any(matrix.height > 4 for matrix in matrices.values()):
        return matrices
    return {1: Matrix.stacked(matrices)}
