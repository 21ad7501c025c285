"""How a judge builds and runs each language, with the toolchain that this computer has."""

import json
import re
import shutil
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import ClassVar, NamedTuple

from gridlens.judge.faults import error_line, first_line
from gridlens.judge.orders import Build, BuildKind, Source
from gridlens.running.confinement import toolchain_files
from gridlens.running.java import java_names
from gridlens.running.process_tree import MIB, STACK_MIB

PROGRAM = "solution.exe"
RUN_UNCONFINED = "run without the sandbox, using `grade --unconfined` or `check -- COMMAND`"
IS_WINDOWS = sys.platform == "win32"
# Linux takes the stack's size from the parent process, and these from the program's file.
STACK_FLAGS = {
    "win32": [f"-Wl,--stack,{STACK_MIB * MIB}"],
    "darwin": [f"-Wl,-stack_size,{STACK_MIB * MIB:#x}"],
}.get(sys.platform, [])

Ask = Callable[[list[str]], str]
"""Runs one of the toolchain's own programs, unconfined, and gives what it printed."""


class Unsupported(Exception):
    """This computer lacks something. The message says what, and what to do."""


class Precompiling(NamedTuple):
    command: list[str]
    """The header and the output's name are to follow."""
    version: str
    """It changes with the compiler and its library."""


class Toolchain:
    """A launcher, such as pyenv's or rustup's, is asked once for the real program, which is then used directly."""

    name: ClassVar[str]
    file: ClassVar[str]
    trivial_source: ClassVar[str]
    program: str
    readable: Sequence[str]
    variables: Mapping[str, str] = {}

    def __init__(self, ask: Ask) -> None:
        raise NotImplementedError

    def file_for(self, source: Source) -> str:
        return self.file

    def prepared(self, text: str) -> str:
        """What to write to the file."""
        return text

    def build(self, order: Build) -> list[str]:
        """A command to run in the source's folder."""
        raise NotImplementedError

    def precompiling(self, order: Build) -> Precompiling | None:
        """How to precompile the header that this source begins with."""
        return None

    def run(self, text: str, folder: Path, is_watched: bool) -> list[str]:
        return [str(folder / PROGRAM)]

    def preloaded(self, source: Source) -> tuple[str, ...] | None:
        """The modules that a fork server preloads, if one may start this program."""
        return None

    def without_false_alarms(self, report: str, text: str) -> str:
        """What a checked build of this text reported, less what is no fault on a judge."""
        return report

    def error_line(self, message: str, file: str) -> int | None:
        return error_line(message, file)

    def crash_line(self, message: str, file: str) -> int | None:
        return first_line(message, file)

    def shortcoming(self, message: str) -> str | None:
        """Why this compile error or crash might not happen on a judge."""
        return None

    def missing_file(self, text: str, message: str) -> str | None:
        """The header or module of its own that this compile error or crash asks for."""
        return None

    def _files(self, order: Build) -> list[str]:
        """With a folder in front, no name is taken for an option."""
        return [self.file_for(order.source), *(f"./{path}" for path in order.units)]

    def _find(self, *programs: str) -> str:
        for program in programs:
            if path := shutil.which(program):
                return str(Path(path).absolute())
        raise Unsupported(f"{self.name} needs {' or '.join(programs)}, which is not on the PATH. Install it first.")

    def _refuse_checked(self, kind: BuildKind) -> None:
        if kind == "checked":
            raise Unsupported(f"{self.name} has no checked build here.")


class Rust(Toolchain):
    name, file, trivial_source = "Rust", "solution.rs", "fn main() {}"

    def __init__(self, ask: Ask) -> None:
        launcher = self._find("rustc")
        sysroot = Path(ask([launcher, "--print=sysroot"]).partition("\n")[0].strip())
        self.program = shutil.which("rustc", path=sysroot / "bin") or launcher
        self.readable = toolchain_files(self.program, shutil.which("cc") or self.program)
        is_msvc = any(sysroot.glob("lib/rustlib/*-msvc"))
        self._linking = [f"-Clink-arg={flag}" for flag in ([f"/STACK:{STACK_MIB * MIB}"] if is_msvc else STACK_FLAGS)]

    def build(self, order: Build) -> list[str]:
        flags = {"plain": ["-O"], "checked": ["-O", "-Coverflow-checks=on"], "quick": ["-Cdebug-assertions=off"]}
        common = ["--edition=2021", "--cfg=ONLINE_JUDGE", "-Awarnings", *self._linking]
        return [self.program, *common, *flags[order.kind], "-o", PROGRAM, self.file]


