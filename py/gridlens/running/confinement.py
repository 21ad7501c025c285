"""Keeping a compiler or a solution away from the user's files, connections and processes, on Linux.

Landlock limits files and signals. A seccomp filter refuses the system calls that Landlock leaves alone.
Both bind only the calling thread and what it starts from then on, and neither can be undone.
"""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from errno import EACCES, ENOSYS
from functools import cache, lru_cache
from glob import escape, glob
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ctypes import CDLL

    from landlockpy import Ruleset
    from seccompy import Filter

_SYSTEM = """
    /usr /bin /sbin /lib* /nix/store /gnu/store /snap /home/linuxbrew/.linuxbrew
    /proc /sys/devices/system /sys/fs/cgroup /sys/kernel/mm
    /etc/ld.so.* /etc/ld-musl-* /etc/localtime /etc/timezone /etc/passwd /etc/nsswitch.conf /etc/*-release
    /etc/java* /etc/python* /etc/clang /etc/env.d /etc/crypto-policies /dev/zero /dev/random /dev/urandom
"""
_TOOLCHAIN_PARTS = "bin lib lib64 libexec include pyvenv.cfg *-linux-*"
# Where an installation of Gridlens puts its package and its command, from a readable folder.
_INSTALLED_COPIES = """
    gridlens bin/gridlens */bin/gridlens python*/*-packages/gridlens lib*/python*/*-packages/gridlens
    */lib/python*/*-packages/gridlens */lib64/python*/*-packages/gridlens
"""
_REFUSED_CALLS = """
    socket connect io_uring_setup truncate chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat
    utime utimes futimesat utimensat setxattr lsetxattr fsetxattr setxattrat
    removexattr lremovexattr fremovexattr removexattrat file_setattr shmget msgget semget add_key keyctl
    ptrace process_vm_writev pidfd_getfd
"""
_SCHEDULING_CALLS = "sched_setaffinity sched_setattr sched_setparam sched_setscheduler"
_PLACE_OF_OPEN_FLAGS = {"open": 1, "openat": 2, "open_by_handle_at": 2}
_DATAGRAM_BIT, _X32_BIT, _IOPRIO_WHO_PROCESS = 2, 2**30, 1
_PR_SET_DUMPABLE, _PR_SET_SECUREBITS, _SECBIT_NOROOT = 4, 28, 1
_LANDLOCK_RESTRICT_SELF = 446
_KEPT_VARIABLES = ("PATH", "LD_LIBRARY_PATH")


@cache
def can_confine() -> bool:
    if sys.platform != "linux":
        return False
    try:
        import landlockpy
        import seccompy

        return landlockpy.abi_version() > 0 and seccompy.supported() and bool(seccompy.arch())
    except (ImportError, OSError):  # a Python without ctypes, or an unusual processor
        return False


def short_environment() -> dict[str, str]:
    return {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}


def toolchain_files(*programs: str) -> list[str]:
    """What is installed with these programs. Not the whole folder above `bin`, which may be a home or a project."""
    prefixes = {path.parent.parent for program in programs for path in (Path(program), Path(program).resolve())}
    parts = [str(path) for prefix in prefixes for part in _TOOLCHAIN_PARTS.split() for path in prefix.glob(part)]
    return [*programs, *parts]


@cache
def copies_of_gridlens(*readable: str) -> list[str]:
    """Every copy of Gridlens that a solution might reach. They are hidden, since each can compute the answers."""
    command = shutil.which("gridlens")
    folders = {*_system_files(), *readable, *(toolchain_files(command) if command else ())}
    folders = {folder for folder in folders if os.path.isdir(folder) and not folder.startswith(("/proc", "/sys"))}
    patterns = (os.path.join(escape(folder), place) for folder in folders for place in _INSTALLED_COPIES.split())
    return [str(Path(__file__).parents[1]), *(path for pattern in patterns for path in glob(pattern))]


@cache
def prepare_to_confine() -> None:
    """It must come before `confine_this_thread`, and binds the whole supervisor."""
    _call_filter().load()
    # A child may otherwise look into the thread that started it, which is confined as it is.
    libc().prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0)
    # What root starts then has none of root's special powers. For other users this fails, and is not needed.
    libc().prctl(_PR_SET_SECUREBITS, _SECBIT_NOROOT, 0, 0, 0)


