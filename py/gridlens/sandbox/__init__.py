"""Runs a contestant's program inside a Pyodide worker, as nearly as possible like a fresh process on a judge.

The worker is the barrier, and web/src/runtime/runners/python-sandbox.js puts Python's memory back before every run.
So nothing here tidies up, except for the files, which live outside that memory. The worker imports this package on
its own, hence the relative imports.
"""

import ast
import atexit
import gc
import io
import json
import linecache
import os
import shutil
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from types import CodeType, ModuleType

from . import endings, stand_ins, threads
from .endings import FILE_NAME

_HOME = "/home/pyodide"
_INPUT = "/dev/input"
_STREAMS = ("stdin", "stdout", "stderr")
_BUFFER = 65536
_MOST_DESCRIPTORS = 64
# These print, or open a browser, when imported.
_NOT_IMPORTED_AHEAD = {"this", "antigravity", "__hello__"}

_source = ""
_code: CodeType
_kept_alive: list[object] = []
_reserve = bytearray(2**20)
"""Given back after a run, so that even a lack of memory can be described."""


def prepare(set_alarm: Callable[[float], None]) -> None:
    """This cannot be undone, so it needs a worker of its own. `set_alarm` has SIGALRM sent in so many seconds."""
    stand_ins.install(set_alarm)
    threads.install()
    open(_INPUT, "wb").close()
    os.remove("/dev/stdin")
    os.symlink(_INPUT, "/dev/stdin")
    os.mkdir("/dev/fd")
    for descriptor, name in enumerate(_STREAMS):
        os.symlink(f"/dev/{name}", f"/dev/fd/{descriptor}")
    signal.signal(signal.SIGXCPU, _end_at_once)


def load(source: str) -> str:
    """Gives, as JSON, null or the outcome of a source that does not compile."""
    global _source, _code
    _source = source.removeprefix("\ufeff")
    _reset_files()
    lines = io.StringIO(_source, newline=None).readlines()
    linecache.cache[FILE_NAME] = (len(_source), None, lines, FILE_NAME)
    try:
        _code = compile(_source, FILE_NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return json.dumps(endings.of_compiling(error))
    _import_ahead(ast.parse(_source))
    stand_ins.widen_integers()
    # Leaves to each run's collections, and to its search for open files, only what that run made.
    gc.freeze()
    return "null"


def run() -> str:
    """Runs the program on the input file. Gives its outcome as JSON, apart from what it printed."""
    _reset_files()
    if "random" in sys.modules:
        sys.modules["random"].seed()
    program = sys.modules["__main__"] = ModuleType("__main__")
    program.__file__ = FILE_NAME
    sys.argv = [FILE_NAME]
    stand_ins.start_clock()
    error = _execute(program)
    # Freeing a deep traceback or a long chain of objects would overflow the browser's stack.
    _kept_alive.extend((error, program))
    _reserve.clear()
    gc.disable()
    if not isinstance(error, stand_ins.ImmediateExit):
        _flush_files()
    return json.dumps(endings.of_running(error))


def _import_ahead(tree: ast.AST) -> None:
    """Imports the program's standard modules once, where every run would otherwise pay for them."""
    for node in ast.walk(tree):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for name in [node.module or ""] if isinstance(node, ast.ImportFrom) else names:
            if name.partition(".")[0] in sys.stdlib_module_names - _NOT_IMPORTED_AHEAD:
                # The program meets the same error, in its own place.
                with suppress(Exception):
                    import_module(name)


def _reset_files() -> None:
    """Real descriptors serve open(0), os.read and os.fstat."""
    os.closerange(0, _MOST_DESCRIPTORS)
    for descriptor, name in enumerate(_STREAMS):
        os.open(f"/dev/{name}", os.O_WRONLY if descriptor else os.O_RDONLY)
        stream = open(descriptor, "w" if descriptor else "r", _BUFFER, "utf-8", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    os.chdir("/")
    for folder in ("/tmp", _HOME):
        shutil.rmtree(folder, ignore_errors=True)
        os.makedirs(folder, exist_ok=True)
    os.chdir(_HOME)
    with open(FILE_NAME, "w", encoding="utf-8") as file:
        file.write(_source)


def _execute(program: ModuleType) -> BaseException | None:
    try:
        try:
            exec(_code, vars(program))
        except SystemExit as stop:
            if stop.code or isinstance(stop, stand_ins.ImmediateExit):
                raise
            _kept_alive.append(stop)
        atexit._run_exitfuncs()
        for name, value in list(vars(program).items()):
            if hasattr(type(value), "__del__") and type(value).__module__ == "__main__":
                del vars(program)[name], value
    except BaseException as error:
        return error
    return threads.first_error()


def _flush_files() -> None:
    """As at exit, for files that the program left open."""
    files = [each for each in gc.get_objects() if type(each) in (io.TextIOWrapper, io.BufferedWriter)]
    for file in (sys.stdout, sys.stderr, *files):
        with suppress(Exception):
            file.flush()


def _end_at_once(*_: object) -> None:
    """Time is up. An exception would not do, since the program could catch it."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(Exception):
            stream.flush()
    os.abort()
