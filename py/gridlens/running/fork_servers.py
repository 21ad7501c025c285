"""Python takes far longer to start than to run a small test. So on Linux, one that has started forks each run.

A server is confined like the runs that it forks, serves one program, and runs none of that program's code itself.
"""

import os
import shutil
import signal
import socket
import subprocess
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp
from typing import IO

from gridlens.running.runner import Request

_MOST_SERVERS = 6
# All forks of one server iterate over a set of strings in the same order, and a wrong program may depend on that.
_MOST_RUNS = 25
_REPLY_SECONDS = 10

StartServer = Callable[[Request, int], subprocess.Popen[bytes]]
"""Starts the request's command, and passes it this descriptor."""


class ServerFailed(Exception):
    """The command has to be started in the ordinary way."""


@dataclass
class _Server:
    pid: int
    connection: socket.socket
    runs: int = 0


class ForkServers:
    def __init__(self, root: str) -> None:
        self.pids: set[int] = set()
        """The ids of the servers that have not been reaped. Whoever reaps one removes it."""
        self._root = root
        self._servers: dict[Hashable, _Server] = {}
        """The latest used comes last."""

    def fork(self, request: Request, folder: str, streams: Sequence[IO[bytes]], start: StartServer) -> int:
        """Gives the id of a new child of this process."""
        key = (*request.command, *request.environment.items(), folder)
        server = self._servers.pop(key, None)
        if server and server.runs == _MOST_RUNS:
            self._end(server)
            server = None
        server = self._servers[key] = server or self._start(request, start)
        server.runs += 1
        if len(self._servers) > _MOST_SERVERS:
            self._end(self._servers.pop(next(iter(self._servers))))
        try:
            socket.send_fds(server.connection, [b"."], [stream.fileno() for stream in streams])
            with server.connection.makefile("rb") as replies:
                return int(replies.readline())
        except (OSError, ValueError) as error:
            self._end(self._servers.pop(key))
            raise ServerFailed from error

    def close(self) -> None:
        while self._servers:
            self._end(self._servers.popitem()[1])

    @cached_property
    def _hook_folder(self) -> str:
        folder = mkdtemp(dir=self._root)
        shutil.copyfile(Path(__file__).with_name("fork_hook.py"), Path(folder, "sitecustomize.py"))
        return folder

    def _start(self, request: Request, start: StartServer) -> _Server:
        ours, theirs = socket.socketpair()
        ours.settimeout(_REPLY_SECONDS)
        environment = {
            **request.environment,
            "PYTHONPATH": os.pathsep.join(filter(None, [self._hook_folder, request.environment.get("PYTHONPATH")])),
            "GRIDLENS_FORK_SERVER": " ".join([str(theirs.fileno()), *(request.preloaded or ())]),
        }
        readable = None if request.readable is None else (*request.readable, self._hook_folder)
        with theirs:
            process = start(request._replace(environment=environment, readable=readable), theirs.fileno())
        # Otherwise subprocess would reap it too.
        process.returncode = 0
        self.pids.add(process.pid)
        return _Server(process.pid, ours)

    def _end(self, server: _Server) -> None:
        server.connection.close()
        if server.pid in self.pids:
            self.pids.remove(server.pid)
            with suppress(OSError):
                os.kill(server.pid, signal.SIGKILL)
                os.waitpid(server.pid, 0)
