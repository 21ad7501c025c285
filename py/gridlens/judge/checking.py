"""The one judge, from a source to its report: test, then shrink, then diagnose.

Each step is a generator that gives `Orders` and does no I/O, so the command and the page share all of it.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from itertools import takewhile
from typing import Concatenate, NamedTuple, ParamSpec

from gridlens.errors import counted
from gridlens.judge.browser_limits import find_browser_limit
from gridlens.judge.case import MOST_VALUES_TO_READ, Case
from gridlens.judge.faults import find_fault
from gridlens.judge.investigation import Investigation
from gridlens.judge.orders import Judging, Outcome
from gridlens.judge.problem import Problem, ProblemFault
from gridlens.judge.report import Report, bare_report, fault_report, report_on, with_failure, with_outcome
from gridlens.judge.submission import Submission
from gridlens.judge.verdicts import SLIP_VERDICTS, Tested, Verdict

# An endless loop can come from a missing return or a bad index, but a run that is only slow would not end.
_BRIEF_RERUN_SECONDS = 2
_LANGUAGES_WITH_CHECKED_BUILD = ("c", "cpp", "rust")
_SHRINKING = {
    "finished": "The smallest failing {noun} found is {size}.",
    "out-of-time": "The search for a smaller failing {noun} ran out of time at {size}, so one may still exist.",
    "not-tried": "The failing {noun} is {size}. Gridlens did not look for a smaller one.",
}

Preview = Callable[[Report], None]
"""Gets a wrong answer's report while the faulty line is still being looked for."""


class Counterexample(NamedTuple):
    """How the previous version of the solution failed."""

    input: bytes
    verdict: Verdict
    got: str


_Rest = ParamSpec("_Rest")
_Check = Callable[Concatenate[Submission, _Rest], Judging[Report]]


def _reporting_faults(steps: _Check[_Rest]) -> _Check[_Rest]:
    @wraps(steps)
    def guarded(submission: Submission, /, *more: _Rest.args, **named: _Rest.kwargs) -> Judging[Report]:
        try:
            return (yield from steps(submission, *more, **named))
        except ProblemFault as fault:
            return fault_report(submission.rules.problem.name, fault)

    return guarded


@_reporting_faults
def check(
    submission: Submission,
    last: Counterexample | None = None,
    search_seconds: float = 0,
    preview: Preview | None = None,
) -> Judging[Report]:
    """Runs the last counterexample, the fixed tests, and then fresh ones."""
    problem = submission.rules.problem
    submission.plan = admitted_tests(problem)
    if refusal := (yield from build(submission)):
        return refusal
    if last and (report := (yield from _retry(submission, last, preview))):
        return report
    if failed := (yield from first_failure(submission, submission.plan)):
        untried = submission.plan[submission.plan.index(failed.case) + 1 :]
        return (yield from investigate(submission, failed, untried, preview))
    return (yield from search(submission, problem.fresh_cases(), search_seconds, preview))


@_reporting_faults
def search(
    submission: Submission, fresh: Iterator[Case], seconds: float, preview: Preview | None = None
) -> Judging[Report]:
    """Runs fresh cases until the time is up."""
    if refusal := (yield from build(submission)):
        return refusal
    rules, start = submission.rules, submission.rules.clock()
    in_time = takewhile(lambda _: rules.clock() - start < seconds, fresh if seconds else ())
    admitted = filter(rules.problem.admits, in_time)
    if failed := (yield from submission.test(admitted, lambda: (rules.clock() - start) / seconds)):
        return (yield from investigate(submission, failed, (), preview))
    return report_on(submission, "accepted")


@_reporting_faults
def check_case(submission: Submission, case: Case) -> Judging[Report]:
    """Judges one case. Other cases run only to find the cause of a failure."""
    if refusal := (yield from build(submission)):
        return refusal
    if failed := (yield from first_failure(submission, [case])):
        return (yield from investigate(submission, failed, admitted_tests(submission.rules.problem), shrinks=False))
    return report_on(submission, "accepted")


def admitted_tests(problem: Problem) -> list[Case]:
    return list(filter(problem.admits, problem.tests))


