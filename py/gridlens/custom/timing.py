"""The time limit of a package that states none: a multiple of its slowest accepted solution's time, rounded up.

The package's authors may have used PyPy. So a language's limit comes only from solutions in languages at least as fast.
Timing them takes long, and waits until a solution needs more than the least that the limit can be.
"""

from collections import deque
from collections.abc import Sequence
from math import ceil

from gridlens.custom.jury import LIMITS, Jury, NotBuilt
from gridlens.judge.case import Case
from gridlens.judge.dispatcher import Dispatcher
from gridlens.judge.limits import Limits
from gridlens.judge.orders import Judging, Language, Progress, Source
from gridlens.judge.problem import ProblemFault

_SLOWNESS: dict[Language, int] = {"c": 0, "cpp": 0, "rust": 0, "java": 1, "python": 2, "command": 2}
_RUNS_AHEAD = 4


class Timing:
    def __init__(self, jury: Jury, least: Limits, multiplier: float) -> None:
        self._jury, self._least, self._multiplier = jury, least, multiplier
        self._seconds: dict[str, float | None] = {}
        """By solution. None for one that did not finish every test."""

    def limits(self, language: Language) -> Limits:
        compiled = self._least._replace(seconds=max(self._least.seconds, self._derived("cpp")))
        allowed = compiled.allowed_to(language)
        return allowed._replace(seconds=max(allowed.seconds, self._derived(language)))

    def notes(self, language: Language) -> list[str]:
        names = [source.name for source in self._peers(language)]
        if not set(names) <= set(self._seconds):
            return [
                "The real time limit may be higher. Gridlens finds it by timing the problem's accepted solutions, "
                "but only when a program needs more time."
            ]
        timed = {name: seconds for name in names if (seconds := self._seconds[name]) is not None}
        notes = [f"The problem's {name} did not finish every test here." for name in names if name not in timed]
        for name in sorted(timed, key=timed.__getitem__)[-1:]:
            notes.append(f"The time limit is at least {self._multiplier:g} times the {timed[name]:.2f} s of {name}.")
        return notes

    def measure(self, language: Language, tests: Sequence[Case], dispatcher: Dispatcher) -> Judging[None]:
        peers = self._peers(language)
        for source in peers:
            if source.name not in self._seconds:
                dispatcher.progress = Progress("testing", f"Timing {source.name}", None, dispatcher.progress.passed)
                # In a class, several checks may time it at once. All use the first result.
                self._seconds.setdefault(source.name, (yield from self._slowest(source, tests, dispatcher)))
        if all(self._seconds[source.name] is None for source in peers):
            raise ProblemFault(
                f"The problem's {peers[0].name} does not finish every test here, so the time limit is unknown. "
                "State one in problem.yaml, as time_limit under limits."
            )

    def _peers(self, language: Language) -> list[Source]:
        accepted = self._jury.programs.accepted
        slowest = max(_SLOWNESS[language], _SLOWNESS[accepted[0].language])
        return [source for source in accepted if _SLOWNESS[source.language] <= slowest]

    def _derived(self, language: Language) -> float:
        return ceil(self._multiplier * max(self._seconds.get(source.name) or 0 for source in self._peers(language)))

    def _slowest(self, source: Source, tests: Sequence[Case], dispatcher: Dispatcher) -> Judging[float | None]:
        slowest, unstarted, started = 0.0, list(tests), deque[int]()
        while (unstarted or started) and source.name not in self._seconds:
            try:
                while unstarted and len(started) < _RUNS_AHEAD:
                    started.append((yield from self._jury.start(dispatcher, source, unstarted.pop().input, LIMITS)))
            except NotBuilt:
                return None
            outcome = yield from dispatcher.wait(started.popleft())
            if outcome.ending not in ("finished", "starved"):
                dispatcher.discard(*started)
                return None
            slowest = max(slowest, outcome.cpu_seconds or 0)
        dispatcher.discard(*started)
        return slowest
