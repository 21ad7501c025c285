import json
import zlib

from gridlens import bridge
from gridlens.bridge import checking, grading, own
from gridlens.grading.merging import Student
from gridlens.grading.scores import ByHand, MarkSummary
from gridlens.judge.orders import Outcome, Source
from tests.jobs import obey

TESTS = {"1.in": b"2\n", "1.out": b"4\n", "2.in": b"30\n", "2.out": b"60\n"}


def hold(problem, files=TESTS):
    own.hold(problem, [own.PackedFile(path, len(text), zlib.compress(text)) for path, text in files.items()], None)


def ask_for_facts(problem):
    return json.loads(bridge.begin("own.facts", json.dumps({"problem": problem}), b"")[0])


def test_a_problem_is_lacking_until_it_is_sent_and_again_once_it_is_forgotten():
    assert ask_for_facts("own:1:double") == {"kind": "lacking", "problem": "own:1:double"}
    hold("own:1:double")
    assert ask_for_facts("own:1:double")["reply"]["summary"]["tests"] == "2 given tests"
    for number in range(4):
        hold(f"own:{number}:other")
    assert ask_for_facts("own:1:double")["kind"] == "lacking"


def test_run_names_the_right_solution_when_that_crashes():
    hold("own:2:double", {"right.py": b"crash", "1.in": b"2\n"})
    running = checking.run(Source("a.py", "python", ""), checking.PageRules("own:2:double", False, None, None, 1), b"7")
    ran = obey(running, lambda _, built, __: Outcome("crashed" if built.source.text else "finished"))
    assert ran.is_right is None
    assert "right.py crashed" in ran.fault


def test_marks_go_by_the_folders_name_and_leave_out_a_test_that_had_no_answer():
    problem = "own:3:week 1: double"
    hold(problem)
    first, _ = grading.scoring(problem).weights
    mark = MarkSummary("week 1: double", {first: "accepted"}, "")
    files = [grading.FileSummary("a.py", "", False, mark, False)]
    students = Student("s1", "Ann", []), Student("s2", "Bo", [], ByHand({"week 1: double": 40}))
    standings = [grading.standing(student, files, [problem], None) for student in students]
    rows = grading.marks_csv(standings, [problem]).decode("utf-8-sig").splitlines()
    assert [row.split(",")[:2] for row in rows] == [["student", "week 1: double"], ["Ann", "100"], ["Bo", "40"]]
