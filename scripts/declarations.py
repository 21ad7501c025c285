"""Writes the module that the page imports as "#bridge": the catalogue, and the types of Python's requests."""

import json
import sys
from collections.abc import Callable, Generator, Mapping, Sequence
from inspect import Parameter, signature
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from gridlens import bridge
from gridlens.bridge.catalogue import Catalogue, catalogue
from gridlens.bridge.wire import alternatives, encode, is_record
from gridlens.grids.case import GridPicture
from gridlens.grids.diagnosis import Figure
from gridlens.grids.registry import PROBLEMS, GridProblem

_SIMPLE: dict[object, str] = {
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    bytes: "Uint8Array",
    object: "unknown",
    None: "null",
    NoneType: "null",
}


class Declarations:
    def __init__(self) -> None:
        self._classes: dict[str, type] = {}
        self._lines: list[str] = []

    def module(self) -> str:
        requests = [
            f'  "{group}.{name}": {self._request(request)};'
            for group in bridge.groups()
            for name, request in bridge.requests_in(group).items()
        ]
        tables = {
            "Summaries": self._for_each_problem(lambda problem: self._returned(problem.views.summary)),
            "Explanations": self._for_each_problem(lambda problem: self._returned(problem.diagnosis.explanation)),
        }
        # A report holds these as plain data, whose shape the judge does not know.
        for picture in (GridPicture, Figure):
            self._type(picture)
        ending = [
            f"export type Step = {self._type(bridge.Step)};",
            f"export const catalogue: {self._type(Catalogue)};",
            *["export interface Requests {", *requests, "}"],
            *(f"export interface {name} {fields}" for name, fields in tables.items()),
        ]
        return "\n".join([*self._lines, *ending, ""])

    def _for_each_problem(self, type_for: Callable[[GridProblem], str]) -> str:
        return f"{{ {'; '.join(f'{name}: {type_for(problem)}' for name, problem in PROBLEMS.items())} }}"

    def _returned(self, function: Callable[..., object]) -> str:
        return self._type(get_type_hints(function)["return"])

    def _request(self, request: Callable[..., object]) -> str:
        hints = get_type_hints(request)
        reply, event, response = hints.pop("return"), "never", "null"
        if get_origin(reply) is Generator:
            yielded, sent, reply = get_args(reply)
            event = " | ".join(self._type(kind) for kind in alternatives(yielded) if kind is not float) or "never"
            response = self._type(sent)
        optional = {name for name, each in signature(request).parameters.items() if each.default is not Parameter.empty}
        arguments = self._fields(hints, optional)
        return f"{{ args: {arguments}; reply: {self._type(reply)}; event: {event}; response: {response} }}"

    def _fields(self, hints: Mapping[str, object], optional: set[str]) -> str:
        fields = (f"{name}{'?' if name in optional else ''}: {self._type(hint)}" for name, hint in hints.items())
        return f"{{ {'; '.join(fields)} }}"

    def _type(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in _SIMPLE:
            return _SIMPLE[hint]
        if is_record(hint):
            return self._interface(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self._type, parts))
        if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
            return f"Array<{self._type(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self._type, parts))}]"
        if origin in (dict, Mapping):
            return f"Record<{self._type(parts[0])}, {self._type(parts[1])}>"
        raise TypeError(f"{hint} cannot cross to the page. Use a TypedDict or NamedTuple of plain values and bytes.")

    def _interface(self, shape: Any) -> str:
        """A problem's types carry its name, as in ClassroomSeat."""
        folders = shape.__module__.split(".")
        name: str = "".join(folder.title() for folder in folders if folder in PROBLEMS) + shape.__name__
        if name not in self._classes:
            self._classes[name] = shape
            fields = self._fields(
                get_type_hints(shape),
                set(getattr(shape, "__optional_keys__", None) or getattr(shape, "_field_defaults", ())),
            )
            self._lines.append(f"export interface {name} {fields}")
        if self._classes[name] is not shape:
            raise TypeError(f"{shape.__module__} and {self._classes[name].__module__} both define {name}.")
        return name


def stored_catalogue() -> str:
    """As JSON. It is encoded as live replies are, so that the page gets a reply in one shape from both."""
    text, data = encode(catalogue())
    if data:
        raise TypeError("The catalogue cannot hold bytes. Use a list of numbers.")
    return text


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "bridge.d.ts").write_text(Declarations().module(), "utf-8")
    (folder / "bridge.js").write_text(f"export const catalogue = {stored_catalogue()};\n", "utf-8")
