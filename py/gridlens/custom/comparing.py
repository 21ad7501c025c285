"""Comparing an output with an answer, as the default output validator of ICPC packages does."""

import re
from collections.abc import Sequence
from itertools import islice, zip_longest
from os.path import commonprefix
from typing import NamedTuple

from gridlens.errors import InputError, quote

# No two parts can match the same digits, so a long token takes linear time.
_FLOAT = re.compile(rb"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?")
_TOKEN, _TOKEN_OR_SPACE = re.compile(rb"\S+"), re.compile(rb"\S+|\s+")
_CONTEXT = 8
_TOLERANCES = {
    "float_tolerance": ("absolute", "relative"),
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
}


class Difference(NamedTuple):
    place: int
    """How many tokens come before it."""
    got: bytes
    """Empty if the output has ended. `expected` is empty if the answer has."""
    expected: bytes


class Comparer(NamedTuple):
    case_sensitive: bool = False
    space_change_sensitive: bool = False
    absolute: float | None = None
    relative: float | None = None

    @staticmethod
    def of(flags: Sequence[str]) -> "Comparer":
        comparer, words = Comparer(), iter(flags)
        for flag in words:
            if flag in ("case_sensitive", "space_change_sensitive"):
                comparer = comparer._replace(**{flag: True})
            elif flag not in _TOLERANCES:
                raise InputError(
                    f"{quote(flag)} is not a validator flag. Did you mean float_tolerance or case_sensitive?"
                )
            elif (tolerance := as_float(next(words, "").encode())) is None:
                raise InputError(f"the validator flag {flag} needs a number after it, as in: {flag} 1e-6")
            else:
                comparer = comparer._replace(**dict.fromkeys(_TOLERANCES[flag], tolerance))  # type: ignore[arg-type]
        return comparer

    @property
    def has_tolerance(self) -> bool:
        return self.absolute is not None or self.relative is not None

    def first_difference(self, output: bytes, answer: bytes) -> Difference | None:
        if output == answer:
            return None
        split = _TOKEN_OR_SPACE.findall if self.space_change_sensitive else bytes.split
        for place, (got, expected) in enumerate(zip_longest(split(output), split(answer), fillvalue=b"")):
            if got != expected and not self._agree(got, expected):
                return Difference(place, got, expected)
        return None

    def describe(self, difference: Difference, output: bytes) -> str:
        words = [token.decode(errors="replace") for token in difference[1:]]
        # A quote is cut short, so skip ahead to where the two differ.
        same = len(commonprefix(words))  # noqa: RUF071
        got, expected = (quote(word if same <= 2 * _CONTEXT else f"...{word[same - _CONTEXT :]}") for word in words)
        tokens = (_TOKEN_OR_SPACE if self.space_change_sensitive else _TOKEN).finditer(output)
        if not (found := next(islice(tokens, difference.place, None), None)):
            return f"Your output ends too early. The answer continues with {expected}."
        line, start = output.count(b"\n", 0, found.start()) + 1, output.rfind(b"\n", 0, found.start()) + 1
        where = f"Line {line}, value {len(output[start : found.start()].split()) + 1} of your output"
        return f"{where} is {got}, but the answer has {expected if difference.expected else 'nothing more'}."

    def _agree(self, got: bytes, expected: bytes) -> bool:
        if self.has_tolerance and (wanted := as_float(expected)) is not None:
            allowed = max(self.absolute or 0, (self.relative or 0) * abs(wanted))
            return (value := as_float(got)) is not None and abs(value - wanted) <= allowed
        return not self.case_sensitive and got.lower() == expected.lower()


def as_float(token: bytes) -> float | None:
    return float(token) if _FLOAT.fullmatch(token) else None
