import os
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import CancelledError, ThreadPoolExecutor

import psutil
import pytest

from gridlens.judge.orders import Build, Source
from gridlens.running import Pool
from tests.unit.running.driving import PATIENCE, build_and_run, drive, orders, run_of, source_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the programs are shell scripts")

SHELL = Source("", "command", "sh")


def with_shell(steps):
    """Each run's input is its script."""
    yield orders(0, [Build(0, SHELL, "plain")])
    return (yield from steps)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_runs_go_on_side_by_side_and_the_end_of_one_spares_the_others_children(pool, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")

    def steps():
        reader = run_of(1, f"(cat {pipe} {pipe}2 &) | cat".encode())
        yield orders(2, runs=[reader, run_of(2, f"echo a > {pipe}".encode())])
        yield orders(3, runs=[run_of(3, f"echo b > {pipe}2".encode())])
        return (yield orders(1))

    os.mkfifo(f"{pipe}2")
    assert drive(pool, with_shell(steps())).stdout == "a\nb\n"


def test_a_run_that_is_alone_overlaps_with_none(pool, tmp_path):
    def steps():
        scripts = [f"echo {n} >> {tmp_path}/log; sleep 0.1; echo {n} >> {tmp_path}/log" for n in (1, 2, 3)]
        yield orders(3, runs=[run_of(n, script.encode(), is_alone=n == 2) for n, script in enumerate(scripts, 1)])

    drive(pool, with_shell(steps()))
    assert (tmp_path / "log").read_text().split() == list("112233")


def test_discarded_runs_are_stopped_or_never_started(pool, tmp_path):
    def steps():
        endless = [run_of(n, f"touch {tmp_path}/{n}; sleep 600".encode(), seconds=600) for n in (1, 2, 3)]
        yield orders(0, runs=endless)
        wait_until(lambda: len(os.listdir(tmp_path)) == 2)
        return (yield orders(4, runs=[run_of(4, b"echo next", is_alone=True)], discards=[1, 2, 3]))

    assert drive(pool, with_shell(steps())).stdout == "next\n"
    assert sorted(os.listdir(tmp_path)) == ["1", "2"]


def test_each_call_has_its_own_tickets(pool):
    def echoed(word):
        return build_and_run(pool, Source("", "command", f"echo {word}"), b"", b"")[2].stdout.strip()

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(echoed, "abcdefgh")) == list("abcdefgh")


def test_leaving_ends_every_call_and_leaves_nothing(tmp_path, monkeypatch):
    (temporary := tmp_path / "tmp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    before = psutil.Process().children(recursive=True)
    with ThreadPoolExecutor(2) as threads:
        with Pool(1, confined=False) as pool:
            build_and_run(pool, source_of("a.py", ""))
            assert not list(temporary.rglob("*.py"))
            script = f"touch {tmp_path}/started; sleep 600".encode()
            calls = [threads.submit(build_and_run, pool, SHELL, script, seconds=600) for _ in range(2)]
            wait_until((tmp_path / "started").exists)
        assert [type(call.exception()) for call in calls] == [CancelledError] * 2
    assert (psutil.Process().children(recursive=True), os.listdir(temporary)) == (before, [])


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_a_burst_of_signals_leaves_nothing(tmp_path, number):
    (temporary := tmp_path / "tmp").mkdir()
    stubborn = "trap '' INT TERM; setsid sleep 600 & echo $$ $! > pids.new; mv pids.new pids; wait"
    check = subprocess.Popen(
        [sys.executable, "-m", "gridlens", "check", "rectangles", "--time-limit=600", "--", "sh", "-c", stubborn],
        cwd=tmp_path,
        env={**os.environ, "TMPDIR": str(temporary)},
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_until((tmp_path / "pids").exists)
    while check.poll() is None:
        os.killpg(check.pid, number)
        time.sleep(0.0005)
    # The supervisors hold stderr open until they have cleared up.
    complaint = check.communicate()[1]
    assert not any(psutil.pid_exists(int(pid)) for pid in (tmp_path / "pids").read_text().split())
    assert not os.listdir(temporary)
    if number == signal.SIGINT:
        assert (check.returncode, complaint) == (130, b"gridlens: interrupted\n")
