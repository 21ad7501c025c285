"""The pool's handle on one supervisor, which is a process that runs one command at a time."""

import pickle
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from threading import Lock
from typing import NamedTuple

from gridlens.judge.orders import OUTPUT_LIMIT, Outcome

_SERVE = "import sys; sys.path[:] = sys.argv[2:]; from gridlens.running.supervisor import serve; serve(sys.argv[1])"


class Request(NamedTuple):
    command: list[str]
    environment: Mapping[str, str]
    seconds: float
    memory_mib: float | None = None
    input: bytes = b""
    folder: str | None = None
    """Where it runs. None is an empty folder, where nothing that it writes is kept."""
    readable: tuple[str, ...] | None = None
    """With these it is confined, and reads only them, its folder and the system's files."""
    hidden: tuple[str, ...] = ()
    """What it cannot read even inside those."""
    is_watched: bool = False
    files: Mapping[str, bytes] = {}
    output_limit: int = OUTPUT_LIMIT
    preloaded: tuple[str, ...] | None = None
    """For a Python that a fork server may start: the modules to import ahead."""
    subject: str = "The program"
    """What messages about its limits call it."""


class Stopped(Exception):
    """The run was cancelled."""


class Runner:
    """The supervisor has a session of its own, out of reach of Ctrl+C.

    Once its pipe closes, however we came to end, it kills what it started and removes `folder`.
    """

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._lock = Lock()
        self._supervisor: subprocess.Popen[bytes] | None = None
        self.is_stopped = False

    def execute(self, request: Request) -> Outcome:
        """Raises OSError if the command cannot start."""
        with self._lock:
            if self.is_stopped:
                raise Stopped
            supervisor = self._supervisor = self._supervisor or self._start()
            self._send(request)
        assert supervisor.stdout
        try:
            reply: Outcome | OSError = pickle.load(supervisor.stdout)
        except EOFError:
            self.close()
            reply = Outcome("starved", cause="Something killed the Gridlens process that measures the run. Try again.")
        if self.is_stopped:
            raise Stopped
        if isinstance(reply, OSError):
            raise reply
        return reply

    def stop(self) -> None:
        """Call it from another thread. `execute` raises `Stopped` until `is_stopped` is cleared."""
        with self._lock:
            self.is_stopped = True
            self._send(None)

    def close(self) -> None:
        with self._lock:
            supervisor, self._supervisor = self._supervisor, None
        if supervisor:
            supervisor.communicate()

    def _start(self) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [sys.executable, "-P", "-c", _SERVE, self._folder, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def _send(self, message: Request | None) -> None:
        if self._supervisor and (pipe := self._supervisor.stdin):
            # If it has died, reading its reply says so.
            with suppress(OSError):
                pipe.write(pickle.dumps(message))
                pipe.flush()
