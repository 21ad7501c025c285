import pytest

from gridlens.custom import File
from gridlens.custom.comparing import Comparer
from gridlens.fixing import find_fix
from gridlens.judge.hints.titles import TITLES
from gridlens.judge.orders import Source
from tests.corpus.own_problems import TASKS
from tests.corpus.wording import assert_well_worded

DOUBLE = "print(2 * int(input()))"
TESTS = {f"test/{n}.{ending}": f"{n * times}\n" for n in (1, 2, 30, 400) for ending, times in (("in", 1), ("out", 2))}
GENERATOR = "import random; print(random.randint(1, 99))"


def taking(seconds):
    return f"import sys; n = int(input()); print('takes', {seconds}, 's', file=sys.stderr); print(2 * n)"


@pytest.mark.parametrize(
    ("flags", "output", "answer", "is_right"),
    [
        ("", " yes\r\n\n1  2", "YES 1 2\n", True),
        ("case_sensitive", "yes", "YES", False),
        ("space_change_sensitive", "1  2\n", "1 2\n", False),
        ("", "1.0", "1", False),
        ("", "1 2", "1", False),
        ("", "1", "1 2", False),
        ("", "1\u00a02", "1 2", False),
        ("float_tolerance 1e-3", "1.0009e3 x", "1000 X", True),
        ("float_absolute_tolerance 1e-3", "1000.9", "1000", False),
        ("float_relative_tolerance 1e-3", "0.0001", "0", False),
        ("float_tolerance 1e-3", "nan", "1", False),
        ("float_tolerance 1e-3", "1_0", "10", False),
    ],
)
def test_outputs_are_compared_as_by_the_default_validator(flags, output, answer, is_right):
    assert (Comparer.of(flags.split()).first_difference(output.encode(), answer.encode()) is None) == is_right


@pytest.mark.parametrize(
    ("output", "answer", "cause", "place"),
    [
        ("", "5", "no-output", 'Your output ends too early. The answer continues with "5".'),
        ("1 2\n3 9", "1 2\n3 4", None, 'Line 2, value 2 of your output is "9", but the answer has "4".'),
        ("1 2 3", "1 2", None, 'Line 1, value 3 of your output is "3", but the answer has nothing more.'),
        ("Enter n: 5", "5", "extra-output", "value 1"),
        ("[1, 2]", "1 2", "output-format", "value 1"),
        ("3.0", "3", "output-format", "value 1"),
        ("-1294967296", "3000000000", "overflow-32", "value 1"),
        ("0", str(2**64), "overflow-64", "value 1"),
        ("-2", "1000000005", "modulus", "value 1"),
        (str(2**60), str(2**60 + 1), "floating-point", "value 1"),
        ("0.33", "0.333333", "few-places", "value 1"),
        ("x" * 40 + "abc", "x" * 40 + "abd", None, '"...xxxxxxabc"'),
    ],
)
def test_a_wrong_answer_gets_its_place_and_its_cause(own, output, answer, cause, place):
    report = own({"1.in": "1\n", "1.ans": answer}).check(f"print({output!r})")
    assert report.fields()["cause"] == cause
    assert place in report.failure.explanation_lines[0]
    if cause:
        assert_well_worded(report.hint, "python")
        assert report.hint.id in TITLES


def test_state_that_one_case_leaves_for_the_next_is_named(own):
    task = TASKS["distinct-in-cases"]
    assert own({"1.in": "2\n1\n5\n1\n6\n", "1.out": "1\n1\n"}).check(task.wrong).hint.id == "leftover-state"


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"right.py": "1 / 0", "1.in": "1\n"}, "right.py crashed on 1.in"),
        ({"right.py": "print(3)", **TESTS}, "right.py contradicts test/1.out"),
        ({"right.py": taking(99), "1.in": "1\n"}, "right.py was too slow"),
        ({"right.py": DOUBLE, "generate.py": "1 / 0"}, "generate.py crashed with the seed 1"),
        ({"right.py": DOUBLE, "generate.py": GENERATOR, "validate.py": "assert 0"}, "validate.py refuses generated"),
        ({"output_validators/v.py": "1 / 0", **TESTS}, "output_validators/v.py crashed on test/1.in"),
    ],
)
@pytest.mark.parametrize("code", [DOUBLE, "print(3)"])
def test_a_fault_of_the_problem_is_named_and_nobody_is_blamed(own, files, reason, code):
    report, marked = own(files).check(code), own(files).mark(code)
    assert (report.verdict, set(marked.groups.values())) == ("not-judged", {"not-judged"})
    assert reason in report.reason
    assert reason in marked.reason


