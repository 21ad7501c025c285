from itertools import count
from random import Random

import pytest

from gridlens.grids.adapter import GridAdapter
from gridlens.grids.grid import Grid
from gridlens.grids.reading import read
from gridlens.grids.registry import PROBLEMS
from gridlens.grids.suite import cases
from gridlens.judge import checking
from gridlens.judge.orders import Outcome, Source
from gridlens.judge.rules import Rules
from gridlens.judge.submission import Submission
from tests.jobs import drive, obey

RECTANGLES, CLASSROOM = PROBLEMS["rectangles"], PROBLEMS["classroom"]
OUTSIDE = "a.cpp:7:3: runtime error: index -1 out of bounds for type 'char [9]'"
OVERFLOW = "a.cpp:5:3: runtime error: signed integer overflow: 7 * 2147483647 cannot be represented in type 'int'"


class Solution:
    """Right wherever `misbehaviour(grid)` is None. Each run moves its clock on by `seconds`.

    With `complaint`, which gives the checked build's stderr for a grid, it is C++.
    """

    def __init__(self, problem, misbehaviour=lambda grid: None, seconds=0, complaint=None, **usage):
        self.problem, self.runs, self.stages = problem, [], []
        self._misbehaviour, self._seconds, self._complaint, self._usage = misbehaviour, seconds, complaint, usage

    def submission(self, max_size=12, language="python", decimal=False, **rules):
        rules = {"clock": lambda: len(self.runs) * self._seconds, **rules}
        source = Source("a.cpp", "cpp" if self._complaint else language, "")
        return Submission(source, Rules(GridAdapter(self.problem, decimal, max_size), **rules))

    def checked(self, search_seconds=0, last=None, **rules):
        return obey(checking.check(self.submission(**rules), last, search_seconds), self.run)

    def run(self, order, build, stage):
        self.runs.append(order)
        self.stages.append(stage)
        try:
            grid = read(order.input, self.problem.name, strict=True).grid
        except ValueError:
            return Outcome("crashed", stderr="ValueError")
        outcome = self._misbehaviour(grid) or right(self.problem, grid, **self._usage)
        return (
            outcome._replace(stderr=self._complaint(grid)) if build.kind == "checked" and self._complaint else outcome
        )

    def count(self, *stages):
        return sum(stage in stages for stage in self.stages)

    def sides(self):
        return [max(map(int, order.input.split(b"\n")[0].split())) for order in self.runs]


def right(problem, grid, **usage):
    return Outcome("finished", problem.solve(grid).answer, **usage)


def crashes_if(condition):
    return lambda grid: Outcome("crashed") if condition(grid) else None


def test_a_brute_force_is_right_so_far_but_too_slow():
    solution = Solution(RECTANGLES, lambda grid: Outcome("timed-out", "so far") if grid.rows > 20 else None)
    report = solution.checked(max_size=None)
    side = max(side for side in solution.sides() if side <= 20)
    assert (report.verdict, report.hint.id, report.failure.got) == ("time-limit", "too-slow", "so far")
    assert solution.count("shrinking", "experimenting") == 0
    assert f"Every answer until then was right. The largest grid passed was {side} x {side}." in report.notes


def test_an_endless_loop_gets_the_whole_limit_only_once_and_alone():
    solution = Solution(CLASSROOM, lambda grid: Outcome("timed-out"))
    assert solution.checked(width=4, in_browser=True).verdict == "time-limit"
    # The last is a try on the other problem's sample.
    assert [(order.seconds, order.is_alone) for order in solution.runs] == [(1, False), (15, True), (1, False)]


@pytest.mark.parametrize("ending", ["timed-out", "starved"])
def test_a_run_that_is_slow_only_in_company_passes(ending):
    solution = Solution(CLASSROOM)

    def run(order, *rest):
        return solution.run(order, *rest) if order.is_alone or order.ticket % 7 else Outcome(ending)

    report = obey(checking.check(solution.submission(width=3)), run)
    assert (report.verdict, report.tests) == ("accepted", sum(case.side <= 12 for case in cases(CLASSROOM)))


