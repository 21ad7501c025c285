"""The result of a check, and its wording, which the page and the command line share."""

from typing import Any, Literal, NamedTuple

from gridlens.checking.judging import Judged, Verdict
from gridlens.errors import counted
from gridlens.problems import Problem

Shrinking = Literal["finished", "out-of-time", "not-tried"]

_LONGEST_OUTPUT = 2000
_TITLES: dict[Verdict, str] = {
    "accepted": "Accepted",
    "wrong-answer": "Wrong answer",
    "time-limit": "Time limit",
    "runtime-error": "Runtime error",
}
_SHRINKING: dict[Shrinking, str] = {
    "finished": "Shrinking finished at {size}.",
    "out-of-time": "Shrinking ran out of time at {size}, so a smaller failing grid may exist.",
    "not-tried": "The grid is {size}, and was not shrunk.",
}


class Report(NamedTuple):
    problem: Problem
    tests: int
    """How many ran, the failing one included."""
    skipped: int = 0
    failure: Judged | None = None
    hint: str | None = None
    case: str = ""
    """The name of the test that failed first, where a suite ran."""
    shrinking: Shrinking = "not-tried"

    @property
    def verdict(self) -> Verdict:
        return self.failure.verdict if self.failure else "accepted"

    @property
    def title(self) -> str:
        return _TITLES[self.verdict] if self.failure else f"Accepted: {counted(self.tests, 'test')} passed"

    def notes(self) -> list[str]:
        notes = []
        if self.failure and self.case:
            size = f"{self.failure.grid.rows} x {self.failure.grid.columns}"
            notes.append(f"Passed {counted(self.tests - 1, 'test')}, then failed on {self.case}.")
            notes.append(_SHRINKING[self.shrinking].format(size=size))
        if self.failure and self.failure.outcome.cause:
            notes.append(self.failure.outcome.cause)
        if self.verdict == "time-limit" and self.tests > 1:
            notes.append("Every answer before that was right.")
        if self.skipped:
            notes.append(f"Skipped {counted(self.skipped, 'test')} with grids over the maximum size.")
        return notes

    def fields(self) -> dict[str, Any]:
        """What `check --json` prints."""
        fields: dict[str, Any] = {"verdict": self.verdict, "tests": self.tests}
        if self.failure:
            got = self.failure.outcome.stdout.rstrip()
            half = _LONGEST_OUTPUT // 2
            fields |= {
                "input": self.problem.write(self.failure.grid).decode(),
                "expected": self.failure.expected,
                "got": got if len(got) <= _LONGEST_OUTPUT else f"{got[:half]}\n...\n{got[-half:]}",
                "hint": self.hint,
            }
        return fields

    @property
    def stderr(self) -> str:
        """Its end, where a traceback names the error."""
        return self.failure.outcome.stderr.rstrip()[-2 * _LONGEST_OUTPUT :] if self.failure else ""