def confine_this_thread(readable: tuple[str, ...], hidden: tuple[str, ...], writable: str) -> None:
    """Of the readable and the hidden folders that hold a file, the innermost decides."""
    # The library applies a set of rules only once, and making one takes as long as a small run.
    if libc().syscall(_LANDLOCK_RESTRICT_SELF, _rules(readable, hidden, writable).fileno(), 0):
        raise OSError(EACCES, "Landlock refused to confine it")


@cache
def libc() -> "CDLL":
    from ctypes import CDLL

    return CDLL(None)


def _call_filter() -> "Filter":
    from seccompy import Action, ArgCmp, CmpOp, Filter, bpf

    class FilterWithoutX32(Filter):
        @property
        def program(self) -> bytes:
            """On x86-64 each call has a second number, with the x32 bit, which no rule below would match."""
            check = [bpf.Load(0), bpf.Jump(bpf.BPF_JSET, _X32_BIT, None, "rules"), bpf.Ret(Action.ERRNO | EACCES)]
            return bpf.assemble(check, {"rules": len(check)}) + super().program

    calls = FilterWithoutX32()

    def refuse(name: str, *conditions: ArgCmp) -> None:
        with suppress(ValueError):  # this processor has no such call
            calls.errno(name, EACCES, args=conditions)

    for name in _REFUSED_CALLS.split():
        refuse(name)
    # A pair of datagram sockets could also write to others.
    refuse("socketpair", ArgCmp(1, CmpOp.MASKED_EQ, _DATAGRAM_BIT, _DATAGRAM_BIT))

    # A process may change only its own limits and scheduling, for which it gives the id 0.
    refuse("prlimit64", ArgCmp(0, CmpOp.NE, 0), ArgCmp(2, CmpOp.NE, 0))
    for name in _SCHEDULING_CALLS.split():
        refuse(name, ArgCmp(0, CmpOp.NE, 0))
    for name, one_process in (("setpriority", os.PRIO_PROCESS), ("ioprio_set", _IOPRIO_WHO_PROCESS)):
        refuse(name, ArgCmp(0, CmpOp.NE, one_process))
        refuse(name, ArgCmp(1, CmpOp.NE, 0))

    # Before its version 3, Landlock lets a file be emptied by an open that does not ask to write.
    for name, place in _PLACE_OF_OPEN_FLAGS.items():
        for mode in (os.O_RDONLY, os.O_ACCMODE):
            refuse(name, ArgCmp(place, CmpOp.MASKED_EQ, mode | os.O_TRUNC, os.O_ACCMODE | os.O_TRUNC))
    # A filter cannot see this call's flags. Told that it does not exist, libraries use openat.
    calls.errno("openat2", ENOSYS)
    return calls


@lru_cache(8)
def _rules(readable: tuple[str, ...], hidden: tuple[str, ...], writable: str) -> "Ruleset":
    from landlockpy import AccessFS, Ruleset, Scope

    rules = Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET)
    real_hidden = {os.path.realpath(path) for path in hidden}
    for path in {*_system_files(), *map(os.path.realpath, readable)} - real_hidden:
        # Python must list the folder of its packages, so the names in a hidden folder there stay visible.
        with suppress(OSError):
            rules.allow_path(path, AccessFS.READ_DIR)
        for part in _parts_outside(path, real_hidden):
            with suppress(OSError):
                rules.allow_path(part, AccessFS.READ_FILE | AccessFS.EXECUTE)
    rules.allow_path(os.devnull, AccessFS.READ_FILE | AccessFS.WRITE_FILE)
    rules.allow_path(writable, rules.handled_fs & ~(AccessFS.MAKE_CHAR | AccessFS.MAKE_BLOCK))
    return rules


def _parts_outside(path: str, hidden: set[str]) -> Iterator[str]:
    """Landlock allows a folder only whole, so one that holds something hidden is allowed entry by entry."""
    if path in hidden:
        return
    if not any(each.startswith(os.path.join(path, "")) for each in hidden):
        yield path
        return
    with suppress(OSError), os.scandir(path) as entries:
        for entry in entries:
            # A rule for a link would allow what it leads to.
            if not entry.is_symlink():
                yield from _parts_outside(entry.path, hidden)


@cache
def _system_files() -> list[str]:
    return sorted({os.path.realpath(path) for pattern in _SYSTEM.split() for path in glob(pattern)})
