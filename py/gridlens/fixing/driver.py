"""Runs edited versions of a Python solution, one after another on the same input. trials.py gives the protocol.

This file's text is itself run as a solution, and confined as one, so it imports nothing of Gridlens.
"""

import atexit
import json
import os
import sys
import threading
import warnings
from contextlib import suppress
from types import FrameType, ModuleType
from typing import Any

FILE = "<edited>"


class OutOfSteps(BaseException):
    pass


def run(text: str, budget: int) -> int | None:
    """How many lines it ran, if it ended without an error and within the budget."""
    steps = 0

    def count(_frame: FrameType, _event: str, _argument: object) -> Any:
        nonlocal steps
        steps += 1
        if steps > budget:
            raise OutOfSteps
        return count

    module = sys.modules["__main__"] = ModuleType("__main__")
    try:
        code = compile(text, FILE, "exec", dont_inherit=True)
        sys.settrace(lambda frame, *_: count if frame.f_code.co_filename == FILE else None)
        exec(code, vars(module))
        ended_well = True
    except BaseException as error:
        ended_well = isinstance(error, SystemExit) and not error.code
    sys.settrace(None)
    atexit._run_exitfuncs()
    with suppress(Exception):
        sys.stdout.flush()
    # This closes the files that it left open.
    vars(module).clear()
    return steps if ended_well and steps <= budget else None


def main(original: str, edits: str, marker: str) -> None:
    warnings.simplefilter("ignore")
    # A thread is started for its large stack, which the small inputs here do not need.
    threading.Thread.start, threading.Thread.join = threading.Thread.run, lambda *_: None  # type: ignore[method-assign]
    changes, depth, driver = json.loads(edits), sys.getrecursionlimit(), sys.modules["__main__"]
    budget, *chosen = map(int, os.environ["GRIDLENS_TRIALS"].split())
    stdin, stdout = os.dup(0), os.dup(1)
    for number in chosen:
        text = original
        for start, end, new in sorted(changes[number], reverse=True):
            text = text[:start] + new + text[end:]
        # A solution may close these, as open(0).read() does.
        os.dup2(stdin, 0)
        os.dup2(stdout, 1)
        os.lseek(0, 0, os.SEEK_SET)
        os.write(1, marker.encode())
        sys.stdin, sys.stdout = open(0, closefd=False), open(1, "w", closefd=False)  # noqa: SIM115
        if (steps := run(text, budget)) is not None:
            os.write(stdout, f"@steps {steps}\n".encode())
        sys.setrecursionlimit(depth)
    os.dup2(stdout, 1)
    sys.modules["__main__"] = driver
