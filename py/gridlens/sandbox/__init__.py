"""Runs a contestant's program inside a Pyodide worker, as nearly as possible like a fresh process on a judge.

The worker is the barrier, and web/src/runtime/runners/python/sandbox.js puts Python's memory and files back before
every run, so nothing here tidies up. It calls these functions with JSON. The worker imports this package on its own,
hence the relative imports.
"""

import ast
import atexit
import gc
import io
import json
import linecache
import marshal
import os
import re
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from types import CodeType, ModuleType

from . import endings, stand_ins, threads

_OWN_FILE = "solution.py"
_BUFFER = 65536
# These print, or open a browser, when imported.
_NOT_IMPORTED_AHEAD = {"this", "antigravity", "__hello__"}
_CODING_LINE = re.compile(r"\A((?:.*\n)?[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")

_kept_alive: list[object] = []
_reserve = bytearray(2**18)
"""Given back after a run, so that even a lack of memory can be described."""


def prepare() -> str:
    """This cannot be undone, so it needs a worker of its own. Gives the addresses that the worker calls and reads."""
    stand_ins.install()
    threads.install()
    signal.signal(signal.SIGXCPU, _end_at_once)
    sys.dont_write_bytecode = True
    # Each run's garbage collection, and its search for open files, then see only that run's objects.
    gc.freeze()
    functions = {function.__name__: id(function) for function in (compile_source, import_ahead, run)}
    return json.dumps({**functions, "alarm": stand_ins.alarm_time.buffer_info()[0]})


def compile_source(request: str) -> str:
    """Takes a `Source`. Gives the program, or the outcome of a source that does not compile."""
    source = json.loads(request)
    # The texts are decoded already, and will be written as UTF-8.
    texts = {**source["beside"], _OWN_FILE: source["text"]}
    files = {path: _CODING_LINE.sub(r"\1utf-8", text.removeprefix("\ufeff")) for path, text in texts.items()}
    try:
        code = compile(files[_OWN_FILE], source["name"], "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return json.dumps(endings.of_compiling(error))
    standard = sys.stdlib_module_names - _NOT_IMPORTED_AHEAD - {re.split("[./]", path)[0] for path in files}
    modules = sorted({name for name in _imports(files.values()) if name.partition(".")[0] in standard})
    program = {"name": source["name"], "code": marshal.dumps(code).hex(), "modules": modules, "files": files}
    return json.dumps({"program": program})


def import_ahead(request: str) -> str:
    for name in json.loads(request):
        # The program meets the same error, in its own place.
        with suppress(Exception):
            import_module(name)
    stand_ins.pose_as_judge()
    sys.path_importer_cache.pop(os.getcwd(), None)
    gc.freeze()
    return "null"


def run(request: str) -> str:
    """Runs a program on standard input. Gives its outcome, apart from what it printed."""
    order = json.loads(request)
    name, text = order["name"], order["files"][_OWN_FILE]
    linecache.cache[name] = (len(text), None, io.StringIO(text, newline=None).readlines(), name)
    os.environ.update(order["environment"])
    _open_streams(order["is_watched"])
    if "random" in sys.modules:
        sys.modules["random"].seed()
    program = sys.modules["__main__"] = ModuleType("__main__")
    program.__file__ = _OWN_FILE
    sys.argv = [_OWN_FILE, *order["arguments"]]
    code = marshal.loads(bytes.fromhex(order["code"]))
    stand_ins.start_clock()
    error = _execute(code, program)
    # Freeing a deep traceback or a long chain of objects would overflow the browser's stack.
    _kept_alive.extend((error, program))
    _reserve.clear()
    gc.disable()
    _flush_files()
    return json.dumps(endings.of_running(error, name))


def _imports(texts: Iterable[str]) -> Iterator[str]:
    for text in texts:
        with suppress(SyntaxError, ValueError, RecursionError):
            for node in ast.walk(ast.parse(text)):
                if isinstance(node, ast.Import):
                    yield from (alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom):
                    yield node.module or ""


def _open_streams(is_watched: bool) -> None:
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        is_direct = is_watched and descriptor > 0
        file = open(descriptor, "wb" if descriptor else "rb", 0 if is_direct else _BUFFER, closefd=False)  # noqa: SIM115
        errors = "backslashreplace" if name == "stderr" else "strict"
        stream = io.TextIOWrapper(file, "utf-8", errors, write_through=is_direct)
        vars(sys).update({name: stream, f"__{name}__": stream})


def _execute(code: CodeType, program: ModuleType) -> BaseException | None:
    exit_request = None
    try:
        try:
            exec(code, vars(program))
        except SystemExit as stop:
            _kept_alive.append(stop)
            exit_request = stop
        atexit._run_exitfuncs()
        for name, value in list(vars(program).items()):
            if hasattr(type(value), "__del__") and type(value).__module__ == "__main__":
                del vars(program)[name], value
    except BaseException as error:
        return error
    return exit_request if exit_request and exit_request.code else threads.first_error()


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
