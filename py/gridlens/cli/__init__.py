"""The `gridlens` command."""

import os
import sys
from collections.abc import Sequence
from errno import EINVAL
from importlib import import_module
from typing import TextIO

from gridlens.errors import InputError

_BAD_INPUT = 2
# A shell reports death by a signal as 128 plus its number.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    # A stream that was closed before the start is None, and print() would then send notices to stdout.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
    try:
        try:
            return _run(list(sys.argv[1:] if argv is None else argv))
        finally:
            _write_to_stderr("")
            sys.stdout.flush()
    except InputError as error:
        tell(str(error))
        return _BAD_INPUT
    except KeyboardInterrupt:
        tell("interrupted")
        return _INTERRUPTED
    except OSError as error:
        _discard(sys.stdout)
        if is_closed_pipe(error):
            return _PIPE_CLOSED
        tell(f"{error.filename or 'input or output'}: {error.strerror or error}")
        return _BAD_INPUT


def _run(argv: list[str]) -> int:
    if argv[:1] == ["solve"]:
        from gridlens.cli import solve

        if (status := solve.run_if_plain(argv[1:])) is not None:
            return status

    from gridlens.cli.arguments import parse

    options = parse(argv)
    # Each subcommand has a module of its own, so `solve` never waits for the checker to load.
    return int(import_module(f"gridlens.cli.{options.subcommand}").run(options))


def is_closed_pipe(error: OSError) -> bool:
    """Windows can report a closed pipe as an invalid argument."""
    return isinstance(error, BrokenPipeError) or (error.errno == EINVAL and error.filename is None)


def tell(message: str) -> None:
    _write_to_stderr(f"gridlens: {message}\n")


def _write_to_stderr(text: str) -> None:
    """The result matters more than the notices, so the work goes on if stderr is closed."""
    try:
        print(text, end="", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Python flushes both streams again at exit, and would complain again."""
    if stream in (sys.__stdout__, sys.__stderr__):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
