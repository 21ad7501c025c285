"""Times one solver on one text. This same file runs in CPython and in Pyodide."""

import json
import sys
from importlib import import_module
from time import perf_counter

MOST_RUNS, ENOUGH_SECONDS = 15, 3


def best_time(module, text):
    solve, times = import_module(module).solve, []
    while len(times) < MOST_RUNS and sum(times) < ENOUGH_SECONDS:
        start = perf_counter()
        answer = str(solve(text))
        times.append(perf_counter() - start)
    return json.dumps([answer, min(times)])


if __name__ == "__main__":
    print(best_time(sys.argv[1], sys.stdin.read()))
