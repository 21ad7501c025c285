from io import BytesIO
from zipfile import ZipFile

import pytest

from gridlens import bridge
from gridlens.bridge.wire import decode, encode
from gridlens.grids.display import exact
from gridlens.grids.grid import Grid
from tests.grids import seeded_grid


def request(name, **arguments):
    step = decode(*bridge.begin(name, *encode(arguments)))
    while "job" in step:
        step = decode(*bridge.resume(step["job"], "null"))
    return step


def solve_text(text):
    return request("solving.solve_text", text=text, preferred="classroom", required=None)


def test_bytes_and_grids_cross_at_any_depth():
    value = {"text": b"abc", "more": ({"grid": Grid.sketch("12/34")}, b"", b"\0\xff"), "cell": (1, 2)}
    text, data = encode(value)
    assert data == b"abc\1\2\3\4\0\xff"
    assert decode(text, memoryview(data), {"more": tuple[dict[str, Grid | None], ...]}) == value


def test_text_gives_a_grid_and_an_answer():
    reply = solve_text(b"2\n1 1\n1 2\n")["reply"]
    assert (reply["solved"]["answer"], reply["solved"]["decimal"]) == ("10/3", "3.3333333333")
    assert reply["grid"] == {"rows": 2, "columns": 2, "cells": b"\1\1\1\2"}


@pytest.mark.parametrize(
    ("text", "is_contest_text"),
    [(b"1 2\n09\n", True), (b"1 2\n09", True), (b"1 2\n0 9\n", False), (b"1 2 09", False), (b"1 2\n09\n\n", False)],
)
def test_contest_text_may_lack_only_its_last_line_end(text, is_contest_text):
    assert solve_text(text)["reply"]["is_contest_text"] is is_contest_text


def test_a_refusal_is_a_value_with_its_place():
    refusal = solve_text(b"2 2\n1O\n23")["refusal"]
    assert (refusal["line"], refusal["culprit"]) == (2, "O")


def test_a_long_job_pauses_and_can_be_dropped(monkeypatch):
    monkeypatch.setattr(bridge, "_SLICE_SECONDS", 0)
    step = decode(*bridge.begin("rectangles.split", *encode({"grid": seeded_grid("rectangles", 5, 5)})))
    assert decode(*bridge.resume(step["job"], "null"))["portion"] > step["portion"]
    bridge.cancel(step["job"])
    with pytest.raises(KeyError):
        bridge.resume(step["job"], "null")


def test_a_pack_is_a_zip():
    pack = request("packing.pack", problem="classroom", layout="kattis", decimal=False)["reply"]
    assert ZipFile(BytesIO(pack["contents"])).read("data/sample/01-sample-1.ans") == b"34/3\n"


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
