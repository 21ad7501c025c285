"""Judges own problems with Python programs that run in forks of this process, which is far quicker."""

import atexit
import os
import sys
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import pytest

from gridlens.custom import File, OwnProblem
from gridlens.grading.marking import mark
from gridlens.judge import checking
from gridlens.judge.orders import Outcome, Source
from gridlens.judge.rules import Rules
from gridlens.judge.submission import Submission
from tests.jobs import obey


def become(source, order, streams):
    status = 1
    try:
        for number, (name, stream) in enumerate(zip(("stdin", "stdout", "stderr"), streams, strict=True)):
            os.dup2(stream.fileno(), number)
            setattr(sys, name, open(number, "w" if number else "r", closefd=False))  # noqa: SIM115
        sys.argv = [source.name, *order.arguments]
        os.environ.update(order.environment)
        atexit._clear()
        exec(compile(source.text, source.name, "exec"), {"__name__": "__main__"})
        status = 0
    except SystemExit as stop:
        status = stop.code or 0
    except BaseException:
        traceback.print_exc(0)
    finally:
        atexit._run_exitfuncs()
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(status)


def run_forked(source, order):
    """A program that prints "takes N s" on stderr is taken at its word."""
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr, TemporaryDirectory() as home:
        stdin.write(order.input)
        stdin.seek(0)
        for name, contents in order.files.items():
            Path(home, name).parent.mkdir(exist_ok=True)
            Path(home, name).write_bytes(contents)
        if not (child := os.fork()):
            os.chdir(home)
            become(source, order, (stdin, stdout, stderr))
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        printed, complaint = (os.pread(stream.fileno(), 2**20, 0).decode() for stream in (stdout, stderr))
        left = {name: Path(home, name).read_text() for name in order.files}
    seconds = float(complaint.split()[1]) if complaint.startswith("takes ") else 0
    if seconds > order.seconds:
        return Outcome("timed-out", cpu_seconds=seconds)
    return Outcome("crashed" if status else "finished", printed, complaint, "", seconds, status=status, files=left)


class Bench:
    def __init__(self, files, **options):
        self.runs = []
        """The name of each program that ran."""
        self.problem = OwnProblem("own", {path: as_file(text) for path, text in files.items()}, **options)
        # Time passes as if a run took 30 ms.
        self.rules = Rules(self.problem, clock=lambda: 0.03 * len(self.runs))

    def carry_out(self, judging):
        def run(order, built, _stage):
            self.runs.append(built.source.name)
            return run_forked(built.source, order)

        if not hasattr(os, "fork"):
            pytest.skip("this system cannot fork")
        return obey(judging, run)

    def check(self, code):
        return self.carry_out(checking.check(Submission(Source("a.py", "python", code), self.rules)))

    def mark(self, code):
        return self.carry_out(mark(Source("a.py", "python", code), "a.py", [self.rules]))


def as_file(text):
    return text if isinstance(text, File) else File(len(text.encode()), text.encode)


@pytest.fixture
def own():
    return Bench
