import csv
from io import StringIO

import pytest

from gridlens.cli import grade
from gridlens.cli.arguments import parse
from tests.unit.cli.test_grade import FLAGS, write
from tests.unit.cli.test_own_problem import DOUBLE

SHEET = "Id;Nom;Note;Maximum\nParticipant1;Ann;{};20,00\nParticipant2;Bo;{};20,00\nParticipant3;Cy;4,00;20,00\n"
SLIP = "print(3 * int(input()))"


def test_a_moodle_class_gives_a_sheet_a_summary_and_feedback_with_no_fix(command, tmp_path):
    programs = {"Ann_1": DOUBLE, "Bo_2": SLIP, "Di_4": f"{SLIP} # by Di"}
    handed_in = {f"class/{who}_assignsubmission_file/a.py": text for who, text in programs.items()}
    write(
        tmp_path,
        {
            "p/1.in": "1\n",
            "p/1.out": "2\n",
            "p/5.in": "5\n",
            "p/5.out": "10\n",
            **handed_in,
            "class/sheet.csv": SHEET.format("", ""),
        },
    )
    words = ["grade", "p", "class", "--gradebook", "class/sheet.csv", "--column", "Note", "--feedback", "back", *FLAGS]
    status, out, err = command(*words, "--fix")
    assert (status, out) == (0, SHEET.format("20,00", "0,00"))
    assert (tmp_path / "class/sheet.csv").read_text() == SHEET.format("", "")
    for said in ("2 students: ", "Input:    1\n", "from Accepted: Bo; Di", "Participant3 · Cy", "in the sheet: Di."):
        assert said in err
    page = tmp_path / "back/Bo_2_assignsubmission_file_feedback.html"
    assert [text for text in ("<ins>", "by Di") if text in page.read_text("utf-8")] == []
    command("grade", "p", "class/Bo_2_assignsubmission_file", "--feedback", "back", "--fix-in-feedback", *FLAGS)
    assert "<ins>+ print(2 * int(input()))" in page.read_text("utf-8")


def test_the_summary_gives_a_cause_its_title_and_its_id(command, tmp_path):
    write(tmp_path, {"p/1.in": "1\n", "p/1.out": "2\n", "c/ann.py": "input()", "c/bo.py": "n = input()"})
    assert "2 students: Prints nothing (no-output)\n" in command("grade", "p", "c", *FLAGS)[2]


@pytest.mark.parametrize("form", [[], ["--students"]])
def test_the_csv_has_the_sites_id_and_lateness(command, tmp_path, form):
    write(tmp_path, {"c/leeann_LATE_123_456_a.py": "print(", "c/kimmin_124_457_a.py": "print("})
    rows = csv.DictReader(StringIO(command("grade", "classroom", "c", "--csv", *form, *FLAGS)[1]))
    assert [(row["id"], row["late"]) for row in rows] == [("124", "no"), ("123", "yes")]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--gradebook s.csv", "give both"),
        ("--gradebook s.csv --column Grade", 's.csv: the sheet has no column "Grade"'),
        ("--fix-in-feedback", "needs --feedback"),
    ],
)
def test_what_cannot_work_is_refused_before_any_marking(command, tmp_path, words, message):
    write(tmp_path, {"ann.py": "pass", "s.csv": SHEET})
    status, out, err = command("grade", "classroom", "ann.py", *words.split(), *FLAGS)
    assert (status, out, message in err) == (2, "", True)


def test_the_class_the_feedback_and_the_sheet_are_hidden_from_programs(monkeypatch):
    monkeypatch.setattr(grade, "Pool", lambda jobs, confined, hidden: list(hidden))
    options = parse(["grade", "p", "a", "b.zip", "--feedback", "back", "--gradebook", "s.csv", "--column", "1"])
    assert grade._pool(options) == ["a", "b.zip", "back", "s.csv", "p"]
