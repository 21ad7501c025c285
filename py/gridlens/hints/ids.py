"""The ids of the hints that any problem can get. They are public, and docs/checking.md lists them."""

from typing import Literal

from gridlens.problems.diagnosis import Hint

HintId = Literal[
    "no-output",
    "extra-output",
    "not-a-number",
    "output-format",
    "unreduced",
    "whole-number-format",
    "wrong-mode",
    "few-places",
    "lost-digits",
    "overflow-32",
    "overflow-64",
    "overflow-in-gcd",
    "overflow-in-denominator",
    "overflow",
    "modulus",
    "floating-point",
    "rounded-to-whole",
    "wrong-factor",
    "wrong-offset",
    "bad-reduction",
    "ignores-input",
    "ignores-cells",
    "input-file",
    "input-format",
    "single-cell",
    "single-line",
    "not-square",
    "odd-or-even-size",
    "zero-answer",
    "certain-value",
    "leading-zero",
    "size-limit",
    "unrepeatable",
    "undefined-behaviour",
    "exit-status",
    "deep-recursion",
    "endless-output",
    "endless-loop",
    "too-slow",
]


def hint(id: HintId, text: str) -> Hint:
    return Hint(id, text)
