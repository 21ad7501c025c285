"""Keeping a compiler or a solution away from the user's files, connections and processes, on Linux.

Landlock limits files and signals. A seccomp filter refuses the system calls that Landlock leaves alone.
Both bind only the calling thread and what it starts from then on, and neither can be undone.
"""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from errno import EACCES
from functools import cache
from glob import glob
from pathlib import Path

_SYSTEM = """
    /usr /bin /sbin /lib* /nix/store /gnu/store /proc /sys/devices/system /sys/fs/cgroup /sys/kernel/mm
    /etc/ld.so.* /etc/ld-musl-* /etc/localtime /etc/timezone /etc/passwd /etc/nsswitch.conf /etc/*-release
    /etc/java* /etc/python* /etc/clang /etc/env.d /etc/crypto-policies /dev/zero /dev/random /dev/urandom
"""
_TOOLCHAIN_PARTS = "bin lib lib64 libexec include conf release pyvenv.cfg *-linux-*"
_REFUSED_CALLS = """
    socket connect io_uring_setup truncate chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat
    utime utimes futimesat utimensat setxattr lsetxattr fsetxattr setxattrat
    removexattr lremovexattr fremovexattr removexattrat shmget msgget semget add_key keyctl
"""
_DATAGRAM_BIT = 2
_PR_SET_SECUREBITS, _SECBIT_NOROOT = 28, 1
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
    return {"LANG": "C.UTF-8", **{name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}}


def toolchain_files(*programs: str) -> list[str]:
    """What is installed with these programs. Not the whole folder above `bin`, which may be a home or a project."""
    prefixes = {path.parent.parent for program in programs for path in (Path(program), Path(program).resolve())}
    parts = [str(path) for prefix in prefixes for part in _TOOLCHAIN_PARTS.split() for path in prefix.glob(part)]
    return [*programs, *parts]


@cache
def refuse_system_calls() -> None:
    """No sockets, and no change to a file's mode, owner or times."""
    import ctypes

    from seccompy import ArgCmp, CmpOp, Filter

    calls = Filter()
    for name in _REFUSED_CALLS.split():
        with suppress(ValueError):  # this processor has no such call
            calls.errno(name, EACCES)
    # A pair of datagram sockets could also write to others.
    calls.errno("socketpair", EACCES, args=[ArgCmp(1, CmpOp.MASKED_EQ, _DATAGRAM_BIT, _DATAGRAM_BIT)])
    calls.load()
    # What root starts then has none of root's special powers. For other users this fails, and is not needed.
    ctypes.CDLL(None).prctl(_PR_SET_SECUREBITS, _SECBIT_NOROOT, 0, 0, 0)


def confine_this_thread(readable: Iterable[str], writable: str) -> None:
    from landlockpy import AccessFS, Ruleset, Scope

    read_file = AccessFS.READ_FILE | AccessFS.EXECUTE
    with Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as rules:
        for path in (*_system_files(), *readable):
            with suppress(FileNotFoundError, PermissionError):
                rules.allow_path(path, read_file | AccessFS.READ_DIR if os.path.isdir(path) else read_file)
        rules.allow_path(os.devnull, AccessFS.READ_FILE | AccessFS.WRITE_FILE)
        rules.allow_path(writable, rules.handled_fs & ~(AccessFS.MAKE_CHAR | AccessFS.MAKE_BLOCK))
        rules.restrict()


@cache
def _system_files() -> list[str]:
    return sorted({os.path.realpath(path) for pattern in _SYSTEM.split() for path in glob(pattern)})
