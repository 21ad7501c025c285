"""Values as they cross to and from JavaScript: JSON, with every run of bytes moved to one block beside it.

A named tuple crosses as an object. web/src/runtime/wire.js is the other end.
"""

import json
from functools import cache
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints, is_typeddict

Message = tuple[str, bytes]

_BYTES = "$bytes"
_fields_of = cache(get_type_hints)


class NotHeld(Exception):
    """The page has not yet sent the files of the own problem with this id."""


def is_record(kind: object) -> bool:
    return is_typeddict(kind) or hasattr(kind, "_fields")


def alternatives(kind: object) -> tuple[Any, ...]:
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


def encode(value: object) -> Message:
    blocks: list[bytes] = []

    def plain(item: Any) -> object:
        if isinstance(item, bytes):
            start = sum(map(len, blocks))
            blocks.append(item)
            return {_BYTES: [start, start + len(item)]}
        if isinstance(item, dict):
            return {key: plain(field) for key, field in item.items()}
        if not isinstance(item, list | tuple):
            return item
        members = [plain(member) for member in item]
        return dict(zip(item._fields, members, strict=True)) if hasattr(item, "_fields") else members

    return json.dumps(plain(value)), b"".join(blocks)


def decode(text: str, data: bytes | memoryview, kind: object = None) -> Any:
    """`kind` is a type, or for arguments a type by name. Arrays become tuples, so that a position can be a key."""

    def restored(item: Any, kind: Any) -> object:
        if not isinstance(item, list | dict):
            return item
        # For any other container, the last type argument is the type of its items.
        kind = kind if isinstance(kind, dict) else alternatives(kind)[0]
        members = [None, *(each for each in get_args(kind) if each is not ...)][-1]
        if isinstance(item, list):
            return tuple(restored(member, members) for member in item)
        if _BYTES in item:
            return bytes(data[slice(*item[_BYTES])])
        kinds = _fields_of(kind) if is_record(kind) else kind if isinstance(kind, dict) else {}
        fields = {key: restored(field, kinds.get(key, members)) for key, field in item.items()}
        return kind(**fields) if is_record(kind) else fields

    return restored(json.loads(text), kind)
