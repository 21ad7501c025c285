"""Values as they cross to and from JavaScript: JSON, with every run of bytes moved to one block beside it.

web/src/runtime/wire.js is the other end.
"""

import json
from typing import Any

from gridlens.grid import Grid

Message = tuple[str, bytes]

_BYTES = "$bytes"
_GRID_FIELDS = {"rows", "columns", "cells"}


def encode(value: object) -> Message:
    blocks: list[bytes] = []

    def plain(item: object) -> object:
        if isinstance(item, bytes):
            start = sum(map(len, blocks))
            blocks.append(item)
            return {_BYTES: [start, start + len(item)]}
        if isinstance(item, Grid):
            return {"rows": item.rows, "columns": item.columns, "cells": plain(item.cells)}
        if isinstance(item, dict):
            return {key: plain(field) for key, field in item.items()}
        return [plain(member) for member in item] if isinstance(item, list | tuple) else item

    return json.dumps(plain(value)), b"".join(blocks)


def decode(text: str, data: bytes | memoryview) -> Any:
    """Arrays become tuples, so that a position can be a key."""

    def restored(item: Any) -> object:
        if isinstance(item, list):
            return tuple(map(restored, item))
        if not isinstance(item, dict):
            return item
        if _BYTES in item:
            return bytes(data[slice(*item[_BYTES])])
        fields: dict[str, Any] = {key: restored(field) for key, field in item.items()}
        return Grid(**fields) if fields.keys() == _GRID_FIELDS else fields

    return restored(json.loads(text))
