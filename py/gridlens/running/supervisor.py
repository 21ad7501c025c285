"""A process that runs one command at a time within its limits, and leaves nothing of it behind.

All its descendants belong to that command, so runs that go on at once cannot be mixed up.
"""

import os
import pickle
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from errno import ENOSPC
from functools import cache, partial
from math import inf
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryFile, mkdtemp
from threading import Event, Thread
from time import monotonic, sleep
from typing import IO

import psutil

from gridlens.judge.orders import Ending, Outcome
from gridlens.running.confinement import confine_this_thread, prepare_to_confine
from gridlens.running.fork_servers import ForkServers, ServerFailed
from gridlens.running.process_tree import MIB, STACK_MIB, LinuxTree, ProcessTree, can_adopt_forks, new_tree
from gridlens.running.runner import Request

_STDERR_LIMIT = 256 * MIB
_STDERR_END = 16_384
_MEASURE_SECONDS = 0.02
_LOOK_SECONDS = 0.1
_FLUSH_SECONDS = 0.25
_SPARE_SECONDS = 2
_PATIENCE_SECONDS = 20
_HALF_THE_MEMORY_MIB = psutil.virtual_memory().total / MIB / 2
# Endless recursion must reach the end of its stack, and crash, before it is stopped for its memory.
_SPARE_MIB = 32
_LAUNCHER_REFUSAL = re.compile(r"setsid: .*: ([\w ]+)\n")
_NO_ERROR_DIALOGS = 0x8003
_WINDOWS_CRASHES = {
    3: "an abort",
    0xC0000005: "an access violation",
    0xC000001D: "an illegal instruction",
    0xC0000094: "a division by zero",
    0xC0000095: "an integer overflow",
    0xC00000FD: "a stack overflow",
    0xC0000135: "a missing DLL",
    0xC0000374: "a corrupted heap",
    0xC0000409: "an abort or an overrun buffer",
}

_wakings: SimpleQueue[None] = SimpleQueue()


def serve(root: str) -> None:
    """Answers each `Request` on stdin. None stops the one before it, and so does the end of stdin."""
    requests: SimpleQueue[tuple[Request, Event] | None] = SimpleQueue()
    Thread(target=_listen, args=[requests], daemon=True).start()
    _prepare_process()
    servers = ForkServers(root)
    try:
        with suppress(OSError):
            for request, stop in iter(requests.get, None):
                try:
                    reply: Outcome | OSError = _execute(request, root, stop, servers)
                except OSError as error:
                    reply = error
                pickle.dump(reply, sys.stdout.buffer)
                sys.stdout.buffer.flush()
        shutil.rmtree(root, ignore_errors=True)
    except KeyboardInterrupt:
        pass
    servers.close()
    os._exit(0)


def _listen(requests: SimpleQueue[tuple[Request, Event] | None]) -> None:
    stop = Event()
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            request = pickle.load(sys.stdin.buffer)
            stop.set()
            _wakings.put(None)
            if request:
                requests.put((request, stop := Event()))
    stop.set()
    _wakings.put(None)
    requests.put(None)


