"""The browser's Python has no threads. Contestants use one only for its larger stack, so it runs where it starts."""

import threading

from .stand_ins import ImmediateExit, ignore

_errors: list[BaseException] = []


class NeedsThreads(BaseException):
    """The program waits for something that only a second thread could do."""


def install() -> None:
    wait = threading.Condition.wait

    def wait_briefly(condition: threading.Condition, timeout: float | None = None) -> bool:
        if timeout is None:
            raise NeedsThreads
        return wait(condition, timeout)

    replacements = [
        (threading.Thread, "start", _run_in_place),
        (threading.Thread, "join", ignore),
        (threading.Condition, "wait", wait_briefly),
        (threading, "stack_size", ignore),
    ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)


def first_error() -> BaseException | None:
    return _errors[0] if _errors else None


def _run_in_place(thread: threading.Thread) -> None:
    if isinstance(thread, threading.Timer):
        # It is a watchdog, and a right program ends before it fires.
        return
    # A pool's thread would wait for more work for ever.
    if thread.name.startswith("ThreadPoolExecutor"):
        raise NeedsThreads
    try:
        thread.run()
    except (ImmediateExit, NeedsThreads):
        raise
    except SystemExit:
        pass
    except BaseException as error:
        _errors.append(error)
