import csv
import json
import subprocess
import sys
from io import StringIO

import pytest

from gridlens.cli import grade, main
from gridlens.cli.class_files import find_hand_ins
from gridlens.cli.grade_rows import Row, file_printer
from gridlens.grading import files
from gridlens.running import can_confine
from tests.unit.grading.test_hand_ins import CODE, PROBLEMS, zipped, zipped_in

FLAGS = [] if can_confine() else ["--unconfined"]


def write(folder, written):
    for name, contents in written.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents if isinstance(contents, bytes) else contents.encode())


def test_a_folder_gets_a_row_for_each_file_whatever_is_wrong_with_it(command, tmp_path):
    notes = tmp_path / "class/late/notes.txt"
    careless = f"try: open({str(notes)!r}, 'w')\nfinally: 1 / 0"
    write(tmp_path / "class", {"a.py": "print(", "._a.py": "", "late/notes.txt": "kept", "late/b.py": careless})
    status, out, err = command("grade", "rectangles", "--json", "missing.py", "class", *FLAGS)
    rows = json.loads(out)
    assert [(row["file"].replace("\\", "/"), row["verdict"], row["line"], row["score"]) for row in rows] == [
        ("missing.py", "not-judged", None, None),
        ("class/a.py", "compile-error", 1, 0),
        ("class/late/b.py", "runtime-error", 2, 0),
    ]
    assert (rows[2]["input"], rows[2]["expected"], rows[2]["problem"]) == ("1\n1\n", "1/1", "rectangles")
    assert rows[2]["error"] == "ZeroDivisionError: division by zero"
    assert status == 2
    assert "class/late/notes.txt was not judged: no program" in err
    assert "1 could not be judged" in err
    assert (notes.read_text() == "kept") == can_confine()


def test_a_zip_gives_marks_and_feedback_for_each_student(command, tmp_path):
    site = {"Jüri_1_assignsubmission_file/rect.py": "print(", "=김_assignsubmission_file/essay.pdf": ""}
    write(tmp_path, {"class.zip": zipped(site), "back/=김.html": "The coach's own."})
    for _ in range(2):
        status, out, _ = command("grade", "auto", "class.zip", "--students", "--json", "--feedback", "back", *FLAGS)
    assert status == 2
    assert [(each["student"], each["scores"]) for each in json.loads(out)] == [
        ("=김", {"rectangles": None, "classroom": None}),
        ("Jüri", {"rectangles": 0, "classroom": None}),
    ]
    pages = {path.name: path.read_text("utf-8") for path in (tmp_path / "back").iterdir()}
    assert sorted(pages) == ["=김 (2).html", "=김.html", "Jüri_1_assignsubmission_file_feedback.html"]
    assert pages["=김.html"] == "The coach's own."
    assert "essay.pdf was not judged" in pages["=김 (2).html"]
    assert "Compile error" in pages["Jüri_1_assignsubmission_file_feedback.html"]


def test_judging_every_file_is_success_and_only_a_csv_file_has_a_byte_order_mark(command, tmp_path):
    write(tmp_path, {"=one.py": "print("})
    arguments = ["grade", "rectangles", "*.py", "--csv", *FLAGS]
    status, out, _ = command(*arguments)
    (row,) = csv.DictReader(StringIO(out))
    assert (status, row["file"], row["verdict"], row["student"]) == (0, "'=one.py", "compile-error", "'=one")
    with open(tmp_path / "marks.csv", "wb") as file:
        subprocess.run([sys.executable, "-m", "gridlens", *arguments, "--students"], cwd=tmp_path, stdout=file)
    assert (tmp_path / "marks.csv").read_bytes() == (
        b"\xef\xbb\xbfstudent,rectangles,notes,id,late,cause,marked_by_hand,comment\r\n'=one,0,,,,,,\r\n"
    )


def test_it_refuses_where_it_cannot_confine(monkeypatch, capsys):
    monkeypatch.setattr(grade, "can_confine", lambda: False)
    assert main(["grade", "auto", "class"]) == 2
    assert "--unconfined" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("names", "students"),
    [
        (["class"], ["ann", "ann", "bob", "cy"]),
        (["class/"], ["ann", "ann", "bob", "cy"]),
        (["class/*"], ["ann", "ann", "bob", "cy"]),
        (["class/*/*.py"], ["ann", "ann", "bob"]),
        (["class/ann/a.py", "class/ann/b.py"], ["a", "b"]),
        (["late/di.py"], ["di"]),
        (["class/cy"], ["cy"]),
        (["late"], ["di"]),
    ],
)
def test_students_are_the_same_however_the_class_is_named(tmp_path, names, students):
    write(tmp_path, dict.fromkeys(["class/ann/a.py", "class/ann/b.py", "class/bob/a.py", "late/di.py"], ""))
    (tmp_path / "class/cy").mkdir()
    assert [
        each.student for each in find_hand_ins([f"{tmp_path}/{name}" for name in names], None, PROBLEMS)
    ] == students


