from itertools import count
from random import Random

import pytest

from gridlens.checking.cases import cases
from gridlens.checking.engine import Check, compile_failure
from gridlens.checking.judging import Outcome
from gridlens.grid import Grid
from gridlens.problems import PROBLEMS
from gridlens.reading import read
from tests.jobs import drive

RECTANGLES, CLASSROOM = PROBLEMS["rectangles"], PROBLEMS["classroom"]


class Solution:
    """Right wherever `misbehaviour(grid)` is None. Each run moves its clock on by `seconds`."""

    def __init__(self, problem, misbehaviour=lambda grid: None, seconds=0, **usage):
        self.problem, self.trials = problem, []
        self._misbehaviour, self._seconds, self._usage = misbehaviour, seconds, usage

    def checker(self, max_size=12, **options):
        return Check(self.problem, max_size=max_size, clock=lambda: len(self.trials) * self._seconds, **options)

    def checked(self, **options):
        return drive(self.checker(**options).run(), self.run)

    def run(self, trial):
        self.trials.append(trial)
        try:
            grid = read(trial.text, strict=True).grid
        except ValueError:
            return Outcome("crashed", stderr="ValueError")
        return self._misbehaviour(grid) or right(self.problem, grid, **self._usage)

    def count(self, *stages):
        return sum(trial.stage in stages for trial in self.trials)


def right(problem, grid, **usage):
    return Outcome("finished", problem.solve(grid).answer, **usage)


def crashes_if(condition):
    return lambda grid: Outcome("crashed") if condition(grid) else None


def test_a_brute_force_is_right_so_far_but_too_slow():
    solution = Solution(RECTANGLES, lambda grid: Outcome("timed-out", "so far") if grid.rows > 20 else None)
    report = solution.checked(max_size=None)
    side = max(trial.size[0] for trial in solution.trials if trial.size[0] <= 20)
    assert (report.verdict, report.hint.id, report.got) == ("time-limit", "too-slow", "so far")
    assert (report.largest_passed, solution.count("shrinking")) == ((side, side), 0)
    assert f"Every answer before that was right. The largest grid passed was {side} x {side}." in report.notes()
    assert not any("browser" in note for note in report.notes())


def test_a_time_out_on_a_tiny_grid_is_an_endless_loop():
    report = Solution(CLASSROOM, lambda grid: Outcome("timed-out") if grid.rows == 1 else None).checked(in_browser=True)
    assert report.hint.id == "endless-loop"
    assert not any("browser" in note for note in report.notes())


def test_a_late_time_out_may_be_the_browsers_and_is_not_run_again():
    solution = Solution(RECTANGLES, lambda grid: Outcome("timed-out") if grid.rows > 20 else None, seconds=15)
    report = solution.checked(max_size=None, in_browser=True)
    assert "slower in a browser" in report.notes()[-1]
    assert len(solution.trials) == report.tests


def test_time_and_memory_stand_beside_the_limits():
    def usage(grid):
        return right(RECTANGLES, grid, cpu_seconds=3.0, memory_mib=20.0) if grid.rows == 2 else None

    report = Solution(RECTANGLES, usage, cpu_seconds=0.1, memory_mib=200.0).checked(max_size=3)
    assert report.notes()[-2:] == [
        "Slowest test: 3.00 s of CPU time, over the contest's 1 s.",
        "Peak memory: 200.0 MiB, within the contest's 256 MiB.",
    ]
    assert report.fields() == {
        "verdict": "accepted",
        "tests": report.tests,
        "cpu_seconds": 3.0,
        "memory_mib": 200.0,
        "cause": None,
        "line": None,
    }


@pytest.mark.parametrize(
    ("usage", "enforced"),
    [
        ({"cpu_seconds": 1.0, "memory_mib": 256.0}, "accepted"),
        ({"cpu_seconds": 1.01}, "time-limit"),
        ({"memory_mib": 256.5}, "memory-limit"),
    ],
)
def test_limits_count_only_when_enforced(usage, enforced):
    assert Solution(RECTANGLES, **usage).checked(max_size=1).verdict == "accepted"
    assert Solution(RECTANGLES, **usage).checked(max_size=1, enforce_limits=True).verdict == enforced


@pytest.mark.parametrize(("enforce", "verdict"), [(False, "runtime-error"), (True, "memory-limit")])
def test_running_out_of_memory(enforce, verdict):
    assert (
        Solution(RECTANGLES, lambda grid: Outcome("out-of-memory")).checked(enforce_limits=enforce).verdict == verdict
    )


def test_max_size_skips_says_so_and_holds_for_experiments():
    skipped = sum(case.side > 3 for case in cases(CLASSROOM))
    notes = Solution(CLASSROOM).checked(max_size=3).notes()
    assert notes == [f"Skipped {skipped} tests with grids over the maximum size."]
    wrong = Solution(CLASSROOM, lambda grid: Outcome("finished", "7"))
    wrong.checked(max_size=3)
    assert max(max(trial.size) for trial in wrong.trials) == 3


def test_a_search_goes_on_with_fresh_grids_until_its_time_is_up():
    solution = Solution(CLASSROOM, seconds=1)
    report = solution.checked(max_size=5, search_seconds=30)
    assert (solution.count("searching"), report.tests) == (30, len({trial.text for trial in solution.trials}))


def test_a_search_finds_what_the_tests_miss():
    known = {case.make() for case in cases(CLASSROOM) if case.side <= 5}
    solution = Solution(CLASSROOM, crashes_if(lambda grid: grid not in known), seconds=0.1)
    assert solution.checked(max_size=5).verdict == "accepted"
    assert solution.checked(max_size=5, search_seconds=5).verdict == "runtime-error"


