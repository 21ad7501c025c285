import json
import os
import select
import signal
import subprocess
import sys

import pytest

from tests.solutions import RIGHT, WRONG

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals, named pipes or a pseudo-terminal")

# The child holds a named pipe open for as long as it lives.
WITH_A_CHILD = """
import subprocess, sys, time
child = "import time; f = open('alive', 'w'); print(1, file=f, flush=True); time.sleep(600)"
subprocess.Popen([sys.executable, "-c", child])
time.sleep(600)
"""


def python(source):
    return ["--", sys.executable, "-S", "-c", source]


def test_accepted(command):
    status, out, err = command(
        "check", "rectangles", "--json", "--max-size", 1, *python(RIGHT["rectangles-loops"].source)
    )
    assert (status, json.loads(out)) == (0, {"verdict": "accepted", "tests": 5})
    assert "Skipped" in err


def test_a_failure_is_printed_and_saved(command, tmp_path):
    solution = python(WRONG["neighbours-as-apart"].source)
    status, out, _ = command("check", "classroom", "--json", "--save", "bad.in", *solution)
    report = json.loads(out)
    assert (status, list(report)) == (1, ["verdict", "tests", "input", "expected", "got", "hint"])
    assert (report["input"], report["expected"], report["got"]) == ("1 3\n001\n", "3/2", "0")
    assert (tmp_path / "bad.in").read_bytes() == b"1 3\n001\n"


def test_decimal_mode(command):
    assert (
        command("check", "rectangles", "--decimal", "--max-size", 1, *python("input(); print(float(input()))"))[0] == 0
    )


def test_a_crash_shows_its_stderr_and_arguments_reach_no_shell(command):
    status, out, _ = command(
        "check", "rectangles", *python("import sys; sys.exit(str(sys.argv[1:]))"), "--", "$HOME; x"
    )
    assert status == 1
    assert out.startswith("Runtime error")
    assert "['--', '$HOME; x']" in out


def test_a_flood_of_output_is_cut_off(command):
    report = json.loads(command("check", "classroom", "--json", *python("while True: print('x' * 999)"))[1])
    assert report["verdict"] == "wrong-answer"
    assert "1 MiB" in report["hint"]
    assert len(report["got"]) < 3000


@posix_only
@pytest.mark.parametrize(("limit", "stop", "status"), [(3, None, 1), (500, "SIGINT", 130), (500, "SIGTERM", 130)])
def test_no_child_is_left_behind(tmp_path, limit, stop, status):
    os.mkfifo(tmp_path / "alive")
    arguments = [sys.executable, "-m", "gridlens", "check", "classroom", f"--time-limit={limit}", *python(WITH_A_CHILD)]
    checker = subprocess.Popen(
        arguments,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        # A shell that runs the tests in the background has set SIGINT to be ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    with checker, open(tmp_path / "alive") as alive:
        assert alive.readline() == "1\n"
        if stop:
            checker.send_signal(getattr(signal, stop))
        output = checker.communicate(timeout=60)[0]
        assert select.select([alive], [], [], 60)[0], "the child still holds the pipe"
    assert checker.returncode == status
    assert output.startswith(b"gridlens: interrupted" if stop else b"Time limit")


@posix_only
def test_a_terminal_gets_a_progress_bar():
    screen, terminal = os.openpty()
    arguments = [sys.executable, "-m", "gridlens", "check", "rectangles", *python("print('3/1')")]
    subprocess.run(arguments, stdout=subprocess.DEVNULL, stderr=terminal, check=False)
    assert b"-] 1/" in os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
