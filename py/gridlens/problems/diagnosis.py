"""What explaining a failure needs from a problem's `diagnosis` module."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, Protocol

from gridlens.grid import Grid, Position
from gridlens.result import Result


class Figure(NamedTuple):
    """A small grid that a hint speaks of."""

    grid: Grid
    cells: list[Position]
    """Those to mark."""
    caption: str


class Hint(NamedTuple):
    id: str
    text: str
    """It is complete without the figure."""
    figure: Figure | None = None
    step: str | None = None
    """The id of the lesson step that teaches it."""


class Printed(NamedTuple):
    """The number that a solution printed."""

    value: Fraction
    error: Fraction
    """How far off a decimal may be and still count. It is 0 for a fraction."""

    def matches(self, value: Fraction) -> bool:
        return abs(self.value - value) <= self.error


class Observation(NamedTuple):
    """A run that ended by printing a number."""

    grid: Grid
    answer: Result
    printed: Printed
    is_independent: bool
    """False for a grid made from a failing one, which is likely to share its accidents."""

    @property
    def is_wrong(self) -> bool:
        return not self.printed.matches(self.answer.value)


class Diagnosis(Protocol):
    @property
    def HINT_IDS(self) -> Sequence[str]: ...

    def common_denominator(self, grid: Grid) -> int:
        """What a solution divides its integer total by."""

    def explanation(
        self, grid: Grid, answer: Result, printed: Printed | None, hint: Hint | None
    ) -> Mapping[str, object]:
        """What the page needs to draw why the answer is right."""

    def explanation_lines(self, grid: Grid, answer: Result, printed: Printed | None, hint: Hint | None) -> list[str]:
        """The same in words."""

    def probes(self, failing: Grid) -> Iterable[Grid]:
        """Grids to run the solution on, besides random ones, before looking for a cause."""

    def find_mistake(self, failing: Grid, seen: Sequence[Observation]) -> Hint | None:
        """A particular mistake that accounts for what was seen."""

    def narrow_down(self, failing: Grid, seen: Sequence[Observation]) -> Hint | None:
        """Where no mistake is found: the part of the solution that must be at fault."""


def mirrored(grid: Grid) -> dict[str, Grid]:
    """The grid's mirror images, by what was done to it."""
    upside_down = grid.only_rows(range(grid.rows)[::-1])
    return {
        "transposed": grid.transposed(),
        "flipped top to bottom": upside_down,
        "flipped left to right": upside_down._replace(cells=upside_down.cells[::-1]),
        "turned half round": grid._replace(cells=grid.cells[::-1]),
    }


def about_mirrors(failing: Grid, seen: Sequence[Observation]) -> str:
    """A sentence on a mirror image that has the same answer and got another output, if there is one."""
    by_grid = {run.grid: run for run in seen}
    failure = by_grid.get(failing)
    images = [(by_grid[grid], how) for how, grid in mirrored(failing).items() if grid in by_grid]
    for image, how in sorted(images, key=lambda entry: entry[0].is_wrong):
        if failure and not image.printed.matches(failure.printed.value):
            return f"It {'prints another number for' if image.is_wrong else 'passes'} the same grid {how}."
    return ""
