import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from gridlens import bridge
from gridlens.display import exact
from tests.grids import seeded_grid


def request(name, data=b"", **arguments):
    reply, data = bridge.begin(name, json.dumps(arguments), data)
    while job := json.loads(reply).get("job"):
        reply, data = bridge.resume(job, "null")
    return json.loads(reply), data


def test_text_gives_cells_and_an_answer():
    reply, cells = request("solveText", b"2\n1 1\n1 2\n", preferred="classroom")
    value = reply["value"]
    assert (value["answer"], value["decimal"], value["isContestText"]) == ("10/3", "3.3333333333", True)
    assert cells == bytes([1, 1, 1, 2])


def test_a_refusal_is_a_value_with_its_place():
    error = request("solveText", b"2 2\n1O\n23", preferred="classroom")[0]["error"]
    assert (error["line"], error["culprit"]) == (2, "1O")


def test_a_long_job_pauses_and_can_be_dropped(monkeypatch):
    monkeypatch.setattr(bridge, "_SLICE_SECONDS", 0)
    arguments = {"problem": "rectangles", "rows": 5, "columns": 5, "view": "share_map", "arguments": {}}
    reply = json.loads(bridge.begin("view", json.dumps(arguments), seeded_grid("rectangles", 5, 5).cells)[0])
    assert json.loads(bridge.resume(reply["job"], "null")[0])["progress"] > reply["progress"]
    bridge.cancel(reply["job"])
    with pytest.raises(KeyError):
        bridge.resume(reply["job"], "null")


def test_a_pack_is_a_zip():
    _, data = request("pack", problem="classroom", layout="kattis", decimal=False)
    assert ZipFile(BytesIO(data)).read("data/sample/01-sample-1.ans") == b"34/3\n"


@pytest.mark.parametrize(
    ("value", "decimal", "rounded"),
    [
        ("93/2", "46.5", False),
        ("-34/3", "-11.3333", True),
        ("100", "100", False),
        ("0", "0", False),
        ("1/3000000", "0.0000003333", True),
    ],
)
def test_shown_decimals_say_when_they_are_rounded(value, decimal, rounded):
    assert (exact(value)["decimal"], exact(value)["rounded"]) == (decimal, rounded)
