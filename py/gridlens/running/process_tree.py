"""A program with all its descendants: starting, measuring and killing them. A supervisor has one at a time."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from glob import glob
from pathlib import Path
from time import monotonic, sleep

import psutil

from gridlens.running.confinement import libc

MIB = 2**20
STACK_MIB = 256

Spawn = Callable[[list[str]], subprocess.Popen[bytes]]

_PR_SET_CHILD_SUBREAPER = 36
_MAXRSS_PER_MIB = MIB if sys.platform == "darwin" else 1024
# Even a busy computer gives each process a turn this often.
_LONGEST_TURN_SECONDS = 0.5
_ASLEEP = (psutil.STATUS_SLEEPING, psutil.STATUS_ZOMBIE)


class ProcessTree:
    """What every system can do. Time and memory are those last measured, so they miss the last moments."""

    cpu_seconds: float | None = None
    memory_mib: float | None = None
    _child: subprocess.Popen[bytes] | None = None

    def __init__(self, servers: set[int]) -> None:
        """The fork `servers` are our children too, but no part of a run."""
        self._servers = servers
        self._members: set[psutil.Process] = set()
        self._reaped_seconds = 0.0
        self._last_progress = monotonic()

    def start(self, command: list[str], spawn: Spawn) -> None:
        # CreateProcess alone would not find a launcher such as kotlin.bat.
        self._child = spawn([shutil.which(command[0]) or command[0], *command[1:]])
        with suppress(psutil.Error):
            self._members.add(psutil.Process(self._child.pid))
        self.measure()

    def poll(self) -> int | None:
        """The program's exit status, negative for a signal, or None while it runs."""
        return self._child.poll() if self._child else None

    def find_members(self) -> None:
        """One that has lost its parent stays a member."""
        found = (each for each in _descendants(psutil.Process()) if each.pid not in self._servers)
        self._members = {*filter(psutil.Process.is_running, self._members), *found}

    def measure(self) -> None:
        seconds, size = self._reaped_seconds, 0
        for member in self._members:
            with suppress(psutil.Error):
                seconds += _seconds_used(member)
                size += self._bytes_held(member)
        self._note(seconds, size / MIB)

    def is_asleep(self) -> bool:
        """Whether it is sleeping or blocked, as opposed to waiting for a processor."""
        return monotonic() - self._last_progress > _LONGEST_TURN_SECONDS

    def interrupt(self) -> None:
        """Interrupts the program as Ctrl+C would."""

    def kill(self) -> None:
        """Leaves nothing running, and the time and memory final."""
        if self._child and self.poll() is None:
            self.find_members()
        self._kill_members()
        if self._child:
            self._child.kill()
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(5)

    def _kill_members(self) -> None:
        for member in self._members:
            with suppress(psutil.Error):
                member.kill()

    def _bytes_held(self, member: psutil.Process) -> int:
        memory = member.memory_info()
        return int(getattr(memory, "peak_wset", memory.rss))

    def _note(self, cpu_seconds: float, memory_mib: float) -> None:
        if cpu_seconds > (self.cpu_seconds or 0) + 0.002:
            self._last_progress = monotonic()
        self.cpu_seconds = max(self.cpu_seconds or 0, round(cpu_seconds, 3))
        self.memory_mib = max(self.memory_mib or 0, round(memory_mib, 1)) or None


class PosixTree(ProcessTree):
    """The system tells what each child used. A process that leaves both its parent and its group can escape."""

    _pid = 0

    def __init__(self, servers: set[int]) -> None:
        super().__init__(servers)
        self._statuses: dict[int, int] = {}

    def start(self, command: list[str], spawn: Spawn) -> None:
        self._child = spawn(command)
        self._pid = self._child.pid
        # We reap it ourselves, since only wait4 tells what it used.
        self._child.returncode = 0

    def poll(self) -> int | None:
        self._reap()
        return self._statuses.get(self._pid)

    def interrupt(self) -> None:
        # The interrupt may end a parent, and with it the trail to its children.
        self.find_members()
        self._signal_group(signal.SIGINT)

    def kill(self) -> None:
        # On Linux we adopt the children of each process that dies. One that we may not kill is skipped.
        for _ in range(1000):
            if has_children := self._reap():
                self.find_members()
            self._signal_group(signal.SIGKILL)
            self._kill_members()
            if not has_children:
                return
            sleep(0.002)

    def _signal_group(self, number: int) -> None:
        if self._pid:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._pid, number)

    def _reap(self) -> bool:
        """Whether any child of the run is left."""
        with suppress(ChildProcessError):
            while (reaped := os.wait4(-1, os.WNOHANG))[0]:
                pid, status, usage = reaped
                if pid in self._servers:
                    self._servers.remove(pid)
                    continue
                self._statuses[pid] = os.waitstatus_to_exitcode(status)
                self._reaped_seconds += usage.ru_utime + usage.ru_stime
                self._note(self._reaped_seconds, self._own_peak(usage.ru_maxrss) / _MAXRSS_PER_MIB)
            return not self._servers or not self._servers.issuperset(_children(os.getpid()))
        return False

    def _own_peak(self, peak: int) -> int:
        return peak


