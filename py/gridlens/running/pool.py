"""Does the builds and runs of several checks at once, each on the first runner that is free."""

import os
import shutil
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import gettempdir, mkdtemp
from threading import Condition, Lock, Thread
from typing import Self

from gridlens.errors import InputError
from gridlens.judge.orders import Conclusion, Judging, Orders, Outcome, Progress, Run
from gridlens.running.program import DISK_FULL, Executable, SharedSetup
from gridlens.running.runner import Runner


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(eq=False)
class _Task:
    program: Executable
    run: Run | None
    """None to build the program."""
    is_alone: bool
    result: Outcome | Exception | None = None
    is_discarded: bool = False
    bell: SimpleQueue[None] = field(default_factory=SimpleQueue)
    """Signalled when the task has a result or is discarded."""


class Pool:
    """On exit it stops all runs, removes its folder, and makes every `drive` raise `CancelledError`."""

    def __init__(self, jobs: int, confined: bool, hidden: Iterable[str | Path] = ()) -> None:
        """No confined build or run can read the `hidden` files and folders, but for a toolchain inside one."""
        self._jobs, self._confined, self._hidden = jobs, confined, [os.path.realpath(path) for path in hidden]
        # Ctrl+C can leave a Condition's or an Event's `with` half entered, but not a plain lock's.
        self._lock = Lock()
        self._changed = Condition(self._lock)
        self._waiting: deque[_Task] = deque()
        self._active: dict[_Task, Runner] = {}
        self._threads: list[Thread] = []
        self._is_closed = False

    def __enter__(self) -> Self:
        try:
            self._folder = os.path.realpath(mkdtemp(prefix="gridlens-"))
        except OSError as error:
            raise InputError(
                f"cannot make a temporary folder: {error.strerror}. Set TMPDIR to one with room."
            ) from error
        self._setup = SharedSetup(self._folder, self._confined, self._hidden)
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._is_closed = True
            self._discard({*self._waiting, *self._active})
        for thread in self._threads:
            thread.join()
        shutil.rmtree(self._folder, ignore_errors=True)

    def drive(self, judging: Judging[Conclusion], on_progress: Callable[[Progress], object]) -> Conclusion:
        """Several threads may call this at once. Each call has its own tickets."""
        tasks: dict[int, _Task] = {}
        try:
            orders = next(judging)
            while True:
                self._accept(orders, tasks)
                on_progress(orders.progress)
                outcome = self._outcome(tasks[orders.awaited])
                if tasks[orders.awaited].run:
                    del tasks[orders.awaited]
                orders = judging.send(outcome)
        except StopIteration as finished:
            conclusion: Conclusion = finished.value
            return conclusion
        finally:
            with self._lock:
                self._discard(set(tasks.values()))
            judging.close()

    def _accept(self, orders: Orders, tasks: dict[int, _Task]) -> None:
        with self._lock:
            if self._is_closed:
                raise CancelledError
            for build in orders.builds:
                tasks[build.ticket] = _Task(Executable(build, self._setup), None, False)
                self._waiting.append(tasks[build.ticket])
            for run in orders.runs:
                tasks[run.ticket] = _Task(tasks[run.program].program, run, run.is_alone)
                self._waiting.append(tasks[run.ticket])
            self._discard({tasks.pop(ticket) for ticket in orders.discards if ticket in tasks})
            while len(self._threads) < min(self._jobs, len(self._waiting) + len(self._active)):
                thread = Thread(target=self._serve, daemon=True)
                thread.start()
                self._threads.append(thread)

    def _outcome(self, task: _Task) -> Outcome:
        while task.result is None and not task.is_discarded:
            # On Windows, Ctrl+C cannot end a wait that has no limit.
            with suppress(Empty):
                task.bell.get(timeout=0.2)
        if task.result is None or self._is_closed:
            raise CancelledError
        if isinstance(task.result, Exception):
            raise task.result
        return task.result

    def _discard(self, tasks: set[_Task]) -> None:
        for task in tasks:
            task.is_discarded = True
            task.bell.put(None)
            if task in self._active:
                self._active[task].stop()
            elif not task.run:
                task.program.remove()
        self._waiting = deque(task for task in self._waiting if not task.is_discarded)
        self._changed.notify_all()

    def _serve(self) -> None:
        runner = Runner(self._folder)
        while self._do_next(runner):
            pass
        runner.close()

    def _do_next(self, runner: Runner) -> bool:
        with self._lock:
            self._changed.wait_for(lambda: self._is_closed or self._may_start())
            if self._is_closed:
                return False
            task = self._waiting.popleft()
            self._active[task] = runner
            runner.is_stopped = False
        result = _attempt(task, runner)
        with self._lock:
            del self._active[task]
            if task.is_discarded:
                self._discard({task})
            elif isinstance(result, Outcome) and result.ending == "starved" and not (task.run or task.is_alone):
                # The judge can repeat a run alone, but not a build.
                task.is_alone = True
                self._waiting.appendleft(task)
            else:
                task.result = result
                task.bell.put(None)
            self._changed.notify_all()
        return True

    def _may_start(self) -> bool:
        if not self._waiting:
            return False
        return not self._active or not any(task.is_alone for task in (self._waiting[0], *self._active))


def _attempt(task: _Task, runner: Runner) -> Outcome | Exception:
    try:
        return task.program.run(task.run, runner) if task.run else task.program.build(runner)
    except OSError as error:
        if error.errno in DISK_FULL:
            # Another solution may be filling it, so this is worth another try alone.
            cause = f"The temporary folder, {gettempdir()}, is full. Make room, or set TMPDIR to another folder."
            return Outcome("starved", cause=cause)
        cause = f"The program could not be started from {gettempdir()}: {error.strerror}. Set TMPDIR to another folder."
        return Outcome("unsupported", cause=cause)
    except Exception as error:
        return error
