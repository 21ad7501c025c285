"""The numbers behind the diagrams of the classroom lesson."""

from fractions import Fraction
from typing import TypedDict

from gridlens.display import Exact, exact
from gridlens.grid import Grid, Position, outward
from gridlens.problems.classroom.solver import DIGITS, UNIT, Seating, Swap, best_of


class TableEntry(TypedDict):
    gain: Exact
    seat: Position


class Candidate(TypedDict):
    seats: tuple[Position, Position]
    gain: Exact


class DigitTable(TypedDict):
    table: list[list[TableEntry | None]]
    apart: Candidate | None
    neighbours: Candidate | None


def digit_table(grid: Grid) -> DigitTable:
    seating = Seating(grid)
    table: list[list[TableEntry | None]] = [[None] * len(DIGITS) for _ in DIGITS]
    for held in set(grid.cells):
        for taken in set(DIGITS) - {held}:
            move = seating.best_move(held, taken)
            table[held][taken] = {"gain": exact(Fraction(move.gain, UNIT)), "seat": outward(move.seat)}

    def described(best: Swap | None) -> Candidate | None:
        if best is None:
            return None
        return {"seats": (outward(best.first), outward(best.second)), "gain": exact(Fraction(best.gain, UNIT))}

    return {
        "table": table,
        "apart": described(best_of(seating.swaps_as_if_apart())),
        "neighbours": described(best_of(seating.swaps_of_neighbours())),
    }


DIAGRAMS = (digit_table,)
