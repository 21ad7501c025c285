"""What the judge needs from a problem. Limits, groups and tests are required, and the rest makes reports better."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from gridlens.judge.case import Case
from gridlens.judge.dispatcher import Dispatcher
from gridlens.judge.hints import Hint
from gridlens.judge.hints.endings import common_cause
from gridlens.judge.hints.titles import TITLES
from gridlens.judge.limits import Limits
from gridlens.judge.orders import Judging, Language, at_once

if TYPE_CHECKING:
    from gridlens.judge.investigation import Investigation

Shrinking = Literal["finished", "out-of-time", "not-tried"]


class ProblemFault(Exception):
    """One of the problem's own programs or files is at fault, so the solution is not judged."""

    def __init__(self, reason: str, details: str = "") -> None:
        super().__init__(reason)
        self.reason, self.details = reason, details


class Group(NamedTuple):
    """Tests that are passed whole or not at all."""

    points: float
    smaller: str | None = None
    """An earlier group. A solution that is too slow for that one is too slow for this one."""


class Problem(ABC):
    name: str
    title: str
    limits: Limits
    groups: Mapping[str, Group]
    nicknames: Sequence[str] = ()
    """Words in a file's name that show it is for this problem."""
    array_lengths: Sequence[int] = ()
    """How long a solution's arrays may have to be, in rising order."""
    size_limit = ""
    """In words, where `admits` leaves out large cases."""
    answer_source = "the right solution"
    """What messages call the program that answers cases."""

    @property
    @abstractmethod
    def tests(self) -> Sequence[Case]:
        """In the order to run them."""

    @abstractmethod
    def case_of(self, text: bytes) -> Case | None:
        """None where that input has no known answer."""

    def prepare(self, dispatcher: Dispatcher) -> Judging[None]:
        """Gets the tests' answers once for a whole class. A group with no answers is removed from `groups`."""
        return at_once(None)

    def limits_for(self, language: Language) -> Limits:
        return self.limits.allowed_to(language)

    def settle_limits(self, language: Language, dispatcher: Dispatcher) -> Judging[bool]:
        """Called after a time-out. True if the limits take runs to find, and only a lower bound was used so far."""
        return at_once(False)

    def notes(self, language: Language) -> list[str]:
        """Notes to add to every report."""
        return []

    def admits(self, case: Case) -> bool:
        return True

    def telling_tests(self) -> Iterable[Case]:
        """The tests that a program for another task would not pass by luck."""
        return self.tests

    def fresh_cases(self, series: int = 0, are_tiny: bool = False) -> Iterator[Case]:
        """New random cases, perhaps without end. Each series gives different ones."""
        return iter(())

    def shrink(self, investigation: "Investigation", untried: Sequence[Case]) -> Judging[Shrinking]:
        """Has the investigation try smaller cases, and keep those that fail. `untried` are tests that may fail too."""
        return at_once("not-tried")

    def find_cause(self, investigation: "Investigation", untried: Sequence[Case]) -> Judging[Hint | None]:
        return at_once(common_cause(investigation))

    def cause_titles(self) -> Mapping[str, str]:
        """A short title for each id that its hints can have."""
        return TITLES

    def picture_html(self, text: bytes) -> str:
        """An input, drawn for a page that has no script."""
        return ""
