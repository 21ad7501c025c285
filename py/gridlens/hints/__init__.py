"""The cause of a failure. Each rule speaks only when the runs bear it out, and the most particular speaks first."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, get_args

from gridlens.checking.cases import Case
from gridlens.checking.faults import Fault
from gridlens.checking.judging import Judged
from gridlens.checking.orders import Judging
from gridlens.hints import arithmetic, conditions, endings, experiments, form, sizes, values
from gridlens.hints.ids import HintId
from gridlens.problems import Problem
from gridlens.problems.diagnosis import Hint

if TYPE_CHECKING:
    from gridlens.hints.investigation import Investigation


def hint_ids(problem: Problem) -> list[str]:
    return [*get_args(HintId), *problem.diagnosis.HINT_IDS]


def proven_by_one_run(problem: Problem, run: Judged, decimal: bool) -> Hint | None:
    return (
        endings.about_ending(run, [run])
        or arithmetic.about_digits(problem, run, [run])
        or form.about_form(problem, run, decimal)
        or values.about_places([run], decimal)
        or form.about_unreadable(run)
    )


def with_fault(hint: Hint | None, fault: Fault) -> Hint:
    """Adds what the checked build found. A hint that is already there keeps its id."""
    return hint._replace(text=f"{fault.sentence} {hint.text}") if hint else Hint("undefined-behaviour", fault.sentence)


def find_cause(lab: "Investigation", more_cases: Iterable[Case]) -> Judging[Hint | None]:
    problem, failure = lab.problem, lab.failure
    if (found := endings.about_ending(failure, lab.tests)) or not lab.can_vary:
        return found
    yield from experiments.run_random_grids(lab)
    if found := arithmetic.about_digits(problem, failure, lab.history):
        return found
    if found := form.about_form(problem, failure, lab.decimal):
        # On an easy grid, the value may be right by luck.
        if not any(run.is_wrong for run in lab.seen):
            return found
    elif cause := (
        endings.about_repeat(failure, lab.repeated)
        or (yield from sizes.about_size(lab))
        or (yield from experiments.about_input_format(lab))
    ):
        return cause

    yield from experiments.run_probes(lab)
    ignored = yield from experiments.about_ignored_cells(lab)
    yield from experiments.collect_failures(lab, more_cases)
    if failure.printed and not found:
        return _about_values(lab, ignored)
    found = found or conditions.about_conditions(lab)
    deeper = _about_values(lab, ignored) if any(run.is_wrong for run in lab.seen) else None
    elsewhere = deeper and deeper._replace(text=f"On other grids it prints a wrong number. {deeper.text}")
    return _joined(found, elsewhere) or form.about_unreadable(failure)


def _about_values(lab: "Investigation", ignored_cells: Hint | None) -> Hint | None:
    failing, diagnosis, seen = lab.failure.grid, lab.problem.diagnosis, lab.seen
    return (
        values.about_constant(lab.history)
        or values.about_places(lab.history, lab.decimal)
        or diagnosis.find_mistake(failing, seen)
        or values.about_relation(lab.problem, seen)
        or values.about_parts(lab.history)
        or (conditions.about_conditions(lab) if lab.failure.printed else None)
        or ignored_cells
        or diagnosis.narrow_down(failing, seen)
    )


def _joined(first: Hint | None, second: Hint | None) -> Hint | None:
    return first._replace(text=f"{first.text} {second.text}") if first and second else first or second
