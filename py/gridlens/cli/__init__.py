"""The `gridlens` command."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from gridlens.cli.arguments import parse
from gridlens.errors import InputError

_BAD_INPUT = 2
# A shell reports death by a signal as 128 plus its number.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    try:
        options = parse(list(sys.argv[1:] if argv is None else argv))
        # Each subcommand has a module of its own, so `solve` never waits for the checker to load.
        status: int = import_module(f"gridlens.cli.{options.subcommand}").run(options)
        if sys.stdout:
            sys.stdout.flush()
        return status
    except InputError as error:
        report(str(error))
        return _BAD_INPUT
    except KeyboardInterrupt:
        report("interrupted")
        return _INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return _PIPE_CLOSED
    except OSError as error:
        report(f"{error.filename or 'input or output'}: {error.strerror or error}")
        _discard_output()
        return _BAD_INPUT


def report(message: str) -> None:
    print(f"gridlens: {message}", file=sys.stderr)


def _discard_output() -> None:
    """Python flushes stdout again at exit, and would complain again."""
    if sys.stdout is sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
