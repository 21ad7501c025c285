"""Process trees on macOS and other POSIX systems."""

import os
import resource
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from gridlens.cli.trees.base import MIB, STACK_MIB, ProcessTree, Spawn

_MAXRSS_PER_MIB = MIB if sys.platform == "darwin" else 1024


class Process(NamedTuple):
    pid: int
    cpu_seconds: float
    memory_mib: float


class PosixTree(ProcessTree):
    """Finds descendants with ps, so it misses one that has left both its parent and its process group."""

    _pid = 0
    _status: int | None = None
    _reaped_seconds = 0.0
    _inherited_maxrss = 0

    def __init__(self) -> None:
        self._interrupted: list[Process] = []
        # Whoever started us may have left this ignored, and then no child could be waited for.
        if signal.getsignal(signal.SIGCHLD) == signal.SIG_IGN:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)

    def start(self, command: list[str], spawn: Spawn) -> None:
        with limits_for_children():
            self._child = spawn(command)
        self._pid = self._child.pid
        # We reap it ourselves, since only wait4 tells what it used.
        self._child.returncode = 0
        if sys.platform != "darwin":
            self._inherited_maxrss = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

    def poll(self) -> int | None:
        if self._status is None:
            self._status = self._reap(self._pid, os.WNOHANG)
        return self._status

    def measure(self) -> None:
        if living := self._living():
            self._note(sum(each.cpu_seconds for each in living), sum(each.memory_mib for each in living))

    def interrupt(self) -> None:
        # The interrupt may end a parent, and with it the trail to its children.
        self._interrupted = self._living()
        self._signal_group(signal.SIGINT)

    def kill(self) -> None:
        running = self._pid and self._status is None
        for process in self._interrupted + (self._living() if running else []):
            send_kill(process.pid)
        self._signal_group(signal.SIGKILL)
        if running:
            self._reap(self._pid)

    def _living(self) -> list[Process]:
        if not shutil.which("ps"):
            return []
        columns = [f"-o{name}=" for name in ("pid", "ppid", "pgid", "rss", "time")]
        listing = subprocess.run(["ps", "-A", *columns], capture_output=True, text=True, check=False).stdout
        rows = [line.split() for line in listing.splitlines()]
        family = [row for row in rows if row[2] == str(self._pid)]
        for parent in family:
            family += [row for row in rows if row[1] == parent[0] and row not in family]
        return [Process(int(pid), _seconds(time), int(kib) / 1024) for pid, _, _, kib, time in family]

    def _signal_group(self, number: int) -> None:
        if self._pid:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._pid, number)

    def _reap(self, pid: int, options: int = 0) -> int | None:
        reaped, status, usage = os.wait4(pid, options)
        if not reaped:
            return None
        self._reaped_seconds += usage.ru_utime + usage.ru_stime
        is_its_own = usage.ru_maxrss > self._inherited_maxrss
        self._note(self._reaped_seconds, usage.ru_maxrss / _MAXRSS_PER_MIB if is_its_own else None)
        return os.waitstatus_to_exitcode(status)

    def _note(self, cpu_seconds: float, memory_mib: float | None) -> None:
        self.cpu_seconds = max(self.cpu_seconds or 0, round(cpu_seconds, 3))
        if memory_mib:
            self.memory_mib = max(self.memory_mib or 0, round(memory_mib, 1))


@contextmanager
def limits_for_children() -> Iterator[None]:
    """A large stack and no core files. Setting them in the child would rule out the quicker vfork."""
    wanted = {resource.RLIMIT_STACK: STACK_MIB * MIB, resource.RLIMIT_CORE: 0}
    ours = {kind: resource.getrlimit(kind) for kind in wanted}

    def apply(limits: dict[int, int]) -> None:
        for kind, soft in limits.items():
            hard = ours[kind][1]
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (soft if hard == resource.RLIM_INFINITY else min(soft, hard), hard))

    apply(wanted)
    try:
        yield
    finally:
        apply({kind: soft for kind, (soft, _) in ours.items()})


def send_kill(pid: int) -> bool:
    try:
        os.kill(pid, signal.SIGKILL)
    except (ProcessLookupError, PermissionError):
        return False
    return True


def _seconds(time: str) -> float:
    """From [[DAYS-]HOURS:]MINUTES:SECONDS."""
    parts = reversed(time.replace("-", ":").replace(",", ".").split(":"))
    return sum(float(part) * unit for part, unit in zip(parts, (1, 60, 3600, 86400), strict=False))
