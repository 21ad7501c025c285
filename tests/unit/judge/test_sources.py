import pytest

from gridlens.errors import InputError
from gridlens.judge.orders import Source
from gridlens.judge.sources import decode_source, with_files_beside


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
