from gridlens.grading.mistakes import Failed, find_mistakes, group_mistakes
from gridlens.grids.adapter import GridAdapter
from gridlens.grids.grid import Grid
from gridlens.grids.registry import PROBLEMS
from gridlens.judge.hints import Hint
from gridlens.judge.orders import Outcome, Source
from gridlens.judge.report import bare_report
from gridlens.judge.rules import Rules
from tests.jobs import obey

CLASSROOM = GridAdapter(PROBLEMS["classroom"])
ANSWERS = {"0": "0", "00": "0", "009": "27/2"}


def text_of(row):
    return f"1 {len(row)}\n{row}\n".encode()


def mistakes(*class_):
    """Each student is a cause and their wrong outputs by row of seats. The first row is their counterexample."""
    failed = []
    for at, (cause, outputs) in enumerate(class_):
        row, got = next(iter(outputs.items()))
        report = CLASSROOM.check_output(Grid.sketch(row), Outcome("finished", got))
        failed.append(Failed(Source("a.py", "python", str(at)), report._replace(hint=cause and Hint(cause, str(at)))))

    def run(order, build, stage):
        row = order.input.split()[-1].decode()
        return Outcome("finished", class_[int(build.source.text)][1].get(row, ANSWERS[row]))

    return obey(find_mistakes(failed, Rules(CLASSROOM)), run)


def test_a_cause_gets_the_smallest_input_that_breaks_the_most():
    alone, *alike = [("wrong-sign", {"0": "1"}), ("must-swap", {"0": "1", "00": "1", "009": "1"})]
    found = mistakes(alone, *alike, ("must-swap", {"009": "2", "00": "2"}), ("must-swap", {"00": "3", "009": "3"}))
    assert [(each.title, each.members, each.failure.input, each.broken) for each in found] == [
        ("Swaps even when no swap helps", [1, 2, 3], text_of("00"), 3),
        ("Counts a loss as a gain", [0], text_of("0"), 1),
    ]
    assert (found[0].hint.text, found[0].failure.got, found[0].evidence) == (
        "3",
        "3",
        "An input of 1 x 2 breaks all 3 programs.",
    )


def test_an_input_is_not_said_to_break_a_program_that_passes_it():
    (found,) = mistakes(("must-swap", {"009": "1"}), ("must-swap", {"00": "1"}))
    assert (found.broken, found.evidence) == (1, "An input of 1 x 2 breaks at least 1 of the 2 programs.")


def test_without_a_cause_the_same_output_on_the_same_input_makes_a_group():
    found = mistakes((None, {"009": "5"}), (None, {"0": "1", "009": "7"}), (None, {"00": "2", "009": "7"}))
    assert [(each.members, each.failure.input, each.failure.got) for each in found] == [
        ([1, 2], text_of("009"), "7"),
        ([0], text_of("009"), "5"),
    ]


def test_programs_that_did_not_compile_are_a_group_and_others_without_a_failure_are_in_none():
    verdicts = ["accepted", "compile-error", "not-judged", "compile-error"]
    (found,) = group_mistakes([bare_report("classroom", verdict) for verdict in verdicts], CLASSROOM)
    assert (found.title, found.members, found.failure) == ("Compile error", [1, 3], None)
