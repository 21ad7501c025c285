"""How a run ended, and whether that is the program's own doing or a limit of the browser."""

import errno
import re
import sys
import traceback
from collections import deque
from types import TracebackType

from .threads import NeedsThreads, ThreadFailed

_FRAMES_SHOWN = 200
# Some judges have these, so importing one is not the program's mistake.
_PACKAGES = {"numpy", "scipy", "numba", "sympy", "pandas", "networkx", "sortedcontainers", "gmpy2", "__pypy__"}
_WINDOWS_MODULES = {"msvcrt", "nt", "winreg", "winsound"}
_NARROW_INTEGER = re.compile(r"C ssize_t|<= sys\.maxsize|'[lL]' format requires|for format '[lL]'")

OutcomeFields = dict[str, str | int | None]
"""Part of `gridlens.judge.orders.Outcome`. Where there is a status, the ending follows from it."""


def of_compiling(error: Exception) -> OutcomeFields:
    line = error.lineno if isinstance(error, SyntaxError) else None
    return {"stderr": "".join(traceback.format_exception_only(error)), "line": line}


def of_running(error: BaseException | None, name: str) -> OutcomeFields:
    if error is None:
        return {"status": 0}
    if isinstance(error, SystemExit):
        return (
            {"status": error.code & 255} if isinstance(error.code, int) else {"status": 1, "stderr": f"{error.code}\n"}
        )

    status, error = (0, error.args[0]) if isinstance(error, ThreadFailed) else (1, error)
    # The program may have lowered the limit.
    sys.setrecursionlimit(1000)
    trace = traceback.TracebackException(type(error), error, _innermost(error.__traceback__))
    trace.stack[:] = [frame for frame in trace.stack if "/sandbox/" not in frame.filename]
    lines = [frame.lineno for frame in trace.stack if frame.filename == name]
    report: OutcomeFields = {"stderr": "".join(trace.format()), "line": lines[-1] if lines else None}
    if isinstance(error, MemoryError):
        return {**report, "ending": "out-of-memory"}
    if lack := _lack(error):
        return {**report, "ending": "unsupported", "cause": lack}
    return {**report, "status": status, "cause": ""}


def _innermost(frames: TracebackType | None) -> TracebackType | None:
    """Endless recursion leaves a million frames, and the standard library's own limit would still read them all."""
    last: deque[TracebackType] = deque(maxlen=_FRAMES_SHOWN)
    while frames:
        last.append(frames)
        frames = frames.tb_next
    return last[0] if last else None


def _lack(error: BaseException) -> str | None:
    if isinstance(error, ModuleNotFoundError) and error.name in _PACKAGES:
        return f"The browser's Python has only the standard library, so it cannot import {error.name}."
    if isinstance(error, ModuleNotFoundError) and error.name in sys.stdlib_module_names - _WINDOWS_MODULES:
        return f"The browser's Python lacks the standard module {error.name}."
    if isinstance(error, NeedsThreads) or (isinstance(error, RuntimeError) and "start new thread" in str(error)):
        return "The browser's Python cannot run threads side by side."
    if isinstance(error, RuntimeError) and "stack switch" in str(error):
        return "The browser's Python cannot run asyncio's event loop."
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        return "The browser's Python cannot start processes or make this system call."
    if _NARROW_INTEGER.search(str(error)):
        return "A number is too large for the browser's Python. Its lengths and indexes have 32 bits, and a judge's 64."
    return None
