"""A source file, built once in a temporary folder, with its errors traced to its own lines."""

import json
import re
from pathlib import Path

from gridlens.checking.faults import Fault, find_fault
from gridlens.checking.judging import Outcome
from gridlens.cli.languages import language_of
from gridlens.cli.process import NO_LIMITS, Limits, run_solution
from gridlens.errors import InputError

_LARGEST_SOURCE = 2**24
_BUILD_SECONDS = 120
_CHECKED_LIMITS = Limits(memory_mib=2048)

_BUILD_VARIABLES = {"LANGUAGE": "en"}
_RUN_VARIABLES = {"ONLINE_JUDGE": "1"}
_CHECKED_VARIABLES = {
    **_RUN_VARIABLES,
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:print_legend=0",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}


class Source:
    def __init__(self, path: str, folder: Path) -> None:
        language = language_of(Path(path))
        if language is None:
            raise InputError(f"cannot tell the language of {path}. Its name must end in .c, .cpp, .java, .py or .rs.")
        contents = _read(path)
        encoding = json.detect_encoding(contents)
        self._text = contents.decode(encoding, "replace")
        self._name, self._folder = Path(path).name, folder
        self._recipe = language(self._text, folder)
        self._command = self._recipe.run or []
        # Python reads a coding line itself. The others want UTF-8, and javac wants it without a mark.
        is_verbatim = self._recipe.file.endswith(".py") and encoding == "utf-8"
        (folder / self._recipe.file).write_bytes(contents if is_verbatim else self._text.encode())

    def build(self) -> Outcome | None:
        """What went wrong, if it did not compile."""
        built = self._run_tool(self._recipe.build)
        if built.ending == "finished":
            self._command = self._command or [built.stdout, self._recipe.file]
            return None
        message = built.stderr + built.stdout
        line = self._recipe.error_line(message, self._recipe.file)
        if line is None:
            self._require_working_compiler()
        cause = "" if built.ending == "crashed" else built.cause.replace("It ", "The compiler ", 1)
        return Outcome("not-compiled", stderr=self._renamed(message), cause=cause, line=line)

    def run(self, text: bytes, time_limit: float, limits: Limits) -> Outcome:
        outcome = run_solution(self._command, text, time_limit, limits, self._folder, _RUN_VARIABLES)
        line = self._recipe.crash_line(outcome.stderr, self._recipe.file) if outcome.ending == "crashed" else None
        return outcome._replace(stderr=self._renamed(outcome.stderr), line=line)

    def find_fault(self, text: bytes, time_limit: float) -> Fault | None:
        """Reruns one input in a checked build, which replaces the ordinary one."""
        if not self._recipe.checked_build or self._run_tool(self._recipe.checked_build).ending != "finished":
            return None
        rerun = run_solution(self._command, text, time_limit, _CHECKED_LIMITS, self._folder, _CHECKED_VARIABLES)
        return find_fault(rerun.stderr, self._recipe.file) if rerun.ending == "crashed" else None

    def line(self, number: int) -> str:
        return "".join(re.split(r"\r\n?|\n", self._text)[number - 1 : number]).strip()

    def _run_tool(self, command: list[str]) -> Outcome:
        return run_solution(command, b"", _BUILD_SECONDS, NO_LIMITS, self._folder, _BUILD_VARIABLES)

    def _require_working_compiler(self) -> None:
        """A launcher may stand in for a compiler that was never installed, which is no fault of the source."""
        compiler = self._recipe.build[0]
        asked = self._run_tool([compiler, "-version" if Path(compiler).stem == "javac" else "--version"])
        if asked.ending != "finished":
            raise InputError(f"{compiler} does not work: {asked.stderr.strip() or asked.cause}")

    def _renamed(self, message: str) -> str:
        """Messages should name the user's file, not our copy."""
        copy = rf"(?:{re.escape(str(self._folder))}[/\\]|(?<![\w.-])){re.escape(self._recipe.file)}"
        return re.sub(copy, lambda _: self._name, message)


def _read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            contents = file.read(_LARGEST_SOURCE + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}.") from error
    if len(contents) > _LARGEST_SOURCE:
        raise InputError(f"{path} is over {_LARGEST_SOURCE >> 20} MiB, which is too large for a source file.")
    return contents
