"""Scoring many picks on one board."""

from collections.abc import Callable
from functools import partial

from gridlens.grids.display import Job
from gridlens.grids.grid import Grid
from gridlens.grids.lanes import Lanes, first_lanes
from gridlens.grids.rectangles.definition import Pick, score
from gridlens.grids.rectangles.solver import VALUES

# Below either, counting each rectangle's cells is quicker than making the table.
_LEAST_SIDE, _LEAST_PICKS = 250, 100


def scorer(board: Grid, picks: int) -> Job[Callable[[Pick], int]]:
    """`score` for this board, made ready for so many picks: O(N²) once, and then O(N log N) bit operations each."""
    if board.rows < _LEAST_SIDE or picks < _LEAST_PICKS:
        return partial(score, board)

    # Lane c of above[value][line] counts the value in column c, above that line.
    above = {value: [Lanes([])] for value in VALUES}
    as_binary = {value: bytes(b"01"[byte == value] for byte in range(256)) for value in VALUES}
    for row in board.all_rows():
        for value, counts in above.items():
            counts.append(counts[-1] + Lanes([int(row.translate(as_binary[value])[::-1], 2)]))
        yield 0.0

    def score_by_table(pick: Pick) -> int:
        columns = first_lanes(pick.right) ^ first_lanes(pick.left)
        return sum(
            value * (counts[pick.bottom].total_in(columns) - counts[pick.top].total_in(columns)) ** 2
            for value, counts in above.items()
        )

    return score_by_table
