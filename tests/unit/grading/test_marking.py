from functools import cache

import pytest

from gridlens.grading.marking import MarkedFile, explain, mark
from gridlens.grading.scores import score
from gridlens.grids.adapter import GridAdapter
from gridlens.grids.reading import read
from gridlens.grids.registry import PROBLEMS
from gridlens.grids.suite import cases
from gridlens.judge import checking
from gridlens.judge.orders import Outcome, Source
from gridlens.judge.rules import Rules
from gridlens.judge.submission import Submission
from tests.jobs import obey
from tests.unit.grading.test_scores import WEIGHTS

RECTANGLES, CLASSROOM = PROBLEMS["rectangles"], PROBLEMS["classroom"]
CRASH, TOO_SLOW = Outcome("crashed"), Outcome("timed-out")
OUTSIDE = "a.cpp:7:3: runtime error: index -1 out of bounds for type 'char [9]'"
each_problem = pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)


@cache
def known(problem):
    return {problem.write(case.make()): (case.make(), case.solve().answer) for case in cases(problem)}


def program(problem, behaviour=lambda grid, answer: answer, runs=None):
    """`behaviour` gives what is printed, or the whole outcome. Any other problem's input crashes it."""

    def run(order, build, stage):
        if runs is not None:
            runs.append(order)
        try:
            grid, answer = known(problem).get(order.input) or (read(order.input, problem.name, strict=True).grid, None)
        except ValueError:
            return CRASH
        result = behaviour(grid, answer or problem.solve(grid).answer)
        return Outcome("finished", result) if isinstance(result, str) else result

    return run


def marked(run, problems, path="main.py", language="python", built=None, **rules):
    choices = [Rules(GridAdapter(problem), **rules) for problem in problems]
    return obey(mark(Source("a.cpp", language, ""), path, choices), run, lambda _: built or Outcome("finished"))


def score_of(problem, behaviour):
    return score(marked(program(problem, behaviour), [problem]).groups, WEIGHTS)


# The most cells on which the slow programs of tests/corpus take a quarter of their time limit, in Python, and the
# fewest on which they take three times the limit. The benchmark runs the programs themselves.
@pytest.mark.parametrize(
    ("problem", "quick_and_slow", "expected"),
    [
        (RECTANGLES, (16**2, 30**2), 45),
        (RECTANGLES, (130**2, 400**2), 70),
        (CLASSROOM, (80, 220), 45),
        (CLASSROOM, (230, 900), 70),
    ],
)
def test_a_slow_solution_gets_the_same_mark_on_a_slow_and_a_quick_machine(problem, quick_and_slow, expected):
    for most in quick_and_slow:
        assert (
            score_of(problem, lambda grid, answer, most=most: TOO_SLOW if len(grid.cells) > most else answer)
            == expected
        )


@each_problem
@pytest.mark.parametrize("fault", [CRASH, TOO_SLOW])
def test_a_fault_on_one_cell_costs_only_the_edge_cases(problem, fault):
    assert score_of(problem, lambda grid, answer: fault if len(grid.cells) == 1 else answer) == 85


@each_problem
def test_a_constant_earns_nothing(problem):
    for group in ("edge-cases", "small", "medium", "large"):
        assert len({case.solve().value for case in cases(problem) if case.group == group}) > 5
    assert score_of(problem, lambda *_: "0") == 0


def test_the_wrong_form_earns_three_quarters_only_where_every_value_is_right():
    def behaviour(grid, answer):
        return "1/7" if len(grid.cells) == 200**2 else answer if "/" in answer else f"{answer}/1"

    groups = marked(program(CLASSROOM, behaviour), [CLASSROOM]).groups
    assert list(groups.values()) == ["accepted", "wrong-form", "wrong-form", "wrong-form", "wrong-answer"]
    assert score(groups, WEIGHTS) == 52.5


