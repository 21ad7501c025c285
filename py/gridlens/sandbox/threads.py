"""The browser's Python has no threads. Contestants use one only for its larger stack, so it runs where it starts."""

import threading

from .stand_ins import ignore

_errors: list[BaseException] = []
_daemons: list[threading.Thread] = []


class NeedsThreads(BaseException):
    """The program waits for something that only a second thread could do."""


class ThreadFailed(BaseException):
    """It holds the error, which is printed but leaves the exit status 0."""


def install() -> None:
    wait = threading.Condition.wait

    def wait_briefly(condition: threading.Condition, timeout: float | None = None) -> bool:
        if timeout is None:
            raise NeedsThreads
        return wait(condition, timeout)

    replacements = [
        (threading.Thread, "start", _start),
        (threading.Thread, "join", _join),
        (threading.Thread, "is_alive", _join),
        (threading.Condition, "wait", wait_briefly),
        (threading, "stack_size", ignore),
    ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)


def first_error() -> BaseException | None:
    return ThreadFailed(_errors[0]) if _errors else None


def _start(thread: threading.Thread) -> None:
    # A daemon is sure to run only if it is waited for. A timer is a watchdog, and a right program ends before it fires.
    if thread.daemon:
        _daemons.append(thread)
    elif not isinstance(thread, threading.Timer):
        _run_in_place(thread)


def _join(thread: threading.Thread, timeout: float | None = None) -> None:
    if thread in _daemons:
        _daemons.remove(thread)
        _run_in_place(thread)


def _run_in_place(thread: threading.Thread) -> None:
    # A pool's thread would wait for more work for ever.
    if thread.name.startswith("ThreadPoolExecutor"):
        raise NeedsThreads
    try:
        thread.run()
    except NeedsThreads:
        raise
    except SystemExit:
        pass
    except BaseException as error:
        _errors.append(error)
