import json
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from gridlens.grading import files
from gridlens.grading.files import Entry, files_in
from gridlens.grading.hand_ins import roster

CODE = "n = int(input())\nif n:\n    print(n < 2)\n"


def zipped(contents, method=ZIP_DEFLATED):
    archive = BytesIO()
    with ZipFile(archive, "w", method) as opened:
        for name, text in contents.items():
            opened.writestr(name, text)
    return archive.getvalue()


def dropped(contents):
    encoded = {path: text if isinstance(text, bytes) else text.encode() for path, text in contents.items()}
    entries = [Entry(path, len(data), lambda data=data: data) for path, data in encoded.items()]
    return roster(files_in("", entries), {path.partition("/")[0] for path in contents}).hand_ins


def in_zip(contents):
    return dropped({"class.zip": zipped(contents)})


def reasons(found):
    return {each.path.removeprefix("class.zip/"): each.reason for each in found}


LAYOUTS = {
    "folders": {"ann/main.py": "ann", "ann/old/try.py": "ann", "bo b/x.py": "bo b", "cy.py": "cy"},
    "flat": {"main.py": "main", "main(1).py": "main(1)", "rect_ann.py": "rect_ann", "01.cpp": "01"},
    "wrapped": {"week 3/ann/a.py": "ann", "week 3/bob/a.py": "bob"},
    "wrapped twice": {f"a/b/{name}.py": name for name in ("ann", "bob", "cy", "di")},
    "one student": {"ann/rectangles.py": "ann", "ann/classroom.cpp": "ann"},
    "by problem": {"rectangles/ann.py": "ann", "classroom/ann.cpp": "ann", "classroom/bob.py": "bob"},
    "sections": {f"{part}/{part}{n}/main.py": f"{part}{n}" for part in "ab" for n in range(9)},
    "one stem": {"main.py": "class.zip/main.py", "main.cpp": "class.zip/main.cpp", "x.py": "x"},
    "moodle": {
        "김민수_11_assignsubmission_file/main.py": "김민수",
        "Jüri Õun_12_assignsubmission_file_/a/main.py": "Jüri Õun",
        "Jüri Õun_12_assignsubmission_onlinetext_/onlinetext.html": "Jüri Õun",
        "Al Li_13_assignsubmission_file_main.py": "Al Li (13)",
        "Al Li_14_assignsubmission_file_main.py": "Al Li (14)",
    },
    "two moodle assignments": {
        "one/Al Li_13_assignsubmission_file/main.py": "Al Li",
        "two/Al Li_77_assignsubmission_file/main.py": "Al Li",
    },
    "canvas": {
        "doejane_101_9001_main.py": "doejane",
        "doejane_101_9007_main-1.py": "doejane",
        "roeal_LATE_102_9002_my_main.py": "roeal",
        "kimmin_103_text.html": "kimmin",
    },
    "not canvas": {"hw_01_02_ann.py": "hw_01_02_ann", "hw_01_02_bob.py": "hw_01_02_bob"},
    "github": {"hw-1-submissions/hw-1-kim-a/src/x.py": "kim-a", "hw-1-submissions/hw-1-kim-b/x.py": "kim-b"},
    "github, renamed": {"hw-submissions/grid-ann/x.py": "ann", "hw-submissions/grid-al/x.py": "al"},
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_students_are_found(layout):
    found = in_zip(dict.fromkeys(layout, CODE))
    assert {each.path.removeprefix("class.zip/"): each.student for each in found} == layout
    assert all(each.source for each in found)


def test_several_things_are_dropped_at_once():
    found = dropped({"ann.zip": zipped({"a.py": "", "b.py": ""}), "bob/a.py": "", "bob/b.py": "", "cy.py.txt": ""})
    assert [each.student for each in found] == ["ann", "ann", "bob", "bob", "cy"]


def test_every_student_has_a_row_and_every_file_a_reason():
    ann = ["main.py", "report.pdf", "venv/lib/x.py", "venv/lib/y.py", "my/pyvenv.cfg", "my/Lib/z.py", ".idea/w.py"]
    others = ["bob/essay.docx", "cy/", "di/.git/HEAD", "ed/build/main.py", "fay/work.rar", "__MACOSX/ann/._main.py"]
    found = in_zip(dict.fromkeys([f"ann/{path}" for path in ann] + others, ""))
    assert [(each.path.removeprefix("class.zip/"), each.is_extra) for each in found] == [
        ("ann/main.py", False),
        *[(f"ann/{path}", True) for path in ("my/Lib", "my/pyvenv.cfg", "report.pdf", "venv")],
        *[(path, False) for path in ("bob/essay.docx", "cy", "di", "ed/build", "fay/work.rar")],
    ]
    assert [bool(each.reason) for each in found] == [not each.source for each in found] == [False] + [True] * 9


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": kind, "source": text.splitlines(True)} for kind, text in cells]})


CPP = "#include <vector>\nint main() {}\n"
TYPED = "<p>n = int(input())</p>\n<p>if n:<br />\n&nbsp; &nbsp; print(n &lt; 2)</p>"


@pytest.mark.parametrize(
    ("name", "contents", "expected"),
    [
        ("main.py.txt", CODE, ("main.py", "python", CODE)),
        ("a.TXT", CODE.replace("\n", "\r\n").encode("utf-16"), ("a.py", "python", CODE)),
        ("a.txt", CPP, ("a.cpp", "cpp", CPP)),
        ("a.txt", "#include <stdio.h>", ("a.c", "c", "#include <stdio.h>")),
        ("a.txt", "import java.io.*;", ("a.java", "java", "import java.io.*;")),
        ("a.txt", "Sorry, I could not finish. I use print() and input() a lot.", None),
        ("a.txt", "3 4\n6021\n1937\n3138\n", None),
        (
            "a.ipynb",
            notebook(("markdown", "# Hi"), ("code", "%pip install x"), ("code", CODE[:-1])),
            ("a.py", "python", f"# %pip install x\n{CODE}"),
        ),
        ("a.ipynb", notebook(("code", f"%%writefile a.cpp\n{CPP[:-1]}"), ("code", "!g++")), ("a.cpp", "cpp", CPP)),
        ("a.ipynb", "[1]", None),
        ("a.html", f"<head><title>T</title></head><h1>Task: Ann</h1>\n<div>\n{TYPED}</div>", ("a.py", "python", CODE)),
        ("a.html", f"<pre><code>{CODE.replace('<', '&lt;')}</code></pre>", ("a.py", "python", CODE)),
        ("a.html", "<p>See my file.</p>", None),
        ("a.py", b"\x7fELF\2\1\1\0\0\0", None),
    ],
)
def test_the_program_in_a_file(name, contents, expected):
    (found,) = dropped({name: contents})
    assert (found.source and found.source[:3]) == expected
    assert bool(found.reason) == (not expected)


def test_a_header_is_found_under_the_name_that_the_student_gave_it():
    names = {"ann_11_21_main.cpp": '#include "a.h"', "ann_11_22_a.h": "// Ann's", "bob_12_23_a.h": "// Bob's"}
    source = in_zip(names)[0].source
    assert (source.name, source.beside) == ("main.cpp", {"a.h": "// Ann's"})


def test_in_a_shared_folder_a_helper_is_imported_and_another_students_solution_is_not():
    found = in_zip({"ann.py": "import bob\nimport helper", "bob.py": CODE, "helper.py": "TWELVE = 12"})
    assert list(found[0].source.beside) == ["helper.py"]


@pytest.mark.parametrize(("name", "encoding"), [("Jüri Õun", "utf-8"), ("김민수", "cp949"), ("김똠", "cp949")])
def test_names_in_a_zip_that_does_not_say_how_they_are_written(name, encoding):
    stand_in = "x" * len(name.encode(encoding))
    archive = zipped({f"{stand_in}.py": ""}).replace(stand_in.encode(), name.encode(encoding))
    assert [each.student for each in dropped({"class.zip": archive})] == [name]


def test_a_name_that_leads_elsewhere_is_only_a_label():
    assert list(reasons(in_zip({"../../ann.py": "", "/bob.py": "", "cy\\main.py": ""}))) == [
        *["ann.py", "bob.py", "cy/main.py"]
    ]


def test_a_bad_archive_stops_nobody_else():
    good = zipped({"main.py": CODE})
    locked, deep = bytearray(good), good
    locked[good.index(b"PK\1\2") + 8] |= 1
    for _ in range(3):
        deep = zipped({"in.zip": deep})
    found = reasons(
        in_zip(
            {
                "cut.zip": good[:-30],
                "deep.zip": deep,
                "garbled.zip": good[:40] + b"\0\0\0" + good[43:],
                "large.py": "#" * 2**21,
                "locked.zip": bytes(locked),
                "long.zip": zipped({"lib/" * 9999: ""}),
                "odd.zip": zipped({"main.py": CODE}, ZIP_BZIP2),
                "zoe/hand-in.zip": zipped({"in.zip": good}),
            }
        )
    )
    expected = {
        "cut.zip": "damaged",
        "deep.zip/in.zip/in.zip/in.zip": "too deep",
        "garbled.zip/main.py": "damaged",
        "large.py": "larger than 1 MiB",
        "locked.zip/main.py": "password",
        "long.zip": "over 1000 characters",
        "odd.zip/main.py": "compression",
    }
    assert found.pop("zoe/hand-in.zip/in.zip/main.py") == ""
    assert {path: words for path, words in expected.items() if words in found[path]} == expected


def claiming(size):
    archive = bytearray(zipped({"main.py": "#"}))
    at = archive.index(b"PK\1\2") + 24
    archive[at : at + 4] = size.to_bytes(4, "little")
    return bytes(archive)


def test_the_limits_of_size_and_entries_are_for_all_that_a_zip_holds():
    assert reasons(dropped({"class.zip": claiming(2**30 + 1)})) == {
        "class.zip": "this zip unpacks to more than the 1024 MiB allowed."
    }
    many = b"PK\1\2" * (files.MOST_ENTRIES // 4 + 1)
    found = reasons(in_zip({"a.zip": claiming(2**28 + 1), "b.zip": many, "c.py": ""}))
    assert found == {
        "a.zip": "this zip unpacks to more than the 256 MiB allowed.",
        "b.zip": "this zip has more than the 50,000 entries allowed.",
        "c.py": "",
    }
    bombs = zipped({f"{number}.zip": claiming(2**27) for number in range(9)})
    found = reasons(in_zip({"a.zip": bombs, "b.zip": zipped({"main.py": ""})}))
    assert "unpacks to more" in found["a.zip/8.zip"]
    assert found["b.zip/main.py"] == ""