def _prepare_process() -> None:
    """Children inherit these settings."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetErrorMode(_NO_ERROR_DIALOGS)
    else:
        import resource

        signal.signal(signal.SIGCHLD, lambda *_: _wakings.put(None))
        limits = {resource.RLIMIT_STACK: STACK_MIB * MIB, resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: 1024 * MIB}
        for kind, soft in limits.items():
            _, hard = resource.getrlimit(kind)
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (soft if hard == resource.RLIM_INFINITY else min(soft, hard), hard))


def _execute(request: Request, root: str, stop: Event, servers: ForkServers) -> Outcome:
    try:
        return _run(request, root, stop, servers)
    except ServerFailed:
        return _run(request._replace(preloaded=None), root, stop, servers)


def _run(request: Request, root: str, stop: Event, servers: ForkServers) -> Outcome:
    with ExitStack() as stack:
        folder = request.folder or stack.enter_context(_empty_folder(root))
        paths = {name: Path(folder, name) for name in request.files}
        for name, path in paths.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(request.files[name])
        stdin, stdout, stderr = streams = [stack.enter_context(_new_stream(root)) for _ in range(3)]
        stdin.write(request.input)
        stdin.seek(0)
        tree = new_tree(servers.pids)
        try:
            if request.preloaded is not None and isinstance(tree, LinuxTree) and can_adopt_forks():
                tree.adopt(servers.fork(request, folder, streams, partial(_start_server, root, folder)))
            else:
                tree.start(request.command, lambda words: _spawn(words, request, folder, streams))
            ending, cause = _watch(tree, request, stop, stdout, stderr)
            stderr_size = _size(stderr)
            if ending == "timed-out":
                _let_it_flush(tree)
        finally:
            tree.kill()
        complaint = _both_ends(stderr, stderr_size, request.output_limit // 2 if request.is_watched else _STDERR_END)
        if ending == "crashed" and (refusal := _LAUNCHER_REFUSAL.fullmatch(complaint)):
            raise OSError(0, refusal[1])
        may_need_room = ending == "crashed" or not hasattr(os, "memfd_create")
        if may_need_room and (os.strerror(ENOSPC) in complaint or shutil.disk_usage(root).free < MIB):
            raise OSError(ENOSPC, os.strerror(ENOSPC))
        if ending == "finished":
            ending, cause = _limit_passed(tree, request) or (ending, cause)
        if "SIGSEGV" in cause and (tree.memory_mib or 0) >= _capped_stack_mib():
            ending = "unsupported"
            cause = (
                f"{request.subject} crashed, perhaps because `ulimit -s` is under a judge's {STACK_MIB} MiB of stack."
            )
        stdout.seek(0)
        printed = stdout.read(request.output_limit).decode(errors="replace")
        left = {name: _left_in(path, request.output_limit) for name, path in paths.items() if not request.files[name]}
        status = tree.poll() if ending in ("finished", "crashed") and (tree.poll() or 0) >= 0 else None
        return Outcome(ending, printed, complaint, cause, tree.cpu_seconds, tree.memory_mib, status=status, files=left)


def _left_in(path: Path, limit: int) -> str:
    """The run may have put a pipe in the file's place, or a link to something that only we can read."""
    with suppress(OSError):
        if path.is_file() and path.resolve() == path:
            with path.open("rb") as file:
                return file.read(limit).decode(errors="replace")
    return ""


@contextmanager
def _empty_folder(root: str) -> Iterator[str]:
    """One folder is reused, with its rules of confinement, until a run leaves something in it."""
    folder = _spare_folder(root)
    try:
        yield folder
    finally:
        if not os.access(folder, os.R_OK) or os.listdir(folder):
            shutil.rmtree(folder, ignore_errors=True)
            _spare_folder.cache_clear()


@cache
def _spare_folder(root: str) -> str:
    return mkdtemp(dir=root)


def _new_stream(root: str) -> IO[bytes]:
    """A file, as on a judge: fstat knows its size, and no pipe can fill up. Where it can be, it is off the disk."""
    if hasattr(os, "memfd_create"):
        return open(os.memfd_create("stream"), "w+b")
    return TemporaryFile(dir=root)


def _start_server(root: str, folder: str, request: Request, descriptor: int) -> subprocess.Popen[bytes]:
    """Python learns what kind of file each stream is as it starts, so these are of the kind that a run gets."""
    with _new_stream(root) as empty:
        return _spawn(request.command, request, folder, [empty] * 3, descriptor)


def _spawn(
    words: list[str], request: Request, folder: str, streams: Sequence[IO[bytes]], *passed: int
) -> subprocess.Popen[bytes]:
    stdin, stdout, stderr = streams

    def spawn() -> subprocess.Popen[bytes]:
        environment = dict(request.environment)
        if request.readable is not None:
            confine_this_thread(request.readable, request.hidden, folder)
            environment |= {"HOME": folder, "TMPDIR": folder}
        return subprocess.Popen(
            words,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=folder,
            env=environment,
            start_new_session=True,
            pass_fds=passed,
        )

    if request.readable is None:
        return spawn()
    prepare_to_confine()
    # A thread that is confined and then ends costs far less than a fork of this process.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(spawn).result()


