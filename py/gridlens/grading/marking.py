"""One file's mark: which problem it solves, how it does in each group of tests, and its report."""

from collections.abc import Sequence
from itertools import islice
from typing import Literal, NamedTuple

from gridlens.judge import checking
from gridlens.judge.case import Case
from gridlens.judge.dispatcher import Dispatcher
from gridlens.judge.orders import Judging, Outcome, Source
from gridlens.judge.problem import ProblemFault
from gridlens.judge.report import Report, bare_report, fault_report, report_on, with_failure, with_outcome
from gridlens.judge.rules import Rules
from gridlens.judge.sources import with_file_renamed
from gridlens.judge.submission import Submission
from gridlens.judge.verdicts import SLIP_VERDICTS, Tested, Verdict

_PROBES = 5
_FITS_NONE = "the program's output and file name do not show which problem it is for. Choose a problem to mark it."

GroupResult = Verdict | Literal["wrong-form"]


class Mark(NamedTuple):
    problem: str | None
    """None if neither the output nor the file's name shows the problem. The file then gets no mark."""
    groups: dict[str, GroupResult]
    reason: str
    """Why the file, or a group, was not judged."""
    report: Report
    is_explained: bool = True
    """While this is false, the failure has not been shrunk, and has no cause."""

    @property
    def cause(self) -> str | None:
        return self.report.hint.id if self.report.hint else None


class MarkedFile(NamedTuple):
    source: Source
    path: str
    mark: Mark

    def holds(self, source: Source) -> bool:
        return self.source._replace(name=source.name) == source

    def report_for(self, source: Source) -> Report:
        """A copy's report must not name the other student's file."""
        report = self.mark.report
        return report._replace(stderr=with_file_renamed(report.stderr, self.source.name, source.name))


def mark(
    source: Source, path: str, choices: Sequence[Rules], explains: bool = True, other: MarkedFile | None = None
) -> Judging[Mark]:
    """`choices` has the rules of each problem that it may be for. A copy of `other` gets its mark without a run."""
    is_copy = other and other.holds(source) and _named_in(other.path, choices) == _named_in(path, choices)
    if other and is_copy and not other.mark.reason:
        return other.mark._replace(report=other.report_for(source))
    dispatcher = Dispatcher()
    choices = [_timed_by(dispatcher, rules) for rules in choices]
    marked = yield from _mark(source, path, choices, dispatcher, explains)
    if marked.reason and marked.reason != _FITS_NONE and choices[0].in_browser:
        return marked._replace(reason=f"{marked.reason} You can try the gridlens grade command instead.")
    return marked


def explain(source: Source, marked: Mark, choices: Sequence[Rules], other: MarkedFile | None = None) -> Judging[Mark]:
    """The same mark, with the report that `check` gives."""
    if marked.is_explained:
        return marked
    if other and other.holds(source) and other.mark.is_explained and other.mark.problem == marked.problem:
        report = other.report_for(source)
    else:
        dispatcher, rules = Dispatcher(), next(each for each in choices if each.problem.name == marked.problem)
        report = yield from checking.check(Submission(source, _timed_by(dispatcher, rules), dispatcher))
    # A failure may not come again, and the report must still show why the mark was lost.
    return marked._replace(report=report if report.failure else marked.report, is_explained=True)


