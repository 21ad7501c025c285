"""The ids of this problem's own hints. They are public, and docs/checking.md lists them."""

from typing import Literal

from gridlens.problems.diagnosis import Hint

HintId = Literal[
    "wrong-pick-count",
    "value-left-out",
    "value-weights",
    "wrong-score",
    "square-of-mean",
    "values-mixed",
    "misses-rectangles",
    "prefix-sums",
    "pairs-counted-once",
    "pair-counting",
    "rectangle-counting",
    "wrong-total",
]


def hint(id: HintId, text: str) -> Hint:
    return Hint(id, text)
