"""A source, built in a folder of its own, with its errors traced to its own lines."""

import os
import shlex
import shutil
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from errno import EDQUOT, ENOSPC
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from threading import Lock

from gridlens.errors import InputError
from gridlens.judge.orders import OUTPUT_LIMIT, Build, Language, Outcome, Run, Source
from gridlens.judge.sources import decode_source, language_of, with_file_renamed, with_files_beside
from gridlens.running.c_family import C, Cpp
from gridlens.running.confinement import copies_of_gridlens, short_environment
from gridlens.running.languages import IS_WINDOWS, PROGRAM, RUN_UNCONFINED, Java, Python, Rust, Toolchain, Unsupported
from gridlens.running.precompiled import PrecompiledHeaders
from gridlens.running.runner import Request, Runner

DISK_FULL = (ENOSPC, EDQUOT)

_TOOLCHAINS: dict[Language, type[Toolchain]] = {"c": C, "cpp": Cpp, "java": Java, "python": Python, "rust": Rust}
_LARGEST_SOURCE = 2**24
_BUILD_SECONDS, _BUILD_MIB = 20, 2048
_TRIVIAL_RUN = Run(0, 0, b"", _BUILD_SECONDS, None, {}, False, False, (), {}, OUTPUT_LIMIT)

_SETTINGS_OF_THE_USER = ("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "PYTHONOPTIMIZE", "PYTHONIOENCODING")
_VARIABLES = {"ONLINE_JUDGE": "1", "PYTHONUTF8": "1", "LANGUAGE": "en"}
_ASAN_OPTIONS = "detect_leaks=0:handle_abort=1:print_legend=0:alloc_dealloc_mismatch=0:verify_asan_link_order=0"


def read_source(path: str | Path) -> Source:
    file = Path(path)
    language = language_of(file.name)
    if language is None:
        raise InputError(f"cannot tell the language of {path}. Its name must end in .c, .cpp, .java, .py or .rs.")
    try:
        contents = _read(file)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}.") from error
    return with_files_beside(Source(file.name, language, decode_source(contents)), partial(_read_inside, file.parent))


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        contents = file.read(_LARGEST_SOURCE + 1)
    if len(contents) > _LARGEST_SOURCE:
        raise InputError(f"{path} is over {_LARGEST_SOURCE >> 20} MiB, which is too large for a source file.")
    return contents


def _read_inside(folder: Path, name: str) -> bytes | None:
    """The source chooses the name, which must not lead to the user's other files. Java's packages lie above it."""
    root = folder / ("../" * name.split("/").count(".."))
    with suppress(OSError, ValueError, RuntimeError):
        if (path := (folder / name).resolve()).is_relative_to(root.resolve()) and path.is_file():
            return _read(path)
    return None


