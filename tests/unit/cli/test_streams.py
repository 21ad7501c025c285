"""Output that goes nowhere."""

import errno
import io
import os
import subprocess
import sys

import pytest

from gridlens.cli import main

posix_only = pytest.mark.skipif(os.name != "posix", reason="closes file descriptors")
WITH_A_NOTICE = b"Input\n1\n3\n"


def run(arguments, stdin=WITH_A_NOTICE, closed=None, broken=None):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        streams = {name: pipe if name == broken else subprocess.PIPE for name in ("stdout", "stderr")}
        command = [sys.executable, "-m", "gridlens", *arguments.split()]
        return subprocess.run(command, input=stdin, preexec_fn=lambda: closed and os.close(closed), **streams)


@posix_only
@pytest.mark.parametrize("how", [{"closed": 2}, {"broken": "stderr"}])
@pytest.mark.parametrize(
    ("arguments", "stdin", "status", "stdout"),
    [("solve", WITH_A_NOTICE, 0, b"3/1\n"), ("solve", b"1\n9\n", 2, b""), ("solve --wrong", b"", 2, b"")],
)
def test_without_stderr_only_the_notices_are_lost(how, arguments, stdin, status, stdout):
    done = run(arguments, stdin, **how)
    assert (done.returncode, done.stdout) == (status, stdout)


@posix_only
@pytest.mark.parametrize(("how", "status"), [({"closed": 1}, 0), ({"broken": "stdout"}, 141)])
@pytest.mark.parametrize("arguments", ["solve", "generate classroom --size 3"])
def test_without_stdout_there_is_no_complaint(how, status, arguments):
    done = run(arguments, b"1\n3\n", **how)
    assert (done.returncode, done.stderr) == (status, b"")


def test_windows_reports_a_closed_pipe_as_an_invalid_argument(monkeypatch, tmp_path):
    class ClosedPipe(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    (tmp_path / "in").write_text("1\n3\n")
    monkeypatch.setattr(sys, "stdout", ClosedPipe())
    assert main(["solve", str(tmp_path / "in")]) == 141
