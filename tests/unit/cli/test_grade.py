import csv
import json
from io import StringIO

import pytest

from gridlens.cli.gradebook import Row, print_csv, print_json, print_table


def test_a_folder_gets_a_row_for_each_file_whatever_is_wrong_with_it(command, tmp_path):
    (tmp_path / "class/late").mkdir(parents=True)
    for name, text in {"a.py": "print(", "._a.py": "", "notes.txt": "", "late/b.py": "\n1 / 0"}.items():
        (tmp_path / "class" / name).write_text(text)
    status, out, err = command("grade", "rectangles", "--json", "missing.py", "class", "class/notes.txt")
    rows = json.loads(out)
    assert [(row["file"].replace("\\", "/"), row["verdict"], row["line"]) for row in rows] == [
        ("missing.py", "not-judged", None),
        ("class/a.py", "compile-error", 1),
        ("class/late/b.py", "runtime-error", 2),
        ("class/notes.txt", "not-judged", None),
    ]
    assert (rows[2]["input"], rows[2]["expected"]) == ("1\n1\n", "1/1")
    assert rows[2]["error"] == "ZeroDivisionError: division by zero"
    assert status == 2
    assert "2 could not be judged" in err


def test_judging_every_file_is_success_whatever_the_verdicts(command, tmp_path):
    (tmp_path / "=one.py").write_text("input(); print(f'{input()}/1')")
    status, out, _ = command("grade", "rectangles", "=one.py", "--csv")
    assert (status, out[:13]) == (0, "file,verdict,")
    (row,) = csv.DictReader(StringIO(out))
    assert (row["file"], row["verdict"], row["largest_passed"]) == ("'=one.py", "wrong-answer", "1x1")
    assert row["failing_size"] == "2x2"


@pytest.mark.parametrize(
    ("cell", "written"),
    [
        ("=1+1", "'=1+1"),
        (" @SUM(A1)", "' @SUM(A1)"),
        ("-5/3", "'-5/3"),
        ("a;+1", "a;'+1"),
        ("10/3", "'10/3"),
        ("17500452148489952601007", "'17500452148489952601007"),
        ("\r=1\x1b", r"\r=1\x1b"),
        ("01.py", "01.py"),
        ('./김,"a".py', './김,"a".py'),
    ],
)
def test_cells_stay_text_in_a_spreadsheet(capsys, cell, written):
    print_csv([Row(cell, "wrong-answer", got=cell)])
    (row,) = csv.DictReader(StringIO(capsys.readouterr().out))
    assert (row["file"], row["got"]) == (written, written)


def test_the_table_lines_up(capsys):
    rows = [
        Row("김민수.py", "accepted", 9, "200x200", 0.25, 12.0),
        Row("a\n.c", "wrong-answer", 3, "1x1", 0.0, 1.5, "1x3", "1 3\n001\n", hint="Neighbours."),
        Row("big.c", "time-limit", failing_size="99x1", input="99 1\n" + "1\n" * 99),
    ]
    print_table(rows, [row.file for row in rows])
    assert capsys.readouterr().out.splitlines() == [
        "File       Verdict        Largest passed     Time      Memory  Smallest failing input",
        "김민수.py  Accepted       200x200          0.25 s    12.0 MiB  -",
        r"a\n.c      Wrong answer   1x1              0.00 s     1.5 MiB  1 3 / 001",
        "    Neighbours.",
        "big.c      Time limit     -                     -           -  a 99x1 grid",
    ]


def test_an_interrupt_keeps_the_finished_rows(capsys):
    def rows():
        yield Row("a.py", "accepted")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        print_json(rows())
    assert [row["file"] for row in json.loads(capsys.readouterr().out)] == ["a.py"]
