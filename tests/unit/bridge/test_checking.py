import pytest

from gridlens.bridge import checking
from gridlens.bridge.wire import decode, encode
from gridlens.grids.grid import Grid
from gridlens.grids.reading import read
from gridlens.grids.registry import PROBLEMS
from gridlens.judge.hints import Hint
from gridlens.judge.orders import Outcome, Source
from gridlens.judge.report import Report
from tests.jobs import obey, value_of

SOURCE = Source("a.py", "python", "")
RULES = checking.PageRules("rectangles", decimal=False, max_size=3, time_limit=None, width=2)


def right(order, *_):
    return Outcome("finished", PROBLEMS["rectangles"].solve(read(order.input).grid).answer, cpu_seconds=1.5)


def test_the_page_sees_the_tests_pass_and_is_told_what_it_cannot_measure():
    tallies = []
    report = obey(
        checking.check(SOURCE, RULES, None), right, orders=lambda event: tallies.append(event) or event.orders
    )
    passed = [sum(group.passed for group in event.groups) for event in tallies]
    assert passed == [0, *range(report.tests)]
    assert "Slowest test: 1.50 s in this browser, of 15 s allowed." in report.notes
    assert "For this language, the gridlens command allows 5 s and 544 MiB." in report.notes[-1]


def test_each_search_goes_on_from_the_last():
    def twenty_inputs():
        job, inputs = checking.search(SOURCE, RULES._replace(max_size=4), seconds=600), {}
        orders = next(job).orders
        while len(inputs) < 20:
            inputs |= {order.ticket: order for order in orders.runs}
            orders = job.send(right(inputs[orders.awaited]) if inputs else Outcome("finished")).orders
        return {order.input for order in inputs.values()}

    assert not twenty_inputs() & twenty_inputs()


@pytest.mark.parametrize(("text", "is_right"), [(b"1\n3\n", True), (b"1\n4\n", False), (b"anything", None)])
def test_a_run_is_watched_and_judged_if_its_input_is_a_grid(text, is_right):
    def run(order, *_):
        return Outcome("finished", "3/1\n", f"{order.input!r} {order.is_watched}")

    ran = obey(checking.run(SOURCE, RULES, text), run)
    assert (ran.is_right, ran.outcome.stderr) == (is_right, f"{text!r} True")


def test_a_stored_hint_with_no_evidence_still_crosses():
    stored = {"id": "ignores-input", "text": "It always prints 1.", "figure": None, "step": None}
    report = checking.check_output("classroom", Grid.sketch("009"), False, "1")._replace(hint=stored)
    assert decode(*encode(report), Report).hint == Hint("ignores-input", "It always prints 1.", evidence="")


def test_what_gives_the_answer_away_is_kept_out_of_the_notes():
    # Moving the 9 to the other end gains nothing, and to the middle 27/2.
    report = checking.check_output("classroom", Grid.sketch("009"), False, "54/4")
    assert (report.notes, report.failure.expected, report.hint.id) == ([], "27/2", "unreduced")
    before, best = report.failure.picture.explanation["before"], report.failure.picture.explanation["best"]
    assert (value_of(before) * 2, best["seats"], value_of(best["after"])) == (27, ((1, 2), (1, 3)), 27)
