"""What every system can do with a process tree."""

import shutil
import subprocess
from collections.abc import Callable

STACK_MIB = 256
MIB = 2**20

Spawn = Callable[[list[str]], subprocess.Popen[bytes]]


class ProcessTree:
    """Windows gets only this, so there time and memory stay unknown."""

    cpu_seconds: float | None = None
    memory_mib: float | None = None
    _child: subprocess.Popen[bytes] | None = None

    def start(self, command: list[str], spawn: Spawn) -> None:
        # CreateProcess alone would not find a launcher such as kotlin.bat.
        self._child = spawn([shutil.which(command[0]) or command[0], *command[1:]])

    def poll(self) -> int | None:
        """The program's exit status, negative for a signal, or None while it runs."""
        return self._child.poll() if self._child else None

    def measure(self) -> None:
        """Brings the time and memory up to date while it runs."""

    def interrupt(self) -> None:
        """As Ctrl+C would."""

    def kill(self) -> None:
        """Leaves nothing running, and the time and memory final."""
        if self._child and self._child.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(self._child.pid)], capture_output=True, check=False)
            self._child.wait()
