"""C and C++ as GCC on 64-bit Linux takes them, with whichever GCC or Clang this computer has."""

import re
import shutil
import sys
from pathlib import Path
from typing import ClassVar

from gridlens.judge.gcc_compat.wasm32 import widen_long
from gridlens.judge.orders import Build, BuildKind, Source
from gridlens.judge.sources import code_of
from gridlens.running.confinement import toolchain_files
from gridlens.running.languages import IS_WINDOWS, PROGRAM, STACK_FLAGS, Ask, Precompiling, Toolchain, Unsupported

_HEADERS = Path(__file__).with_name("include")
_STOPPING_CHECKS = "address,bounds,integer-divide-by-zero,return,null"
_REPORTED_CHECKS = "signed-integer-overflow,shift-exponent,float-cast-overflow,vla-bound"
_CHECKED_FLAGS = [
    "-g1",
    f"-fsanitize={_STOPPING_CHECKS},{_REPORTED_CHECKS}",
    "-fno-sanitize-recover=all",
    f"-fsanitize-recover={_REPORTED_CHECKS}",
    "-D_GLIBCXX_DEBUG",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
]
# Checks that are calls compile sooner than checks in place.
_GCC_CHECKED_FLAGS = ["--param=asan-instrumentation-with-call-threshold=0"]
# The run must go on after a false alarm.
_CLANG_CHECKED_FLAGS = ["-fsanitize-recover=array-bounds"]


class C(Toolchain):
    name, file, trivial_source = "C", "solution.c", '#include <stdio.h>\nint main(void) { puts(""); }'
    _compilers: ClassVar = ("gcc", "clang")
    _standards: ClassVar = ("gnu17", "gnu11")
    _probe: ClassVar = ["-xc"]

    def __init__(self, ask: Ask) -> None:
        self.program = self._find(*self._compilers)
        answer = ask([self.program, *self._probe, "-v", "-dM", "-E", "-"])
        self._macros = dict(re.findall(r"#define (\w+) (\d+)", answer))
        self._clang = int(self._macros.get("__clang_major__", 0))
        self._gcc = 0 if self._clang else int(self._macros.get("__GNUC__", 0))
        self._is_old = 0 < self._gcc < 8
        # What is on the PATH may be a script that starts the real compiler.
        real = re.findall(r'^(?:COLLECT_GCC=| "(?=.*" -cc1))(/[^"\n]*)', answer, re.MULTILINE)
        self.readable = [*toolchain_files(self.program, *real, shutil.which("ld") or self.program), str(_HEADERS)]
        changed = [Path(path).stat().st_mtime for path in (self.program, *real, _HEADERS / "bits/stdc++.h")]
        self._version = repr([changed, sorted(self._macros.items())])

    def file_for(self, source: Source) -> str:
        return f"main-{self.file}" if self.file in source.beside else self.file

    def build(self, order: Build) -> list[str]:
        code = code_of("\n".join([order.source.text, *order.source.beside.values()]))
        if self._macros.get("__SIZEOF_LONG__") == "4" and widen_long(code) != code:
            raise Unsupported(
                "The program uses long, which has 32 bits here and 64 on a judge. Write long long, and 1LL for 1L."
            )
        if IS_WINDOWS and self._gcc:
            self._refuse_checked(order.kind)
        headers = [word for header in order.headers for word in ("-include", header)]
        return [*self._compiler(order.kind), *STACK_FLAGS, *headers, "-o", PROGRAM, *self._files(order), "-lm"]

    def _compiler(self, kind: BuildKind) -> list[str]:
        every_error = ["-ferror-limit=0", "-fno-spell-checking"] if self._clang else []
        checks = [*_CHECKED_FLAGS, *(_CLANG_CHECKED_FLAGS if self._clang else _GCC_CHECKED_FLAGS)]
        flags = {"plain": ["-O2"], "checked": checks, "quick": ["-O0", *every_error]}[kind]
        # With no warnings, the message begins at the first error.
        common = [f"-std={self._standards[self._is_old]}", "-DONLINE_JUDGE", "-w", *self._dialect()]
        system = ["-static", "-D__USE_MINGW_ANSI_STDIO=1"] if IS_WINDOWS else ["-pthread"]
        return [self.program, *common, *flags, *system]

    def _dialect(self) -> list[str]:
        return [*self._shared_dialect(), "-fgnu89-inline", *(["-fpermissive"] if self._gcc >= 14 else [])]

    def _shared_dialect(self) -> list[str]:
        # Otherwise the compiler may assume that every loop ends, and drop one that does not.
        endless_loops = ["-fno-finite-loops"] if self._gcc >= 10 or self._clang >= 13 else []
        # This lets through what Clang refuses by default and GCC only warns of.
        return [*endless_loops, *(["-Wno-everything", "-fdiagnostics-print-source-range-info"] if self._clang else [])]

    def run(self, text: str, folder: Path, is_watched: bool) -> list[str]:
        unbuffer = shutil.which("stdbuf", path="/usr/bin") if is_watched and sys.platform == "linux" else None
        return [*([unbuffer, "-o0"] if unbuffer else []), str(folder / PROGRAM)]

    def without_false_alarms(self, report: str, text: str) -> str:
        """Clang checks `a[0] + k` against the length of one row, and GCC does not."""
        if not self._clang:
            return report
        lines = dict(enumerate(text.encode().split(b"\n"), 1))

        def unless_a_sum(found: re.Match[str]) -> str:
            return "" if lines.get(int(found[1]), b"").startswith(b"+", int(found[2]) - 1) else found[0]

        return re.sub(r"(?m)^.*:(\d+):(\d+): runtime error: index \d+ out of bounds.*\n", unless_a_sum, report)

    def crash_line(self, message: str, file: str) -> int | None:
        return None

    def missing_file(self, text: str, message: str) -> str | None:
        found = re.search(r"fatal error: '?(.+?)(?:' file not found|: No such file|: Permission denied)", message)
        return found[1] if found and f'"{found[1]}"' in text else None

    def shortcoming(self, message: str) -> str | None:
        if self._is_old and "error: " in message and "runtime error: " not in message:
            return f"GCC {self._gcc} could not compile the program, but may just be too old. Install GCC 8 or later."
        return None


class Cpp(C):
    name, file, trivial_source = (
        "C++",
        "solution.cpp",
        "#include <cstdio>\nint main() { try { throw 0; } catch (int) {} }",
    )
    _compilers: ClassVar = ("g++", "clang++")
    _standards: ClassVar = ("gnu++2a", "gnu++1z")
    _probe: ClassVar = ["-xc++", "-include", "cstddef"]

    def precompiling(self, order: Build) -> Precompiling | None:
        """Anything before the include, such as a macro or a pragma, could change its meaning."""
        comes_first = re.match(r"\s*#\s*include\s*<bits/stdc\+\+\.h>", code_of(order.source.text))
        if not comes_first or order.headers or order.units:
            return None
        return Precompiling([*self._compiler(order.kind), "-xc++-header"], self._version)

    def _dialect(self) -> list[str]:
        if "_LIBCPP_VERSION" not in self._macros:
            return [*self._shared_dialect(), "-idirafter", str(_HEADERS)]
        removed = ("RANDOM_SHUFFLE", "UNARY_BINARY_FUNCTION", "BINDERS")
        restored = [f"-D_LIBCPP_ENABLE_CXX17_REMOVED_{name}" for name in removed]
        return [*self._shared_dialect(), *restored, "-isystem", str(_HEADERS)]