def test_where_the_depth_is_in_doubt_nothing_is_marked_until_it_is_given(command, tmp_path):
    write(tmp_path, dict.fromkeys(["monday/ann.py", "monday/bob.py", "tuesday/ann.py", "tuesday/cy.py"], "print("))
    arguments = ["grade", "rectangles", "monday", "tuesday", "--students", "--json", "--feedback", "back", *FLAGS]
    status, out, err = command(*arguments)
    assert (status, out, (tmp_path / "back").exists()) == (2, "", False)
    assert err.splitlines()[1:] == [
        "  --student-depth 0  gives 2 students: monday, tuesday",
        "  --student-depth 1  gives 4 students: monday/ann, bob, tuesday/ann, cy",
    ]
    status, out, _ = command(*arguments, "--student-depth", "1")
    assert (status, [each["student"] for each in json.loads(out)]) == (0, ["monday/ann", "bob", "tuesday/ann", "cy"])


def test_the_code_page_that_was_assumed_is_told(tmp_path, capsys):
    write(tmp_path, {"class.zip": zipped_in("cp936", "王明")})
    names = [str(tmp_path / "class.zip")]
    find_hand_ins(names, None, PROBLEMS)
    assert "read as cp949 (Korean). If they look wrong, add --code-page" in capsys.readouterr().err
    assert find_hand_ins(names, None, PROBLEMS, code_page="cp936")[0].student == "王明"
    assert not capsys.readouterr().err


@pytest.mark.parametrize("name", ["in/class.zip", "in"])
def test_a_zip_on_a_disk_may_have_any_size(tmp_path, monkeypatch, name):
    monkeypatch.setattr(files, "_LARGEST_ZIP", 10)
    write(tmp_path, {"in/class.zip": zipped({"ann.py": CODE})})
    assert find_hand_ins([str(tmp_path / name)], None, PROBLEMS)[0].source.text == CODE


def test_files_that_are_named_together_do_not_get_each_others_programs(tmp_path):
    write(tmp_path, {"ann.py": "import bob, tools", "bob.py": CODE, "tools.py": ""})
    found = find_hand_ins([str(tmp_path / "ann.py"), str(tmp_path / "bob.py")], None, PROBLEMS)
    assert list(found[0].source.beside) == ["tools.py"]


def test_a_link_brings_in_nothing_from_outside_and_a_named_file_gets_its_header(tmp_path):
    write(tmp_path, {"own.h": "// mine", "own.cpp": '#include "own.h"', "class/bob.py": ""})
    (tmp_path / "class/ann.cpp").symlink_to(tmp_path / "own.cpp")
    assert find_hand_ins([str(tmp_path / "class")], None, PROBLEMS)[0].source is None
    assert find_hand_ins([str(tmp_path / "own.cpp")], None, PROBLEMS)[0].source.beside == {"own.h": "// mine"}


def test_the_table_lines_up(capsys):
    rows = [
        Row("김민수.py", "accepted", 9, "200x200", 0.25, 12.0, problem="classroom", score=100),
        Row("a\n.c", "wrong-answer", 3, "1x1", 0.0, 1.5, "1x3", "1 3\n001\n", hint="Neighbours.", score=22.5),
        Row("big.c", "time-limit", failing_size="99x1", input="99 1\n" + "1\n" * 99),
    ]
    with file_printer("table", [row.file for row in rows]) as print_row:
        for row in rows:
            print_row(row)
    assert capsys.readouterr().out.splitlines() == [
        "File       Verdict        Problem      Score  Largest passed     Time      Memory  Smallest failing input",
        "김민수.py  Accepted       classroom      100  200x200          0.25 s    12.0 MiB  -",
        r"a\n.c      Wrong answer   -             22.5  1x1              0.00 s     1.5 MiB  1 3 / 001",
        "    Neighbours.",
        "big.c      Time limit     -                -  -                     -           -  an input of 99x1",
    ]


def test_an_interrupt_keeps_the_finished_rows(capsys):
    def interrupted():
        with file_printer("json", []) as print_row:
            print_row(Row("a.py", "accepted"))
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert [row["file"] for row in json.loads(capsys.readouterr().out)] == ["a.py"]