@pytest.mark.parametrize("ending", ["unsupported", "starved"])
def test_what_is_no_fault_of_the_solution_is_not_judged(ending):
    solution = Solution(CLASSROOM, lambda grid: Outcome(ending, cause="Not here.", cpu_seconds=99))
    report = solution.checked()
    assert (report.name, report.reason, report.failure, report.hint) == ("Not judged", "Not here.", None, None)
    assert (report.fields()["hint"], solution.count("shrinking", "experimenting")) == ("Not here.", 0)


@pytest.mark.parametrize("width", [2, 7])
def test_the_report_does_not_depend_on_how_many_run_at_once(width):
    def report(width):
        return Solution(CLASSROOM, crashes_if(lambda grid: len(set(grid.cells)) > 7)).checked(width=width)

    assert report(width) == report(1)
    first = next(steps := checking.check(Solution(CLASSROOM).submission(width=width)))
    assert (len(first.builds), len(steps.send(Outcome("finished")).runs)) == (1, 2 * width)


def test_time_and_memory_stand_beside_the_limits():
    def usage(grid):
        return right(RECTANGLES, grid, cpu_seconds=3.0, memory_mib=20.0) if grid.rows == 2 else None

    report = Solution(RECTANGLES, usage, cpu_seconds=0.1, memory_mib=200.0).checked(max_size=3)
    assert report.notes[-2:] == [
        "Slowest test: 3.00 s of CPU time, of 5 s allowed.",
        "Peak memory: 200.0 MiB, of 544 MiB allowed.",
    ]
    assert report.fields() == {
        "verdict": "accepted",
        "tests": report.tests,
        "skipped": len(cases(RECTANGLES)) - report.tests,
        "cpu_seconds": 3.0,
        "memory_mib": 200.0,
        "cause": None,
        "line": None,
    }


@pytest.mark.parametrize(
    ("rules", "seconds", "mib"),
    [
        ({"language": "rust"}, 1, 256),
        ({"language": "java"}, 3, 528),
        ({"language": "python"}, 5, 544),
        ({"language": "command"}, 5, 544),
        ({"language": "python", "is_strict": True, "time_limit": 9}, 1, 256),
        ({"language": "rust", "time_limit": 9}, 9, 256),
        ({"language": "python", "in_browser": True}, 15, 544),
    ],
)
def test_limits_are_enforced_with_the_languages_allowance(rules, seconds, mib):
    def verdict(**usage):
        return Solution(RECTANGLES, **usage).checked(max_size=1, **rules).verdict

    assert verdict(cpu_seconds=seconds, memory_mib=mib) == "accepted"
    assert (verdict(cpu_seconds=seconds + 0.01), verdict(memory_mib=mib + 0.5)) == ("time-limit", "memory-limit")


def test_max_size_is_in_the_verdict_and_holds_for_experiments():
    report = Solution(CLASSROOM).checked(max_size=3)
    assert (report.name, report.skipped) == ("Accepted up to 3 x 3", sum(case.side > 3 for case in cases(CLASSROOM)))
    assert Solution(CLASSROOM).checked(max_size=200).name == "Accepted"
    wrong = Solution(CLASSROOM, lambda grid: Outcome("finished", "7"))
    wrong.checked(max_size=3)
    assert max(wrong.sides()) == 3


def test_a_bad_index_that_does_no_harm_is_a_runtime_error_and_is_shrunk():
    report = Solution(CLASSROOM, complaint=lambda grid: OUTSIDE * (grid.columns > 2)).checked()
    assert (report.verdict, report.line, report.failure.picture.grid) == ("runtime-error", 7, Grid.sketch("000"))
    assert "index -1" in report.hint.text