class SharedSetup:
    """What the programs of one pool share."""

    def __init__(self, folder: str, is_confined: bool, hidden: Sequence[str] = ()) -> None:
        self.folder, self.is_confined, self.hidden = folder, is_confined, (*hidden, folder)
        self._users_variables = {name: value for name, value in os.environ.items() if name not in _SETTINGS_OF_THE_USER}
        self.variables = (short_environment() if is_confined else self._users_variables) | _VARIABLES
        # A compiler that is stopped leaves its temporary files behind.
        self.variables |= dict.fromkeys(("TMP", "TEMP") if IS_WINDOWS else ("TMPDIR",), folder)
        self.headers = PrecompiledHeaders()
        self._toolchains: dict[Language, Toolchain] = {}
        self._locks: defaultdict[Language, Lock] = defaultdict(Lock)
        self._working: set[Language] = set()

    def toolchain(self, language: Language, runner: Runner) -> Toolchain:
        with self._locks[language]:
            if language not in self._toolchains:
                self._toolchains[language] = _TOOLCHAINS[language](partial(self._ask, runner))
            return self._toolchains[language]

    def note_working(self, language: Language) -> None:
        self._working.add(language)

    def require_working(self, language: Language, runner: Runner) -> None:
        """A solution is blamed for a failure only once some program in its language has been built and run."""
        if language in self._working:
            return
        toolchain = self.toolchain(language, runner)
        trivial = Executable(Build(0, Source(toolchain.file, language, toolchain.trivial_source), "plain"), self)
        outcome = trivial.compile(runner)
        if outcome.ending == "finished":
            outcome = trivial.execute(_TRIVIAL_RUN, runner)
        trivial.remove()
        if outcome.ending != "finished":
            way_on = "Repair or reinstall it" + (f", or {RUN_UNCONFINED}." if self.is_confined else ".")
            raise Unsupported(f"{toolchain.program} fails even on a trivial program: {_gist(outcome)} {way_on}")
        self.note_working(language)

    def _ask(self, runner: Runner, command: list[str]) -> str:
        try:
            outcome = runner.execute(Request(command, self._users_variables, _BUILD_SECONDS, folder=self.folder))
        except OSError as error:
            if error.errno in DISK_FULL:
                raise
            outcome = Outcome("crashed", cause=f"{error.strerror}.")
        if outcome.ending != "finished":
            raise Unsupported(f"{command[0]} does not work: {_gist(outcome)} Repair or reinstall it.")
        return outcome.stdout + outcome.stderr


