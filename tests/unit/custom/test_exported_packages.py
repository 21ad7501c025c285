"""A package that Gridlens exports is read back, and gives the corpus the verdicts that it deserves."""

from functools import cache

import pytest

from gridlens.custom import File, OwnProblem
from gridlens.grids.packs import pack_files, packed_tests
from gridlens.grids.registry import PROBLEMS
from gridlens.judge.orders import Outcome, Source
from gridlens.judge.rules import Rules
from gridlens.judge.submission import Submission
from tests.corpus import RIGHT, WRONG
from tests.corpus.harness import run_here, text_of
from tests.jobs import obey

# On the large tests, a right solution would take seconds.
SIDE_FOR_THE_RIGHT = 8
SOLUTIONS = {
    f"{name}{'-decimal' * decimal}": (solution, decimal)
    for name, solution in (RIGHT | WRONG).items()
    for decimal in solution.modes
    if solution.path.suffix == ".py" and not solution.needs_process and not solution.time_limit
}


@cache
def exported(name, decimal):
    files = pack_files(PROBLEMS[name], list(packed_tests(PROBLEMS[name], decimal)), "icpc", decimal)
    # The package's other Python stands in for its C++ as the right solution.
    return OwnProblem(name, {path: File(len(text), text.__bytes__) for path, text in files.items()}, ["python"])


def run(order, built, _stage):
    try:
        return run_here(compile(built.source.text, built.source.name, "exec"), order.input, None)
    except SystemExit as stop:
        return Outcome("crashed", status=stop.code)


@pytest.mark.parametrize(("solution", "decimal"), SOLUTIONS.values(), ids=SOLUTIONS)
def test_the_corpus_gets_its_verdicts(solution, decimal):
    problem = exported(solution.problem, decimal)
    cases = problem.tests
    if solution.verdict == "accepted":
        cases = [case for case in cases if case.length <= SIDE_FOR_THE_RIGHT**2]
    failed = obey(Submission(Source("a.py", "python", text_of(solution, decimal)), Rules(problem)).test(cases), run)
    assert (failed.verdict if failed else "accepted") == solution.verdict
