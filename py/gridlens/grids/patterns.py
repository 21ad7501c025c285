"""Seeded grids. A seed gives the same bytes everywhere: only `random()` and `randbytes()` are used."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from gridlens.grids.grid import Grid

Pattern = Callable[[int, int, range, Random], Grid]
"""From rows, columns, the allowed values and a random generator to a grid."""

_Option = TypeVar("_Option")


def below(limit: int, rng: Random) -> int:
    return int(rng.random() * limit)


def between(least: int, most: int, rng: Random) -> int:
    return least + below(most - least + 1, rng)


def one_of(options: Sequence[_Option], rng: Random) -> _Option:
    return options[below(len(options), rng)]


def draw(count: int, values: range | bytes, rng: Random) -> bytes:
    """`count` values, all equally likely."""
    table = bytes(values[byte % len(values)] for byte in range(256))
    unfair = bytes(range(256 - 256 % len(values), 256))
    drawn = b""
    while len(drawn) < count:
        drawn += rng.randbytes(count).translate(table, unfair)
    return drawn[:count]


def alternating(rows: int, columns: int, first: int, second: int) -> Grid:
    line = bytes([first, second]) * (columns + 1)
    return Grid.of(line[row % 2 :][:columns] for row in range(rows))


def random(rows: int, columns: int, values: range, rng: Random) -> Grid:
    return Grid(rows, columns, draw(rows * columns, values, rng))


def few_values(rows: int, columns: int, values: range, rng: Random) -> Grid:
    """Two or three values, often in unequal shares, which makes ties and equal neighbours common."""
    chosen = bytes(two_values(values, rng)) + draw(below(2, rng), values, rng)
    return Grid(rows, columns, draw(rows * columns, chosen + chosen[:1] * one_of([0, 0, 1, 4], rng), rng))


def uniform(rows: int, columns: int, values: range, rng: Random) -> Grid:
    return Grid.uniform(rows, columns, draw(1, values, rng)[0])


def stripes(rows: int, columns: int, values: range, rng: Random) -> Grid:
    start = below(len(values), rng)
    return Grid.of(bytes([values[(start + row) % len(values)]]) * columns for row in range(rows))


def checkerboard(rows: int, columns: int, values: range, rng: Random) -> Grid:
    return alternating(rows, columns, *two_values(values, rng))


def gradient(rows: int, columns: int, values: range, rng: Random) -> Grid:
    steps = rows + columns - 1
    ramp = bytes(values[step * len(values) // steps] for step in range(steps))
    ramp = ramp[::-1] if below(2, rng) else ramp
    return Grid.of(ramp[row : row + columns] for row in range(rows))


def nearly_uniform(rows: int, columns: int, values: range, rng: Random) -> Grid:
    usual, odd = two_values(values, rng)
    cells = [(below(rows, rng), below(columns, rng)) for _ in range(1 + max(rows, columns) // 10)]
    return Grid.uniform(rows, columns, usual).changed(dict.fromkeys(cells, odd))


def two_values(values: range, rng: Random) -> tuple[int, int]:
    first = below(len(values), rng)
    return values[first], values[(first + 1 + below(len(values) - 1, rng)) % len(values)]


COMMON_PATTERNS: dict[str, Pattern] = {
    "random": random,
    "uniform": uniform,
    "stripes": stripes,
    "checkerboard": checkerboard,
    "gradient": gradient,
    "nearly-uniform": nearly_uniform,
}
