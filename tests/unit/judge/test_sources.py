import pytest

from gridlens.errors import InputError
from gridlens.judge.orders import Source
from gridlens.judge.sources import decode_source, units_of, with_files_beside


@pytest.mark.parametrize(
    "contents",
    [
        "# coding: koi8-r\n# да".encode("koi8-r"),
        "# да".encode("utf-8-sig"),
        "# да".encode("utf-16"),
        "# coding: no\n# да".encode(),
        "# coding: hex\n# да".encode(),
    ],
)
def test_a_source_file_becomes_text(contents):
    text = decode_source(contents)
    assert (text[0], text[-4:]) == ("#", "# да")


def test_only_line_ends_end_a_line_whatever_a_comment_holds():
    lines = decode_source("# 답\x0c x\r\nprint(1)\rpass".encode("cp949")).split("\n")
    assert (lines[0][-3:], lines[1:]) == ("\x0c x", ["print(1)", "pass"])


def test_a_binary_is_no_source_file():
    with pytest.raises(InputError):
        decode_source(b"\x7fELF\2\1\1" + bytes(99))


@pytest.mark.parametrize(
    ("language", "text", "names"),
    [
        ("cpp", '#include <map>\n#include "lib/a.h"\n#include "../up.h"\n#include "/root.h"', {"lib/a.h", "b.h"}),
        ("python", "import sys, one, two, os\nfrom three import x", {"one.py", "two.py", "three.py"}),
    ],
)
def test_a_source_gets_the_files_that_it_names_in_its_own_folder(language, text, names):
    files = dict.fromkeys(["b.h", "../up.h", "/root.h", "one.py", "two.py", "three.py", "unnamed.py"], b"")
    files["lib/a.h"] = b'#include "../b.h"\n#include "a.h"'
    assert set(with_files_beside(Source("main", language, text), files.get).beside) == names


def test_a_header_brings_its_source_unless_that_is_another_program():
    files = {
        "seats.h": b"",
        "seats.cpp": b'#include "lib/grid.hpp" // int main() {',
        "lib/grid.hpp": b'#include "grid.cc"',
        "lib/grid.cc": b"",
        "old.h": b"",
        "old.cpp": b"int main(void)\n{}",
    }
    text = '#include "seats.h"\n#include "old.h"\nint main() {}'
    source = with_files_beside(Source("main.cpp", "cpp", text), files.get)
    assert (set(source.beside), units_of(source)) == (set(files) - {"old.cpp"}, ["seats.cpp"])


def test_java_gets_no_file_for_a_comment_or_for_a_class_that_it_has():
    files = {"Old.java": b"broken", "Pair.java": b"public class Pair {}", "Seat.java": b"class Seat {}"}
    text = "class Pair {} // as in Old\npublic class Main { Seat seat; }"
    assert list(with_files_beside(Source("Main.java", "java", text), files.get).beside) == ["Seat.java"]


def test_java_looks_above_its_folder_only_from_inside_its_package():
    source = Source("Main.java", "java", "package app; import util.Seat;")
    files = {"../util/Seat.java": b""}
    assert not with_files_beside(source, files.get).beside
    assert list(with_files_beside(source, (files | {"../app/Main.java": b""}).get).beside) == ["util/Seat.java"]