def build(submission: Submission) -> Judging[Report | None]:
    """Builds the solution. Returns a report only if that fails."""
    # The page's compiler would delay an early verdict, so there the checked build starts later.
    if not submission.rules.in_browser:
        submission.order_builds()
    built = yield from submission.build()
    if built.ending == "finished":
        return None
    verdict: Verdict = "compile-error" if built.ending == "not-compiled" else "not-judged"
    return with_outcome(bare_report(submission.rules.problem.name, verdict), built)


def first_failure(submission: Submission, chosen: Sequence[Case]) -> Judging[Tested | None]:
    failed = yield from submission.test(chosen)
    if submission.unanswered and not submission.count:
        raise ProblemFault(f"No input has an answer, since {submission.rules.problem.answer_source} was too slow.")
    return failed or (yield from submission.test_accesses(chosen))


def rerun_checked(submission: Submission, run: Tested) -> Judging[Outcome | None]:
    """What the checked build says of a failure. It is "unsupported" only if the failure is not the solution's."""
    checked = run.outcome if run.build == "checked" else None
    if not checked and submission.source.language in _LANGUAGES_WITH_CHECKED_BUILD:
        patience = [_BRIEF_RERUN_SECONDS] if run.verdict == "time-limit" else []
        checked = yield from submission.run_checked(run.case, *patience)
    if submission.rules.in_browser and (limit := (yield from find_browser_limit(submission, run, checked))):
        return limit
    return checked if checked and checked.ending != "unsupported" else None


def investigate(
    submission: Submission,
    run: Tested,
    untried: Sequence[Case],
    preview: Preview | None = None,
    shrinks: bool = True,
) -> Judging[Report]:
    """Shrinks a failure, and looks for its cause and its line. `untried` are tests that may fail too."""
    case = run.case
    if run.verdict == "not-judged":
        return with_outcome(report_on(submission, "not-judged"), run.outcome)

    report, investigation = report_on(submission, run.verdict, case.group), Investigation(submission, run)
    notes = [f"Passed {counted(submission.passed.total(), 'test')}, then failed on {case.name}."] if case.name else []
    if shrinks:
        try:
            shrinking = yield from investigation.shrink(untried)
            notes.append(_SHRINKING[shrinking].format(size=investigation.failure.case.dimensions, noun=case.noun))
        except ProblemFault as fault:
            size = investigation.failure.case.dimensions
            notes.append(f"The search for a smaller failing {case.noun} stopped at {size}. {fault.reason}")
        run = investigation.failure
    hint = None
    if run.build == "plain":
        notes += yield from investigation.repeat()
        hint = yield from submission.rules.problem.find_cause(investigation, untried)
        hint = hint and hint.for_language(submission.source.language)
    report = with_failure(report._replace(notes=notes + report.notes), run, hint)

    if hint and hint.id == "other-problem":
        return report._replace(line=None)
    if preview and run.verdict == "wrong-answer":
        preview(report)
    checked = yield from rerun_checked(submission, run)
    if checked and checked.ending == "unsupported":
        return with_outcome(report_on(submission, "not-judged"), checked)
    if checked and (found := find_fault(checked.stderr, submission.source.name)):
        return report._replace(line=report.line or found.line, hint=found.hint(hint))
    return report


def _retry(submission: Submission, last: Counterexample, preview: Preview | None) -> Judging[Report | None]:
    """Reports the same input while the output is unchanged. A new failure is shrunk or, if large, left to the tests."""
    problem = submission.rules.problem
    # Retrying an input that timed out would only make the user wait sooner.
    case = problem.case_of(last.input) if last.verdict in SLIP_VERDICTS else None
    if not case or not problem.admits(case):
        return None
    trial = submission.afresh()
    failed = yield from trial.test([case])
    if not failed or failed.verdict != last.verdict:
        return None
    is_new = failed.outcome.stdout.rstrip() != last.got
    if is_new and case.size > MOST_VALUES_TO_READ:
        return None
    report = yield from investigate(trial, failed, submission.plan, preview, shrinks=is_new)
    note = f"The program still fails on the {case.noun} from the last check, which was tried first."
    return report._replace(notes=[note, *report.notes])
