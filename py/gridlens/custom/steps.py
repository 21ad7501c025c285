"""The order in which both shrinkers try things: the largest step first."""

from collections.abc import Iterator

_MOST_TO_COUNT_DOWN = 12


def spans(length: int) -> Iterator[range]:
    """All of a sequence, then its halves, its quarters and so on. Among equal sizes, later parts come first."""
    size = length
    while size:
        yield from (range(max(0, end - size), end) for end in range(length, 0, -size))
        size = -(-size // 2) if size > 1 else 0


def lower_values(value: int) -> list[int]:
    """Finding the exact least value that fails would take dozens of runs, for little gain."""
    steps = [0, 1, 2, value // 1000, value // 10, value // 2, value - 1 if value <= _MOST_TO_COUNT_DOWN else 0]
    return sorted({step for step in steps if 0 <= step < value})
