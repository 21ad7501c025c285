"""Every solution of the corpus gets what it deserves."""

import shutil

import pytest

from gridlens.judge import checking
from gridlens.judge.sources import language_of
from tests.corpus import RIGHT, WRONG
from tests.corpus.answers import pack
from tests.corpus.harness import judged
from tests.corpus.wording import assert_well_worded

needs_compiler = pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")


def each(solutions):
    """Those that are wrong in both modes take turns."""
    return [
        pytest.param(
            solution,
            solution.modes[number % len(solution.modes)],
            id=name,
            marks=[needs_compiler] * (solution.path.suffix == ".cpp"),
        )
        for number, (name, solution) in enumerate(solutions.items())
    ]


def packed(submission):
    problem = submission.rules.problem
    grids = {test.make() for test in pack(problem.name) if problem.admits(problem.case_of_grid(test.make()))}
    return [case for case in checking.admitted_tests(problem) if case.test.make() in grids]


@pytest.mark.parametrize(("solution", "decimal"), each(RIGHT))
def test_a_right_solution_passes(solution, decimal):
    def sample_of_the_pack(submission):
        tests = packed(submission)
        # The compiled ones vouch for the answers of the large tests, in a fraction of the time.
        if solution.path.suffix == ".py":
            tests = [case for case in tests if case.size < 1000][::3]
        assert (yield from checking.build(submission)) is None
        return (yield from submission.test(tests))

    assert judged(solution, sample_of_the_pack, decimal) is None


@pytest.mark.parametrize(("solution", "decimal"), each(WRONG))
def test_a_wrong_solution_is_caught_by_a_pack_and_told_its_cause(solution, decimal):
    def check(submission):
        report = yield from checking.check(submission)
        if submission.tests[-1].case not in packed(submission):
            assert (yield from checking.first_failure(submission, packed(submission))), "it passes a pack"
        return report

    report = judged(solution, check, decimal)
    assert (report.verdict, report.hint and report.hint.id) == (solution.verdict, solution.causes[0]), report.hint
    assert solution.words in report.hint.text
    assert " * " not in report.hint.text
    assert_well_worded(report.hint, language_of(solution.path.name))
