import re
from collections import Counter
from pathlib import Path

import pytest

from gridlens.grids.hints.table import rules_for
from gridlens.grids.registry import PROBLEMS
from gridlens.judge.hints.titles import TITLES
from tests.corpus import WRONG
from tests.corpus.hint_table import PAGE, current_page

each_problem = pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)


def hint_ids(problem):
    return {rule.id for rule in rules_for(problem)}


def test_each_id_has_a_solution_that_gets_it():
    ids = {id for problem in PROBLEMS.values() for id in hint_ids(problem)}
    assert {solution.causes[0] for solution in WRONG.values()} == ids


@each_problem
def test_each_id_has_one_title(problem):
    titled = [*TITLES, *(rule.id for rule in rules_for(problem) if rule.title)]
    assert Counter(titled) == Counter({*TITLES, *hint_ids(problem)})


@each_problem
def test_each_step_is_in_the_lesson(problem):
    lesson = Path(__file__).parents[4] / "web/src/problems" / problem.name / "lesson/index.jsx"
    steps = {"statement", *re.findall(r'"?([\w-]+)"?: \{\s*title:', lesson.read_text("utf-8"))}
    of_shared = problem.diagnosis.STEPS_OF_SHARED_IDS
    assert {rule.step for rule in rules_for(problem) if rule.step} | set(of_shared.values()) <= steps
    assert set(of_shared) <= hint_ids(problem)


def test_the_docs_list_the_ids_as_the_table_has_them():
    assert PAGE.read_text("utf-8") == current_page(), "run python -m tests.corpus.hint_table"