def test_an_overflow_that_does_no_harm_is_accepted():
    assert Solution(CLASSROOM, complaint=lambda grid: OVERFLOW).checked().verdict == "accepted"


def test_a_wrong_answer_is_previewed_before_its_line_is_known():
    solution, previews = Solution(CLASSROOM, lambda grid: Outcome("finished", "7"), complaint=lambda _: OVERFLOW), []
    report = obey(checking.check(solution.submission(), preview=previews.append), solution.run)
    assert [(each.verdict, each.line) for each in [*previews, report]] == [("wrong-answer", None), ("wrong-answer", 5)]


def test_the_last_counterexample_stays_while_its_bug_does():
    grid = Grid.sketch("5051/1234")
    last = checking.Counterexample(CLASSROOM.write(grid), "runtime-error", "")
    assert Solution(CLASSROOM, crashes_if(lambda grid: 5 in grid.cells)).checked(last=last).failure.picture.grid == grid
    assert (
        Solution(CLASSROOM, crashes_if(lambda grid: 9 in grid.cells)).checked(last=last).failure.picture.grid.cells
        == b"\t"
    )
    assert Solution(CLASSROOM).checked(last=last) == Solution(CLASSROOM).checked()


@pytest.mark.parametrize("size", [4, 30])
def test_a_new_bug_is_not_shown_on_the_old_counterexample(size):
    last = checking.Counterexample(RECTANGLES.write(Grid.uniform(size, size, 5)), "wrong-answer", "8/1")
    for output, side in [("8/1", size), ("7/2", 1)]:
        solution = Solution(RECTANGLES, lambda grid, output=output: Outcome("finished", output))
        assert solution.checked(last=last, max_size=30).failure.picture.grid.rows == side


def test_a_counterexample_that_was_too_slow_is_not_waited_for_first():
    solution = Solution(CLASSROOM)
    solution.checked(last=checking.Counterexample(b"1 2\n71\n", "time-limit", ""))
    assert solution.runs[0].input == b"3 4\n6021\n1937\n3138\n"


def test_a_search_goes_on_with_fresh_grids_and_keeps_few_of_them():
    solution = Solution(CLASSROOM, seconds=1)
    submission = solution.submission(max_size=8)
    report = obey(checking.check(submission, search_seconds=400), solution.run)
    assert 400 <= solution.count("searching") <= 402
    assert report.tests == len({order.input for order in solution.runs}) > len(submission.tests)


def test_a_search_finds_what_the_tests_miss():
    known = {case.make() for case in cases(CLASSROOM) if case.side <= 5}
    solution = Solution(CLASSROOM, crashes_if(lambda grid: grid not in known), seconds=0.1)
    assert solution.checked(max_size=5).verdict == "accepted"
    assert solution.checked(max_size=5, search_seconds=5).verdict == "runtime-error"


def test_a_search_ends_when_no_fresh_grid_fits():
    solution = Solution(RECTANGLES)
    submission = solution.submission(max_size=1, clock=count().__next__)
    searching = checking.search(submission, submission.rules.problem.fresh_cases(), 50)
    assert obey(searching, solution.run).verdict == "accepted"


def test_shrinking_finds_a_threshold_in_each_direction():
    solution = Solution(CLASSROOM, crashes_if(lambda grid: grid.rows > 17 and grid.columns > 2))
    report = solution.checked(max_size=60)
    assert (report.failure.picture.grid, report.hint.id) == (Grid.uniform(18, 3, 0), "size-limit")
    assert report.tests == solution.count("testing") < len(solution.runs)


def test_shrinking_tries_tiny_tests_where_cutting_leads_nowhere():
    report = Solution(RECTANGLES, lambda grid: Outcome("finished", "3/1")).checked(max_size=2)
    assert report.failure.picture.grid == Grid.sketch("4")


