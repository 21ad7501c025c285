import os
import select
import shutil
import sys

import pytest

from gridlens.cli import process
from gridlens.cli.process import Limits, run_solution
from gridlens.errors import InputError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the figures are Linux's")

PATIENCE = 120
BURN = "import time\nwhile time.process_time() < 0.15: pass\n"
FILL_40_MIB = "kept = b'x' * (40 << 20)\n"


def run(source, time_limit=PATIENCE, **options):
    return run_solution([sys.executable, "-S", "-c", source], b"", time_limit, **options)


@pytest.fixture(params=["with /proc", "with ps"])
def every_tree(request, monkeypatch):
    """The second is what macOS gets."""
    if request.param == "with ps":
        from gridlens.cli.trees.posix import PosixTree

        if not shutil.which("ps"):
            pytest.skip("ps is not installed")
        monkeypatch.setattr(process, "new_tree", PosixTree)


def test_the_peak_is_the_programs_and_not_ours():
    ours = b"x" * (64 << 20)
    assert 0 < run_solution(["true"], b"", PATIENCE).memory_mib < 5
    assert 40 < run(FILL_40_MIB + "del kept").memory_mib < 60 < len(ours) >> 20


def test_a_peak_that_may_be_ours_is_not_reported(monkeypatch):
    monkeypatch.setattr("gridlens.cli.trees.linux._setsid", lambda: None)
    outcome = run_solution(["true"], b"", PATIENCE)
    assert outcome.ending == "finished"
    assert (outcome.memory_mib or 0) < 5


@pytest.mark.usefixtures("every_tree")
def test_time_is_cpu_time_and_counts_children():
    assert run("import time; time.sleep(0.4)").cpu_seconds < 0.2
    assert run(f"import os\nchild = os.fork()\n{BURN}if child: os.wait()").cpu_seconds >= 0.29


def test_a_child_that_nobody_waits_for_is_counted():
    source = f"import os\nr, w = os.pipe()\nif os.fork(): os.read(r, 1); os._exit(0)\n{FILL_40_MIB}{BURN}"
    outcome = run(f"{source}os.write(w, b'x'); time.sleep(600)")
    assert outcome.ending == "finished"
    assert outcome.cpu_seconds >= 0.14
    assert outcome.memory_mib > 40


def test_the_memory_of_processes_adds_up_but_shared_pages_count_once():
    limits = Limits(memory_mib=70)
    assert run(f"import os, time; os.fork()\n{FILL_40_MIB}time.sleep(600)", limits=limits).ending == "out-of-memory"
    assert run(f"import os, time\n{FILL_40_MIB}os.fork(); time.sleep(0.2)", limits=limits).ending == "finished"


@pytest.mark.usefixtures("every_tree")
def test_a_runaway_is_stopped():
    hog = "import time\nkept = []\nfor _ in range(99): kept.append(b'x' * 2**20)\ntime.sleep(600)"
    outcome = run(hog, limits=Limits(memory_mib=40))
    assert (outcome.ending, outcome.cause) == ("out-of-memory", "It was stopped past 40 MiB of memory.")
    outcome = run("while True: pass", limits=Limits(cpu_seconds=0.1))
    assert (outcome.ending, outcome.cause) == ("timed-out", "It was stopped after 0.1 s of CPU time.")


def test_a_runaway_is_stopped_without_limits_too(monkeypatch):
    monkeypatch.setattr(process, "_half_the_memory_mib", lambda: 30)
    assert "half of this computer's" in run(f"{FILL_40_MIB}import time; time.sleep(600)").cause


def test_a_time_out_keeps_what_python_had_buffered(monkeypatch):
    monkeypatch.setattr(process, "_FLUSH_SECONDS", PATIENCE)
    handler = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    source = f"{handler}\nprint('so far')\nwhile True: pass"
    outcome = run(source, limits=Limits(cpu_seconds=0.15), variables={"PYTHONUNBUFFERED": ""})
    assert (outcome.ending, outcome.stdout, outcome.stderr) == ("timed-out", "so far\n", "")


def test_the_stack_is_large_for_the_program_only():
    import resource

    before = resource.getrlimit(resource.RLIMIT_STACK)
    if before[1] != resource.RLIM_INFINITY:
        pytest.skip("this system caps the stack")
    assert run_solution(["sh", "-c", "ulimit -s"], b"", PATIENCE).stdout == f"{256 * 1024}\n"
    assert resource.getrlimit(resource.RLIMIT_STACK) == before


def leaves_nothing(tmp_path, leave, then, **options):
    """The child holds a named pipe open for as long as it lives."""
    os.mkfifo(tmp_path / "alive")
    alive = os.open(tmp_path / "alive", os.O_RDONLY | os.O_NONBLOCK)
    source = f"""
import os, time
pipe = open("alive", "w")
r, w = os.pipe()
if not os.fork():
    {leave}
    print(end="1", file=pipe, flush=True)
    os.write(w, b"x")
    time.sleep(600)
os.read(r, 1)
{then}
"""
    run(source, folder=tmp_path, **options)
    with open(alive, "rb", buffering=0) as pipe:
        return pipe.read(1) == b"1" and bool(select.select([pipe], [], [], 20)[0])


@pytest.mark.usefixtures("every_tree")
@pytest.mark.parametrize("leave", ["os.setpgid(0, 0)", "os.setsid()"])
def test_a_descendant_with_a_group_of_its_own_is_killed(tmp_path, leave):
    stubborn = "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN)\nwhile True: print('x' * 999)"
    assert leaves_nothing(tmp_path, leave, stubborn)


@pytest.mark.usefixtures("every_tree")
def test_a_descendant_is_killed_though_the_interrupt_ended_its_parent(tmp_path):
    spin = "import signal; signal.signal(signal.SIGINT, signal.SIG_DFL)\nwhile True: pass"
    assert leaves_nothing(tmp_path, "os.setsid()", spin, limits=Limits(cpu_seconds=0.1))


def test_a_daemon_is_killed_after_a_run_that_finished(tmp_path):
    assert leaves_nothing(tmp_path, "os.setsid(); os.fork() and os._exit(0)", "pass")


@pytest.mark.parametrize(
    ("contents", "mode", "reason"),
    [(b"print(1)\n", 0o755, "format"), (b"#!/bin/sh\r\n", 0o755, "No such file"), (b"#!/bin/sh\n", 0o644, "denied")],
)
def test_a_program_that_cannot_start_is_not_a_verdict(tmp_path, monkeypatch, contents, mode, reason):
    monkeypatch.setenv("LC_ALL", "C")
    (tmp_path / "main").write_bytes(contents)
    (tmp_path / "main").chmod(mode)
    with pytest.raises(InputError, match=f"cannot start .*{reason}"):
        run_solution([str(tmp_path / "main")], b"", PATIENCE)


def test_a_long_stderr_keeps_both_ends():
    complaint = run("import sys; sys.exit('first' + '.' * 10**6 + 'last')").stderr
    assert (complaint[:5], complaint[-5:], len(complaint) < 40_000) == ("first", "last\n", True)
