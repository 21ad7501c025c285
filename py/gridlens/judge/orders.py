"""What the judge asks of the command or the page, and what they answer.

The judge is a generator that yields `Orders` and is sent an `Outcome`. Builds and runs go on side by side, in the
order given, as runners come free. The judge names the one that it waits for, so nothing depends on which ends first.
"""

from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Literal, NamedTuple, TypeVar

OUTPUT_LIMIT = 2**20

Language = Literal["python", "cpp", "c", "java", "rust", "command"]
BuildKind = Literal["plain", "checked", "quick", "syntax"]
"""A checked build stops at a bad index or an overflow. A quick one is not optimised, and lists every error.
A syntax build, which only the page does, makes no program."""
Ending = Literal[
    "finished", "crashed", "timed-out", "flooded", "out-of-memory", "not-compiled", "unsupported", "starved"
]
""""flooded" is too much output. The last two are not the solution's fault: the machine lacks something, or was busy."""
CauseId = Literal["full-stack", "full-stack-before-input"]
"""The browser's call stack was filled, after or before the run began to read its input."""
Stage = Literal["building", "testing", "searching", "shrinking", "experimenting", "fixing"]


class Source(NamedTuple):
    name: str
    """What messages call the file."""
    language: Language
    text: str
    """For a command, its words as `shlex.join` writes them."""
    beside: Mapping[str, str] = {}
    """The headers or modules of its own that it names, by their paths from its folder."""


class Build(NamedTuple):
    ticket: int
    source: Source
    kind: BuildKind
    units: Sequence[str] = ()
    """The files beside the source that are compiled too, and linked with it."""
    headers: Sequence[str] = ()
    """Included before the first line of each."""


class Run(NamedTuple):
    ticket: int
    program: int
    """The ticket of a build that finished."""
    input: bytes
    seconds: float
    """The limit, in CPU time where that can be measured."""
    memory_mib: float | None
    environment: Mapping[str, str]
    is_alone: bool
    """It waits until nothing else runs, and nothing else starts until it ends."""
    is_watched: bool
    """A person will read its output, so that is not buffered, and stderr is kept up to `output_limit`."""
    arguments: Sequence[str]
    files: Mapping[str, bytes]
    """Put in its fresh working folder, by their paths from there. Those given empty come back in the outcome."""
    output_limit: int
    """In bytes. A run that prints more ends as "flooded"."""


class Progress(NamedTuple):
    stage: Stage
    text: str
    portion: float | None
    """How much of the stage is done, from 0 to 1."""
    passed: int
    """How many tests have passed."""


class Orders(NamedTuple):
    discards: list[int]
    """Tickets whose runs are to be stopped or never started, and whose programs are no longer needed."""
    builds: list[Build]
    runs: list[Run]
    awaited: int
    """The ticket whose outcome is to be sent back. What is left when the generator ends is discarded."""
    progress: Progress


class Outcome(NamedTuple):
    """The result of a build or a run. A compiler's message is its stderr."""

    ending: Ending
    stdout: str = ""
    stderr: str = ""
    cause: str = ""
    """How it ended, in a sentence, unless it finished."""
    cpu_seconds: float | None = None
    memory_mib: float | None = None
    line: int | None = None
    """Where in the source it went wrong."""
    status: int | None = None
    """The exit status, if it exited by itself. With any but 0, the ending is "crashed"."""
    files: Mapping[str, str] = {}
    """What it left in each file that it was given empty, up to the output limit."""
    cause_id: CauseId | None = None
    """For a cause that the judge has a rule about."""


Conclusion = TypeVar("Conclusion")
Event = TypeVar("Event")
Judging = Generator[Orders, Outcome, Conclusion]


def at_once(conclusion: Conclusion) -> Judging[Conclusion]:
    """Returns a value from a step that has nothing to build or run."""
    yield from ()
    return conclusion


def relay(judging: Judging[Conclusion], rewrite: Callable[[Orders], Event]) -> Generator[Event, Outcome, Conclusion]:
    """Like `yield from`, but passes each `Orders` through `rewrite`."""
    try:
        orders = next(judging)
        while True:
            orders = judging.send((yield rewrite(orders)))
    except StopIteration as finished:
        conclusion: Conclusion = finished.value
        return conclusion
