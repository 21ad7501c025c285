"""A forked Python must be as good as a new one."""

import os
import sys

import psutil
import pytest

from gridlens.running import Pool, can_confine
from tests.unit.running.driving import build_and_run, source_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has fork servers")

SIBLINGS = """import os
def siblings():
    parent = os.getppid()
    listings = [open(f"/proc/{parent}/task/{task}/children").read() for task in os.listdir(f"/proc/{parent}/task")]
    return {int(pid) for listing in listings for pid in listing.split()} - {os.getpid()}
"""


@pytest.fixture
def single():
    with Pool(1, can_confine()) as pool:
        yield pool


def runs(pool, text, *inputs, **changes):
    return build_and_run(pool, source_of("a.py", text), *inputs, **changes)[1:]


def test_runs_share_a_start_but_no_state_and_not_for_ever(single):
    text = "import random, re\nprint(hash('a'), random.random(), hasattr(re, 'mine'), input())\nre.mine = 1"
    printed = [run.stdout.split() for run in runs(single, text, *(b"%d" % number for number in range(30)))]
    hashes, draws, leftovers, echoes = zip(*printed, strict=True)
    assert (len(set(hashes)), len(set(draws)), set(leftovers)) == (2, 30, {"False"})
    assert list(map(int, echoes)) == list(range(30))


def test_it_cannot_tell_that_it_was_forked(single):
    text = """import os, sys
print(__name__, sys.path[1:], sys.stdin.seekable(), open(0).read(), len(os.listdir("/proc/self/fd")))
print(sorted(set(os.environ) - {"PYTHONUNBUFFERED"}), os.getsid(0) == os.getpid(), exit)
def depth(n):
    try: return depth(n + 1)
    except RecursionError: return n
print(depth(0))
1 / 0"""
    [forked], [started] = runs(single, text, b"in"), runs(single, text, b"in", is_watched=True)
    assert (forked.stdout, forked.stderr, forked.line) == (started.stdout, started.stderr, 8)


def test_time_and_memory_are_each_runs_own(single):
    text = "import time\nif input() == 'much':\n  kept = b'x' * (60 << 20)\n  while time.process_time() < 0.3: pass"
    much, little = runs(single, text, b"much", b"little")
    assert much.cpu_seconds >= 0.29 > little.cpu_seconds
    assert much.memory_mib > 60 > little.memory_mib > 0


def test_a_run_that_kills_its_server_harms_no_later_run(single):
    text = f"{SIBLINGS}import time\ntime.sleep(0.05)\nfor pid in siblings(): os.kill(pid, 9)\nprint(input())"
    assert [run[:2] for run in runs(single, text, b"1", b"2", b"3")] == [("finished", f"{n}\n") for n in "123"]


@pytest.mark.skipif(not can_confine(), reason="this system cannot confine")
def test_a_run_cannot_put_code_in_its_server(single):
    text = f"{SIBLINGS}import ctypes\nprint(*{{ctypes.CDLL(None).ptrace(16, pid, 0, 0) for pid in siblings()}})"
    assert runs(single, text, b"")[0].stdout == "-1\n"


def test_a_runs_children_end_with_it_and_the_server_with_the_pool():
    text = (
        f"{SIBLINGS}import time\nif not (child := os.fork()): os.setsid(); time.sleep(600)\nprint(child, *siblings())"
    )
    with Pool(1, can_confine()) as pool:
        child, *others = map(int, runs(pool, text, b"")[0].stdout.split())
        assert not psutil.pid_exists(child)
        assert any(map(psutil.pid_exists, others))
    assert not any(map(psutil.pid_exists, others))


def test_the_users_own_start_up_files_still_count(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import builtins; builtins.mine = 7")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with Pool(1, confined=False) as pool:
        [run] = runs(pool, "import os; print(mine, os.environ['PYTHONPATH'])", b"")
    assert run.stdout == f"7 {os.environ['PYTHONPATH']}\n"
