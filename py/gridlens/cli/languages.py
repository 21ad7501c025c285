"""How a judge builds and runs each language."""

import re
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from gridlens.checking.faults import error_line, first_line
from gridlens.cli.java import java_names
from gridlens.cli.trees.base import MIB, STACK_MIB
from gridlens.errors import InputError


class Recipe(NamedTuple):
    """Commands to run in the folder that holds the source as `file`."""

    file: str
    build: list[str]
    run: list[str] | None
    """None where the build prints the interpreter to run the file with."""
    checked_build: list[str] | None = None
    """Rebuilds the program so that it stops at its first overflow or bad index."""
    error_line: Callable[[str, str], int | None] = error_line
    crash_line: Callable[[str, str], int | None] = first_line
    """Both take a message and the file's name."""


_PROGRAM = "solution.exe"
_SANITIZERS = (
    "address,signed-integer-overflow,bounds,integer-divide-by-zero,shift-exponent,float-cast-overflow,"
    "return,null,vla-bound"
)
# Linux takes the stack's size from the parent process, and these from the program's file.
_STACK_FLAGS = {
    "win32": [f"-Wl,--stack,{STACK_MIB * MIB}"],
    "darwin": [f"-Wl,-stack_size,{STACK_MIB * MIB:#x}"],
}.get(sys.platform, [])
# Printing the real interpreter spares each test the time of a launcher, such as pyenv's.
_PYTHON_BUILD = """
import sys, traceback
try:
    compile(open("solution.py", "rb").read(), "solution.py", "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
sys.stdout.buffer.write(sys.executable.encode())
"""


def _find(language: str, *programs: str) -> str:
    for program in programs:
        if path := shutil.which(program):
            return str(Path(path).absolute())
    raise InputError(f"{language} needs {' or '.join(programs)}, which is not on the PATH. Install it first.")


def _native(compiler: str, standard: str, file: str, folder: Path) -> Recipe:
    # With no warnings, the message begins at the first error.
    build = [compiler, f"-std={standard}", "-DONLINE_JUDGE", "-w", "-o", _PROGRAM, file, "-lm", "-pthread"]
    build += _STACK_FLAGS
    checks = ["-g", f"-fsanitize={_SANITIZERS}", "-fno-sanitize-recover=all", "-D_GLIBCXX_DEBUG"]
    return Recipe(file, [*build, "-O2"], [str(folder / _PROGRAM)], [*build, *checks], crash_line=lambda *_: None)


def _c(source: str, folder: Path) -> Recipe:
    return _native(_find("C", "gcc", "clang"), "gnu17", "solution.c", folder)


def _cpp(source: str, folder: Path) -> Recipe:
    return _native(_find("C++", "g++", "clang++"), "gnu++2a", "solution.cpp", folder)


def _rust(source: str, folder: Path) -> Recipe:
    file = "solution.rs"
    build = [_find("Rust", "rustc"), "--edition=2021", "-O", "--cfg=ONLINE_JUDGE", "-Awarnings", "-o", _PROGRAM, file]
    return Recipe(file, build, [str(folder / _PROGRAM)], [*build, "-Coverflow-checks=on"])


def _java(source: str, folder: Path) -> Recipe:
    compiler = _find("Java", "javac")
    # An older java may come first on the PATH, and could not load what this javac writes.
    java = shutil.which("java", path=Path(compiler).resolve().parent) or _find("Java", "java")
    file, main_class = java_names(source)
    build = [compiler, "-J-Duser.language=en", "-encoding", "UTF-8", "-nowarn", "-d", ".", file]
    # A heap that starts small is collected before it grows, so garbage does not count as the solution's memory.
    heap = ["-XX:+UseSerialGC", "-Xms32m", "-Xmn16m", "-XX:MaxRAMPercentage=50"]
    # With reserved pages, reporting an overflow of this stack takes six times its size.
    stack = [f"-Xss{STACK_MIB}m", "-XX:StackReservedPages=0", "-XX:MaxJavaStackTraceDepth=24"]
    # An older JVM lacks some of these, and a killed one would leave its performance data behind.
    options = ["-XX:+IgnoreUnrecognizedVMOptions", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"]
    # Judges print 0.5, where the user's own locale might print 0,5.
    locale = ["-Duser.language=en", "-Duser.country=US"]
    return Recipe(file, build, [java, *options, *heap, *stack, *locale, "-cp", ".", main_class])


def _python(source: str, folder: Path) -> Recipe:
    # The user's own Python has their packages. On Windows, python3 may only open the Store.
    python = shutil.which("py" if sys.platform == "win32" else "python3") or sys.executable
    build = [str(Path(python).absolute()), "-W", "ignore", "-c", _PYTHON_BUILD]
    return Recipe("solution.py", build, None, error_line=_traceback_line, crash_line=_traceback_line)


def _traceback_line(traceback: str, file: str) -> int | None:
    lines = re.findall(rf'File "(?:.*[/\\])?{re.escape(file)}", line (\d+)', traceback)
    return (int(lines[-1]) or None) if lines else None


LANGUAGES: dict[str, Callable[[str, Path], Recipe]] = {
    ".c": _c,
    **dict.fromkeys((".cpp", ".cc", ".cxx", ".c++", ".C"), _cpp),
    ".java": _java,
    ".py": _python,
    ".rs": _rust,
}


def language_of(path: Path) -> Callable[[str, Path], Recipe] | None:
    return LANGUAGES.get(path.suffix) or LANGUAGES.get(path.suffix.lower())
