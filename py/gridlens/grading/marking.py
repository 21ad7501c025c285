"""One file's mark: which problem it solves, its report as `check` gives it, and how it does in each group of tests."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import Literal, NamedTuple, get_args

from gridlens.grids.hints.evidence import Evidence
from gridlens.grids.hints.form import detect_form
from gridlens.grids.suite import Case, Group, cases
from gridlens.judge import checking
from gridlens.judge.dispatcher import Dispatcher
from gridlens.judge.orders import Judging, Source
from gridlens.judge.report import Report, report_on
from gridlens.judge.rules import Rules
from gridlens.judge.submission import Submission
from gridlens.judge.verdicts import Judged, Verdict

GROUPS: tuple[Group, ...] = get_args(Group)
_BY_SIZE: tuple[Group, ...] = ("small", "medium", "large")
_PROBES = 5
_NICKNAMES = {"rectangles": "rect|gambl|13127", "classroom": "class|klass|attention|swap|7177"}

GroupResult = Verdict | Literal["wrong-form"]


class Mark(NamedTuple):
    problem: str | None
    """None if neither its output nor its name tells. The report is then for the first problem."""
    groups: dict[Group, GroupResult]
    reason: str
    """Why the file, or a group, was not judged."""
    report: Report


def mark(source: Source, path: str, choices: Sequence[Rules]) -> Judging[Mark]:
    """`choices` has the rules of each problem that it may be for."""
    # Hints have a budget of time, and waiting for other students' runs must not use it up.
    dispatcher = Dispatcher()
    choices = [rules._replace(clock=lambda: dispatcher.seconds) for rules in choices]
    marked = yield from _mark(source, path, choices, dispatcher)
    if marked.reason and choices[0].in_browser:
        return marked._replace(reason=f"{marked.reason} The command gridlens grade can judge it.")
    return marked


def marking_width(runners: int, programs: int) -> int:
    """How many tests one program may run side by side. A class keeps the runners busy with one each."""
    return max(1, runners // max(1, programs))


def _mark(source: Source, path: str, choices: Sequence[Rules], dispatcher: Dispatcher) -> Judging[Mark]:
    named = _named_in(path, choices)
    submission = Submission(source, named or choices[0], dispatcher)
    if refusal := (yield from checking.build(submission)):
        reason = refusal.reason if refusal.verdict == "not-judged" else ""
        return Mark(named and named.problem.name, dict.fromkeys(GROUPS, refusal.verdict), reason, refusal)
    chosen = (yield from _shown_by_running(submission, choices)) or named
    submission = submission.afresh(chosen)
    marked = yield from _test_groups(submission)
    earns = any(marked.groups[group] in ("accepted", "wrong-form") for group in GROUPS[1:])
    return marked if chosen or earns else marked._replace(problem=None)


def _named_in(path: str, choices: Sequence[Rules]) -> Rules | None:
    """A folder must have the problem's whole name, since many a class is in one called "class"."""
    *folders, name = path.lower().split("/")
    fitting = [rules for rules in choices if re.search(_NICKNAMES.get(rules.problem.name, rules.problem.name), name)]
    for folder in reversed(folders):
        fitting = fitting or [rules for rules in choices if rules.problem.name in folder]
    only = choices if len(choices) == 1 else fitting
    return only[0] if len(only) == 1 else None


def _shown_by_running(submission: Submission, choices: Sequence[Rules]) -> Judging[Rules | None]:
    """The problem that it gets most values right for, or else the only one whose input it survives."""
    if len(choices) == 1:
        return choices[0]
    fits = {}
    for rules in sorted(choices, key=lambda rules: rules != submission.rules):
        trial = submission.afresh(rules)
        # Any program may print 0.
        probes = islice((case for case in cases(rules.problem) if case.solve().value), _PROBES)
        yield from trial.test(probes, forgives=lambda run: run.verdict != "time-limit")
        right = sum(run.passed or _has_wrong_form(rules, run) for run in trial.tests)
        if right == _PROBES:
            return rules
        fits[rules] = right, any(run.outcome.ending == "finished" for run in trial.tests)
    best = [rules for rules, fit in fits.items() if fit == max(fits.values())]
    return best[0] if len(best) == 1 else None


def _test_groups(submission: Submission) -> Judging[Mark]:
    problem = submission.rules.problem.name
    plan = submission.plan = checking.admitted_cases(submission)
    failed = yield from checking.first_failure(submission, plan)
    if not failed:
        return Mark(problem, dict.fromkeys(GROUPS, "accepted"), "", report_on(submission, "accepted"))
    case, run = failed
    untried = plan[plan.index(case) + 1 :]
    report = yield from checking.investigate(submission, failed, untried)
    if report.verdict == "not-judged":
        return Mark(problem, dict.fromkeys(GROUPS, "not-judged"), report.reason, report)

    results: dict[Group, GroupResult] = {}
    is_misprinted, reason = _has_wrong_form(submission.rules, run), ""
    for group in GROUPS:
        if group == case.group and not is_misprinted:
            results[group] = run.verdict
        elif group in _BY_SIZE[1:] and results[_BY_SIZE[_BY_SIZE.index(group) - 1]] == "time-limit":
            results[group] = "time-limit"
        else:
            rest = untried if run.build == "plain" else []
            results[group], excuse = yield from _test_group(submission, group, rest)
            reason = reason or excuse
            if group == case.group and results[group] == "accepted":
                results[group] = "wrong-form"
    return Mark(problem, results, reason, report)


def _test_group(submission: Submission, group: Group, untried: Sequence[Case]) -> Judging[tuple[GroupResult, str]]:
    """Also gives the reason, if it is not judged."""
    result: GroupResult = "accepted"

    def forgives(run: Judged) -> bool:
        nonlocal result
        result = "wrong-form"
        return _has_wrong_form(submission.rules, run)

    failed = yield from submission.test([case for case in untried if case.group == group], forgives=forgives)
    failed = failed or (yield from submission.test_accesses(case for case in submission.plan if case.group == group))
    if not failed:
        return result, ""
    run = failed[1]
    if run.verdict == "not-judged":
        return run.verdict, run.outcome.cause
    checked = (yield from checking.rerun_checked(submission, run)) if submission.rules.in_browser else None
    return ("not-judged", checked.cause) if checked and checked.ending == "unsupported" else (run.verdict, "")


def _has_wrong_form(rules: Rules, run: Judged) -> bool:
    return detect_form(Evidence(rules.problem, rules.decimal, run, [run])) is not None
