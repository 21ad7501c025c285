"""What the methods in a lesson cost, by the contestant's rule of thumb."""

from math import log10
from typing import TypedDict

_STEPS_A_SECOND = 10**8


class MethodCost(TypedDict):
    steps: str
    seconds: float
    magnitude: float
    """Where the time lies on a logarithmic scale that is 0 at one step and 1 at one second."""


def method_cost(steps: int) -> MethodCost:
    return {
        "steps": str(steps),
        "seconds": steps / _STEPS_A_SECOND,
        "magnitude": log10(max(steps, 1)) / log10(_STEPS_A_SECOND),
    }