def _watch(
    tree: ProcessTree, request: Request, stop: Event, stdout: IO[bytes], stderr: IO[bytes]
) -> tuple[Ending, str]:
    """Waiting for a processor is not held against a run, but sleeping is."""
    start = looked = monotonic()
    slept, backstop, patience = 0.0, request.seconds + _SPARE_SECONDS, 10 * request.seconds + _PATIENCE_SECONDS
    while not stop.is_set():
        status = tree.poll()
        if _size(stdout) > request.output_limit:
            return "flooded", ""
        if _size(stderr) > _STDERR_LIMIT:
            return "flooded", f"{request.subject} wrote over {_STDERR_LIMIT // MIB} MiB to stderr."
        if status is not None:
            return ("crashed", _cause_of_death(status)) if status else ("finished", "")
        if (interval := monotonic() - looked) > _LOOK_SECONDS:
            looked += interval
            tree.find_members()
            # After a long pause of our own, we cannot tell what it did meanwhile.
            slept += min(interval, 5 * _LOOK_SECONDS) if tree.is_asleep() else 0
        tree.measure()
        if passed := _limit_passed(tree, request, _SPARE_MIB):
            return passed
        if slept + (tree.cpu_seconds or 0) > backstop:
            return "timed-out", f"{request.subject} was stopped after {backstop:g} s, including time asleep or waiting."
        if monotonic() - start > patience:
            break
        with suppress(Empty):
            _wakings.get(timeout=_MEASURE_SECONDS if hasattr(signal, "SIGCHLD") else 0.002)
    return "starved", (
        f"{request.subject} got only {tree.cpu_seconds or 0:.2g} s of CPU time in {monotonic() - start:.0f} s. "
        "Try again when this computer is less busy."
    )


def _limit_passed(tree: ProcessTree, request: Request, spare_mib: float = 0) -> tuple[Ending, str] | None:
    if (tree.memory_mib or 0) > (request.memory_mib or inf) + spare_mib:
        return "out-of-memory", f"{request.subject} used over {request.memory_mib:.0f} MiB of memory."
    if (tree.memory_mib or 0) > _HALF_THE_MEMORY_MIB:
        return "unsupported", (
            f"{request.subject} was stopped at {_HALF_THE_MEMORY_MIB:.0f} MiB, half of this computer's memory."
        )
    if (tree.cpu_seconds or 0) > request.seconds:
        return "timed-out", f"{request.subject} used over {request.seconds:g} s of CPU time."
    return None


def _capped_stack_mib() -> float:
    """Infinite where a program gets all the stack that it should."""
    if sys.platform == "linux":
        import resource

        if (size := resource.getrlimit(resource.RLIMIT_STACK)[0] / MIB) < STACK_MIB:
            return size
    return inf


def _let_it_flush(tree: ProcessTree) -> None:
    """An interrupted Python writes out what it had printed into its buffer. A killed one does not."""
    tree.interrupt()
    deadline = monotonic() + _FLUSH_SECONDS
    while tree.poll() is None and monotonic() < deadline:
        sleep(0.004)


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _both_ends(file: IO[bytes], size: int, end: int) -> str:
    """Compilers and Java name the error first, and Python names it last."""
    file.seek(0)
    kept = file.read(size if size <= 2 * end else end)
    if len(kept) < size:
        file.seek(size - end)
        kept += b"\n...\n" + file.read(end)
    return kept.decode(errors="replace")


def _cause_of_death(status: int) -> str:
    if sys.platform == "win32" and status in _WINDOWS_CRASHES:
        return f"The program exited with status {status:#x}, which on Windows stands for {_WINDOWS_CRASHES[status]}."
    if status > 0:
        return f"The program exited with status {status}."
    names = {member.value: member.name for member in signal.Signals}
    return f"The program was killed by {names.get(-status, f'signal {-status}')} ({signal.strsignal(-status)})."
