"""A third problem shares its size line's shape with another, and some of its values."""

import pytest

from gridlens import InputError
from gridlens.grids.reading import read
from gridlens.grids.rectangles import Rectangles
from gridlens.grids.registry import PROBLEMS

FITS_BOTH = ["2\n1 1\n1 1\n", "Input\n2\n1,1\n1,1", "2 1 1 1 1"]


@pytest.fixture(autouse=True)
def lamps(monkeypatch):
    problem = Rectangles()
    problem.name, problem.values, problem.largest_side = "lamps", range(2), 4
    monkeypatch.setitem(PROBLEMS, "lamps", problem)
    return problem


@pytest.mark.parametrize("name", ["rectangles", "lamps"])
@pytest.mark.parametrize("text", FITS_BOTH)
def test_the_required_or_preferred_problem_decides(text, name):
    assert read(text, name).problem.name == read(text, preferred=name).problem.name == name


@pytest.mark.parametrize("preferred", [None, "rectangles", "classroom", "lamps"])
@pytest.mark.parametrize(
    ("text", "name"),
    [("2\n0 1\n1 1\n", "lamps"), ("2\n01\n11", "lamps"), ("1\n3\n", "rectangles"), ("5" + "\n11111" * 5, "rectangles")],
)
def test_then_what_fits(text, name, preferred):
    assert read(text, preferred=preferred).problem.name == name


@pytest.mark.parametrize("preferred", [None, "classroom"])
@pytest.mark.parametrize("text", FITS_BOTH)
def test_doubt_is_a_refusal_that_names_them(text, preferred):
    with pytest.raises(InputError, match="Choose with --problem rectangles or --problem lamps"):
        read(text, preferred=preferred)


def test_exact_contest_text_settles_it_where_nothing_is_preferred(lamps):
    lamps.separator = b""
    assert read("2\n11\n11\n").problem is lamps
    assert read("2\n11\n11\n", preferred="rectangles").problem.name == "rectangles"
    assert read("2\n01\n11\n", preferred="rectangles").notices == ()


def test_a_refusal_speaks_of_the_problem_that_was_meant():
    with pytest.raises(InputError, match="lamps takes values from 0 to 1"):
        read("2\n0 1\n1 7\n")
    with pytest.raises(InputError, match="rectangles takes values from 1 to 5"):
        read("2\n0 1\n1 7\n", preferred="rectangles")
    with pytest.raises(InputError, match="lamps takes values from 0 to 1"):
        read("1\n3\n", "lamps")
