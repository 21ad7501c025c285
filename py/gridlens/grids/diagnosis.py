"""What explaining a failure needs from a problem's `diagnosis` module."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from gridlens.grids.grid import Grid, Position
from gridlens.grids.result import Result
from gridlens.judge.hints import Hint


class Figure(NamedTuple):
    """A small grid that illustrates a hint."""

    grid: Grid
    cells: list[Position]
    """The cells to highlight."""
    caption: str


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
    """False for a grid made from a failing one, which may resemble it in ways that have nothing to do with the bug."""

    @property
    def is_wrong(self) -> bool:
        return not self.printed.matches(self.answer.value)


class Observations(Protocol):
    """The evidence that a problem's own rules read."""

    @property
    def failing(self) -> Grid: ...

    @property
    def seen(self) -> Sequence[Observation]: ...

    @property
    def reads_its_input(self) -> bool:
        """Whether there was time to rule out other formats and unread lines, which can look like any fault."""


Experiment = Literal["samples", "random-grids", "sizes", "formats", "probes", "more-failures"]
"""The last two both run extra grids. A rule that needs "probes" reads only the numbers printed for those."""
_Evidence_contra = TypeVar("_Evidence_contra", contravariant=True)


class Rule(NamedTuple, Generic[_Evidence_contra]):
    """A row of the table in hints/table.py."""

    id: str
    needs: Experiment | None
    detect: Callable[[_Evidence_contra], Hint | None] | None
    """It gives a hint only when the runs support it."""
    title: str = ""
    """A few words for the cause, unless judge/hints/titles.py or an earlier row has them."""
    step: str | None = None


class Diagnosis(Protocol):
    @property
    def PROBES(self) -> Sequence[Grid]:
        """Grids to run the solution on, besides random ones."""

    @property
    def MISTAKE_RULES(self) -> Sequence[Rule[Observations]]:
        """Each finds a particular mistake that accounts for what was seen."""

    @property
    def GENERAL_RULES(self) -> Sequence[Rule[Observations]]:
        """Where no mistake is found, these name the part of the solution that must be at fault."""

    @property
    def STEPS_OF_SHARED_IDS(self) -> Mapping[str, str]:
        """Where this problem's lesson teaches a hint that any problem can get."""

    def common_denominator(self, grid: Grid) -> int:
        """What a solution divides its integer total by."""

    def explanation(
        self, grid: Grid, answer: Result, printed: Printed | None, hint: Hint | None
    ) -> Mapping[str, object]:
        """What the page needs to draw why the answer is right."""

    def explanation_lines(self, grid: Grid, answer: Result, printed: Printed | None, hint: Hint | None) -> list[str]:
        """The same in words."""


def mirrored(grid: Grid) -> dict[str, Grid]:
    """The grid's mirror images, by what was done to it."""
    upside_down = grid.only_rows(range(grid.rows)[::-1])
    return {
        "with its rows turned into columns": grid.transposed(),
        "flipped top to bottom": upside_down,
        "flipped left to right": upside_down._replace(cells=upside_down.cells[::-1]),
        "rotated by 180 degrees": grid._replace(cells=grid.cells[::-1]),
    }


def unequal_mirror(evidence: Observations) -> Figure | None:
    """A mirror image of the failing grid, which has the same answer and got another output."""
    by_grid = {run.grid: run for run in evidence.seen}
    failure = by_grid.get(evidence.failing)
    images = [(by_grid[grid], how) for how, grid in mirrored(evidence.failing).items() if grid in by_grid]
    for image, how in sorted(images, key=lambda entry: entry[0].is_wrong):
        if failure and not image.printed.matches(failure.printed.value):
            does = "prints a different number for" if image.is_wrong else "is right on"
            return Figure(image.grid, [], f"Your program {does} the failing grid {how}, though the answer is the same.")
    return None
