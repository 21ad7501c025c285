"""Runs the problem's own programs. Where one of them fails, the fault is the problem's and never the solution's.

A Python generator runs inside driver.py. That reads its seed, a cap on new draws and the draws to replay from standard
input, and prints the input, `_MARKER` and the draws that were made.
"""

import json
import re
from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple
from weakref import WeakKeyDictionary

from gridlens.custom.files import as_contest_text
from gridlens.custom.programs import Programs
from gridlens.judge.dispatcher import Dispatcher
from gridlens.judge.limits import Limits
from gridlens.judge.orders import Judging, Outcome, Source
from gridlens.judge.problem import ProblemFault

LIMITS = Limits(seconds=10, memory_mib=2048)
_VALIDATOR_LIMITS = LIMITS._replace(seconds=60)
_LARGEST_GENERATED = 2**24
_LONGEST_SHOWN_INPUT = 400
_MARKER = "@gridlens-draws@"
_VALID, _INVALID = 42, 43
_MESSAGE_FILE = "feedback/judgemessage.txt"

Draw = tuple[str, int]
"""The place in the generator that drew a random number, and that number."""


class Generated(NamedTuple):
    text: bytes
    seed: int
    draws: list[Draw]


class NotBuilt(ProblemFault):
    pass


class Jury:
    def __init__(self, programs: Programs, output_limit: int) -> None:
        self.programs, self.output_limit = programs, output_limit
        self.right_solutions = [programs.right] if programs.right else programs.accepted
        self.records_draws = bool(programs.generator and programs.generator.language == "python")
        self._generator = programs.generator and (
            _in_driver(programs.generator) if self.records_draws else programs.generator
        )
        self._time_outs = 0
        # A ticket is valid only for the dispatcher that issued it.
        self._builds = WeakKeyDictionary[Dispatcher, dict[str, tuple[int, Outcome]]]()

    def start(self, dispatcher: Dispatcher, source: Source, text: bytes, limits: Limits) -> Judging[int]:
        program = yield from self._program(dispatcher, source)
        return dispatcher.run(program, text, limits, output_limit=self.output_limit)

    def right_solution(self, dispatcher: Dispatcher) -> Judging[Source]:
        """The first right solution that can be built here."""
        for source in self.right_solutions[:-1]:
            if (yield from self._build(dispatcher, source))[1].ending == "finished":
                return source
        return self.right_solutions[-1]

    def solve(self, dispatcher: Dispatcher, text: bytes, name: str) -> Judging[bytes | None]:
        """None if the right solution is too slow. Each time-out halves its time limit, down to a second."""
        source = yield from self.right_solution(dispatcher)
        limits = LIMITS._replace(seconds=max(1, LIMITS.seconds * 0.5**self._time_outs))
        outcome = yield from self._run(dispatcher, source, text, limits)
        if outcome.ending in ("timed-out", "out-of-memory"):
            self._time_outs += 1
            return None
        if outcome.ending != "finished":
            raise _failure(source, f"on {name}", outcome, text)
        return outcome.stdout.encode()

    def generate(
        self, dispatcher: Dispatcher, seed: int, cap: int | None = None, draws: Sequence[Draw] = ()
    ) -> Judging[Generated]:
        assert self._generator
        request = json.dumps([seed, cap, draws]).encode() if self.records_draws else b""
        limits = LIMITS._replace(seconds=2) if cap else LIMITS
        outcome = yield from self._run(dispatcher, self._generator, request, limits, [str(seed)], _LARGEST_GENERATED)
        text, _, record = outcome.stdout.partition(_MARKER)
        if outcome.ending != "finished":
            raise _failure(self._generator, f"with the seed {seed}", outcome)
        if not text:
            raise fault(f"{self._generator.name} printed nothing. It must print one input on standard output.")
        made = [(site, value) for site, value in json.loads(record or "[]")]
        return Generated(as_contest_text(text.encode()), seed, made)

    def refusal(
        self, dispatcher: Dispatcher, text: bytes, flags: Sequence[str], name: str
    ) -> Judging[ProblemFault | None]:
        """None for a valid input. Otherwise the error to raise, if the input had to be valid."""
        for source in self.programs.input_validators:
            arguments = () if source.name.endswith(".ctd") else flags
            outcome = yield from self._run(dispatcher, source, text, _VALIDATOR_LIMITS, arguments)
            if outcome.ending not in ("finished", "crashed"):
                raise _failure(source, f"on {name}", outcome, text)
            if outcome.status not in (0, _VALID):
                return fault(f"{source.name} refuses {name}, or crashes on it. {outcome.cause}", text, outcome.stderr)
        return None

    def objection(
        self, dispatcher: Dispatcher, text: bytes, answer: bytes, output: bytes, flags: Sequence[str], name: str
    ) -> Judging[str | None]:
        """The message, perhaps empty, of an output validator that rejects the output. None if all accept it."""
        for source in self.programs.output_validators:
            given, arguments = (
                {"input": text, "answer": answer, _MESSAGE_FILE: b""},
                ["input", "answer", "feedback/", *flags],
            )
            outcome = yield from self._run(dispatcher, source, output, _VALIDATOR_LIMITS, arguments, given=given)
            if outcome.status == _INVALID:
                return (outcome.files.get(_MESSAGE_FILE) or outcome.stderr).strip()
            if outcome.status != _VALID:
                cause = (
                    f"{outcome.cause or 'The program exited with status 0.'} "
                    "An output validator must exit with 42 to accept, or 43 to reject."
                )
                raise _failure(source, f"on {name}", outcome._replace(cause=cause), text)
        return None

    def _run(
        self,
        dispatcher: Dispatcher,
        source: Source,
        text: bytes,
        limits: Limits,
        arguments: Sequence[str] = (),
        output_limit: int = 0,
        given: dict[str, bytes] | None = None,
    ) -> Judging[Outcome]:
        program, output_limit = (yield from self._program(dispatcher, source)), output_limit or self.output_limit
        for is_alone in (False, True):
            ticket = dispatcher.run(
                program,
                text,
                limits,
                is_alone=is_alone,
                arguments=arguments,
                files=given or {},
                output_limit=output_limit,
            )
            if (outcome := (yield from dispatcher.wait(ticket))).ending != "starved":
                break
        if outcome.ending == "flooded":
            return outcome._replace(cause=outcome.cause or f"The program printed more than {output_limit >> 20} MiB.")
        return outcome._replace(status=0) if outcome.ending == "finished" else outcome

    def _build(self, dispatcher: Dispatcher, source: Source) -> Judging[tuple[int, Outcome]]:
        builds = self._builds.setdefault(dispatcher, {})
        if source.name not in builds:
            ticket = dispatcher.build(source._replace(name=source.name.rpartition("/")[2]), "plain")
            builds[source.name] = ticket, (yield from dispatcher.wait(ticket))
        return builds[source.name]

    def _program(self, dispatcher: Dispatcher, source: Source) -> Judging[int]:
        ticket, built = yield from self._build(dispatcher, source)
        if built.ending != "finished":
            what = "does not compile" if built.ending == "not-compiled" else "cannot be run here"
            raise NotBuilt(f"The problem's {source.name} {what}. {built.cause}".strip(), built.stderr)
        return ticket


def fault(what: str, text: bytes = b"", details: str = "") -> ProblemFault:
    """`what` starts with the name of one of the problem's files."""
    shown = f"Input:\n{text.decode(errors='replace')}\n" if 0 < len(text) <= _LONGEST_SHOWN_INPUT else ""
    return ProblemFault(f"The problem's {what}".strip(), shown + details[-2000:])


def _failure(source: Source, where: str, outcome: Outcome, text: bytes = b"") -> ProblemFault:
    what = {"crashed": "crashed", "timed-out": "was too slow"}.get(outcome.ending, "failed")
    return fault(f"{source.name} {what} {where}. {outcome.cause}", text, outcome.stderr)


def _in_driver(generator: Source) -> Source:
    driver = files(__package__).joinpath("driver.py").read_text("utf-8")
    # The page preloads the modules that a program's import statements name.
    modules = ", ".join(["sys", *re.findall(r"^(?:from|import) +(\w+)", generator.text, re.MULTILINE)])
    call = f"main({f'./{generator.name}'!a}, {generator.text!a}, {_MARKER!r})"
    return generator._replace(text=f"{driver}\nif False: import {modules}\n{call}\n")