def test_the_report_is_the_one_that_check_gives():
    run = program(CLASSROOM, lambda grid, answer: "1/7" if grid.rows == 4 else answer)
    checked = obey(checking.check(Submission(Source("a.cpp", "python", ""), Rules(GridAdapter(CLASSROOM)))), run)
    assert checked.verdict == "wrong-answer"
    assert marked(run, [RECTANGLES, CLASSROOM]).report.fields() == checked.fields()


def test_a_time_limit_is_not_waited_for_again_on_larger_grids():
    runs = []
    run = program(RECTANGLES, lambda grid, answer: TOO_SLOW if grid.rows > 20 else answer, runs)
    assert marked(run, [RECTANGLES]).groups["large"] == "time-limit"
    assert sum(order.is_alone for order in runs) == 1


def cubic(order, *rest):
    """It takes 5 s, which is Python's limit, at a side of 50."""
    seconds = 5 * (int(order.input.split()[0]) / 50) ** 3
    outcome = TOO_SLOW if seconds > order.seconds else program(RECTANGLES)(order, *rest)
    return outcome._replace(cpu_seconds=min(seconds, order.seconds))


def test_a_slow_program_meets_its_groups_largest_test_before_it_has_used_much_time():
    used = []
    result = marked(lambda *order: used.append(cubic(*order)) or used[-1], [RECTANGLES])
    assert (score(result.groups, WEIGHTS), result.report.verdict) == (45, "time-limit")
    assert [run.cpu_seconds for run in used if run.cpu_seconds > 1] == [5]


def test_a_largest_test_that_passes_early_leaves_no_other_untried():
    runs = []

    def run(order, *rest):
        outcome = TOO_SLOW if order.seconds < 2 < len(order.input) / 1000 else program(CLASSROOM)(order, *rest)
        runs.extend([order.input] if outcome.ending == "finished" else [])
        return outcome._replace(cpu_seconds=min(2, order.seconds, len(order.input) / 1000))

    assert marked(run, [CLASSROOM]).report.verdict == "accepted"
    assert sorted(runs) == sorted(CLASSROOM.write(case.make()) for case in cases(CLASSROOM))


SOURCE, CHOICES = Source("ann.py", "python", ""), [Rules(GridAdapter(CLASSROOM))]


def test_a_mark_waits_for_no_shrinking_and_gets_checks_report_afterwards():
    stages, wrong = set(), program(CLASSROOM, lambda grid, answer: "1/7" if grid.rows == 4 else answer)
    first = obey(mark(SOURCE, "", CHOICES, explains=False), lambda *order: stages.add(order[2]) or wrong(*order))
    assert (stages, first.is_explained, first.report.verdict) == ({"testing"}, False, "wrong-answer")
    later, at_once = obey(explain(SOURCE, first, CHOICES), wrong), obey(mark(SOURCE, "", CHOICES), wrong)
    assert (later.groups, later.is_explained) == (at_once.groups, True)
    assert later.report.fields() == at_once.report.fields() != first.report.fields()
    assert obey(explain(SOURCE, first, CHOICES), program(CLASSROOM)).report == first.report


def test_a_copy_is_not_run_and_its_report_names_its_own_file():
    def crash(*_):
        return CRASH._replace(stderr='File "ann.py", line 1')

    copy, first = SOURCE._replace(name="bob.py"), obey(mark(SOURCE, "", CHOICES, explains=False), crash)
    shared = obey(mark(copy, "", CHOICES, False, MarkedFile(SOURCE, "", first)), None)
    explained = MarkedFile(SOURCE, "", obey(explain(SOURCE, first, CHOICES), crash))
    for result in (shared, obey(explain(copy, shared, CHOICES, explained), None)):
        assert (result.groups, result.report.stderr) == (first.groups, 'File "bob.py", line 1')


