from io import BytesIO
from zipfile import ZipFile, ZipInfo

import pytest

from gridlens.custom import LARGEST_FILE, MOST_FILES, File, files_of_zip
from gridlens.errors import InputError

TEST = {"1.in": "1\n", "1.out": "2\n"}


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"notes.txt": ""}, "no tests were found"),
        ({"1.in": "1"}, "no .out or .ans"),
        ({"generate.py": ""}, "nothing gives their answers"),
        ({"right.py": "", "right.cpp": "", **TEST}, "both right.cpp and right.py"),
        ({"right.go": "", **TEST}, "right.go is in Go"),
        ({"problem.yaml": "validation: custom interactive", **TEST}, "an interactive problem"),
        ({"problem.yaml": "validation: custom score", **TEST}, "custom scoring"),
        ({"problem.yaml": "validation: custom", **TEST}, "output_validators/ holds no program"),
        ({"testdata.yaml": "grading: custom", **TEST}, "custom scoring"),
        ({"problem.yaml": "name: a\n b: [", **TEST}, "problem.yaml, line 2"),
        ({"problem.yaml": "limits: {memory: much}", **TEST}, "memory must be a number"),
        ({"problem.yaml": "validator_flags: float_tolerance", **TEST}, "needs a number"),
        ({"a/problem.yaml": "", "b/problem.yaml": ""}, "found 2 problems"),
        ({**TEST, "1.in": File(0, bytes, "../elsewhere")}, "1.in is a link that leads out"),
        ({**TEST, "more/": File(0, bytes, "/")}, "more/ is a link that leads out"),
        ({**TEST, "1.in": File(0, bytes, "1.in")}, "1.in is a link that leads to no file"),
        ({**TEST, "1.in": File(LARGEST_FILE + 1, bytes)}, "256 MiB"),
        (dict.fromkeys(map(str, range(MOST_FILES + 1)), File(0, bytes)), "50,000 files"),
    ],
)
def test_what_cannot_be_judged_is_refused_by_name(own, files, message):
    with pytest.raises(InputError, match=message):
        own(files)


def test_a_front_refuses_a_language_that_it_cannot_run(own):
    with pytest.raises(InputError, match="is in Java, which only the gridlens command can run"):
        own({"right.java": "", **TEST}, languages=["python"])


def test_no_test_is_read_while_loading(own):
    unread = File(10**8, lambda: pytest.fail("it was read"))
    assert own({"1.in": unread, "1.ans": unread}).problem.summary.tests == "1 given test"


def test_a_zip_may_have_a_folder_around_it_links_and_windows_line_ends(own):
    contents, link = BytesIO(), ZipInfo("p/more")
    link.external_attr = 0o120777 << 16
    with ZipFile(contents, "w") as archive:
        files = {"p/right.py": "", "p/a/1.in": "\ufeff1\r\n2", "__MACOSX/p/._1.in": "", link: "a"}
        for name, text in files.items():
            archive.writestr(name, text)
    problem = own(files_of_zip(contents)).problem
    assert [(case.name, case.input) for case in problem.tests] == [("a/1.in", b"1\n2\n")]
    assert problem.summary.programs == [("Right solution", "right.py")]
