import json
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from gridlens.grading import files
from gridlens.grading.files import Entry, files_in
from gridlens.grading.hand_ins import roster

PROBLEMS = ("rectangles", "classroom")
CODE = "n = int(input())\nif n:\n    print(n < 2)\n"


def zipped(contents, method=ZIP_DEFLATED):
    archive = BytesIO()
    with ZipFile(archive, "w", method) as opened:
        for name, text in contents.items():
            opened.writestr(name, text)
    return archive.getvalue()


def roster_of(contents, depth=None):
    encoded = {path: text if isinstance(text, bytes) else text.encode() for path, text in contents.items()}
    entries = [Entry(path, len(data), lambda data=data: data) for path, data in encoded.items()]
    return roster(files_in("", entries), {path.partition("/")[0] for path in contents}, depth, PROBLEMS)


def dropped(contents, depth=None):
    found, readings = roster_of(contents, depth)
    assert not readings
    return found


def in_zip(contents):
    return dropped({"class.zip": zipped(contents)})


def reasons(found):
    return {each.path.removeprefix("class.zip/"): each.reason for each in found}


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
        ("a.ipynb.json", notebook(("code", CODE[:-1])), ("a.py", "python", CODE)),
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


def zipped_in(code_page, name):
    """As Windows writes it, with no sign of the code page."""
    stand_in = "x" * len(name.encode(code_page))
    return zipped({f"{stand_in}.py": ""}).replace(stand_in.encode(), name.encode(code_page))


@pytest.mark.parametrize(
    ("name", "written", "chosen", "assumed"),
    [
        ("Jüri Õun", "utf-8", None, ""),
        ("Jüri Õun", "utf-8", "cp936", ""),
        ("김똠", "cp949", None, "cp949"),
        ("王小明", "cp936", "cp936", "cp936"),
        ("許功蓋", "cp950", "cp950", "cp950"),
        ("Tõnu Käär", "cp775", "cp775", "cp775"),
        ("José", "cp850", None, "cp850"),
    ],
)
def test_names_in_a_zip_that_does_not_say_how_they_are_written(name, written, chosen, assumed):
    archive = zipped({"inner.zip": zipped_in(written, name)})
    found = list(files_in("", [Entry("class.zip", len(archive), lambda: archive)], chosen))
    assert [(file.path, file.code_page) for file in found[1:]] == [
        ("class.zip/inner.zip/", assumed),
        (f"class.zip/inner.zip/{name}.py", ""),
    ]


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


def claiming(archive, size):
    """Its first entry says that it unpacks to this size."""
    at = archive.index(b"PK\1\2") + 24
    return archive[:at] + size.to_bytes(4, "little") + archive[at + 4 :]


def test_a_file_that_is_not_unpacked_does_not_count():
    archive = claiming(zipped({"ann/demo.mp4": "", "ann/main.py": "", "bob/main.py": ""}), 1100 * 2**20)
    assert reasons(dropped({"class.zip": archive})) == {
        "ann/demo.mp4": files.NO_PROGRAM,
        "ann/main.py": "",
        "bob/main.py": "",
    }


def test_the_file_that_passes_a_limit_is_named_and_the_others_go_on(monkeypatch):
    monkeypatch.setattr(files, "MOST_UNPACKED", 2**20)
    many = b"PK\1\2" * (files.MOST_ENTRIES // 4 + 1)
    bombs = zipped({f"{number}.zip": zipped({"main.py": "#" * 100_000}) for number in range(3)})
    found = reasons(dropped({"class.zip": zipped({"a.zip": bombs, "b.zip": many, "c.py": ""})}, depth=1))
    assert {path: reason[:35] for path, reason in found.items() if reason} == {
        "a.zip/2.zip/main.py": "the zip that holds this file is too",
        "b.zip": "this zip has more than the 50,000 e",
    }
    assert len(found) == 5
