"""Terminal output: escaping control characters, the progress bar, and signals that end the command."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from shutil import get_terminal_size

_BAR_WIDTH = 24

Progress = Callable[[float, str], None]
"""Takes how much is done, from 0 to 1, and a few words."""


def escape_controls(text: str) -> str:
    """With every invisible character but the line break and the tab written as an escape."""
    return "".join(
        char if char.isprintable() or char in "\n\t" else char.encode("unicode_escape").decode()
        for char in text.replace("\r\n", "\n")
    )


def one_line(text: str) -> str:
    return escape_controls(text).replace("\n", r"\n").replace("\t", r"\t")


def show(text: str) -> None:
    """Prints text that comes partly from a solution, which may hold characters that this terminal lacks."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(escape_controls(text).encode(encoding, "backslashreplace").decode(encoding), flush=True)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """One line of stderr, if that is a terminal. It is gone afterwards."""
    on_terminal = sys.stderr is not None and sys.stderr.isatty()

    def write(line: str) -> None:
        if on_terminal:
            # A line that wraps could not be cleared. Spaces clear it, since cmd.exe shows escape codes as text.
            width = get_terminal_size().columns - 1
            print(f"\r{one_line(line)[:width]:{width}}\r", end="", file=sys.stderr, flush=True)

    try:
        yield lambda portion, label: write(f"[{'#' * int(_BAR_WIDTH * portion):-<{_BAR_WIDTH}}] {label}")
    finally:
        write("")


def treat_termination_as_interrupt() -> None:
    """The first of these signals raises KeyboardInterrupt. Later ones are ignored, so that the clearing up finishes."""
    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]

    def interrupt(*_: object) -> None:
        for number in numbers:
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    for number in numbers:
        if signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler):
            signal.signal(number, interrupt)