def test_the_same_text_is_run_again_with_other_helpers_or_under_another_problems_name():
    both = [Rules(GridAdapter(RECTANGLES)), *CHOICES]
    other = MarkedFile(SOURCE, "rectangles.py", obey(mark(SOURCE, "rectangles.py", both), lambda *_: CRASH))
    assert obey(mark(SOURCE, "classroom.py", both, True, other), lambda *_: CRASH).problem == "classroom"
    helped = SOURCE._replace(beside={"helper.py": ""})
    assert obey(mark(helped, "rectangles.py", both, True, other), program(RECTANGLES)).report.verdict == "accepted"


def test_a_bad_index_fails_each_group_in_which_the_checked_build_finds_it():
    right = program(CLASSROOM)

    def run(order, build, stage):
        is_found = build.kind == "checked" and order.input.startswith((b"1 1\n", b"8 8\n"))
        return right(order, build, stage)._replace(stderr=OUTSIDE * is_found)

    assert score(marked(run, [CLASSROOM], language="cpp").groups, WEIGHTS) == 60


@pytest.mark.parametrize("cells", [1, 200**2])
def test_a_run_that_was_not_judged_leaves_no_score(cells):
    def behaviour(grid, answer):
        excuse = Outcome("unsupported", cause="No threads.")
        return excuse if len(grid.cells) == cells else "1/7" if len(grid.cells) == 4 else answer

    result = marked(program(CLASSROOM, behaviour), [CLASSROOM], in_browser=True)
    assert score(result.groups, WEIGHTS) is None
    assert result.reason == "No threads. You can try the gridlens grade command instead."


def lucky_on_a_board(order, *rest):
    return Outcome("finished", "3") if order.input == b"1\n3\n" else program(CLASSROOM)(order, *rest)


def adds_its_first_line(order, *_):
    numbers = order.input.split(b"\n")[0].split()
    return Outcome("finished", str(sum(map(int, numbers)))) if len(numbers) == 2 else CRASH


def adds_a_list(order, *_):
    count, numbers, *_ = order.input.split(b"\n")
    return Outcome("finished", str(sum(map(int, numbers.split())))) if count.isdigit() else CRASH


def slow_to_start(order, *rest):
    return TOO_SLOW if order.seconds < 2 else program(CLASSROOM)(order, *rest)._replace(cpu_seconds=2)


@pytest.mark.parametrize(
    ("run", "path", "expected"),
    [
        (lucky_on_a_board, "main.py", "classroom"),
        (slow_to_start, "main.py", "classroom"),
        (program(CLASSROOM, lambda grid, answer: answer if grid.rows < 4 else CRASH), "rectangles.py", "classroom"),
        (program(CLASSROOM, lambda *_: "1/7"), "main.py", "classroom"),
        (lambda *_: CRASH, "class/ann/Rect2.py", "rectangles"),
        (lambda *_: CRASH, "classroom/ann/main.py", "classroom"),
        (lambda *_: CRASH, "class/ann/main.py", None),
        (lambda *_: Outcome("finished", "0"), "main.py", None),
        (adds_its_first_line, "main.py", None),
        (adds_a_list, "main.py", None),
    ],
)
def test_the_problem_is_told_by_running_and_then_by_name(run, path, expected):
    assert marked(run, [RECTANGLES, CLASSROOM], path).problem == expected


@pytest.mark.parametrize("built", ["finished", "not-compiled"])
def test_a_program_that_fits_neither_problem_gets_a_note_and_no_mark(built):
    result = marked(adds_its_first_line, [RECTANGLES, CLASSROOM], built=Outcome(built), in_browser=True)
    assert (result.problem, score(result.groups, WEIGHTS)) == (None, None)
    assert result.reason.endswith("which problem it is for. Choose a problem to mark it.")


def test_a_compile_error_is_a_zero_and_a_missing_compiler_is_not():
    results = [marked(None, [CLASSROOM], built=Outcome(ending)) for ending in ("not-compiled", "unsupported")]
    assert [score(result.groups, WEIGHTS) for result in results] == [0, None]
