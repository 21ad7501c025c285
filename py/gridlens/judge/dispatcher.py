"""Gathers builds and runs into `Orders`, which go out whenever the judge has to wait."""

from collections.abc import Mapping, Sequence
from itertools import count

from gridlens.judge.limits import Limits
from gridlens.judge.orders import OUTPUT_LIMIT, Build, BuildKind, Judging, Orders, Outcome, Progress, Run, Source

_SECONDS_TO_START_A_RUN = 0.01


class Dispatcher:
    def __init__(self) -> None:
        self.progress = Progress("building", "Compiling", None, 0)
        self.seconds = 0.0
        """What the awaited builds and runs have cost, whatever else the machine was doing."""
        self._tickets = count(1)
        self._unsent: dict[int, Build | Run] = {}
        self._discards: list[int] = []

    def build(self, source: Source, kind: BuildKind) -> int:
        ticket = next(self._tickets)
        self._unsent[ticket] = Build(ticket, source, kind)
        return ticket

    def run(
        self,
        program: int,
        text: bytes,
        limits: Limits,
        *,
        environment: Mapping[str, str] = {},
        is_alone: bool = False,
        is_watched: bool = False,
        arguments: Sequence[str] = (),
        files: Mapping[str, bytes] = {},
        output_limit: int = OUTPUT_LIMIT,
    ) -> int:
        ticket = next(self._tickets)
        self._unsent[ticket] = Run(
            ticket, program, text, *limits, environment, is_alone, is_watched, arguments, files, output_limit
        )
        return ticket

    def discard(self, *tickets: int) -> None:
        self._discards += [ticket for ticket in tickets if self._unsent.pop(ticket, None) is None]

    def wait(self, ticket: int) -> Judging[Outcome]:
        """Once for each ticket."""
        unsent, discards = self._unsent.values(), self._discards
        self._unsent, self._discards = {}, []
        builds = [order for order in unsent if isinstance(order, Build)]
        runs = [order for order in unsent if isinstance(order, Run)]
        outcome = yield Orders(discards, builds, runs, ticket, self.progress)
        self.seconds += (outcome.cpu_seconds or 0) + _SECONDS_TO_START_A_RUN
        return outcome
