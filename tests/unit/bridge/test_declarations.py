import json
from collections.abc import Generator
from typing import Any, Literal, NotRequired, TypedDict

import pytest

from gridlens.bridge import begin, solving
from gridlens.bridge.wire import encode
from gridlens.grids.grid import Position
from scripts.declarations import Declarations, stored_catalogue


class Band(TypedDict):
    kind: Literal["first", "last"]
    levels: bytes | None
    names: NotRequired[list[str]]


def declared(monkeypatch, request):
    monkeypatch.setattr(solving, "REQUESTS", (request,))
    return Declarations().module()


def test_a_signature_becomes_the_pages_types(monkeypatch):
    def bands(cell: Position, sizes: tuple[int, ...] = ()) -> Generator[float | Band, bool, dict[str, int]]: ...

    module = declared(monkeypatch, bands)
    assert 'interface Band { kind: "first" | "last"; levels: Uint8Array | null; names?: Array<string> }' in module
    assert (
        '"solving.bands": { args: { cell: [number, number]; sizes?: Array<number> }; '
        "reply: Record<string, number>; event: Band; response: boolean };"
    ) in module


def test_a_type_that_would_check_nothing_is_refused(monkeypatch):
    def loose() -> dict[str, Any]: ...

    with pytest.raises(TypeError, match="cannot cross to the page"):
        declared(monkeypatch, loose)


def test_a_stored_reply_is_the_one_that_live_python_sends():
    openings = [
        each for problem in json.loads(stored_catalogue())["problems"].values() for each in problem["lesson_openings"]
    ]
    assert openings
    for opening in openings:
        args = opening["args"]
        if "grid" in args:
            args["grid"]["cells"] = bytes(args["grid"]["cells"])
        step, _ = begin(opening["request"], *encode(args))
        assert json.loads(step)["reply"] == opening["reply"], opening["request"]