def test_a_search_ends_when_no_fresh_grid_fits():
    check = Check(RECTANGLES, max_size=1, search_seconds=50, clock=count().__next__)
    assert drive(check.search(), Solution(RECTANGLES).run).verdict == "accepted"


def test_shrinking_finds_a_threshold_in_each_direction():
    solution = Solution(CLASSROOM, crashes_if(lambda grid: grid.rows > 17 and grid.columns > 2))
    report = solution.checked(max_size=60)
    assert (report.failure.grid, report.hint.id) == (Grid.uniform(18, 3, 0), "size-limit")
    assert report.tests == solution.count("testing") < len(solution.trials)


def test_shrinking_tries_tiny_tests_where_cutting_leads_nowhere():
    report = Solution(RECTANGLES, lambda grid: Outcome("finished", "3/1")).checked(max_size=2)
    assert report.failure.grid == Grid.sketch("4")


def test_shrinking_cuts_out_the_middle_of_a_large_grid():
    def has_far_corners(grid):
        return grid.rows > 9 and grid.columns > 9 and grid.cells[0] != grid.cells[-1]

    report = Solution(CLASSROOM, crashes_if(has_far_corners)).checked(max_size=60)
    assert report.failure.grid[:2] == (10, 10)


@pytest.mark.parametrize(
    ("large", "small"),
    [
        (Outcome("crashed", stderr="IndexError"), Outcome("crashed", stderr="ZeroDivisionError")),
        (Outcome("finished", "999"), Outcome("finished", "-999")),
        (Outcome("finished", "999"), Outcome("finished", "nan")),
    ],
)
def test_shrinking_keeps_the_kind_of_failure(large, small):
    report = Solution(CLASSROOM, lambda grid: large if len(grid.cells) > 3 else small).checked()
    assert (len(report.failure.grid.cells), report.failure.outcome) == (4, large)


@pytest.mark.parametrize(("in_browser", "seconds", "most"), [(False, 4, 40), (True, 0.05, 3), (True, 1, 10)])
def test_a_slow_solution_is_not_run_for_long(in_browser, seconds, most):
    solution = Solution(CLASSROOM, crashes_if(lambda grid: len(set(grid.cells)) > 5), seconds)
    report = solution.checked(in_browser=in_browser)
    assert solution.count("shrinking", "experimenting") * seconds <= most
    assert "Shrinking ran out of time" in report.notes()[1]


def test_a_failure_that_does_not_repeat_is_called_so():
    runs = count()
    report = Solution(CLASSROOM, lambda grid: None if next(runs) else Outcome("finished", "5")).checked()
    assert (report.verdict, report.hint.id) == ("wrong-answer", "unrepeatable")
    assert "The failure did not repeat: run again on the same input, it passed." in report.notes()


def test_one_grid_is_reported_as_it_is_and_explained_by_others():
    grid = Grid.sketch("009/111")
    solution = Solution(CLASSROOM, lambda grid: Outcome("finished", "0"))
    report = drive(solution.checker().run_on(grid), solution.run)
    assert (report.failure.grid, report.tests, report.hint.id) == (grid, 1, "ignores-input")


def test_a_limit_of_the_browser_gets_no_hint_and_no_more_runs():
    solution = Solution(CLASSROOM, lambda grid: Outcome("unsupported", cause="There is no NumPy here."))
    report = solution.checked(in_browser=True)
    assert (report.hint, len(solution.trials), report.notes()[2]) == (None, 1, "There is no NumPy here.")


def test_a_compile_error_has_a_line_and_no_input():
    report = compile_failure(CLASSROOM, Outcome("not-compiled", stderr="a.cpp:3: error\n", line=3))
    assert (report.title, report.stderr) == ("Compile error", "a.cpp:3: error")
    assert report.fields() == {
        "verdict": "compile-error",
        "tests": 0,
        "cpu_seconds": None,
        "memory_mib": None,
        "cause": None,
        "line": 3,
    }


def test_a_located_fault_joins_the_hint():
    fields = Solution(CLASSROOM, crashes_if(lambda grid: True)).checked().with_fault(7, "line 7: no.").fields()
    assert (fields["line"], fields["cause"], fields["hint"]) == (7, "undefined-behaviour", "line 7: no.")


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_the_seed_changes_the_cases_but_the_samples_come_first(problem):
    one, other = ([case.make() for case in cases(problem, seed) if case.side < 10] for seed in (1, 2))
    assert one != other
    assert one[: len(problem.samples)] == [Grid.sketch(sketch) for sketch in problem.samples]


@pytest.mark.parametrize("seed", range(12))
def test_no_output_however_odd_breaks_the_engine(seed):
    chance, problem = Random(seed), [RECTANGLES, CLASSROOM][seed % 2]
    odd = [
        "0",
        "-0",
        "0/5",
        "-7/3",
        "1/-1",
        "1e999",
        "1e-999",
        "9" * 400,
        f"1/{'9' * 400}",
        ".5",
        "7.",
        "",
        "0/0",
        "\0",
    ]
    outputs, share = chance.sample(odd, chance.randint(1, 4)), chance.choice([0.05, 0.5, 1])

    def misbehaviour(grid):
        own = Random(repr((seed, grid)))
        return Outcome("finished", own.choice(outputs)) if own.random() < share else None

    solution = Solution(problem, misbehaviour, seconds=chance.choice([0.1, 0.1, 3]))
    report = solution.checked(max_size=chance.choice([2, 4, 12]), decimal=chance.random() < 0.3)
    assert report.verdict == "accepted" or report.explanation
