"""Tries many edits on a case at little cost. A trial only rules edits out: it never declares a fix.

One program holds a whole batch of edits, and is built and confined like any solution. GRIDLENS_TRIALS gives it a budget
of steps and the numbers of some edits, where 0 is the original. For each it prints `_MARKER`, then what the edited
solution prints, and then, if no error came, `@steps N`.
"""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import NamedTuple

from gridlens.fixing.c_syntax import CProgram
from gridlens.fixing.edits import Edit
from gridlens.fixing.switching import Switchboard, rejected, with_prelude
from gridlens.fixing.syntax import Program, changed
from gridlens.fixing.token_edits import sizes
from gridlens.judge.case import Case
from gridlens.judge.orders import Judging, Outcome
from gridlens.judge.problem import ProblemFault
from gridlens.judge.submission import Submission

_MARKER = "@gridlens-trial@"
_STEPS = re.compile(r"@steps (\d+)\r?\n")
_UNDEFINED = re.compile(r"undefined (?:reference to .|symbol: )(\w+)")
_MOST_BUILDS = 6
# An edit may take so many times the original's steps and time, and this much more.
_TIMES, _MORE_STEPS, _MORE_SECONDS = 5, 30_000, 0.5
_ORIGINALS_STEPS_A_VALUE, _ORIGINALS_MORE_STEPS = 5000, 3_000_000
# A trial counts its steps, and is not optimised.
_TRIALS_SLOWNESS = 10
_STEPS_A_VALUE, _SECONDS_A_VALUE = 1000, 2e-5
_EDITS_A_RUN = 100
# The likeliest edits come in small batches. A build of C or C++ costs much, however few it holds.
_PYTHON_BATCH, _C_BATCH = 150, 600
# A variant of more tokens than this is worth its time in the compiler only for a likely edit.
_LONGEST_VARIANT, _LIKELY_COST = 100, 2.5
_MOST_BUILT_ALONE = {"c": 40, "cpp": 10}
_COST_OF_A_BUILD = 4


class Baseline(NamedTuple):
    """How the original does on a case."""

    passes: bool
    steps: int
    seconds: float


