"""The ids of this problem's own hints. They are public, and docs/checking.md lists them."""

from typing import Literal

from gridlens.problems.diagnosis import Hint

SearchId = Literal["misses-neighbours", "misses-places", "misses-digits", "misses-far-swaps", "misses-swaps"]
HintId = Literal[
    SearchId,
    "neighbours-as-apart",
    "neighbour-scoring",
    "own-attention-only",
    "counted-twice",
    "edge-weight",
    "wraps-around",
    "diagonal-neighbours",
    "wrong-neighbours",
    "wrong-degree",
    "truncated-mean",
    "wrong-difference",
    "total-not-gain",
    "wrong-sign",
    "must-swap",
    "starting-value",
    "broken-swap",
    "reads-line-ends",
    "wrong-scoring",
]


def hint(id: HintId, text: str) -> Hint:
    return Hint(id, text)
