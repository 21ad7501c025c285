"""Gathers builds and runs into `Orders`, which go out whenever the judge has to wait."""

import sys
from collections.abc import Mapping, Sequence
from itertools import count
from typing import cast

from gridlens.judge.gcc_compat.building import Builder, Building, Recipe
from gridlens.judge.limits import Limits
from gridlens.judge.orders import OUTPUT_LIMIT, Build, BuildKind, Judging, Orders, Outcome, Progress, Run, Source

_SECONDS_TO_START_A_RUN = 0.01


class Dispatcher:
    def __init__(self, platform: str = sys.platform) -> None:
        self.progress = Progress("building", "Compiling", None, 0)
        self.seconds = 0.0
        """What the awaited builds and runs have cost, whatever else the machine was doing."""
        self._tickets = count(1)
        self._unsent: dict[int, Build | Run] = {}
        self._discards: list[int] = []
        self._platform = platform
        self._recipes: dict[str, tuple[Source, Recipe]] = {}
        self._buildings: dict[int, Building] = {}
        self._programs: dict[int, int] = {}
        """For a build that took several attempts, the ticket of the one that made its program."""

    def build(self, source: Source, kind: BuildKind) -> int:
        ticket = next(self._tickets)
        self._buildings[ticket] = Builder(source, kind, self._platform, self._recipes).build()
        self._unsent[ticket] = next(self._buildings[ticket])._replace(ticket=ticket)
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
        ticket, program = next(self._tickets), self._programs.get(program, program)
        self._unsent[ticket] = Run(
            ticket, program, text, *limits, environment, is_alone, is_watched, arguments, files, output_limit
        )
        return ticket

    def discard(self, *tickets: int) -> None:
        for ticket in tickets:
            self._buildings.pop(ticket, None)
            if self._unsent.pop(ticket, None) is None:
                self._discards.append(self._programs.pop(ticket, ticket))

    def wait(self, ticket: int) -> Judging[Outcome]:
        """Call it only once for each ticket."""
        outcome = yield from self._send(ticket)
        building = self._buildings.pop(ticket, None)
        while building:
            try:
                order = building.send(outcome)._replace(ticket=next(self._tickets))
            except StopIteration as finished:
                return cast(Outcome, finished.value)
            if order.kind != "syntax":
                self.discard(ticket)
                self._programs[ticket] = order.ticket
            self._unsent[order.ticket] = order
            outcome = yield from self._send(order.ticket)
        return outcome

    def _send(self, ticket: int) -> Judging[Outcome]:
        unsent, discards = self._unsent.values(), self._discards
        self._unsent, self._discards = {}, []
        builds = [order for order in unsent if isinstance(order, Build)]
        runs = [order for order in unsent if isinstance(order, Run)]
        outcome = yield Orders(discards, builds, runs, ticket, self.progress)
        self.seconds += (outcome.cpu_seconds or 0) + _SECONDS_TO_START_A_RUN
        return outcome
