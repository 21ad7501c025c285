"""The one judge, from a source to its report: test, then shrink, then diagnose.

Each step is a generator that gives `Orders` and does no I/O, so the command and the page share all of it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, takewhile
from typing import NamedTuple

from gridlens.errors import counted
from gridlens.grids import hints
from gridlens.grids.grid import Grid, size_of
from gridlens.grids.hints.investigation import Investigation
from gridlens.grids.registry import GridProblem
from gridlens.grids.suite import Case, cases, search_cases
from gridlens.judge.browser_limits import find_browser_limit
from gridlens.judge.faults import find_fault
from gridlens.judge.orders import Judging, Outcome
from gridlens.judge.report import (
    MOST_CELLS_TO_FOLLOW,
    Report,
    bare_report,
    report_on,
    with_failure,
    with_outcome,
)
from gridlens.judge.submission import Failed, Submission
from gridlens.judge.verdicts import Judged, Verdict, judge

# An endless loop can come from a missing return or a bad index, but a run that is only slow would not end.
_BRIEF_RERUN_SECONDS = 2
_LANGUAGES_WITH_CHECKED_BUILD = ("c", "cpp", "rust")
_SHRINKING = {
    "finished": "Shrinking finished at {size}.",
    "out-of-time": "Shrinking ran out of time at {size}, so a smaller failing grid may exist.",
    "not-tried": "The grid is {size}, and was not shrunk.",
}

Preview = Callable[[Report], None]
"""Gets a wrong answer's report while the faulty line is still being looked for."""


class Counterexample(NamedTuple):
    """How the version before failed."""

    grid: Grid
    verdict: Verdict
    got: str


def check(
    submission: Submission,
    last: Counterexample | None = None,
    search_seconds: float = 0,
    preview: Preview | None = None,
) -> Judging[Report]:
    """The last counterexample, the fixed tests, and then fresh grids."""
    rules = submission.rules
    submission.plan = admitted_cases(submission)
    if refusal := (yield from build(submission)):
        return refusal
    if last and (report := (yield from _retry(submission, last, preview))):
        return report
    if failed := (yield from first_failure(submission, submission.plan)):
        untried = submission.plan[submission.plan.index(failed[0]) + 1 :]
        return (yield from investigate(submission, failed, untried, preview))
    return (yield from search(submission, search_cases(rules.problem, rules.seed), search_seconds, preview))


def search(
    submission: Submission, fresh: Iterator[Case], seconds: float, preview: Preview | None = None
) -> Judging[Report]:
    """Fresh grids, until the time is up."""
    if refusal := (yield from build(submission)):
        return refusal
    rules, start = submission.rules, submission.rules.clock()
    in_time = takewhile(lambda _: rules.clock() - start < seconds, fresh if seconds else ())
    admitted = (case for case in in_time if rules.admits(case.side))
    if failed := (yield from submission.test(admitted, lambda: (rules.clock() - start) / seconds)):
        return (yield from investigate(submission, failed, (), preview))
    return report_on(submission, "accepted")


def check_grid(submission: Submission, grid: Grid) -> Judging[Report]:
    """One grid, which is the one reported. Other grids run only to find the cause of a failure."""
    if refusal := (yield from build(submission)):
        return refusal
    if failed := (yield from first_failure(submission, [Case.of(submission.rules.problem, "", grid)])):
        return (yield from investigate(submission, failed, admitted_cases(submission), shrinks=False))
    return report_on(submission, "accepted")


def check_output(problem: GridProblem, grid: Grid, outcome: Outcome, decimal: bool) -> Report:
    """A run that happened elsewhere, so there is no program to experiment on."""
    run = judge(problem, grid, outcome, decimal)
    report = bare_report(problem, run.verdict)._replace(tests=1)
    return report if run.passed else with_failure(report, problem, run, hints.proven_by_one_run(problem, run, decimal))