def test_an_input_that_is_too_much_for_the_brute_force_is_skipped_counted_and_worth_nothing(own):
    bench = own({"right.py": taking("n"), "1.in": "1\n", "2.in": "400\n"})
    report = bench.check(DOUBLE)
    assert (report.verdict, report.tests, report.skipped) == ("accepted", 1, 1)
    assert bench.mark("print(0)").groups == {"1": "wrong-answer"}


def test_an_endless_loop_is_not_run_on_every_generated_input(own):
    bench = own({"right.py": DOUBLE, "generate.py": GENERATOR})
    assert list(bench.mark(taking(99)).groups.values()) == ["time-limit"] * 100
    assert bench.runs.count("a.py") < 5


def test_a_class_shares_the_right_solutions_answers(own):
    bench = own({"right.py": DOUBLE, "1.in": "1\n", "2.in": "2\n"})
    assert bench.mark(DOUBLE).groups == {"1": "accepted", "2": "accepted"}
    assert bench.mark("print(4)").groups == {"1": "wrong-answer", "2": "accepted"}
    assert bench.runs.count("right.py") == 2


def test_an_output_validator_accepts_other_answers_and_says_what_is_wrong(own):
    validator = """
import sys
if sum(map(int, input().split())) == int(open(sys.argv[1]).read()) and sys.argv[4:] == ["parts"]:
    sys.exit(42)
with open(sys.argv[3] + "judgemessage.txt", "w") as message:
    message.write("The sum is off.")
sys.exit(43)
"""
    settings = "validation: custom\nvalidator_flags: parts"
    bench = own({"problem.yaml": settings, "output_validators/sum/v.py": validator, "1.in": "5\n", "1.ans": "2 3\n"})
    assert bench.check("print(1, 4)").verdict == "accepted"
    assert bench.check("print(1, 3)").failure.explanation_lines[1:] == ["The sum is off."]


def test_groups_have_their_points_and_share_tests_through_links(own):
    files = {"problem.yaml": "type: scoring", "data/testdata.yaml": "grader_flags: ignore_sample"}
    for home, n in (("sample", 1), ("secret/g1", 2), ("secret/g2", 30), ("secret/g10", 400)):
        files |= {f"data/{home}/{n}.in": f"{n}\n", f"data/{home}/{n}.ans": f"{2 * n}\n"}
    for group, points in (("g1", 20), ("g2", 30), ("g10", 50)):
        files[f"data/secret/{group}/testdata.yaml"] = f"accept_score: {points}\ngrader_flags: min"
    files |= {f"data/secret/g10/30.{end}": File(0, bytes, f"../g2/30.{end}") for end in ("in", "ans")}
    bench = own(files)
    points = [(name, group.points) for name, group in bench.problem.groups.items()]
    assert points == [("samples", 0), ("g1", 20), ("g2", 30), ("g10", 50)]
    assert bench.check(DOUBLE).tests == 4
    for wrong, failed in ((30, ["g2", "g10"]), (400, ["g10"]), (2, ["g1"])):
        groups = bench.mark(f"n = int(input()); print(2 * n + (n in (1, {wrong})))").groups
        assert [name for name, result in groups.items() if result != "accepted"] == ["samples", *failed]


def test_the_accepted_solutions_set_the_time_limit_once_a_run_needs_it(own):
    bench = own({"problem.yaml": "limits: {time_multiplier: 4}", "submissions/accepted/j.py": taking(0.7), **TESTS})
    bench.rules = bench.rules._replace(is_strict=True)
    assert (bench.check(taking(0.9)).verdict, "j.py" in bench.runs) == ("accepted", False)
    assert [bench.check(taking(seconds)).verdict for seconds in (2.9, 3.1)] == ["accepted", "time-limit"]


def test_a_verdict_and_a_fix_say_what_they_rest_on(own):
    bench, wrong = own(TESTS), "print(2 + int(input()))\n"
    assert "This is based on 4 given tests." in bench.check(DOUBLE).notes
    finding = bench.carry_out(find_fix(Source("a.py", "python", wrong), bench.rules, bench.check(wrong)))
    assert finding.fix.source.strip() == DOUBLE
    assert finding.text.endswith("This is based on 4 given tests.")
