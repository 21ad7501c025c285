"""One input of a problem, which knows its own answer. With problem.py, this is all that the judge sees of a problem."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from gridlens.judge.dispatcher import Dispatcher
from gridlens.judge.hints import Hint
from gridlens.judge.orders import OUTPUT_LIMIT, Judging, Outcome, at_once

MOST_VALUES_TO_READ = 400
_MOST_VALUES_IF_TINY = 64


class Comparison(NamedTuple):
    """An output beside the answer."""

    is_right: bool
    expected: str
    meaning: object
    """What the output says. Two runs agree if this is equal."""
    has_answer: bool = False
    """The right value is there, however the run ended."""
    misprint: Hint | None = None
    """The hint, if the value is right and only its format is wrong."""
    is_plausible: bool = False
    """It has the look of this problem's answers, which a program for another task would hardly print."""


class Explanation(NamedTuple):
    """Why the answer is right, or where the output differs from it."""

    lines: list[str]
    picture: object = None
    """Plain data for the page to draw."""


class Case(ABC):
    noun = "input"
    """What messages call it."""
    origin = ""
    """A noun for where it comes from, if a verdict should say how many of each kind it rests on."""
    output_limit = OUTPUT_LIMIT
    name: str
    group: str
    other_groups: Sequence[str] = ()
    """Other groups that include this case."""
    size: int
    """About how many values it holds. Budgets of time grow with it."""

    @property
    @abstractmethod
    def input(self) -> bytes:
        """The judge does not keep it, so a large one can be made or read at each use."""

    @property
    @abstractmethod
    def dimensions(self) -> str:
        """Its size in words, as "3 x 4" or "12 bytes"."""

    def is_in(self, group: str) -> bool:
        return group == self.group or group in self.other_groups

    @property
    def is_tiny(self) -> bool:
        """Hundreds of edited programs can be tried on it."""
        return self.size <= _MOST_VALUES_IF_TINY

    @property
    def is_small(self) -> bool:
        """Even a checked build is quick on it."""
        return self.size <= MOST_VALUES_TO_READ

    @property
    def is_shallow(self) -> bool:
        """A right solution recurses at most a few hundred calls deep on it. A short input may hold a large count."""
        return False

    def prepare(self, dispatcher: Dispatcher) -> Judging[bool]:
        """Gets the input and the answer, where those take runs. Returns false to skip the case.

        This and `compare` raise `ProblemFault` where one of the problem's own programs fails.
        """
        return at_once(True)

    @abstractmethod
    def compare(self, outcome: Outcome, dispatcher: Dispatcher) -> Judging[Comparison]:
        """Called however the run ended."""

    def explain(self, outcome: Outcome, hint: Hint | None) -> Explanation:
        return Explanation([])