class Java(Toolchain):
    name, file, trivial_source = "Java", "Main.java", "class Main { public static void main(String[] words) {} }"

    def __init__(self, ask: Ask) -> None:
        launcher = self._find("javac")
        # An older java may come first on the PATH, and could not load what this javac writes.
        java = shutil.which("java", path=Path(launcher).resolve().parent) or self._find("java")
        home = re.search(r"java\.home = (.*\S)", ask([java, "-XshowSettings:properties", "-version"]))
        folder = Path(home[1].removesuffix("jre"), "bin") if home else Path(java).parent
        self.program = shutil.which("javac", path=folder) or launcher
        self._java = shutil.which("java", path=folder) or java
        self.readable = [str(folder.parent)] if home else toolchain_files(self.program)
        # File names, and so the names of classes, are read in the locale's encoding.
        self.variables = {"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {}

    def file_for(self, source: Source) -> str:
        return java_names(source.text)[0]

    def build(self, order: Build) -> list[str]:
        self._refuse_checked(order.kind)
        machine = ["-J-Duser.language=en", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData"]
        return [self.program, *machine, "-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", ".", *self._files(order)]

    def run(self, text: str, folder: Path, is_watched: bool) -> list[str]:
        # A heap that starts small is collected before it grows, so garbage does not count as the solution's memory.
        heap = ["-XX:+UseSerialGC", "-Xms32m", "-Xmn16m", "-XX:MaxRAMPercentage=50"]
        # With reserved pages, reporting an overflow of this stack takes six times its size.
        stack = [f"-Xss{STACK_MIB}m", "-XX:StackReservedPages=0", "-XX:MaxJavaStackTraceDepth=24"]
        # An older JVM lacks some of these, and a killed one would leave its performance data behind.
        options = ["-XX:+IgnoreUnrecognizedVMOptions", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"]
        # Judges print 0.5, where the user's own locale might print 0,5.
        locale = ["-Duser.language=en", "-Duser.country=US"]
        return [self._java, *options, *heap, *stack, *locale, "-cp", str(folder), java_names(text)[1]]


_DESCRIBE_PYTHON = """
import json, site, sys
assert sys.version_info >= (3, 10)
installed = (sys.prefix, sys.base_prefix, site.getuserbase())
packages = [path for path in sys.path if path.startswith(installed)]
print("", json.dumps([sys.executable, sys.base_prefix, site.getuserbase(), packages]), "", sep=chr(0))
"""
_COMPILE_PYTHON = """
import sys
try:
    compile(open("solution.py", "rb").read(), "solution.py", "exec")
except (SyntaxError, ValueError) as error:
    import traceback
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
"""
# Importing these has no effect that a program could notice.
_WORTH_PRELOADING = "collections copy dataclasses decimal fractions functools heapq random re statistics string typing"
_CODING_LINE = re.compile(r"\A((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")
_UNIX_ONLY = re.compile(
    r"No module named '(resource|fcntl|termios|pwd)'|module '(?:os|signal)' has no attribute '(fork|alarm)'"
)


class Python(Toolchain):
    name, file, trivial_source = "Python", "solution.py", "import fractions"

    def __init__(self, ask: Ask) -> None:
        # The user's own Python has their packages. On Windows, python3 may only open the Store.
        launcher = shutil.which("py" if IS_WINDOWS else "python3") or sys.executable
        try:
            answer = ask([str(Path(launcher).absolute()), "-c", _DESCRIBE_PYTHON])
        except Unsupported:
            answer = ask([sys.executable, "-c", _DESCRIBE_PYTHON])
        self.program, base, user_base, packages = json.loads(answer.split("\0")[1])
        # A confined solution has another home.
        self.variables = {"PYTHONUSERBASE": user_base}
        self.readable = [*toolchain_files(self.program, f"{base}/bin/python3"), *packages]

    def prepared(self, text: str) -> str:
        """The text is decoded already, whatever its coding line says."""
        return _CODING_LINE.sub(r"\1utf-8", text)

    def build(self, order: Build) -> list[str]:
        self._refuse_checked(order.kind)
        return [self.program, "-I", "-S", "-Xutf8", "-W", "ignore", "-c", _COMPILE_PYTHON]

    def run(self, text: str, folder: Path, is_watched: bool) -> list[str]:
        # On macOS, CPython cannot enlarge the stack that its children get, and a shell can.
        launcher = ["/bin/sh", "-c", 'ulimit -s hard; exec "$@"', "sh"] if sys.platform == "darwin" else []
        return [*launcher, self.program, str(folder / self.file)]

    def preloaded(self, source: Source) -> tuple[str, ...] | None:
        # A file of its own may stand in for one of Python's, which a server would have loaded too soon.
        if source.beside:
            return None
        imported = re.findall(r"\w+", " ".join(re.findall(r"(?m)^(?:import|from) .*", source.text)))
        return tuple(module for module in _WORTH_PRELOADING.split() if module in imported)

    def error_line(self, message: str, file: str) -> int | None:
        lines = re.findall(rf'File "(?:.*[/\\])?{re.escape(file)}", line (\d+)', message)
        return (int(lines[-1]) or None) if lines else None

    crash_line = error_line

    def missing_file(self, text: str, message: str) -> str | None:
        found = re.search(r"^ModuleNotFoundError: No module named '(.*)'", message, re.MULTILINE)
        return found[1] if found else None

    def shortcoming(self, message: str) -> str | None:
        if IS_WINDOWS and (found := _UNIX_ONLY.search(message)):
            return f"Python on Windows has no {found[1] or found[2]}. Remove it, or use WSL or the Gridlens page."
        if IS_WINDOWS and "stands for a stack overflow" in message:
            return (
                "The program ran out of stack. Python has less of it on Windows than on a judge, so use WSL or the "
                "Gridlens page."
            )
        if re.search(r"SemLock\(.*\n(?:.*\n)*PermissionError", message):
            return f"The sandbox blocks multiprocessing's locks. If you trust the program, {RUN_UNCONFINED}."
        return None