class Executable:
    _folder: Path

    def __init__(self, order: Build, setup: SharedSetup) -> None:
        self._order, self._source, self._kind, self._setup = order, order.source, order.kind, setup

    def build(self, runner: Runner) -> Outcome:
        try:
            if self._source.language == "command":
                return Outcome("unsupported" if self._kind == "checked" else "finished")
            outcome = self.compile(runner)
            if outcome.ending in ("finished", "starved", "unsupported"):
                return Outcome(outcome.ending, cause=outcome.cause)
            message = outcome.stderr + outcome.stdout
            line = self._toolchain.error_line(message, self._file)
            cause = "" if outcome.ending == "crashed" else outcome.cause
            if self._kind == "checked":
                return Outcome(
                    "unsupported", stderr=message, cause="This compiler cannot build the program with extra checks."
                )
            return self._blamed(Outcome("not-compiled", stderr=message, cause=cause, line=line), runner)
        except Unsupported as lack:
            return Outcome("unsupported", cause=str(lack))

    def run(self, order: Run, runner: Runner) -> Outcome:
        if self._source.language == "command":
            return self._run_command(order, runner)
        outcome = self.execute(order, runner)
        if self._kind == "checked":
            outcome = outcome._replace(stderr=self._toolchain.without_false_alarms(outcome.stderr, self._source.text))
        if outcome.ending == "finished":
            self._setup.note_working(self._source.language)
        if outcome.ending != "crashed":
            return outcome._replace(stderr=self._renamed(outcome.stderr))
        try:
            return self._blamed(outcome._replace(line=self._toolchain.crash_line(outcome.stderr, self._file)), runner)
        except Unsupported as lack:
            return Outcome("unsupported", cause=str(lack))

    def compile(self, runner: Runner) -> Outcome:
        toolchain = self._toolchain = self._setup.toolchain(self._source.language, runner)
        self._variables = {**self._setup.variables, **toolchain.variables}
        command = toolchain.build(self._order)
        self.remove()
        self._folder, self._file = Path(mkdtemp(dir=self._setup.folder)), toolchain.file_for(self._source)
        for name, text in {**self._source.beside, self._file: self._source.text}.items():
            self._write(name, text)
        precompiling, outcome = toolchain.precompiling(self._order), None
        if precompiling and (header := self._setup.headers.find(precompiling, partial(self._run_compiler, runner))):
            quicker = toolchain.build(self._order._replace(headers=[str(header)]))
            outcome = self._run_compiler(runner, quicker, self._folder, str(header.parent))
        # An error counts only without the kept header, which may be damaged, and whose path would be in the message.
        if not outcome or outcome.ending == "crashed":
            outcome = self._run_compiler(runner, command, self._folder)
        # A confined linker cannot change a file's mode.
        if (built := self._folder / PROGRAM).is_file() and not built.is_symlink():
            built.chmod(0o700)
        return outcome

    def execute(self, order: Run, runner: Runner) -> Outcome:
        command = self._toolchain.run(self._source.text, self._folder, order.is_watched)
        # A trace finds the line of an overflow inside a library, but takes as long as twenty runs.
        checks = {"ASAN_OPTIONS": _ASAN_OPTIONS, "UBSAN_OPTIONS": f"print_stacktrace={order.is_watched:d}"}
        variables = self._variables | (checks if self._kind == "checked" else {})
        is_ordinary = not (order.arguments or order.files or order.is_watched)
        preloaded = self._toolchain.preloaded(self._source) if is_ordinary else None
        return runner.execute(self._confined(_request(command, variables, order)._replace(preloaded=preloaded)))

    def remove(self) -> None:
        if hasattr(self, "_folder"):
            shutil.rmtree(self._folder, ignore_errors=True)

    def _run_compiler(self, runner: Runner, command: list[str], folder: Path, *readable: str) -> Outcome:
        request = Request(
            command, self._variables, _BUILD_SECONDS, _BUILD_MIB, folder=str(folder), subject="The compiler"
        )
        return runner.execute(self._confined(request, *readable)._replace(is_watched=self._kind == "quick"))

    def _run_command(self, order: Run, runner: Runner) -> Outcome:
        command, folder = shlex.split(self._source.text), None if order.files else os.curdir
        try:
            return runner.execute(_request(command, dict(os.environ), order)._replace(folder=folder))
        except OSError as error:
            if error.errno in DISK_FULL:
                raise
            raise InputError(
                f"cannot start {command[0]!r}: {error.strerror}. Give a program and its arguments as separate words, "
                "such as ./a.out or python3 main.py, or a source file with --source."
            ) from error

    def _blamed(self, failure: Outcome, runner: Runner) -> Outcome:
        """Blames the solution for the failure, unless this computer is shown to be at fault."""
        self._setup.require_working(self._source.language, runner)
        failure = failure._replace(stderr=self._renamed(failure.stderr))
        if shortcoming := self._toolchain.shortcoming(failure.stderr + failure.cause):
            return failure._replace(ending="unsupported", cause=shortcoming)
        if missing := self._toolchain.missing_file(self._source.text, failure.stderr):
            advice = f"The program needs {missing}, which is not in its folder. Keep all of its files in one folder."
            return failure._replace(cause=f"{failure.cause} {advice}".strip())
        return failure

    def _confined(self, request: Request, *readable: str) -> Request:
        if not self._setup.is_confined:
            return request
        hidden = (*self._setup.hidden, *copies_of_gridlens(*self._toolchain.readable))
        return request._replace(readable=(*self._toolchain.readable, str(self._folder), *readable), hidden=hidden)

    def _write(self, name: str, text: str) -> None:
        if (path := (self._folder / name).resolve()).is_relative_to(self._folder):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(self._toolchain.prepared(text).encode(errors="replace"))

    def _renamed(self, message: str) -> str:
        """Messages should name the user's files, not our copies."""
        return with_file_renamed(message.replace(f"{self._folder}{os.sep}", ""), self._file, self._source.name)


def _request(command: list[str], variables: dict[str, str], order: Run) -> Request:
    unbuffered = {"PYTHONUNBUFFERED": "1"} if order.is_watched else {}
    environment = {**variables, **unbuffered, **order.environment}
    request = Request([*command, *order.arguments], environment, order.seconds, order.memory_mib, order.input)
    return request._replace(is_watched=order.is_watched, files=order.files, output_limit=order.output_limit)


def _gist(outcome: Outcome) -> str:
    """One sentence of why a tool failed."""
    lines = (outcome.stderr + outcome.stdout).strip().splitlines()
    line = next((line for line in lines if "error" in line.lower()), lines[0] if lines else outcome.cause)
    return line.strip().rstrip(".") + "."