def test_shrinking_cuts_out_the_middle_of_a_large_grid():
    def has_far_corners(grid):
        return grid.rows > 9 and grid.columns > 9 and grid.cells[0] != grid.cells[-1]

    report = Solution(CLASSROOM, crashes_if(has_far_corners)).checked(max_size=60)
    assert report.failure.picture.grid[:2] == (10, 10)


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
    assert (len(report.failure.picture.grid.cells), report.failure.got, report.stderr) == (
        4,
        large.stdout,
        large.stderr,
    )


@pytest.mark.parametrize(("in_browser", "seconds", "most"), [(False, 4, 40), (True, 0.05, 3), (True, 1, 10)])
def test_a_slow_solution_is_not_run_for_long(in_browser, seconds, most):
    solution = Solution(CLASSROOM, crashes_if(lambda grid: len(set(grid.cells)) > 5), seconds)
    report = solution.checked(in_browser=in_browser)
    assert solution.count("shrinking", "experimenting") * seconds <= most
    assert "smaller failing grid ran out of time" in report.notes[1]


def test_a_failure_that_does_not_repeat_is_called_so():
    runs = count()
    report = Solution(CLASSROOM, lambda grid: None if next(runs) else Outcome("finished", "5")).checked()
    assert (report.verdict, report.hint.id) == ("wrong-answer", "unrepeatable")
    assert "The failure did not repeat. On a second run with the same input, the program passed." in report.notes


def test_one_grid_is_reported_as_it_is_and_explained_by_others():
    grid = Grid.sketch("009/111")
    solution = Solution(CLASSROOM, lambda grid: Outcome("finished", "0"))
    report = obey(checking.check_case(solution.submission(), GridAdapter(CLASSROOM).case_of_grid(grid)), solution.run)
    assert (report.failure.picture.grid, report.tests, report.hint.id) == (grid, 1, "ignores-input")


def test_a_compile_error_has_a_line_and_no_input():
    report = drive(
        checking.check(Solution(CLASSROOM).submission()), lambda _: Outcome("not-compiled", "", "a.cpp:3: error\n")
    )
    assert (report.title, report.stderr) == ("Compile error", "a.cpp:3: error")
    assert (report.fields()["line"], report.fields()["tests"], "input" in report.fields()) == (3, 0, False)


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_the_seed_changes_the_cases_but_the_samples_come_first(problem):
    one, other = ([case.make() for case in cases(problem, seed) if case.side < 10] for seed in (1, 2))
    assert one != other
    assert one[: len(problem.samples)] == [Grid.sketch(sketch) for sketch in problem.samples]


@pytest.mark.parametrize("seed", range(12))
def test_no_output_however_odd_breaks_the_engine(seed):
    rng, problem = Random(seed), [RECTANGLES, CLASSROOM][seed % 2]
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
    outputs, share = rng.sample(odd, rng.randint(1, 4)), rng.choice([0.05, 0.5, 1])

    def misbehaviour(grid):
        own = Random(repr((seed, grid)))
        return Outcome("finished", own.choice(outputs)) if own.random() < share else None

    solution = Solution(problem, misbehaviour, seconds=rng.choice([0.1, 0.1, 3]))
    report = solution.checked(max_size=rng.choice([2, 4, 12]), decimal=rng.random() < 0.3)
    assert report.verdict == "accepted" or report.failure.explanation_lines


@pytest.mark.parametrize(
    ("cause_id", "side", "verdict"),
    [
        ("full-stack", 13, "runtime-error"),
        ("full-stack", 21, "not-judged"),
        ("full-stack-before-input", 1, "not-judged"),
    ],
)
def test_a_full_stack_in_the_browser_is_a_crash_only_after_reading_a_small_grid(cause_id, side, verdict):
    full = Outcome("unsupported", cause="The browser's stack is full.", cause_id=cause_id)
    report = Solution(CLASSROOM, lambda grid: full if grid.rows >= side else None).checked(max_size=None)
    assert report.verdict == verdict
    if verdict == "runtime-error":
        assert (report.hint.id, report.failure.input.split()[0]) == ("deep-recursion", b"13")
