"""The search, with its programs run inside this process."""

import io
import json
import re
from contextlib import redirect_stdout
from fractions import Fraction
from functools import cache
from itertools import count

import pytest

from gridlens.fixing import find_fix
from gridlens.fixing.syntax import changed
from gridlens.grids.adapter import GridAdapter
from gridlens.grids.grid import Grid
from gridlens.grids.registry import PROBLEMS
from gridlens.judge.orders import Outcome, Source
from gridlens.judge.rules import Rules
from tests.jobs import obey

RECTANGLES = PROBLEMS["rectangles"]
# `answer` stands for the part of a solution that is right.
PROGRAM = """p, q, n = answer
{}
print(f"{{p}}/{{q}}")"""


@cache
def known(text):
    rows = text.decode().replace(" ", "").split()[1:]
    value = RECTANGLES.solve(Grid.sketch("/".join(rows))).value
    return value.numerator, value.denominator, len(rows)


def printed(code, text):
    with redirect_stdout(io.StringIO()) as output:
        try:
            exec(code, {"answer": known(text)})
        except Exception:
            return None
    return output.getvalue()


@cache
def batch(source):
    return eval(source[source.rindex("\nmain(") + 5 :])


def run(order, built, _stage):
    if not order.environment:
        output = printed(built.source.text, order.input)
        is_slow = "slow" in built.source.text and known(order.input)[2] > 9
        return Outcome("timed-out" if is_slow else "crashed" if output is None else "finished", output or "")
    original, edits, marker = batch(built.source.text)
    texts = [
        changed(original, json.loads(edits)[int(each)]) for each in order.environment["GRIDLENS_TRIALS"].split()[1:]
    ]
    outputs = [None if "while" in text else printed(text, order.input) for text in texts]
    return Outcome("finished", "".join(marker + ("" if each is None else f"{each}@steps 9\n") for each in outputs))


def failure_on(sketch, ending="finished"):
    return GridAdapter(RECTANGLES).check_output(Grid.sketch(sketch), Outcome(ending, "7/9"))


def search(middle, failing="11/12", run=run, seconds=None, clock=lambda: 0):
    source = Source("main.py", "python", PROGRAM.format(middle))
    report = failure_on(failing)
    return obey(find_fix(source, Rules(GridAdapter(RECTANGLES, max_size=16), clock=clock), report, seconds), run)


def test_it_tells_the_line_and_keeps_the_rest():
    fix, text, _ = search("if n <= 1:  # as it is\n    q = 1\np *= 2  # twice")
    assert (fix.line, text) == (4, "A change on line 4 makes the program pass the tests up to 16 x 16.")
    assert fix.source == PROGRAM.format("if n <= 1:  # as it is\n    q = 1\np *= 1  # twice")


def test_an_edit_that_passes_only_small_grids_is_no_fix():
    # Several cheaper edits mend 2 x 2 and leave larger boards wrong.
    fix = search("p += n in (2, 12, 15)").fix
    for n in (2, 12, 15):
        ones = RECTANGLES.write(Grid(n, n, b"\1" * n * n))
        assert Fraction(printed(fix.source, ones)) == Fraction((n + 1) * (n + 2), 6) ** 2


def test_moving_the_fault_to_a_rare_answer_is_no_fix():
    # Only whole answers are wrong, and 2 in place of 1 would only move that.
    fix = search("q += 6 * (q == 1)", failing="1").fix
    half = RECTANGLES.write(Grid.sketch("132/431/542"))
    assert known(half)[1] == 2
    assert Fraction(printed(fix.source, half)) == Fraction(*known(half)[:2])


def test_a_second_edit_follows_one_that_mends_the_first_failure():
    fix, text, _ = search("p += n == 2\nq += n == 12\npass\npass")
    assert (fix.line, len(fix.kinds)) == (2, 2)
    assert "together with a second change" in text


def test_where_there_is_none_it_says_what_was_tried():
    fix, text, more_seconds = search("p = str(7)\np = str(8)\np = str(9)\nq = str(7)")
    assert (fix, more_seconds) == (None, None)
    assert re.search(r"tried \d+ edits: .*a constant", text)
    assert "idea" not in text


@pytest.mark.parametrize(
    ("middle", "meant"),
    [
        ("if n == 1:\n    p = 0\n    q = 1\n    n = 0\nn += 1", "n += 1"),
        ("p = 0 if n == 1 else p", "p = p"),
        ("if n == 1 or q == 0:\n    p = 0\nelse:\n    n += 1", "n += 1"),
    ],
)
def test_a_wrong_special_case_goes_whole(middle, meant):
    assert search(middle, failing="1").fix.source == PROGRAM.format(meant)


@pytest.mark.parametrize(("starves_trials", "words"), [(False, "A change on line 2"), (True, "Some edits")])
def test_an_edit_that_was_not_judged_is_not_called_wrong(starves_trials, words):
    def busy(order, *rest):
        is_starved = bool(order.environment) == starves_trials
        return Outcome("starved", cause="Too busy.") if is_starved else run(order, *rest)

    fix, text, more_seconds = search("p *= 2", run=busy)
    assert (fix, text) == (None, f"No fix was found yet. {words} could not be verified. Too busy.")
    assert search("p *= 2", seconds=more_seconds).fix


def test_a_search_that_runs_out_of_time_can_go_on_with_more():
    fix, text, more_seconds = search("p *= 2", clock=count(step=50).__next__)
    assert (fix, "ran out of time" in text) == (None, True)
    assert search("p *= 2", seconds=more_seconds, clock=count(step=50).__next__).fix


def test_a_fix_must_be_within_the_limits():
    fix, text, _ = search("# slow\np *= 2")
    assert fix is None
    assert "ran out of time" in text


@pytest.mark.parametrize(("language", "text", "words"), [("java", "", "only in Python"), ("c", " " * 20_001, "20,000")])
def test_what_it_cannot_search_is_refused_at_once(language, text, words):
    finding = obey(find_fix(Source("main", language, text), Rules(GridAdapter(RECTANGLES)), failure_on("1")), None)
    assert words in finding.text


def test_edits_that_do_not_compile_are_passed_over():
    source = Source("main.c", "c", "int a[2];\nint main() { return a[1] < 3; }")
    report = failure_on("1", "crashed")
    finding = obey(find_fix(source, Rules(GridAdapter(RECTANGLES)), report), None, lambda _: Outcome("not-compiled"))
    assert finding.text.startswith("No edit could be tried")
