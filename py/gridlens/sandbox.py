"""Runs a contestant's program inside a Pyodide worker, as nearly as possible like a fresh process.

The worker itself is the barrier: this module only makes contest idioms work in it.
"""

import atexit
import builtins
import functools
import gc
import json
import linecache
import os
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

_FILE_NAME = "solution.py"
_INPUT_PATH = "/tmp/input"
_BUFFER = 65536
_DEFAULT_RECURSION_LIMIT = 1000
_USE_THE_COMMAND_LINE = "Check it on the command line, where your own Python runs it."

_exit_handlers: list[Callable[[], object]] = []
_thread_errors: list[BaseException] = []


class _ImmediateExit(SystemExit):
    """Stands in for os._exit, which would end the whole runtime."""


def prepare() -> None:
    """Replace what a browser lacks. This cannot be undone, so it needs a worker of its own."""

    def register(function: Callable[..., object], *args: object, **kwargs: object) -> object:
        _exit_handlers.append(functools.partial(function, *args, **kwargs))
        return function

    def exit_now(status: int) -> NoReturn:
        raise _ImmediateExit(status)

    def run_in_place(thread: threading.Thread) -> None:
        try:
            thread.run()
        except SystemExit as stop:
            if isinstance(stop, _ImmediateExit):
                raise
        except BaseException as error:
            _thread_errors.append(error)

    def ignore(*_args: object, **_kwargs: object) -> int:
        return 0

    replacements = [
        (atexit, "register", register),
        (os, "_exit", exit_now),
        (threading.Thread, "start", run_in_place),
        (threading.Thread, "join", ignore),
        (threading, "stack_size", ignore),
    ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)

    limits = {f"RLIMIT_{name}": number for number, name in enumerate(["CPU", "FSIZE", "DATA", "STACK", "CORE", "AS"])}
    resource: Any = SimpleNamespace(**limits, RLIM_INFINITY=-1, setrlimit=ignore, getrlimit=lambda _: (-1, -1))
    sys.modules.setdefault("resource", resource)
    _use_pure_python_cache()
    # Keeps the collection after each run from walking the whole standard library.
    gc.freeze()


def _use_pure_python_cache() -> None:
    """The C cache recurses on the browser's own stack, which overflows a few hundred calls deep."""
    accelerator, accelerated = sys.modules["_functools"], sys.modules.pop("functools")
    vars(accelerator).pop("_lru_cache_wrapper", None)
    vars(accelerated)["_lru_cache_wrapper"] = vars(__import__("functools"))["_lru_cache_wrapper"]
    sys.modules["functools"] = accelerated


def run(source: str, text: bytes | memoryview) -> str:
    """Run the program on the input. The reply is JSON with the `ending`, `cause` and `traceback`."""
    with open(_INPUT_PATH, "wb") as file:
        file.write(text)
    _connect_streams()
    saved_builtins, saved_main = dict(vars(builtins)), sys.modules["__main__"]
    program = sys.modules["__main__"] = ModuleType("__main__")
    program.__file__ = _FILE_NAME
    sys.argv = [_FILE_NAME]
    linecache.cache[_FILE_NAME] = (len(source), None, source.splitlines(keepends=True), _FILE_NAME)

    error = _execute(source, program)

    builtins.__dict__.update(saved_builtins)
    for name in vars(builtins).keys() - saved_builtins.keys():
        delattr(builtins, name)
    sys.setrecursionlimit(_DEFAULT_RECURSION_LIMIT)
    ending = _described(error)
    del error
    _flush_and_forget(program)
    sys.modules["__main__"] = saved_main
    return json.dumps(ending)


def _connect_streams() -> None:
    """Real descriptors serve open(0), os.read and os.fstat. The last program may have closed them."""
    for descriptor, (path, mode) in enumerate(
        [(_INPUT_PATH, os.O_RDONLY), ("/dev/stdout", os.O_WRONLY), ("/dev/stderr", os.O_WRONLY)]
    ):
        opened = os.open(path, mode)
        if opened != descriptor:
            os.dup2(opened, descriptor)
            os.close(opened)
    for descriptor, name in enumerate(["stdin", "stdout", "stderr"]):
        stream = open(descriptor, "w" if descriptor else "r", _BUFFER, "utf-8", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def _execute(source: str, program: ModuleType) -> BaseException | None:
    _exit_handlers.clear()
    _thread_errors.clear()
    try:
        try:
            exec(compile(source, _FILE_NAME, "exec", dont_inherit=True), vars(program))
        except SystemExit as stop:
            if stop.code or isinstance(stop, _ImmediateExit):
                raise
        while _exit_handlers:
            _exit_handlers.pop()()
    except BaseException as error:
        if isinstance(error, MemoryError):
            # Describing the error needs some memory back.
            traceback.clear_frames(error.__traceback__)
            vars(program).clear()
        if not isinstance(error, SystemExit) or error.code:
            return error
    return _thread_errors.pop(0) if _thread_errors else None


def _flush_and_forget(program: ModuleType) -> None:
    """As at exit: files that the program left open are flushed when its globals go."""
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        with suppress(Exception):
            stream.flush()  # type: ignore[union-attr]
    vars(program).clear()
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__
    gc.enable()
    gc.collect()


def _described(error: BaseException | None) -> dict[str, str]:
    if error is None:
        return {"ending": "finished", "cause": "", "traceback": ""}
    if isinstance(error, SystemExit):
        status, text = (error.code, "") if isinstance(error.code, int) else (1, f"{error.code}\n")
        return {"ending": "crashed", "cause": f"It exited with status {status}.", "traceback": text}

    trace = traceback.TracebackException.from_exception(error, limit=-200)
    trace.stack[:] = [frame for frame in trace.stack if frame.filename != __file__]
    ending, cause = "crashed", ""
    if isinstance(error, ModuleNotFoundError):
        ending = "unsupported"
        cause = (
            f"The browser's Python has no module {error.name!r}: it has only most of the standard library. "
            f"If the name is right, this is a limit of the browser and not your mistake. {_USE_THE_COMMAND_LINE}"
        )
    elif isinstance(error, MemoryError):
        ending, cause = "killed", "It ran out of memory."
    return {"ending": ending, "cause": cause, "traceback": "".join(trace.format())}
