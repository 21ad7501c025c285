"""The result of a check, worded once for the page and the command. It is plain data, so it can cross and be stored."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple, get_args

from gridlens.errors import counted
from gridlens.grids.diagnosis import Hint
from gridlens.grids.grid import Grid
from gridlens.grids.registry import GridProblem
from gridlens.grids.suite import Group, cases
from gridlens.judge.orders import Ending, Outcome
from gridlens.judge.submission import Submission
from gridlens.judge.verdicts import Judged, Verdict

MOST_CELLS_TO_FOLLOW = 400
_LONGEST_OUTPUT = 2000
_LONGEST_STDERR = 4000
VERDICT_NAMES: dict[Verdict, str] = {
    "accepted": "Accepted",
    "wrong-answer": "Wrong answer",
    "time-limit": "Time limit",
    "runtime-error": "Runtime error",
    "memory-limit": "Memory limit",
    "compile-error": "Compile error",
    "not-judged": "Not judged",
}


class Failure(NamedTuple):
    grid: Grid
    input: bytes
    ending: Ending
    got: str
    """Without the middle of a long output."""
    # The rest gives the answer away.
    expected: str
    explanation: Mapping[str, object]
    """The problem's own `Explanation`, for drawing."""
    explanation_lines: list[str]


class GroupTally(NamedTuple):
    group: Group
    tests: int
    passed: int
    has_failed: bool


class Report(NamedTuple):
    problem: str
    verdict: Verdict
    name: str
    """The verdict in words."""
    reason: str
    """How a failing run or build ended, or why there is no verdict."""
    tests: int
    """How many ran, the failing one included."""
    skipped: int
    groups: list[GroupTally]
    cpu_seconds: float | None
    """The slowest test's."""
    memory_mib: float | None
    largest_passed: tuple[int, int] | None
    notes: list[str]
    """None of them gives the answer or the cause away."""
    stderr: str
    line: int | None
    failure: Failure | None
    hint: Hint | None

    @property
    def title(self) -> str:
        return f"{self.name}: {counted(self.tests, 'test')} passed" if self.verdict == "accepted" else self.name

    def fields(self) -> dict[str, object]:
        """What `check --json` prints."""
        details: dict[str, object] = {"hint": self.reason} if self.verdict == "not-judged" else {}
        if failure := self.failure:
            details = {"input": failure.input.decode(), "expected": failure.expected, "got": failure.got}
            details["hint"] = self.hint and self.hint.text
        return {
            "verdict": self.verdict,
            "tests": self.tests,
            "skipped": self.skipped,
            **details,
            "cpu_seconds": self.cpu_seconds,
            "memory_mib": self.memory_mib,
            "cause": self.hint and self.hint.id,
            "line": self.line,
        }


def bare_report(problem: GridProblem, verdict: Verdict, reason: str = "") -> Report:
    """Where nothing ran."""
    name = VERDICT_NAMES[verdict]
    return Report(problem.name, verdict, name, reason, 0, 0, [], None, None, None, [], "", None, None, None)


def report_on(submission: Submission, verdict: Verdict, failed_group: Group | None = None) -> Report:
    rules = submission.rules
    skipped = sum(not rules.admits(case.side) for case in cases(rules.problem, rules.seed)) if submission.plan else 0
    report = bare_report(rules.problem, verdict)._replace(
        tests=submission.count,
        skipped=skipped,
        groups=tally(submission, failed_group),
        cpu_seconds=submission.cpu_seconds,
        memory_mib=submission.memory_mib,
        largest_passed=submission.largest_passed,
    )
    if verdict == "accepted" and skipped:
        report = report._replace(name=f"Accepted up to {rules.max_size} x {rules.max_size}")
    return report._replace(notes=_notes(submission, report))


def tally(submission: Submission, failed_group: Group | None = None) -> list[GroupTally]:
    planned = Counter(case.group for case in submission.plan)
    return [
        GroupTally(group, planned[group], min(submission.passed[group], planned[group]), group == failed_group)
        for group in get_args(Group)
        if planned[group]
    ]


def with_outcome(report: Report, outcome: Outcome) -> Report:
    # A compiler's first error is the one that matters, and a traceback names its error last.
    stderr = outcome.stderr.rstrip()
    stderr = stderr[-_LONGEST_STDERR:] if report.failure else stderr[:_LONGEST_STDERR]
    return report._replace(reason=outcome.cause, stderr=stderr, line=outcome.line)


def with_failure(report: Report, problem: GridProblem, run: Judged, hint: Hint | None) -> Report:
    got, half = run.outcome.stdout.rstrip(), _LONGEST_OUTPUT // 2
    is_worth_words = run.verdict == "wrong-answer" or len(run.grid.cells) <= MOST_CELLS_TO_FOLLOW
    facts = run.grid, run.answer, run.printed, hint
    failure = Failure(
        run.grid,
        problem.write(run.grid),
        run.outcome.ending,
        got if len(got) <= _LONGEST_OUTPUT else f"{got[:half]}\n...\n{got[-half:]}",
        run.expected,
        problem.diagnosis.explanation(*facts),
        problem.diagnosis.explanation_lines(*facts) if is_worth_words else [],
    )
    return with_outcome(report._replace(failure=failure, hint=hint), run.outcome)


def _notes(submission: Submission, report: Report) -> list[str]:
    notes, limits, in_browser = [], submission.limits, submission.rules.in_browser
    if report.verdict in ("time-limit", "memory-limit") and report.largest_passed:
        rows, columns = report.largest_passed
        notes.append(f"Every answer before that was right. The largest grid passed was {rows} x {columns}.")
    if report.skipped:
        notes.append(f"Skipped {counted(report.skipped, 'test')} with grids over the maximum size.")
    if report.cpu_seconds is not None:
        kind = "in this browser" if in_browser else "of CPU time"
        notes.append(f"Slowest test: {report.cpu_seconds:.2f} s {kind}, of {limits.seconds:g} s allowed.")
    if report.memory_mib is not None:
        notes.append(f"Peak memory: {report.memory_mib:.1f} MiB, of {limits.memory_mib:g} MiB allowed.")
    if in_browser and report.verdict in ("accepted", "time-limit"):
        judges = submission.rules._replace(in_browser=False, time_limit=None).limits(submission.source.language)
        notes.append(
            "A browser is slower than a judge, and cannot measure CPU time or memory as one does. "
            f"The command holds this language to {judges.seconds:g} s and {judges.memory_mib:g} MiB."
        )
    return notes
