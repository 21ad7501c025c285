"""Measuring how often a solution counts each cell, and each pair of cells.

The total is Σ value · (rectangles that hold both) over ordered pairs of equal cells. However a solution is built, an
index that is off by one keeps that form and changes the counts. So boards of ones, with one or two other cells,
show the counts that it uses.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations, combinations_with_replacement

from gridlens.grids.diagnosis import Figure, Observation, Observations
from gridlens.grids.grid import Cell, Grid, to_one_based
from gridlens.grids.rectangles.solver import count_picks
from gridlens.judge.hints import Hint

SIDE = 3

_Pair = tuple[Cell, Cell]
_ONES = Grid.uniform(SIDE, SIDE, 1)
_CELLS = list(_ONES.positions())
_FEWEST_WITNESSES = 3
_ITSELF, _ONE_ROW = "a cell paired with itself", "pairs in one row"
_FORMULA = (
    "Check its formula: two cells are together in top × left × (N + 1 − bottom) × (N + 1 − right) rectangles. Here "
    "top and bottom are their rows, and left and right their columns, counted from 1."
)
_MEASURED = f"This was measured on {SIDE} × {SIDE} boards that differ in only one or two cells."
MEASURING_BOARDS = (
    _ONES,
    *(_ONES.changed({cell: value}) for cell in _CELLS for value in (2, 3)),
    *(_ONES.changed({p: 2, q: 2}) for p, q in combinations(_CELLS, 2)),
)


def detect_miscount(evidence: Observations) -> Hint | None:
    if not (counted := _measured(evidence.seen)):
        return None
    wrong = [pair for pair, count in counted.items() if count != _true_count(pair)]
    if not wrong:
        return None
    factors: dict[str, set[Fraction]] = {}
    for pair, count in counted.items():
        factors.setdefault(_kind(pair), set()).add(count / _true_count(pair))
    if all(len(each) == 1 for each in factors.values()):
        return _describe_factors({kind: each.pop() for kind, each in factors.items()})

    p, q = pair = min(wrong, key=lambda pair: pair[0] != pair[1])
    cells = list(map(to_one_based, dict.fromkeys(pair)))
    counts = f"in {counted[pair]} rectangles, but the right number is {_true_count(pair)}."
    example = f"On a {SIDE} × {SIDE} board, it counts {' with '.join(map(str, cells))} {counts}"
    example += " Cells are given as (row, column)."
    marked = "the marked cell" if p == q else "the two marked cells together"
    figure = Figure(_ONES.changed({p: 2, q: 2}), cells, f"Your program counts {marked} {counts}")
    if p == q:
        advice = "Look for an index that is off by one, in a loop bound, a prefix sum or a formula."
        return Hint(
            "rectangle-counting",
            f"Your program miscounts the rectangles that contain a cell. {advice}",
            figure,
            evidence=example,
        )
    kinds = dict.fromkeys(map(_kind, wrong))
    which = ", and ".join(kinds)
    if kinds.keys() >= factors.keys() - {_ITSELF, _ONE_ROW}:
        which = "a pair of cells" if _ONE_ROW in kinds else "pairs in different rows"
    return Hint(
        "pair-counting",
        f"Your program miscounts the rectangles that contain {which}. {_FORMULA}",
        figure,
        evidence=f"Its counts for single cells are right. {example}",
    )


def _describe_factors(factors: Mapping[str, Fraction]) -> Hint:
    others = {factor for kind, factor in factors.items() if kind != _ITSELF}
    rule = "To get count², count each cell once with itself, and each pair of different cells twice."
    if others == {Fraction(1, 2)}:
        itself = "" if factors[_ITSELF] == 1 else f" It also {_treats(_ITSELF, factors[_ITSELF])}."
        return Hint(
            "pairs-counted-once",
            f"Your program counts each pair of equal cells once instead of twice.{itself} {rule}",
            evidence=_MEASURED,
        )
    if len(others) == 1:
        factors = {_ITSELF: factors[_ITSELF], "pairs of different cells": others.pop()}
    faults = ", and ".join(_treats(kind, factor) for kind, factor in factors.items() if factor != 1)
    return Hint("pair-counting", f"Your program {faults}. {rule}", evidence=_MEASURED)


def _treats(kind: str, factor: Fraction) -> str:
    how = {Fraction(1, 2): "half", Fraction(2): "twice"}.get(factor, f"{factor} times")
    return f"counts {kind} {how} as often as it should" if factor else f"leaves out {kind}"


def _kind(pair: _Pair) -> str:
    (row, column), (later_row, later_column) = pair
    if row == later_row:
        return _ITSELF if column == later_column else _ONE_ROW
    if column == later_column:
        return "pairs in one column"
    return f"pairs whose lower cell is to the {'right' if later_column > column else 'left'} of the upper one"


def _true_count(pair: _Pair) -> int:
    (top, bottom), (left, right) = map(sorted, zip(*pair, strict=True))
    return (top + 1) * (left + 1) * (SIDE - bottom) * (SIDE - right)


def _measured(seen: Sequence[Observation]) -> dict[_Pair, Fraction] | None:
    """The count that the solution uses for each pair, or None if those do not predict its output on other boards."""
    totals = {run.grid: run.printed.value * count_picks(SIDE) for run in seen if run.grid.rows == SIDE}
    boards = set(MEASURING_BOARDS)
    if not boards <= totals.keys():
        return None

    def rise(changes: dict[Cell, int]) -> Fraction:
        return totals[_ONES.changed(changes)] - totals[_ONES]

    counted = {}
    for p, q in combinations_with_replacement(_CELLS, 2):
        # A pair counts in both orders. Changing both cells adds 2 - 1, and changing either takes 1: 2 × (1 + 2) = 6.
        count = rise({p: 3}) - rise({p: 2}) if p == q else (rise({p: 2, q: 2}) - rise({p: 2}) - rise({q: 2})) / 6
        counted[p, q] = Fraction(round(4 * count), 4)

    def mean(board: Grid) -> Fraction:
        terms = (
            board.at(p) * count * (1 + (p != q)) for (p, q), count in counted.items() if board.at(p) == board.at(q)
        )
        return sum(terms, Fraction(0)) / count_picks(SIDE)

    others = [run for run in seen if run.grid.rows == SIDE and run.grid not in boards]
    return (
        counted
        if len(others) >= _FEWEST_WITNESSES and all(run.printed.matches(mean(run.grid)) for run in others)
        else None
    )
