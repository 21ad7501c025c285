"""Running a solution as a child process, and leaving nothing of it behind."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from tempfile import TemporaryFile
from time import monotonic
from typing import IO

from gridlens.checking.judging import OUTPUT_LIMIT, Ending, Outcome
from gridlens.errors import InputError

_STDERR_LIMIT = 256 * OUTPUT_LIMIT
_STDERR_KEPT = 16_384
_POLL_SECONDS = 0.004


def run_solution(command: list[str], text: bytes, time_limit: float) -> Outcome:
    # Files, as on a judge: fstat knows the input's size, and no pipe can fill up or be held open.
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write(text)
        stdin.seek(0)
        try:
            child = subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=stderr, start_new_session=True)
        except OSError as error:
            raise InputError(
                f"cannot start {command[0]!r}: {error.strerror}. Give a program and its arguments as separate "
                "words, such as ./a.out or python3 main.py."
            ) from error
        try:
            ending, cause = _wait(child, time_limit, stdout, stderr)
        finally:
            _kill_with_descendants(child)
        stdout.seek(0)
        stderr.seek(max(0, _size(stderr) - _STDERR_KEPT))
        printed, complained = stdout.read(OUTPUT_LIMIT), stderr.read(_STDERR_KEPT)
        return Outcome(ending, printed.decode(errors="replace"), complained.decode(errors="replace"), cause)


def _wait(
    child: subprocess.Popen[bytes], time_limit: float, stdout: IO[bytes], stderr: IO[bytes]
) -> tuple[Ending, str]:
    deadline = monotonic() + time_limit
    while True:
        with suppress(subprocess.TimeoutExpired):
            child.wait(_POLL_SECONDS)
        if _size(stdout) > OUTPUT_LIMIT or _size(stderr) > _STDERR_LIMIT:
            return "flooded", ""
        if child.returncode is not None:
            return ("crashed", _cause_of_death(child.returncode)) if child.returncode else ("finished", "")
        if monotonic() > deadline:
            return "timed-out", f"It was stopped after {time_limit:g} s."


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _cause_of_death(status: int) -> str:
    if status > 0:
        return f"It exited with status {status}."
    names = {member.value: member.name for member in signal.Signals}
    return f"It was killed by {names.get(-status, f'signal {-status}')} ({signal.strsignal(-status)})."


def _kill_with_descendants(child: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        if child.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(child.pid)], capture_output=True, check=False)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    child.wait()