class Trials:
    def __init__(self, submission: Submission, program: Program) -> None:
        self._submission, self._program, self._dispatcher = submission, program, submission.dispatcher
        self._board = Switchboard(program) if isinstance(program, CProgram) else None
        # Only a new process resets a C program's variables.
        self._is_batched = not self._board or not (submission.rules.in_browser or sys.platform == "win32")
        self._baselines: dict[Case, Baseline] = {}
        self._ticket = 0
        self._numbers: dict[int, int] = {}
        self.starvation = ""
        """Why some build or run did not get enough CPU time."""

    def batches(self, edits: list[Edit]) -> Iterator[list[Edit]]:
        """Each batch is one program. An edit that cannot be switched at run time, as in a macro, gets its own."""
        alone: list[Edit] = []
        together, size = edits, _PYTHON_BATCH
        if self._board:
            together, size = [], _C_BATCH
            for edit in edits:
                variants = self._board.variants(edit.changes)
                if variants is None:
                    alone.append(edit)
                elif edit.cost <= _LIKELY_COST or max(len(site.span) for site in variants) <= _LONGEST_VARIANT:
                    together.append(edit)
            # Only a few edits get their own build, and an array's size cannot be tried in any other way.
            alone.sort(key=lambda edit: edit.kind.propose is not sizes)
            alone = alone[: _MOST_BUILT_ALONE[self._program.language]]
        for start in range(0, len(together), size):
            while alone and start and alone[0].cost + _COST_OF_A_BUILD < together[start].cost:
                yield [alone.pop(0)]
            yield together[start : start + size]
        yield from ([edit] for edit in alone)

    def load(self, batch: list[Edit]) -> Judging[list[Edit]]:
        """Builds the program for a batch, and gives the edits that compile."""
        edits = dict(enumerate(batch, 1))
        for builds_left in reversed(range(_MOST_BUILDS)):
            self.discard()
            source = self._submission.source._replace(text=self._source(edits))
            self._ticket = self._dispatcher.build(source, "quick" if self._board else "plain")
            built = yield from self._wait(self._ticket)
            if built.ending == "finished":
                self._numbers = {id(edit): number for number, edit in edits.items()}
                return list(edits.values())
            refused = rejected(built.stderr) & set(edits)
            # C lets a call of an unknown function through to the linker, which names no line.
            for name in _UNDEFINED.findall(built.stderr):
                refused |= {number for number, edit in edits.items() if any(name in c.text for c in edit.changes)}
            # Errors outside every variant, or one after another, tend to come from a value whose type cannot switch.
            if not refused or builds_left == 1:
                refused |= {number for number, edit in edits.items() if self._is_value(edit)}
            edits = {number: edit for number, edit in edits.items() if number not in refused}
            if not (refused and edits):
                break
        self.discard()
        return []

    def needs_checked_build(self, failing: Case) -> Judging[bool]:
        """Whether only a checked build shows the failure, so that a trial cannot tell which edit fixes it."""
        if not self._board:
            return False
        yield from self.load([])
        return bool(self._ticket) and (yield from self.baselines([failing]))[0].passes

    def discard(self) -> None:
        if self._ticket:
            self._dispatcher.discard(self._ticket)
        self._ticket = 0

    def baselines(self, cases: Sequence[Case]) -> Judging[list[Baseline]]:
        tickets = {}
        for case in cases:
            if case not in self._baselines:
                steps = _ORIGINALS_MORE_STEPS + _ORIGINALS_STEPS_A_VALUE * case.size
                tickets[case] = self._start(case, [0], steps, _TRIALS_SLOWNESS * self._submission.limits.seconds)
        for case, ticket in tickets.items():
            outcome = yield from self._wait(ticket)
            passes = yield from self._is_right(case, outcome.stdout.removeprefix(_MARKER))
            if found := _STEPS.search(outcome.stdout):
                self._baselines[case] = Baseline(passes, int(found[1]), outcome.cpu_seconds or 0)
            else:
                # After a crash, the size of the input is all that there is to go by.
                self._baselines[case] = Baseline(passes, _STEPS_A_VALUE * case.size, _SECONDS_A_VALUE * case.size)
        return [self._baselines[case] for case in cases]

    def passing(self, edits: Sequence[Edit], cases: Sequence[Case]) -> Judging[list[list[bool]]]:
        """For each edit of the loaded batch, whether it gives the right answer in each case."""
        numbers = [self._numbers[id(edit)] for edit in edits]
        started: list[tuple[Case, list[int], int]] = []

        def start(case: Case, chosen: list[int]) -> None:
            _, steps, seconds = self._baselines[case]
            limit = _MORE_SECONDS * (1 if len(chosen) == 1 else 4) + _TIMES * seconds
            if chosen:
                started.append((case, chosen, self._start(case, chosen, _MORE_STEPS + _TIMES * steps, limit)))

        for case, baseline in zip(cases, (yield from self.baselines(cases if edits else [])), strict=False):
            size = min(_EDITS_A_RUN, -(-len(numbers) * len(cases) // self._submission.rules.width))
            size = size if self._is_batched and baseline.seconds < _MORE_SECONDS else 1
            for first in range(0, len(numbers), size):
                start(case, numbers[first : first + size])
        passed = set()
        for case, chosen, ticket in started:
            outcome = yield from self._wait(ticket)
            outputs = outcome.stdout.split(_MARKER)[1 : len(chosen) + 1]
            for number, text in zip(chosen, outputs, strict=False):
                if (yield from self._is_right(case, text)):
                    passed.add((number, case))
            if outcome.ending != "finished" and len(chosen) > 1 and outputs:
                # The run may have been stopped because earlier edits used up its time or memory.
                start(case, [chosen[len(outputs) - 1]])
            start(case, chosen[max(1, len(outputs)) :])
        return [[(number, case) in passed for case in cases] for number in numbers]

    def _wait(self, ticket: int) -> Judging[Outcome]:
        outcome = yield from self._dispatcher.wait(ticket)
        if outcome.ending == "starved":
            self.starvation = outcome.cause
        return outcome

    def _is_value(self, edit: Edit) -> bool:
        variants = self._board.variants(edit.changes) if self._board else None
        return any(site.role == "value" for site in variants or ())

    def _start(self, case: Case, chosen: list[int], steps: int, seconds: float) -> int:
        limits = self._submission.limits._replace(seconds=seconds)
        environment = {"GRIDLENS_TRIALS": " ".join(map(str, [steps, *chosen]))}
        return self._dispatcher.run(self._ticket, case.input, limits, environment=environment)

    def _is_right(self, case: Case, output: str) -> Judging[bool]:
        printed, count = _STEPS.subn("", output)
        try:
            return count == 1 and (yield from case.compare(Outcome("finished", printed), self._dispatcher)).is_right
        except ProblemFault:  # an output validator may not expect what an edit prints
            return False

    def _source(self, edits: dict[int, Edit]) -> str:
        text = self._program.text
        if not self._board:
            changes = json.dumps([[], *(edit.changes for edit in edits.values())])
            # The page preloads the modules that a solution's import statements name.
            modules = re.findall(r"^(?:from|import) +(\w+)", text, re.MULTILINE)
            driver = files(__package__).joinpath("driver.py").read_text("utf-8")
            return (
                f"{driver}\nif False: import {', '.join(['sys', *modules])}\nmain({text!a}, {changes!r}, {_MARKER!r})\n"
            )
        variants = {number: self._board.variants(edit.changes) for number, edit in edits.items()}
        if None in variants.values():
            return with_prelude(changed(text, edits[1].changes), _MARKER, self._is_batched)
        return self._board.source({n: each for n, each in variants.items() if each}, _MARKER, self._is_batched)
