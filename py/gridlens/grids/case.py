"""A grid as the judge sees it, and the judge's runs as the hints for grids see them."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from gridlens.grids.comparing import has_the_value, is_right, read_printed
from gridlens.grids.diagnosis import Printed
from gridlens.grids.grid import Grid
from gridlens.grids.misprints import find_misprint
from gridlens.grids.problem import GridProblem
from gridlens.grids.result import judge_line
from gridlens.grids.suite import SMALL_SIDE, GridTest
from gridlens.judge.case import MOST_VALUES_TO_READ, Case, Comparison, Explanation
from gridlens.judge.dispatcher import Dispatcher
from gridlens.judge.hints import Hint
from gridlens.judge.orders import Judging, Outcome, at_once
from gridlens.judge.verdicts import Tested

_TINY_SIDE = 8


class GridPicture(NamedTuple):
    grid: Grid
    explanation: Mapping[str, object]
    """The problem's own, from its `diagnosis`."""


class GridCase(Case):
    noun = "grid"

    def __init__(self, problem: GridProblem, test: GridTest, decimal: bool, text: bytes | None = None) -> None:
        """`text` gives the grid in another format than the problem's."""
        self.problem, self.test, self.decimal, self._text = problem, test, decimal, text
        self.name, self.group, self.size = test.name, test.group, test.rows * test.columns

    @staticmethod
    def of(problem: GridProblem, grid: Grid, decimal: bool, text: bytes | None = None) -> "GridCase":
        return GridCase(problem, GridTest.of(problem, "", grid), decimal, text)

    @property
    def input(self) -> bytes:
        return self._text or self.problem.write(self.test.make())

    @property
    def dimensions(self) -> str:
        return f"{self.test.rows} x {self.test.columns}"

    @property
    def is_tiny(self) -> bool:
        return self.test.side <= _TINY_SIDE

    @property
    def is_small(self) -> bool:
        return self.test.side <= SMALL_SIDE

    @property
    def is_shallow(self) -> bool:
        return self.is_small

    def printed(self, outcome: Outcome) -> Printed | None:
        """None unless the run finished and its output is one number."""
        return (
            read_printed(self.problem, outcome.stdout.strip(), self.decimal) if outcome.ending == "finished" else None
        )

    def compare(self, outcome: Outcome, dispatcher: Dispatcher) -> Judging[Comparison]:
        return at_once(self.comparison(outcome))

    def comparison(self, outcome: Outcome) -> Comparison:
        problem, answer, text, printed = self.problem, self.test.solve(), outcome.stdout.strip(), self.printed(outcome)
        passes = is_right(problem, outcome.stdout.rstrip(), answer, self.decimal)
        is_worth_a_look = outcome.ending == "finished" and not passes
        misprint = find_misprint(problem, text, answer, self.decimal) if is_worth_a_look else None
        is_fraction = printed is not None and ((self.decimal and "." in text) or "/" in text)
        expected = judge_line(answer, self.decimal)
        return Comparison(passes, expected, printed, has_the_value(text, answer), misprint, is_fraction)

    def explain(self, outcome: Outcome, hint: Hint | None) -> Explanation:
        diagnosis, grid = self.problem.diagnosis, self.test.make()
        facts = grid, self.test.solve(), self.printed(outcome), hint
        is_worth_words = outcome.ending == "finished" or self.size <= MOST_VALUES_TO_READ
        lines = diagnosis.explanation_lines(*facts) if is_worth_words else []
        return Explanation(lines, GridPicture(grid, diagnosis.explanation(*facts)))


class GridRun(Tested):
    case: GridCase

    def __init__(self, run: Tested) -> None:
        super().__init__(run.case, run.verdict, run.outcome, run.comparison, run.build)
        self.grid, self.answer, self.expected = self.case.test.make(), self.case.test.solve(), run.comparison.expected

    @cached_property
    def printed(self) -> Printed | None:
        return self.case.printed(self.outcome)
