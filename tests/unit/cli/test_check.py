import json
import os
import select
import signal
import subprocess
import sys

import pytest

import gridlens
from gridlens.checking.engine import check_one
from gridlens.checking.judging import Outcome
from gridlens.cli import check
from gridlens.cli.arguments import parse
from gridlens.problems import PROBLEMS

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals, named pipes or a pseudo-terminal")

ONE_CELL = "input(); print(input() + '/1')"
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
    status, out, err = command("check", "rectangles", "--json", "--max-size", 1, *python(ONE_CELL))
    report = json.loads(out)
    assert (status, set(report)) == (0, {"verdict", "tests", "cpu_seconds", "memory_mib", "cause", "line"})
    assert (report["verdict"], report["tests"], report["cause"], report["line"]) == ("accepted", 5, None, None)
    assert "Skipped" in err


def test_a_search_catches_a_solution_that_knows_only_the_fixed_tests(monkeypatch):
    known = set()

    def solution(command, text, *limits):
        if command == ["learning"]:
            known.add(text)
        return Outcome("finished", str(gridlens.solve(text)) if text in known else "")

    monkeypatch.setattr("gridlens.cli.checker.run_solution", solution)
    monkeypatch.setattr(check, "treat_termination_as_interrupt", lambda: None)
    endings = [["--", "learning"], ["--", "reciting"], ["--search", "600", "--", "reciting"]]
    assert [check.run(parse(["check", "rectangles", "--max-size=6", *ending])) for ending in endings] == [0, 0, 1]


def test_a_failure_is_printed_explained_and_saved(command, tmp_path):
    status, out, _ = command("check", "rectangles", "--max-size", 2, "--save", "bad.in", *python("print('7/2')"))
    assert (status, out.splitlines()[0]) == (1, "Wrong answer")
    assert "Input:\n1\n1\n\nExpected: 1/1\nGot:      7/2\n\nWhy:\n" in out
    assert (tmp_path / "bad.in").read_bytes() == b"1\n1\n"


@posix_only
@pytest.mark.parametrize("form", [[], ["--json"]])
def test_saving_does_not_need_the_output_pipe(tmp_path, form):
    reader, writer = os.pipe()
    os.close(reader)
    arguments = ["check", "rectangles", "--max-size=1", "--save=bad.in", *form, *python("print('3/1')")]
    done = subprocess.run([sys.executable, "-um", "gridlens", *arguments], stdout=writer, stderr=writer, cwd=tmp_path)
    os.close(writer)
    assert (done.returncode, (tmp_path / "bad.in").read_bytes()) == (141, b"1\n1\n")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "either --source"),
        (["--source", "a.py", "--", "x"], "either --source"),
        (["--source", "a.py", "--save", "./a.py"], "the solution itself"),
        (["--source", "a.kt"], "cannot tell the language"),
        (["--", "./missing"], "cannot start"),
    ],
)
def test_usage_errors(command, tmp_path, arguments, words):
    (tmp_path / "a.py").write_text("print(1)")
    status, out, err = command("check", "classroom", *arguments)
    assert (status, out) == (2, "")
    assert words in err


@pytest.mark.skipif(sys.platform != "linux", reason="the figures are Linux's")
def test_only_a_judge_enforces_the_contests_memory(command):
    hungry = python("kept = b'x' * (260 << 20) if input() + input() == '13' else 0; print('3/1')")
    common = ["check", "rectangles", "--json", "--max-size", 1, "--time-limit", 120]
    lenient, judged = (json.loads(command(*common, *more, *hungry)[1]) for more in ([], ["--judge"]))
    assert (lenient["verdict"], judged["verdict"]) == ("wrong-answer", "memory-limit")
    assert min(lenient["memory_mib"], judged["memory_mib"]) > 256


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_no_control_character_reaches_the_terminal(command, form):
    noisy = python(r"import os; os.write(1, b'\x1b[2J\x07\xc2\x9b'); os.write(2, b'\x1b]0;title\x08\xe2\x80\xae')")
    _, out, err = command("check", "rectangles", "--max-size", 1, *form, *noisy)
    assert (out + err).replace("\n", "").isprintable()
    assert r"\x1b]0;title\x08\u202e" in out + err


def test_a_large_grid_and_a_long_output_are_kept_out_of_the_terminal():
    problem = PROBLEMS["rectangles"]
    report = check_one(problem, problem.generate(41, 41), Outcome("timed-out", "debug\n" * 9999), decimal=False)
    text = "\n".join(check.paragraphs(report, "", None))
    assert "41 x 41 is too large to show" in text
    assert "Got:      debug" in text
    assert text.count("\n") < 50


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