def marking_width(runners: int, programs: int) -> int:
    """How many tests one program may run side by side. A class keeps the runners busy with one each."""
    return max(1, runners // max(1, programs))


def _timed_by(dispatcher: Dispatcher, rules: Rules) -> Rules:
    """Hints have a budget of time, and waiting for other students' runs must not use it up."""
    return rules._replace(clock=lambda: dispatcher.seconds)


def _mark(source: Source, path: str, choices: Sequence[Rules], dispatcher: Dispatcher, explains: bool) -> Judging[Mark]:
    named = _named_in(path, choices)
    submission = Submission(source, named or choices[0], dispatcher)
    if refusal := (yield from checking.build(submission)):
        if refusal.verdict == "not-judged":
            return _mark_all(named, "not-judged", refusal.reason, refusal)
        return _mark_all(named, refusal.verdict, "" if named else _FITS_NONE, refusal)
    if chosen := (yield from _shown_by_running(submission, choices)) or named:
        try:
            return (yield from _test_groups(submission.afresh(chosen), explains))
        except ProblemFault as fault:
            return _mark_all(chosen, "not-judged", fault.reason, fault_report(chosen.problem.name, fault))
    return _mark_all(None, "not-judged", _FITS_NONE, bare_report(choices[0].problem.name, "not-judged", _FITS_NONE))


def _mark_all(rules: Rules | None, result: GroupResult, reason: str, report: Report) -> Mark:
    if not rules:
        return Mark(None, {}, reason, report)
    return Mark(rules.problem.name, dict.fromkeys(rules.problem.groups, result), reason, report)


def _named_in(path: str, choices: Sequence[Rules]) -> Rules | None:
    """A folder must have the problem's whole name, since a class's folder is often called "class"."""
    *folders, name = path.lower().split("/")
    fitting = [
        rules for rules in choices if any(word in name for word in (rules.problem.name, *rules.problem.nicknames))
    ]
    for folder in reversed(folders):
        fitting = fitting or [rules for rules in choices if rules.problem.name in folder]
    only = choices if len(choices) == 1 else fitting
    return only[0] if len(only) == 1 else None


def _shown_by_running(submission: Submission, choices: Sequence[Rules]) -> Judging[Rules | None]:
    """The problem that it gets most values right for, or else the only one whose kind of answer it prints."""
    if len(choices) == 1:
        return choices[0]
    fits = {}
    for rules in sorted(choices, key=lambda rules: rules != submission.rules):
        trial = submission.afresh(rules)
        probes = islice(rules.problem.telling_tests(), _PROBES)
        yield from trial.test(probes, forgives=lambda run: run.verdict != "time-limit")
        right = sum(run.passed or bool(run.misprint) for run in trial.tests)
        if right == _PROBES:
            return rules
        fits[rules] = right, any(run.comparison.is_plausible for run in trial.tests)
    best = [rules for rules, fit in fits.items() if fit == max(fits.values())]
    return best[0] if len(best) == 1 else None


def _test_groups(submission: Submission, explains: bool) -> Judging[Mark]:
    rules = submission.rules
    yield from rules.problem.prepare(submission.dispatcher)
    plan = submission.plan = checking.admitted_tests(rules.problem)
    by_size = [name for name, group in rules.problem.groups.items() if group.smaller]
    submission.largest_of = {case.group: case for case in plan if case.group in by_size}
    if not (run := (yield from checking.first_failure(submission, plan))):
        return _mark_all(rules, "accepted", "", report_on(submission, "accepted"))
    # Only a wrong answer or a crash takes many runs to explain.
    explains = explains or run.verdict not in SLIP_VERDICTS
    if explains:
        report = yield from checking.investigate(submission, run, _untried(submission))
    elif excuse := (yield from _browser_limit(submission, run)):
        report = with_outcome(report_on(submission, "not-judged"), excuse)
    else:
        report = with_failure(report_on(submission, run.verdict, run.case.group), run, None)
    if report.verdict == "not-judged":
        return _mark_all(rules, "not-judged", report.reason, report)
    return Mark(rules.problem.name, *(yield from _go_on_after(submission, run)), report, explains)


def _go_on_after(submission: Submission, run: Tested) -> Judging[tuple[dict[str, GroupResult], str]]:
    """The result of each group, and the reason if one is not judged."""
    failures: dict[Case, GroupResult] = {} if run.misprint else {run.case: run.verdict}
    results: dict[str, GroupResult] = {}
    reason = ""
    for name, group in submission.rules.problem.groups.items():
        if known := next((result for case, result in failures.items() if case.is_in(name)), None):
            results[name] = known
        elif group.smaller and results.get(group.smaller) == "time-limit":
            results[name] = "time-limit"
        else:
            results[name], failed, excuse = yield from _test_group(submission, name)
            failures |= {failed: results[name]} if failed else {}
            reason = reason or excuse
            if run.case.is_in(name) and results[name] == "accepted":
                results[name] = "wrong-form"
    return results, reason


def _untried(submission: Submission) -> list[Case]:
    return [case for case in submission.plan if case not in submission.tried]


def _test_group(submission: Submission, group: str) -> Judging[tuple[GroupResult, Case | None, str]]:
    """Also gives the case that failed, and the reason if it is not judged."""
    result: GroupResult = "accepted"

    def forgives(run: Tested) -> bool:
        nonlocal result
        result = "wrong-form"
        return run.misprint is not None

    run = yield from submission.test([case for case in _untried(submission) if case.is_in(group)], None, forgives)
    run = run or (yield from submission.test_accesses(case for case in submission.plan if case.is_in(group)))
    if not run:
        return result, None, ""
    if run.verdict == "not-judged":
        return run.verdict, run.case, run.outcome.cause
    if excuse := (yield from _browser_limit(submission, run)):
        return "not-judged", run.case, excuse.cause
    return run.verdict, run.case, ""


def _browser_limit(submission: Submission, run: Tested) -> Judging[Outcome | None]:
    """An "unsupported" outcome if only the browser's limits caused this failure."""
    checked = (yield from checking.rerun_checked(submission, run)) if submission.rules.in_browser else None
    return checked if checked and checked.ending == "unsupported" else None
