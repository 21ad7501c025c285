"""The result of a check, and its wording, which the page and the command line share."""

from typing import Literal, NamedTuple, TypedDict

from gridlens.checking.judging import Judged, Verdict, is_over_memory, is_over_time
from gridlens.errors import counted
from gridlens.grid import Grid
from gridlens.problems import Problem
from gridlens.problems.diagnosis import Hint

Shrinking = Literal["finished", "out-of-time", "not-tried"]

_LONGEST_OUTPUT = 2000
_MOST_CELLS_TO_FOLLOW = 400
_SLOWER_IN_BROWSER = "Programs run slower in a browser, so the command may find it fast enough."
_NAMES: dict[Verdict, str] = {
    "accepted": "Accepted",
    "wrong-answer": "Wrong answer",
    "time-limit": "Time limit",
    "runtime-error": "Runtime error",
    "memory-limit": "Memory limit",
    "compile-error": "Compile error",
}
_SHRINKING: dict[Shrinking, str] = {
    "finished": "Shrinking finished at {size}.",
    "out-of-time": "Shrinking ran out of time at {size}, so a smaller failing grid may exist.",
    "not-tried": "The grid is {size}, and was not shrunk.",
}


def size_of(grid: Grid) -> str:
    return f"{grid.rows} x {grid.columns}"


class _FailureFields(TypedDict, total=False):
    input: str
    expected: str
    got: str
    hint: str | None


class Fields(_FailureFields):
    """What `check --json` prints."""

    verdict: Verdict
    tests: int
    cpu_seconds: float | None
    memory_mib: float | None
    cause: str | None
    line: int | None


class Report(NamedTuple):
    problem: Problem
    verdict: Verdict
    tests: int
    """How many ran, the failing one included."""
    skipped: int = 0
    failure: Judged | None = None
    """None for an accepted solution, and for one that did not compile."""
    case: str = ""
    """The name of the test that failed first, where a suite ran."""
    shrinking: Shrinking = "not-tried"
    hint: Hint | None = None
    remarks: tuple[str, ...] = ()
    stderr: str = ""
    line: int | None = None
    cpu_seconds: float | None = None
    """The slowest test's."""
    memory_mib: float | None = None
    largest_passed: tuple[int, int] | None = None
    in_browser: bool = False

    @property
    def name(self) -> str:
        return _NAMES[self.verdict]

    @property
    def title(self) -> str:
        return f"{self.name}: {counted(self.tests, 'test')} passed" if self.verdict == "accepted" else self.name

    @property
    def got(self) -> str:
        """What the failing run printed, without the middle of a long output."""
        got = self.failure.outcome.stdout.rstrip() if self.failure else ""
        half = _LONGEST_OUTPUT // 2
        return got if len(got) <= _LONGEST_OUTPUT else f"{got[:half]}\n...\n{got[-half:]}"

    @property
    def explanation(self) -> list[str]:
        """Why the expected answer is right."""
        run = self.failure
        if not run or (run.verdict != "wrong-answer" and len(run.grid.cells) > _MOST_CELLS_TO_FOLLOW):
            return []
        return self.problem.diagnosis.explanation_lines(run.grid, run.answer, run.printed, self.hint)

    def notes(self) -> list[str]:
        """None of them gives the answer or the cause away."""
        notes = []
        if self.failure and self.case:
            size = size_of(self.failure.grid)
            notes.append(f"Passed {counted(self.tests - 1, 'test')}, then failed on {self.case}.")
            notes.append(_SHRINKING[self.shrinking].format(size=size))
        notes += self.remarks
        if self.verdict in ("time-limit", "memory-limit") and self.largest_passed:
            rows, columns = self.largest_passed
            notes.append(f"Every answer before that was right. The largest grid passed was {rows} x {columns}.")
        if self.skipped:
            notes.append(f"Skipped {counted(self.skipped, 'test')} with grids over the maximum size.")
        return [*notes, *self._usage()]

    def _usage(self) -> list[str]:
        problem, notes = self.problem, []
        if self.cpu_seconds is not None:
            kind = "in this browser" if self.in_browser else "of CPU time"
            relation = "over" if is_over_time(problem, self.cpu_seconds) else "within"
            limit = f"the contest's {problem.contest_seconds:g} s"
            notes.append(f"Slowest test: {self.cpu_seconds:.2f} s {kind}, {relation} {limit}.")
        timed_out_late = (
            self.failure and self.verdict == "time-limit" and len(self.failure.grid.cells) > _MOST_CELLS_TO_FOLLOW
        )
        if self.in_browser and (
            timed_out_late or (self.verdict == "accepted" and is_over_time(problem, self.cpu_seconds))
        ):
            notes.append(_SLOWER_IN_BROWSER)
        if self.memory_mib is not None:
            relation = "over" if is_over_memory(problem, self.memory_mib) else "within"
            notes.append(
                f"Peak memory: {self.memory_mib:.1f} MiB, {relation} the contest's {problem.contest_memory_mib} MiB."
            )
        return notes

    def with_fault(self, line: int | None, sentence: str) -> "Report":
        """Adds what a sanitized rerun of the failing input found. A hint that is already there keeps its id."""
        hint = (
            Hint(self.hint.id, f"{sentence} {self.hint.text}") if self.hint else Hint("undefined-behaviour", sentence)
        )
        return self._replace(line=line, hint=hint)

    def fields(self) -> Fields:
        failure = _FailureFields()
        if self.failure:
            failure = {
                "input": self.problem.write(self.failure.grid).decode(),
                "expected": self.failure.expected,
                "got": self.got,
                "hint": self.hint.text if self.hint else None,
            }
        return {
            "verdict": self.verdict,
            "tests": self.tests,
            **failure,
            "cpu_seconds": self.cpu_seconds,
            "memory_mib": self.memory_mib,
            "cause": self.hint.id if self.hint else None,
            "line": self.line,
        }
