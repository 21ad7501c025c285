import pytest

from gridlens.bridge import checking
from gridlens.errors import InputError
from gridlens.grid import Grid
from gridlens.problems import PROBLEMS
from gridlens.reading import read
from tests.jobs import drive, value_of


def right(trial):
    answer = PROBLEMS["rectangles"].solve(read(trial["text"], strict=True).grid).answer
    return {"ending": "finished", "stdout": answer, "cpu_seconds": 1.5}


def test_the_time_is_called_the_browsers():
    reply = drive(checking.check("rectangles", False, 1), right)
    assert (reply["name"], reply["memory_mib"]) == ("Accepted", None)
    assert reply["seconds"] == {"used": 1.5, "limit": 1, "is_over": True}
    assert "Slowest test: 1.50 s in this browser, over the contest's 1 s." in reply["notes"]


def test_a_search_skips_the_fixed_tests():
    job = checking.search("rectangles", False, None, seconds=600, seed=5)
    assert next(job)["stage"] == "searching"


def test_what_gives_the_answer_away_is_kept_out_of_the_notes():
    # Moving the 9 to the other end gains nothing, and to the middle 27/2.
    reply = checking.judge("classroom", Grid.sketch("009"), False, {"ending": "finished", "stdout": "54/4"})
    failure = reply["failure"]
    assert (reply["notes"], failure["expected"], failure["hint"]["id"]) == ([], "27/2", "unreduced")
    before, best = failure["explanation"]["before"], failure["explanation"]["best"]
    assert (value_of(before) * 2, best["seats"], value_of(best["after"])) == (27, ((1, 2), (1, 3)), 27)


@pytest.mark.parametrize(
    "contents",
    [
        "# coding: koi8-r\n# да".encode("koi8-r"),
        "# да".encode("utf-8-sig"),
        "# да".encode("utf-16"),
        "# coding: no\n# да".encode(),
    ],
)
def test_a_source_file_becomes_utf_8(contents):
    text = checking.decode_source(contents).decode()
    assert (text[0], text[-4:]) == ("#", "# да")


def test_a_binary_is_no_source_file():
    with pytest.raises(InputError):
        checking.decode_source(b"\x7fELF\2\1\1" + bytes(99))
