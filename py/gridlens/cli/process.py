"""Running a solution as a child process, and leaving nothing of it behind."""

import os
import re
import signal
import subprocess
from collections.abc import Mapping
from functools import cache
from math import inf
from pathlib import Path
from tempfile import TemporaryFile
from time import monotonic, sleep
from typing import IO, NamedTuple

from gridlens.checking.judging import OUTPUT_LIMIT, Ending, Outcome
from gridlens.cli.trees import new_tree
from gridlens.cli.trees.base import MIB, ProcessTree
from gridlens.errors import InputError

_STDERR_LIMIT = 256 * OUTPUT_LIMIT
_STDERR_END = 16_384
_MEASURE_SECONDS = 0.02
_FLUSH_SECONDS = 0.25
_LAUNCHER_REFUSAL = re.compile(r"setsid: .*: ([\w ]+)\n")


class Limits(NamedTuple):
    cpu_seconds: float = inf
    memory_mib: float = inf


NO_LIMITS = Limits()


def run_solution(
    command: list[str],
    text: bytes,
    time_limit: float,
    limits: Limits = NO_LIMITS,
    folder: Path | None = None,
    variables: Mapping[str, str] | None = None,
) -> Outcome:
    """`time_limit` is in wall-clock seconds, and `variables` are added to the environment."""
    # Files, as on a judge: fstat knows the input's size, and no pipe can fill up or be held open.
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write(text)
        stdin.seek(0)
        environment = {**os.environ, **variables} if variables else None

        def spawn(words: list[str]) -> subprocess.Popen[bytes]:
            return subprocess.Popen(
                words, stdin=stdin, stdout=stdout, stderr=stderr, cwd=folder, env=environment, start_new_session=True
            )

        tree = new_tree()
        try:
            try:
                tree.start(command, spawn)
            except OSError as error:
                raise _cannot_start(command, error.strerror) from error
            ending, cause = _wait(tree, time_limit, limits, stdout, stderr)
            complaint_size = _size(stderr)
            if ending == "timed-out":
                _let_it_flush(tree)
        finally:
            tree.kill()
        complaint = _both_ends(stderr, complaint_size)
        if ending == "crashed" and (refusal := _LAUNCHER_REFUSAL.fullmatch(complaint)):
            raise _cannot_start(command, refusal[1])
        stdout.seek(0)
        printed = stdout.read(OUTPUT_LIMIT).decode(errors="replace")
        return Outcome(ending, printed, complaint, cause, tree.cpu_seconds, tree.memory_mib)


def _cannot_start(command: list[str], reason: str | None) -> InputError:
    return InputError(
        f"cannot start {command[0]!r}: {reason}. Give a program and its arguments as separate words, such as "
        "./a.out or python3 main.py, or a source file with --source."
    )


def _wait(
    tree: ProcessTree, time_limit: float, limits: Limits, stdout: IO[bytes], stderr: IO[bytes]
) -> tuple[Ending, str]:
    start = measured = monotonic()
    most_memory = min(limits.memory_mib, _half_the_memory_mib())
    while True:
        # Most runs take a millisecond or two, so look often at first.
        sleep(min(0.0002 + (monotonic() - start) / 16, 0.004))
        status = tree.poll()
        if _size(stdout) > OUTPUT_LIMIT or _size(stderr) > _STDERR_LIMIT:
            return "flooded", ""
        if status is not None:
            return ("crashed", _cause_of_death(status)) if status else ("finished", "")
        if monotonic() - measured > _MEASURE_SECONDS:
            tree.measure()
            measured = monotonic()
        if (tree.memory_mib or 0) > most_memory:
            whose = "" if most_memory == limits.memory_mib else ", half of this computer's"
            return "out-of-memory", f"It was stopped past {most_memory:.0f} MiB of memory{whose}."
        if (tree.cpu_seconds or 0) > limits.cpu_seconds:
            return "timed-out", f"It was stopped after {limits.cpu_seconds:g} s of CPU time."
        if monotonic() - start > time_limit:
            return "timed-out", f"It was stopped after {time_limit:g} s."


def _let_it_flush(tree: ProcessTree) -> None:
    """An interrupted Python writes out what it had printed into its buffer. A killed one does not."""
    tree.interrupt()
    deadline = monotonic() + _FLUSH_SECONDS
    while tree.poll() is None and monotonic() < deadline:
        sleep(0.004)


@cache
def _half_the_memory_mib() -> float:
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / MIB / 2 if hasattr(os, "sysconf") else inf


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _both_ends(file: IO[bytes], size: int) -> str:
    """Compilers and Java name the error first, and Python names it last."""
    file.seek(0)
    kept = file.read(size if size <= 2 * _STDERR_END else _STDERR_END)
    if len(kept) < size:
        file.seek(size - _STDERR_END)
        kept += b"\n...\n" + file.read(_STDERR_END)
    return kept.decode(errors="replace")


def _cause_of_death(status: int) -> str:
    if status > 0:
        return f"It exited with status {status}."
    names = {member.value: member.name for member in signal.Signals}
    return f"It was killed by {names.get(-status, f'signal {-status}')} ({signal.strsignal(-status)})."
