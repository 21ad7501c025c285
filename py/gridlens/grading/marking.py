"""One file's mark: which problem it solves, its report as `check` gives it, and how it does in each group of tests."""

from collections.abc import Sequence
from itertools import islice
from typing import Literal, NamedTuple

from gridlens.judge import checking
from gridlens.judge.case import Case
from gridlens.judge.dispatcher import Dispatcher
from gridlens.judge.orders import Judging, Source
from gridlens.judge.problem import ProblemFault
from gridlens.judge.report import Report, bare_report, fault_report, report_on
from gridlens.judge.rules import Rules
from gridlens.judge.submission import Submission
from gridlens.judge.verdicts import Tested, Verdict

_PROBES = 5
_FITS_NONE = "neither its output nor its name shows which problem it is for. To mark it, choose its problem."

GroupResult = Verdict | Literal["wrong-form"]


class Mark(NamedTuple):
    problem: str | None
    """None if neither its output nor its name tells, and then it gets no mark."""
    groups: dict[str, GroupResult]
    reason: str
    """Why the file, or a group, was not judged."""
    report: Report

    @property
    def cause(self) -> str | None:
        return self.report.hint.id if self.report.hint else None


def mark(source: Source, path: str, choices: Sequence[Rules]) -> Judging[Mark]:
    """`choices` has the rules of each problem that it may be for."""
    # Hints have a budget of time, and waiting for other students' runs must not use it up.
    dispatcher = Dispatcher()
    choices = [rules._replace(clock=lambda: dispatcher.seconds) for rules in choices]
    marked = yield from _mark(source, path, choices, dispatcher)
    if marked.reason and marked.reason != _FITS_NONE and choices[0].in_browser:
        return marked._replace(reason=f"{marked.reason} The command gridlens grade can judge it.")
    return marked


def marking_width(runners: int, programs: int) -> int:
    """How many tests one program may run side by side. A class keeps the runners busy with one each."""
    return max(1, runners // max(1, programs))


def _mark(source: Source, path: str, choices: Sequence[Rules], dispatcher: Dispatcher) -> Judging[Mark]:
    named = _named_in(path, choices)
    submission = Submission(source, named or choices[0], dispatcher)
    if refusal := (yield from checking.build(submission)):
        if refusal.verdict == "not-judged":
            return _mark_all(named, "not-judged", refusal.reason, refusal)
        return _mark_all(named, refusal.verdict, "" if named else _FITS_NONE, refusal)
    if chosen := (yield from _shown_by_running(submission, choices)) or named:
        try:
            return (yield from _test_groups(submission.afresh(chosen)))
        except ProblemFault as fault:
            return _mark_all(chosen, "not-judged", fault.reason, fault_report(chosen.problem.name, fault))
    return _mark_all(None, "not-judged", _FITS_NONE, bare_report(choices[0].problem.name, "not-judged", _FITS_NONE))


def _mark_all(rules: Rules | None, result: GroupResult, reason: str, report: Report) -> Mark:
    if not rules:
        return Mark(None, {}, reason, report)
    return Mark(rules.problem.name, dict.fromkeys(rules.problem.groups, result), reason, report)


def _named_in(path: str, choices: Sequence[Rules]) -> Rules | None:
    """A folder must have the problem's whole name, since many a class is in one called "class"."""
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


def _test_groups(submission: Submission) -> Judging[Mark]:
    rules = submission.rules
    yield from rules.problem.prepare(submission.dispatcher)
    plan = submission.plan = checking.admitted_tests(rules.problem)
    if not (run := (yield from checking.first_failure(submission, plan))):
        return _mark_all(rules, "accepted", "", report_on(submission, "accepted"))
    untried = plan[plan.index(run.case) + 1 :]
    report = yield from checking.investigate(submission, run, untried)
    if report.verdict == "not-judged":
        return _mark_all(rules, "not-judged", report.reason, report)

    failures: dict[Case, GroupResult] = {} if run.misprint else {run.case: run.verdict}
    untried = untried if run.build == "plain" else []
    results: dict[str, GroupResult] = {}
    reason = ""
    for name, group in rules.problem.groups.items():
        if known := next((result for case, result in failures.items() if case.is_in(name)), None):
            results[name] = known
        elif group.smaller and results.get(group.smaller) == "time-limit":
            results[name] = "time-limit"
        else:
            chosen = [case for case in untried if case.is_in(name)]
            results[name], failed, excuse = yield from _test_group(submission, name, chosen)
            # A test that groups share is run once.
            passed = set(chosen[: chosen.index(failed)] if failed and failed in chosen else chosen)
            untried = [case for case in untried if case not in passed]
            failures |= {failed: results[name]} if failed else {}
            reason = reason or excuse
            if run.case.is_in(name) and results[name] == "accepted":
                results[name] = "wrong-form"
    return Mark(rules.problem.name, results, reason, report)


def _test_group(
    submission: Submission, group: str, untried: Sequence[Case]
) -> Judging[tuple[GroupResult, Case | None, str]]:
    """Also gives the case that failed, and the reason if it is not judged."""
    result: GroupResult = "accepted"

    def forgives(run: Tested) -> bool:
        nonlocal result
        result = "wrong-form"
        return run.misprint is not None

    run = yield from submission.test(untried, forgives=forgives)
    run = run or (yield from submission.test_accesses(case for case in submission.plan if case.is_in(group)))
    if not run:
        return result, None, ""
    if run.verdict == "not-judged":
        return run.verdict, run.case, run.outcome.cause
    checked = (yield from checking.rerun_checked(submission, run)) if submission.rules.in_browser else None
    if checked and checked.ending == "unsupported":
        return "not-judged", run.case, checked.cause
    return run.verdict, run.case, ""
