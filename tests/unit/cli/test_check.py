import json
import os
import select
import signal
import subprocess
import sys

import pytest

from gridlens.cli import check
from gridlens.grids.adapter import GridAdapter
from gridlens.grids.grid import Grid
from gridlens.grids.rectangles import plain
from gridlens.grids.registry import PROBLEMS
from gridlens.grids.suite import cases
from gridlens.judge.orders import Outcome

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
    assert (status, set(report)) == (0, {"verdict", "tests", "skipped", "cpu_seconds", "memory_mib", "cause", "line"})
    assert (report["verdict"], report["tests"], report["cause"], report["line"]) == ("accepted", 5, None, None)
    assert "Skipped" in err


def test_a_search_goes_on_after_the_tests(command):
    arguments = ["--json", "--max-size", 8, "--search", 2, "--", sys.executable, "-S", plain.__file__]
    report = json.loads(command("check", "rectangles", *arguments)[1])
    assert report["tests"] + report["skipped"] > len(cases(PROBLEMS["rectangles"]))


def test_one_saved_grid_is_checked_and_may_be_saved_over(command, tmp_path):
    (tmp_path / "one.in").write_bytes(b"2\r\n1 1\r\n1 2")
    arguments = ["check", "rectangles", "--json", "--input", "one.in", "--save", "one.in", "--max-size", 1]
    reports = [json.loads(command(*arguments, *python(f"print('{each}')"))[1]) for each in ("10/3", "20/6")]
    assert [(each["verdict"], each["tests"]) for each in reports] == [("accepted", 1), ("wrong-answer", 1)]
    assert (tmp_path / "one.in").read_text() == reports[1]["input"] == "2\n1 1\n1 2\n"


def test_a_missing_compiler_is_no_fault_of_the_solution(command, tmp_path, monkeypatch):
    (tmp_path / "a.rs").write_text("fn main() {}")
    monkeypatch.setenv("PATH", str(tmp_path))
    status, out, _ = command("check", "rectangles", "--json", "--source", "a.rs")
    assert (status, json.loads(out)["verdict"], "rustc" in json.loads(out)["hint"]) == (2, "not-judged", True)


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
        (["--source", "a.py", "--save", "./a.py"], "would overwrite a file"),
        (["--save", "a.py", "--", "python", "a.py"], "would overwrite a file"),
        (["--input", "a.py", "--source", "a.py"], "a.py: "),
        (["--fix", "--", "x"], "needs --source"),
        (["--source", "a.kt"], "cannot tell the language"),
        (["--", "./missing"], "cannot start"),
    ],
)
def test_usage_errors(command, tmp_path, arguments, words):
    (tmp_path / "a.py").write_text("print(1)")
    status, out, err = command("check", "classroom", *arguments)
    assert (status, out) == (2, "")
    assert words in err
    assert (tmp_path / "a.py").read_text() == "print(1)"


@pytest.mark.skipif(sys.platform != "linux", reason="the figures are Linux's")
def test_only_a_judge_gives_no_allowance_of_memory(command):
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
    report = GridAdapter(problem).check_output(problem.generate(41, 41), Outcome("timed-out", "debug\n" * 9999))
    text = "\n".join(check.paragraphs(report, "", None))
    assert "41 x 41 is too large to show" in text
    assert "Got:      debug" in text
    assert text.count("\n") < 50


def test_the_evidence_follows_the_hint_and_stays_out_of_the_json():
    report = GridAdapter(PROBLEMS["rectangles"]).check_output(Grid.sketch("3"), Outcome("crashed", "3/1"))
    assert check.paragraphs(report, "", None)[-2:] == [f"Hint: {report.hint.text}", f"Details: {report.hint.evidence}"]
    assert report.fields()["hint"] == report.hint.text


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
    assert "far too much" in report["hint"]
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
    assert b"-] Testing" in os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
