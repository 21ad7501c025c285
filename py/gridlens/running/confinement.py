"""Keeping a compiler or a solution away from the user's files, connections and processes, on Linux.

Landlock limits files and signals. A seccomp filter refuses the system calls that Landlock leaves alone.
Both bind only the calling thread and what it starts from then on, and neither can be undone.
"""

import os
import sys
from contextlib import suppress
from errno import EACCES
from functools import cache, lru_cache
from glob import glob
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ctypes import CDLL

    from landlockpy import Ruleset

_SYSTEM = """
    /usr /bin /sbin /lib* /nix/store /gnu/store /snap /home/linuxbrew/.linuxbrew
    /proc /sys/devices/system /sys/fs/cgroup /sys/kernel/mm
    /etc/ld.so.* /etc/ld-musl-* /etc/localtime /etc/timezone /etc/passwd /etc/nsswitch.conf /etc/*-release
    /etc/java* /etc/python* /etc/clang /etc/env.d /etc/crypto-policies /dev/zero /dev/random /dev/urandom
"""
_TOOLCHAIN_PARTS = "bin lib lib64 libexec include pyvenv.cfg *-linux-*"
_REFUSED_CALLS = """
    socket connect io_uring_setup truncate chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat
    utime utimes futimesat utimensat setxattr lsetxattr fsetxattr setxattrat
    removexattr lremovexattr fremovexattr removexattrat shmget msgget semget add_key keyctl
"""
_DATAGRAM_BIT = 2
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
def prepare_to_confine() -> None:
    """Gives up sockets, and changing a file's mode, owner or times. It must come before `confine_this_thread`."""
    from seccompy import ArgCmp, CmpOp, Filter

    calls = Filter()
    for name in _REFUSED_CALLS.split():
        with suppress(ValueError):  # this processor has no such call
            calls.errno(name, EACCES)
    # A pair of datagram sockets could also write to others.
    calls.errno("socketpair", EACCES, args=[ArgCmp(1, CmpOp.MASKED_EQ, _DATAGRAM_BIT, _DATAGRAM_BIT)])
    calls.load()
    # A child may otherwise look into the thread that started it, which is confined as it is.
    libc().prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0)
    # What root starts then has none of root's special powers. For other users this fails, and is not needed.
    libc().prctl(_PR_SET_SECUREBITS, _SECBIT_NOROOT, 0, 0, 0)


def confine_this_thread(readable: tuple[str, ...], writable: str) -> None:
    # The library applies a set of rules only once, and making one takes as long as a small run.
    if libc().syscall(_LANDLOCK_RESTRICT_SELF, _rules(readable, writable).fileno(), 0):
        raise OSError(EACCES, "Landlock refused to confine it")


@cache
def libc() -> "CDLL":
    from ctypes import CDLL

    return CDLL(None)


@lru_cache(8)
def _rules(readable: tuple[str, ...], writable: str) -> "Ruleset":
    from landlockpy import AccessFS, Ruleset, Scope

    rules = Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET)
    read_file = AccessFS.READ_FILE | AccessFS.EXECUTE
    for path in (*_system_files(), *readable):
        with suppress(OSError):
            rules.allow_path(path, read_file | AccessFS.READ_DIR if os.path.isdir(path) else read_file)
    rules.allow_path(os.devnull, AccessFS.READ_FILE | AccessFS.WRITE_FILE)
    rules.allow_path(writable, rules.handled_fs & ~(AccessFS.MAKE_CHAR | AccessFS.MAKE_BLOCK))
    return rules


@cache
def _system_files() -> list[str]:
    return sorted({os.path.realpath(path) for pattern in _SYSTEM.split() for path in glob(pattern)})
