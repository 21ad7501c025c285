from io import BytesIO
from zipfile import ZipFile

import pytest

from gridlens.bridge.packing import pack
from gridlens.grids import packs
from tests.jobs import drive


@pytest.fixture(autouse=True)
def few_tests(monkeypatch):
    every = packs.pack_cases
    monkeypatch.setattr(packs, "pack_cases", lambda problem: every(problem)[:3])


def packed(layout, decimal):
    return drive(pack("classroom", layout, decimal), lambda _: None)


@pytest.mark.parametrize(
    ("layout", "decimal", "name", "words"),
    [
        ("oj", False, "classroom-oj.zip", "oj test -c"),
        ("oj", True, "classroom-oj-decimal.zip", "oj test -e 1e-4"),
        ("cph", True, "classroom-cph-decimal.json", "compares text exactly"),
        ("icpc", True, "classroom-icpc-decimal.zip", "DOMjudge"),
    ],
)
def test_each_pack_has_its_own_name_and_says_how_to_use_it(layout, decimal, name, words):
    reply = packed(layout, decimal)
    assert reply["name"] == name
    assert words in reply["usage"]


def test_a_package_is_at_the_top_of_its_zip_as_domjudge_needs():
    names = ZipFile(BytesIO(packed("icpc", False)["contents"])).namelist()
    assert {"problem.yaml", "data/sample/01-sample-1.in"} <= set(names)
