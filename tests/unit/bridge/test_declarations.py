from collections.abc import Generator
from typing import Any, Literal, NotRequired, TypedDict

import pytest

from gridlens.bridge import solving
from gridlens.grids.grid import Position
from scripts.declarations import Declarations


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
