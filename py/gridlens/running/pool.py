"""Carrying out the orders of several judges at once, each order on the first runner that comes free."""

import os
import shutil
from collections import deque
from collections.abc import Callable
from concurrent.futures import CancelledError
from dataclasses import dataclass
from errno import EDQUOT, ENOSPC
from tempfile import gettempdir, mkdtemp
from threading import Condition, Event, Thread
from typing import Self

from gridlens.checking.orders import Build, Conclusion, Judging, Orders, Outcome, Progress, Run
from gridlens.errors import InputError
from gridlens.running.program import Program, Workshop
from gridlens.running.runner import Runner


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(eq=False)
class _Task:
    program: Program
    run: Run | None
    """None to build the program."""
    is_alone: bool
    done: Event
    result: Outcome | Exception | None = None


class Pool:
    """Leaving it leaves nothing running and no folder, and makes every `drive` raise `CancelledError`."""

    def __init__(self, jobs: int, confined: bool) -> None:
        self._jobs, self._confined = jobs, confined
        self._changed = Condition()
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
        self._workshop = Workshop(self._folder, self._confined)
        return self

    def __exit__(self, *_: object) -> None:
        with self._changed:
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
                orders = judging.send(self._outcome(tasks[orders.awaited]))
        except StopIteration as finished:
            conclusion: Conclusion = finished.value
            return conclusion
        finally:
            with self._changed:
                self._discard(set(tasks.values()))
            judging.close()

    def _accept(self, orders: Orders, tasks: dict[int, _Task]) -> None:
        if not (orders.discards or orders.builds or orders.runs):
            return
        with self._changed:
            if self._is_closed:
                raise CancelledError
            self._discard({tasks.pop(ticket) for ticket in orders.discards if ticket in tasks})
            for order in (*orders.builds, *orders.runs):
                if isinstance(order, Build):
                    task = _Task(Program(order.source, order.kind, self._workshop), None, False, Event())
                else:
                    task = _Task(tasks[order.program].program, order, order.is_alone, Event())
                tasks[order.ticket] = task
                self._waiting.append(task)
            while len(self._threads) < min(self._jobs, len(self._waiting) + len(self._active)):
                self._threads.append(Thread(target=self._serve, daemon=True))
                self._threads[-1].start()

    def _outcome(self, task: _Task) -> Outcome:
        # On Windows, Ctrl+C cannot end a wait that has no limit.
        while not task.done.wait(0.2):
            pass
        if task.result is None or self._is_closed:
            raise CancelledError
        if isinstance(task.result, Exception):
            raise task.result
        return task.result

    def _discard(self, tasks: set[_Task]) -> None:
        if tasks:
            self._waiting = deque(task for task in self._waiting if task not in tasks)
        for task in tasks:
            if task in self._active:
                self._active[task].stop()
            task.done.set()
        self._changed.notify_all()

    def _serve(self) -> None:
        runner = Runner(self._folder)
        while self._do_next(runner):
            pass
        runner.close()

    def _do_next(self, runner: Runner) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: self._is_closed or self._may_start())
            if self._is_closed:
                return False
            task = self._waiting.popleft()
            self._active[task] = runner
            runner.is_stopped = False
        task.result = _attempt(task, runner)
        with self._changed:
            del self._active[task]
            is_starved = isinstance(task.result, Outcome) and task.result.ending == "starved"
            if is_starved and not (task.run or task.is_alone or task.done.is_set()):
                # The judge can order a run again alone, but not a build.
                task.is_alone = True
                self._waiting.appendleft(task)
            else:
                task.done.set()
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
        if error.errno in (ENOSPC, EDQUOT):
            # Another solution may be filling it, so this is worth another try alone.
            cause = f"The temporary folder, {gettempdir()}, is full. Make room, or set TMPDIR to another folder."
            return Outcome("starved", cause=cause)
        cause = f"It could not be started from {gettempdir()}: {error.strerror}. Set TMPDIR to another folder."
        return Outcome("unsupported", cause=cause)
    except Exception as error:
        return error
