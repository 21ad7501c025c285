"""The result of a check, worded once for the page and the command. It is plain data, so it can be sent and stored."""

from collections import Counter
from typing import NamedTuple

from gridlens.errors import counted
from gridlens.judge.hints import Hint
from gridlens.judge.orders import Ending, Outcome
from gridlens.judge.problem import ProblemFault
from gridlens.judge.submission import Submission
from gridlens.judge.verdicts import SLIP_VERDICTS, Tested, Verdict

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
    input: bytes
    dimensions: str
    ending: Ending
    got: str
    """Without the middle of a long output. So is `expected`."""
    may_be_a_slip: bool
    """A fix is worth looking for."""
    # The rest gives the answer away.
    expected: str
    explanation_lines: list[str]
    picture: object
    """What the page draws, or None where the problem has no picture."""


class GroupTally(NamedTuple):
    group: str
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
    """The time of the slowest test."""
    memory_mib: float | None
    largest_passed: str | None
    """The dimensions of the largest test passed."""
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
            details = {
                "input": failure.input.decode(errors="replace"),
                "expected": failure.expected,
                "got": failure.got,
            }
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


def bare_report(problem: str, verdict: Verdict, reason: str = "") -> Report:
    """A report for a check in which nothing ran."""
    name = VERDICT_NAMES[verdict]
    return Report(problem, verdict, name, reason, 0, 0, [], None, None, None, [], "", None, None, None)


def fault_report(problem: str, fault: ProblemFault) -> Report:
    return bare_report(problem, "not-judged", fault.reason)._replace(stderr=fault.details.rstrip()[:_LONGEST_STDERR])


def evidence(submission: Submission) -> str:
    """A sentence, or nothing where the problem's tests were designed to be enough."""
    kinds = [counted(number, origin) for origin, number in submission.origins.items() if origin]
    return f"This is based on {' and '.join(kinds)}." if kinds else ""


def report_on(submission: Submission, verdict: Verdict, failed_group: str | None = None) -> Report:
    problem = submission.rules.problem
    too_large = sum(not problem.admits(case) for case in problem.tests) if submission.plan else 0
    report = bare_report(problem.name, verdict)._replace(
        tests=submission.count,
        skipped=too_large + submission.unanswered,
        groups=tally(submission, failed_group),
        cpu_seconds=submission.cpu_seconds,
        memory_mib=submission.memory_mib,
        largest_passed=submission.largest_passed.dimensions if submission.largest_passed else None,
    )
    if verdict == "accepted" and too_large:
        report = report._replace(name=f"Accepted up to {problem.size_limit}")
    return report._replace(notes=_notes(submission, report))


def tally(submission: Submission, failed_group: str | None = None) -> list[GroupTally]:
    planned = Counter(case.group for case in submission.plan)
    return [
        GroupTally(group, planned[group], min(submission.passed[group], planned[group]), group == failed_group)
        for group in submission.rules.problem.groups
        if planned[group]
    ]


def with_outcome(report: Report, outcome: Outcome) -> Report:
    # A compiler's first error is the one that matters, and a traceback names its error last.
    stderr = outcome.stderr.rstrip()
    stderr = stderr[-_LONGEST_STDERR:] if report.failure else stderr[:_LONGEST_STDERR]
    return report._replace(reason=outcome.cause, stderr=stderr, line=outcome.line)


def with_failure(report: Report, run: Tested, hint: Hint | None) -> Report:
    case, outcome = run.case, run.outcome
    got, expected = _abridged(outcome.stdout.rstrip()), _abridged(run.comparison.expected)
    may_be_a_slip = run.verdict in SLIP_VERDICTS and not (hint and hint.id == "other-problem")
    lines, picture = case.explain(outcome, hint)
    failure = Failure(case.input, case.dimensions, outcome.ending, got, may_be_a_slip, expected, lines, picture)
    return with_outcome(report._replace(failure=failure, hint=hint), outcome)


def _abridged(text: str) -> str:
    half = _LONGEST_OUTPUT // 2
    return text if len(text) <= _LONGEST_OUTPUT else f"{text[:half]}\n...\n{text[-half:]}"


def _notes(submission: Submission, report: Report) -> list[str]:
    notes, limits, in_browser = [], submission.limits, submission.rules.in_browser
    rules = submission.rules
    if report.verdict == "accepted" and (sentence := evidence(submission)):
        notes.append(sentence)
    if report.verdict in ("time-limit", "memory-limit") and (largest := submission.largest_passed):
        notes.append(f"Every answer until then was right. The largest {largest.noun} passed was {largest.dimensions}.")
    if too_large := report.skipped - submission.unanswered:
        notes.append(f"Skipped {counted(too_large, 'test')} over the maximum size.")
    if submission.unanswered:
        notes.append(
            f"Skipped {counted(submission.unanswered, 'input')} on which {rules.problem.answer_source} was too slow."
        )
    if report.cpu_seconds is not None:
        kind = "in this browser" if in_browser else "of CPU time"
        notes.append(f"Slowest test: {report.cpu_seconds:.2f} s {kind}, of {limits.seconds:g} s allowed.")
    if report.memory_mib is not None:
        notes.append(f"Peak memory: {report.memory_mib:.1f} MiB, of {limits.memory_mib:g} MiB allowed.")
    if in_browser and report.verdict in ("accepted", "time-limit"):
        judges = submission.rules._replace(in_browser=False, time_limit=None).limits(submission.source.language)
        notes.append(
            "A browser is slower than a judge, and cannot measure CPU time or memory as one does. "
            f"For this language, the gridlens command allows {judges.seconds:g} s and {judges.memory_mib:g} MiB."
        )
    return notes + rules.problem.notes(rules.held_as(submission.source.language))
