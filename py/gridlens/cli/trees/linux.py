"""Process trees on Linux, from /proc."""

import os
import shutil
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from gridlens.cli.trees.base import MIB, Spawn
from gridlens.cli.trees.posix import PosixTree, Process, limits_for_children, send_kill

_PR_SET_CHILD_SUBREAPER = 36


class LinuxTree(PosixTree):
    """Adopts every orphan of the program, so none escapes. One tree runs at a time.

    A process's peak memory starts from the size of the one that forked it, which here is ours. So the small
    `setsid` forks the program and exits, and we adopt that too.
    """

    def __init__(self) -> None:
        super().__init__()
        self._not_ours = set(_children(os.getpid()))

    def start(self, command: list[str], spawn: Spawn) -> None:
        launcher = _setsid()
        if not _adopt_orphans(True) or not launcher or not _is_native(command[0]):
            super().start(command, spawn)
            return
        with limits_for_children():
            child = spawn([launcher, "--", *command])
        if child.wait() or not (adopted := self._adopted()):
            raise OSError(0, "setsid could not start it")
        # It may have left orphans of its own by now. Process ids rise, and then wrap around.
        self._pid = min(adopted, key=lambda pid: (pid < child.pid, pid))

    def kill(self) -> None:
        self._signal_group(signal.SIGKILL)
        # Each death hands us the next generation.
        while generation := [pid for pid in self._adopted() if send_kill(pid)]:
            for pid in generation:
                self._reap(pid)
        _adopt_orphans(False)

    def _adopted(self) -> list[int]:
        return [pid for pid in _children(os.getpid()) if pid not in self._not_ours]

    def _living(self) -> list[Process]:
        family, living = self._adopted(), []
        for pid in family:
            family += _children(pid)
        for pid in family:
            with suppress(OSError):
                living.append(_read_process(pid, shares_pages=len(family) > 1))
        return living


def _children(pid: int) -> list[int]:
    children: list[int] = []
    with suppress(OSError):
        for thread in os.listdir(f"/proc/{pid}/task"):
            with suppress(OSError), open(f"/proc/{pid}/task/{thread}/children", "rb") as listing:
                children += map(int, listing.read().split())
    return children


def _read_process(pid: int, shares_pages: bool) -> Process:
    # proc(5) numbers the fields from 1. The second, the name, may hold anything.
    field = [b""] * 3 + Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
    cpu_seconds = sum(map(int, field[14:18])) / os.sysconf("SC_CLK_TCK")
    memory_mib = int(field[24]) * os.sysconf("SC_PAGE_SIZE") / MIB
    if shares_pages and memory_mib:
        # Slower to read, but a page that forked processes share is counted once.
        proportional = Path(f"/proc/{pid}/smaps_rollup").read_bytes().partition(b"Pss:")[2].split()
        memory_mib = int(proportional[0]) / 1024 if proportional else 0
    return Process(pid, cpu_seconds, memory_mib)


def _is_native(program: str) -> bool:
    """Anything else setsid would hand to a shell."""
    with suppress(OSError), open(shutil.which(program) or "", "rb") as file:
        return file.read(4).startswith((b"\x7fELF", b"#!"))
    return False


@cache
def _setsid() -> str | None:
    return shutil.which("setsid") or shutil.which("setsid", path=os.defpath)


def _adopt_orphans(adopt: bool) -> bool:
    prctl = _prctl()
    return prctl is not None and prctl(_PR_SET_CHILD_SUBREAPER, int(adopt), 0, 0, 0) == 0


@cache
def _prctl() -> Callable[..., int] | None:
    try:
        import ctypes
    except ImportError:  # a Python built without libffi
        return None
    return ctypes.CDLL(None).prctl
