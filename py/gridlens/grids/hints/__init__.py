"""The cause of a failure: the first rule of the table that the runs bear out."""

from collections.abc import Iterable

from gridlens.grids.diagnosis import Hint, Rule
from gridlens.grids.hints.evidence import Evidence
from gridlens.grids.hints.experiments import experiments_on
from gridlens.grids.hints.form import detect_form, detect_unreadable
from gridlens.grids.hints.investigation import Investigation
from gridlens.grids.hints.table import rules_for
from gridlens.grids.registry import GridProblem
from gridlens.grids.suite import Case
from gridlens.judge.faults import Fault
from gridlens.judge.orders import Judging
from gridlens.judge.verdicts import Judged

_MOST_CELLS_DRAWN = 64


def proven_by_one_run(problem: GridProblem, run: Judged, decimal: bool) -> Hint | None:
    evidence = Evidence(problem, decimal, run, [run])
    hints = (rule.detect(evidence) for rule in rules_for(problem) if rule.detect and rule.needs in (None, "samples"))
    return next((_for_report(problem, hint) for hint in hints if hint), None)


def find_cause(investigation: Investigation, more_cases: Iterable[Case]) -> Judging[Hint | None]:
    """`more_cases` are grids that may fail too."""
    problem = investigation.problem
    rules, experiments = rules_for(problem), experiments_on(investigation, more_cases)

    def first_hint(chosen: Iterable[Rule[Evidence]]) -> Judging[Hint | None]:
        for detect, needs in {rule.detect: rule.needs for rule in chosen if rule.detect}.items():
            if needs not in (None, "samples") and not investigation.can_vary:
                break
            if needs:
                yield from experiments[needs]
            if hint := detect(investigation):
                return _for_report(problem, hint)
        return None

    if investigation.wrong_number:
        return (yield from first_hint(rules))
    # The failure is a crash or a fault of form, so wrong numbers on other grids are a second matter.
    hint = yield from first_hint(rule for rule in rules if rule.needs != "probes")
    cause = hint if hint != detect_unreadable(investigation) else None
    if (cause and not detect_form(investigation)) or not any(run.is_wrong for run in investigation.seen):
        return hint
    if not (other := (yield from first_hint(rule for rule in rules if rule.needs == "probes"))):
        return hint
    if cause:
        return cause._replace(text=f"{cause.text} On other grids it prints a wrong number. {other.text}")
    return other._replace(text=f"{other.text} That shows on other grids, where it prints a wrong number.")


def with_fault(hint: Hint | None, fault: Fault) -> Hint:
    """Adds what the checked build found. A hint that is already there keeps its id."""
    if not hint:
        return Hint(fault.cause, fault.sentence)
    # Any program goes astray on another problem's input.
    return hint if hint.id == "other-problem" else hint._replace(text=f"{fault.sentence} {hint.text}")


def _for_report(problem: GridProblem, hint: Hint) -> Hint:
    steps = {rule.id: rule.step for rule in rules_for(problem) if rule.step} | {**problem.diagnosis.STEPS_OF_SHARED_IDS}
    is_drawn = hint.figure and len(hint.figure.grid.cells) <= _MOST_CELLS_DRAWN
    return hint._replace(step=steps.get(hint.id), figure=hint.figure if is_drawn else None)
