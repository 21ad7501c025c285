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

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction

from gridlens.grid import Grid
from gridlens.lanes import weighted_squares
from gridlens.problems.rectangles.matrix import Matrix, next_power_of_two

VALUES = range(1, 6)

Matrices = dict[int, Matrix]
"""Each counts as often as its key says."""
Halving = Callable[[Matrix], tuple[Matrix, Matrix]]


def count_picks(side: int) -> int:
    return (side * (side + 1) // 2) ** 2


def expected_score(board: Grid, values: Iterable[int] = VALUES) -> Fraction:
    """The mean of Σ v·c_v² over all rectangles, with v running over `values`."""
    parts = (
        (down * across * copies, matrix.lanes)
        for down, rows in _parts(Matrix.indicators(board, values), board.rows, Matrix.halve_rows)
        for across, matrices in _parts(rows, board.columns, Matrix.halve_columns)
        for copies, matrix in matrices.items()
    )
    return Fraction(weighted_squares(parts), next_power_of_two(board.rows) ** 2 * count_picks(board.rows))


def _parts(matrices: Matrices, side: int, halve: Halving) -> Iterator[tuple[int, Matrices]]:
    """Along one axis: each detail, and then what is left, with the weight of its squares.

    Weights are kept whole by scaling them by two for each halving.
    """
    scale = next_power_of_two(side)
    weight = (side + 1) * scale
    while weight > side + 1:
        if halve is Matrix.halve_columns:
            matrices = _stacked_if_small(matrices)
        halves = {copies: halve(matrix) for copies, matrix in matrices.items()}
        matrices, weight = {copies: coarse for copies, (_, coarse) in halves.items()}, weight // 2
        yield weight, {copies: detail for copies, (detail, _) in halves.items()}
    yield weight - scale, matrices


def _stacked_if_small(matrices: Matrices) -> Matrices:
    """On small matrices the interpreter is the whole cost, so one stack of copies beats five matrices."""
    if len(matrices) < 2 or any(matrix.height > 4 for matrix in matrices.values()):
        return matrices
    return {1: Matrix.stacked(matrices)}
