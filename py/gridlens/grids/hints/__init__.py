"""The cause of a failure: the hint of the first rule in the table that matches the runs."""

from collections.abc import Iterable

from gridlens.grids.case import GridRun
from gridlens.grids.diagnosis import Figure, Rule
from gridlens.grids.hints.evidence import Evidence
from gridlens.grids.hints.experimenter import Experimenter
from gridlens.grids.hints.experiments import experiments_on
from gridlens.grids.hints.table import rules_for
from gridlens.grids.hints.values import detect_unreadable
from gridlens.grids.problem import GridProblem
from gridlens.grids.suite import GridTest
from gridlens.judge.hints import Hint, sentences
from gridlens.judge.orders import Judging

_MOST_CELLS_DRAWN = 64


def proven_by_one_run(run: GridRun) -> Hint | None:
    problem, evidence = run.case.problem, Evidence(run, [run])
    hints = (rule.detect(evidence) for rule in rules_for(problem) if rule.detect and rule.needs in (None, "samples"))
    return next((_for_report(problem, hint) for hint in hints if hint), None)


def find_cause(experimenter: Experimenter, more_cases: Iterable[GridTest]) -> Judging[Hint | None]:
    """`more_cases` are grids that may fail too."""
    problem = experimenter.problem
    rules, experiments = rules_for(problem), experiments_on(experimenter, more_cases)

    def first_hint(chosen: Iterable[Rule[Evidence]]) -> Judging[Hint | None]:
        for detect, needs in {rule.detect: rule.needs for rule in chosen if rule.detect}.items():
            if needs not in (None, "samples") and not experimenter.investigation.can_vary:
                break
            if needs:
                yield from experiments[needs]
            if hint := detect(experimenter):
                return _for_report(problem, hint)
        return None

    if experimenter.wrong_number:
        return (yield from first_hint(rules))
    # The failure is a crash or a wrong format. Wrong numbers on other grids may come from a second bug.
    hint = yield from first_hint(rule for rule in rules if rule.needs != "probes")
    cause = hint if hint != detect_unreadable(experimenter) else None
    if (cause and not experimenter.failure.misprint) or not any(run.is_wrong for run in experimenter.seen):
        return hint
    if not (other := (yield from first_hint(rule for rule in rules if rule.needs == "probes"))):
        return hint
    if cause:
        both = other.after(f"{cause.text} There is a second bug, which shows on other grids:")
        return cause._replace(text=both.text, tip=other.tip, evidence=sentences(cause.evidence, other.evidence))
    return other._replace(text=f"{other.text} This shows on other grids, so it may not be why this one fails.")


def _for_report(problem: GridProblem, hint: Hint) -> Hint:
    steps = {rule.id: rule.step for rule in rules_for(problem) if rule.step} | {**problem.diagnosis.STEPS_OF_SHARED_IDS}
    is_drawn = isinstance(hint.figure, Figure) and len(hint.figure.grid.cells) <= _MOST_CELLS_DRAWN
    return hint._replace(step=steps.get(hint.id), figure=hint.figure if is_drawn else None)
