"""Times one solver, or one problem's views, on one text. This same file runs in CPython and in Pyodide."""

import json
import sys
from collections import deque
from collections.abc import Generator
from importlib import import_module
from time import perf_counter

MOST_RUNS, ENOUGH_SECONDS = 15, 3
MOST_DEALS = 5000
"""As many as the page deals at once."""


def _timed(work):
    times = []
    while len(times) < MOST_RUNS and sum(times) < ENOUGH_SECONDS:
        start = perf_counter()
        result = work()
        if isinstance(result, Generator):
            deque(result, maxlen=0)
        times.append(perf_counter() - start)
    return result, min(times)


def best_time(module, text):
    solve = import_module(module).solve
    return json.dumps(_timed(lambda: str(solve(text))))


def view_times(module, text):
    """Seconds by view, each with the most costly arguments that the page can give it."""
    from inspect import signature

    from gridlens.grids.reading import read

    grid = read(text).grid
    arguments = {
        "grid": grid,
        "cell": (2, 2),
        "first": (1, 1),
        "second": (grid.rows, grid.columns),
        "top": 0,
        "bottom": grid.rows,
        "left": 0,
        "right": grid.columns,
        "seed": 0,
        "count": MOST_DEALS,
        "wager": "10/3",
        "expected": "4",
    }

    def seconds(view):
        needed = [name for name, given in signature(view).parameters.items() if given.default is given.empty]
        return _timed(lambda: view(**{name: arguments[name] for name in needed}))[1]

    return json.dumps({view.__name__: seconds(view) for view in import_module(module).VIEWS})


if __name__ == "__main__":
    print(best_time(sys.argv[1], sys.stdin.read()))
