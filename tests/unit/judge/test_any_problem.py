"""The judge and marking on a problem that has no grid, and whose answers take runs."""

from types import MappingProxyType

from gridlens.grading.marking import mark
from gridlens.judge import checking
from gridlens.judge.case import Case, Comparison
from gridlens.judge.limits import Limits
from gridlens.judge.orders import Outcome, Source
from gridlens.judge.problem import Group, Problem
from gridlens.judge.rules import Rules
from gridlens.judge.submission import Submission
from tests.jobs import obey

SOLUTION, JURY = Source("a.py", "python", ""), Source("jury.py", "python", "")


class Word(Case):
    def __init__(self, word, group=""):
        self.name, self.group, self.size = word, group, len(word)

    input = property(lambda self: self.name.encode())
    dimensions = property(lambda self: f"{self.size} letters")

    def prepare(self, dispatcher):
        self.jury = yield from dispatcher.wait(
            dispatcher.run(dispatcher.build(JURY, "plain"), self.input, Limits(1, 1))
        )
        return self.jury.ending == "finished"

    def compare(self, outcome, dispatcher):
        yield from ()
        return Comparison(outcome.stdout == self.jury.stdout, self.jury.stdout, outcome.stdout)


class Reversal(Problem):
    name = title = "reversal"
    limits = Limits(1, 64)
    groups = MappingProxyType({"short": Group(40), "long": Group(60, smaller="short")})
    tests = (Word("a", "short"), Word("noon", "short"), Word("tedious", "long"), Word("letters", "long"))

    def case_of(self, text):
        return Word(text.decode())


def concluded(steps, solve):
    def run(order, built, _stage):
        word = order.input.decode()
        if built.source == JURY:
            return Outcome("timed-out") if word == "tedious" else Outcome("finished", word[::-1])
        return solve(word)

    return obey(steps, run)


def checked(solve):
    return concluded(checking.check(Submission(SOLUTION, Rules(Reversal())), search_seconds=9), solve)


def test_an_input_with_no_answer_is_skipped_and_counted():
    report = checked(lambda word: Outcome("finished", word[::-1]))
    assert (report.name, report.tests, report.skipped) == ("Accepted", 3, 1)


def test_a_failure_is_reported_as_text():
    report = checked(lambda word: Outcome("finished", word))
    assert [report.fields()[name] for name in ("input", "expected", "got")] == ["letters", "srettel", "letters"]
    assert (report.failure.picture, report.notes[1]) == (
        None,
        "The failing input is 7 letters. Gridlens did not look for a smaller one.",
    )


def test_it_gets_the_hints_that_need_no_grid():
    assert checked(lambda word: Outcome("timed-out")).hint.id == "endless-loop"


def test_it_is_marked_by_its_own_groups():
    marked = concluded(mark(SOLUTION, "a.py", [Rules(Reversal())]), lambda word: Outcome("finished", word))
    assert marked.groups == {"short": "accepted", "long": "wrong-answer"}