class LinuxTree(PosixTree):
    """Adopts every orphan of the program, so none escapes.

    A process's peak memory starts from the size of the one that forked it, which here is a Python. So the small
    `setsid` forks the program and exits, and we adopt that too.
    """

    _launcher = 0

    def start(self, command: list[str], spawn: Spawn) -> None:
        if _adopt_orphans() and (setsid := _setsid()) and _is_native(command[0]):
            launcher = spawn([setsid, "--", *command])
            self._launcher = launcher.pid
            if launcher.wait():
                raise OSError(0, "setsid could not start it")
        else:
            super().start(command, spawn)

    def adopt(self, pid: int) -> None:
        """In place of `start`, for a run that a server has forked."""
        self._pid = self._launcher = pid

    def poll(self) -> int | None:
        has_children = self._reap()
        if self._statuses and not self._pid:
            if has_children:
                self.find_members()
            self._identify_program()
        return self._statuses.get(self._pid)

    def find_members(self) -> None:
        super().find_members()
        self._identify_program()

    def is_asleep(self) -> bool:
        with suppress(psutil.Error):
            threads = (psutil.Process(thread.id) for member in self._members for thread in member.threads())
            return all(thread.status() in _ASLEEP for thread in threads)
        return False

    def _identify_program(self) -> None:
        """It is the oldest that we know of. Process ids rise, and then wrap around."""
        known = [*self._statuses, *(member.pid for member in self._members)]
        self._pid = self._pid or min(known, key=lambda pid: (pid < self._launcher, pid), default=0)

    def _bytes_held(self, member: psutil.Process) -> int:
        # Slower to read, but a page that forked processes share is counted once.
        if len(self._members) > 1:
            return int(getattr(member.memory_full_info(), "pss", 0))
        return super()._bytes_held(member)

    def _own_peak(self, peak: int) -> int:
        import resource

        return peak if self._launcher or peak > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss else 0


def new_tree(servers: set[int]) -> ProcessTree:
    return {"win32": ProcessTree, "linux": LinuxTree}.get(sys.platform, PosixTree)(servers)


def can_adopt_forks() -> bool:
    return _lists_children() and _adopt_orphans()


@cache
def _lists_children() -> bool:
    return os.path.exists("/proc/thread-self/children")


def _children(pid: int) -> list[int]:
    children: list[int] = []
    for listing in glob(f"/proc/{pid}/task/*/children"):
        with suppress(OSError):
            children += map(int, Path(listing).read_text().split())
    return children


def _descendants(parent: psutil.Process) -> list[psutil.Process]:
    """psutil reads the system's whole list of processes, which can take longer than a run. Linux lists children."""
    if not _lists_children():
        return parent.children(recursive=True)
    found = [parent]
    for process in found:
        for pid in _children(process.pid):
            with suppress(psutil.Error):
                found.append(psutil.Process(pid))
    return found[1:]


def _seconds_used(member: psutil.Process) -> float:
    if sys.platform == "win32":
        from ctypes import windll

        # Wine answers for any process with the time of the one that asks, but knows that of each thread.
        if hasattr(windll.ntdll, "wine_get_version"):
            return sum(thread.user_time + thread.system_time for thread in member.threads())
    return sum(member.cpu_times()[:4])


def _is_native(program: str) -> bool:
    """setsid would hand any other kind of file to a shell."""
    with suppress(OSError), open(shutil.which(program) or "", "rb") as file:
        return file.read(4).startswith((b"\x7fELF", b"#!"))
    return False


@cache
def _setsid() -> str | None:
    return shutil.which("setsid", path=os.defpath)


@cache
def _adopt_orphans() -> bool:
    with suppress(ImportError):  # a Python built without ctypes
        return not libc().prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    return False