def admitted_cases(submission: Submission) -> list[Case]:
    rules = submission.rules
    return [case for case in cases(rules.problem, rules.seed) if rules.admits(case.side)]


def build(submission: Submission) -> Judging[Report | None]:
    """A report, if there is no program to run."""
    # The page's compiler would hold up an early verdict, so there the checked build is ordered later.
    if not submission.rules.in_browser:
        submission.order_builds()
    built = yield from submission.build()
    if built.ending == "finished":
        return None
    verdict: Verdict = "compile-error" if built.ending == "not-compiled" else "not-judged"
    return with_outcome(bare_report(submission.rules.problem, verdict), built)


def first_failure(submission: Submission, chosen: Sequence[Case]) -> Judging[Failed | None]:
    return (yield from submission.test(chosen)) or (yield from submission.test_accesses(chosen))


def rerun_checked(submission: Submission, run: Judged) -> Judging[Outcome | None]:
    """What the checked build says of a failure. It is "unsupported" only if the failure is not the solution's."""
    checked = run.outcome if run.build == "checked" else None
    if not checked and submission.source.language in _LANGUAGES_WITH_CHECKED_BUILD:
        patience = [_BRIEF_RERUN_SECONDS] if run.verdict == "time-limit" else []
        checked = yield from submission.run_checked(run.grid, *patience)
    if submission.rules.in_browser and (limit := (yield from find_browser_limit(submission, run, checked))):
        return limit
    return checked if checked and checked.ending != "unsupported" else None


def investigate(
    submission: Submission,
    failed: Failed,
    untried: Sequence[Case],
    preview: Preview | None = None,
    shrinks: bool = True,
) -> Judging[Report]:
    """Shrinks a failure, and looks for its cause and its line. `untried` are tests that may fail too."""
    (case, run), rules = failed, submission.rules
    if run.verdict == "not-judged":
        return with_outcome(report_on(submission, "not-judged"), run.outcome)

    report, investigation = report_on(submission, run.verdict, case.group), Investigation(submission, run)
    notes = [f"Passed {counted(submission.passed.total(), 'test')}, then failed on {case.name}."] if case.name else []
    if shrinks:
        shrinking = yield from investigation.shrink(untried)
        run = investigation.failure
        notes.append(_SHRINKING[shrinking].format(size=size_of(run.grid)))
    hint = None
    if run.build == "plain":
        notes += yield from investigation.repeat()
        more_cases: Iterable[Case] = chain(untried, search_cases(rules.problem, rules.seed + 1))
        hint = yield from hints.find_cause(investigation, more_cases)
    report = with_failure(report._replace(notes=notes + report.notes), rules.problem, run, hint)

    if hint and hint.id == "other-problem":
        return report._replace(line=None)
    if preview and run.verdict == "wrong-answer":
        preview(report)
    checked = yield from rerun_checked(submission, run)
    if checked and checked.ending == "unsupported":
        return with_outcome(report_on(submission, "not-judged"), checked)
    if checked and (fault := find_fault(checked.stderr, submission.source.name)):
        return report._replace(line=report.line or fault.line, hint=hints.with_fault(hint, fault))
    return report


def _retry(submission: Submission, last: Counterexample, preview: Preview | None) -> Judging[Report | None]:
    """The grid stays the same while its bug does. A new failure is shrunk or, on a large grid, left to the tests."""
    if not submission.rules.admits(max(last.grid.rows, last.grid.columns)):
        return None
    trial = submission.afresh()
    failed = yield from trial.test([Case.of(submission.rules.problem, "", last.grid)])
    if not failed or failed[1].verdict != last.verdict:
        return None
    is_new = failed[1].outcome.stdout.rstrip() != last.got
    if is_new and len(last.grid.cells) > MOST_CELLS_TO_FOLLOW:
        return None
    report = yield from investigate(trial, failed, submission.plan, preview, shrinks=is_new)
    return report._replace(notes=["It also fails on the last counterexample, which was tried first.", *report.notes])
