import os
import select
import sys

import pytest

from gridlens.running import process_tree, runner, supervisor
from gridlens.running.runner import Request, Runner

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the figures are Linux's")

PATIENCE = 120
BURN = "import time\nwhile time.process_time() < 0.15: pass\n"
FILL_40_MIB = "kept = b'x' * (40 << 20)\n"


def start_runner(tmp_path, monkeypatch, change=""):
    """`change` is made inside the supervisor."""
    modules = "from gridlens.running import process_tree, supervisor"
    monkeypatch.setattr(runner, "_SERVE", f"{modules}; {change or 'pass'}; {runner._SERVE}")
    (tmp_path / "pool").mkdir(exist_ok=True)
    return Runner(str(tmp_path / "pool"))


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        started = start_runner(tmp_path_factory.mktemp("linux"), patch, "supervisor._FLUSH_SECONDS = 60")
        started.execute(Request(["true"], {}, PATIENCE))
    yield started
    started.close()


@pytest.fixture(scope="module", params=["LinuxTree", "PosixTree"])
def every_tree(request, tmp_path_factory):
    """The second is what macOS gets."""
    with pytest.MonkeyPatch.context() as patch:
        change = f"supervisor.new_tree = process_tree.{request.param}"
        started = start_runner(tmp_path_factory.mktemp("tree"), patch, change)
        started.execute(Request(["true"], {}, PATIENCE))
    yield started
    started.close()


def run(on, source, seconds=PATIENCE, **options):
    return on.execute(Request([sys.executable, "-S", "-c", source], {}, seconds, **options))


def test_the_peak_is_the_programs_and_not_ours(shared):
    assert 0 < shared.execute(Request(["true"], {}, PATIENCE)).memory_mib < 5
    assert 40 < run(shared, FILL_40_MIB + "del kept").memory_mib < 60


def test_a_peak_that_may_be_ours_is_not_reported(tmp_path, monkeypatch):
    started = start_runner(tmp_path, monkeypatch, "process_tree._setsid = lambda: None")
    outcome = started.execute(Request(["true"], {}, PATIENCE))
    started.close()
    assert outcome.ending == "finished"
    assert (outcome.memory_mib or 0) < 5


def test_time_is_cpu_time_and_counts_children(every_tree):
    assert run(every_tree, "import time; time.sleep(0.4)", seconds=0.2).ending == "finished"
    assert run(every_tree, f"import os\nchild = os.fork()\n{BURN}if child: os.wait()").cpu_seconds >= 0.29


def test_a_child_that_nobody_waits_for_is_counted(shared):
    source = f"import os\nr, w = os.pipe()\nif os.fork(): os.read(r, 1); os._exit(0)\n{FILL_40_MIB}{BURN}"
    outcome = run(shared, f"{source}os.write(w, b'x'); time.sleep(600)")
    assert outcome.ending == "finished"
    assert outcome.cpu_seconds >= 0.14
    assert outcome.memory_mib > 40


def test_an_orphan_that_ends_first_does_not_end_the_run(shared):
    orphan = "import os, time\nif not os.fork(): os.fork(); os._exit(7)\nos.wait(); time.sleep(0.05); print('end')"
    assert run(shared, orphan)[:2] == ("finished", "end\n")


def test_the_memory_of_processes_adds_up_but_shared_pages_count_once(shared):
    separate = f"import os, time; os.fork(); os.fork()\n{FILL_40_MIB}time.sleep(600)"
    assert run(shared, separate, memory_mib=70).ending == "out-of-memory"
    assert run(shared, f"import os, time\n{FILL_40_MIB}os.fork(); time.sleep(0.3)", memory_mib=70).ending == "finished"


def test_a_runaway_is_stopped(every_tree):
    outcome = run(every_tree, "import time; kept = b'x' * (99 << 20); time.sleep(600)", memory_mib=40)
    assert (outcome.ending, outcome.cause) == ("out-of-memory", "The program used over 40 MiB of memory.")
    outcome = run(every_tree, "while True: pass", seconds=0.1)
    assert (outcome.ending, outcome.cause) == ("timed-out", "The program used over 0.1 s of CPU time.")


def test_a_run_that_finishes_just_past_its_memory_has_failed(shared):
    assert run(shared, FILL_40_MIB + "print(1)", memory_mib=40)[:2] == ("out-of-memory", "1\n")


def test_a_run_that_is_too_large_for_the_computer_is_not_judged(monkeypatch):
    monkeypatch.setattr(supervisor, "_HALF_THE_MEMORY_MIB", 30)
    tree = process_tree.ProcessTree(set())
    tree.memory_mib = 31
    assert supervisor._limit_passed(tree, Request([], {}, PATIENCE, memory_mib=256))[0] == "unsupported"


def test_a_sleeper_is_too_slow_but_a_run_that_is_held_up_is_starved(tmp_path, monkeypatch):
    started = start_runner(tmp_path, monkeypatch, "supervisor._SPARE_SECONDS = 0.1")
    assert started.execute(Request(["sleep", "600"], {}, 0.1)).ending == "timed-out"
    started.close()
    started = start_runner(tmp_path, monkeypatch, "supervisor._SPARE_SECONDS = 0.1; supervisor._PATIENCE_SECONDS = 0")
    assert started.execute(Request(["sh", "-c", "kill -STOP $$"], {}, 0.1)).ending == "starved"
    started.close()


def test_a_time_out_keeps_what_python_had_buffered(shared):
    outcome = run(shared, "print('so far')\nwhile True: pass", seconds=0.15)
    assert (outcome.ending, outcome.stdout, outcome.stderr) == ("timed-out", "so far\n", "")


def test_the_stack_is_large(shared):
    import resource

    if resource.getrlimit(resource.RLIMIT_STACK)[1] != resource.RLIM_INFINITY:
        pytest.skip("this system caps the stack")
    assert shared.execute(Request(["sh", "-c", "ulimit -s"], {}, PATIENCE)).stdout == f"{256 * 1024}\n"


def test_a_crash_that_a_small_stack_may_have_caused_is_not_judged(tmp_path, monkeypatch):
    started = start_runner(tmp_path, monkeypatch, "import resource as r; r.setrlimit(r.RLIMIT_STACK, (2**23, 2**23))")
    large = run(started, FILL_40_MIB + "import os; os.kill(os.getpid(), 11)")
    small = started.execute(Request(["sh", "-c", "kill -SEGV $$"], {}, PATIENCE))
    started.close()
    assert (large.ending, small.ending) == ("unsupported", "crashed")


def test_a_run_does_not_see_the_files_of_the_one_before(shared):
    request = Request(["sh", "-c", "ls; echo > debug.log"], {}, PATIENCE)
    assert [shared.execute(request)[:2] for _ in range(2)] == [("finished", "")] * 2


def test_a_supervisor_that_is_killed_is_no_fault_of_the_run(tmp_path, monkeypatch):
    started = start_runner(tmp_path, monkeypatch)
    started.execute(Request(["true"], {}, PATIENCE))
    started._supervisor.kill()
    assert started.execute(Request(["true"], {}, PATIENCE)).ending == "starved"
    assert started.execute(Request(["true"], {}, PATIENCE)).ending == "finished"
    started.close()


def leaves_nothing(on, tmp_path, leave, then, **options):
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
    run(on, source, folder=str(tmp_path), **options)
    with open(alive, "rb", buffering=0) as pipe:
        return pipe.read(1) == b"1" and bool(select.select([pipe], [], [], 20)[0])


@pytest.mark.parametrize("leave", ["os.setpgid(0, 0)", "os.setsid()"])
def test_a_descendant_with_a_group_of_its_own_is_killed(every_tree, tmp_path, leave):
    stubborn = "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN)\nwhile True: print('x' * 999)"
    assert leaves_nothing(every_tree, tmp_path, leave, stubborn)


def test_a_descendant_is_killed_though_the_interrupt_ended_its_parent(every_tree, tmp_path):
    spin = "import signal; signal.signal(signal.SIGINT, signal.SIG_DFL)\nwhile True: pass"
    assert leaves_nothing(every_tree, tmp_path, "os.setsid()", spin, seconds=0.1)


def test_a_daemon_is_killed_after_a_run_that_finished(shared, tmp_path):
    assert leaves_nothing(shared, tmp_path, "os.setsid(); os.fork() and os._exit(0)", "pass")


@pytest.mark.parametrize(
    ("contents", "mode", "reason"),
    [(b"print(1)\n", 0o755, "format"), (b"#!/bin/sh\r\n", 0o755, "No such file"), (b"#!/bin/sh\n", 0o644, "denied")],
)
def test_a_program_that_cannot_start_is_not_a_verdict(shared, tmp_path, contents, mode, reason):
    (tmp_path / "main").write_bytes(contents)
    (tmp_path / "main").chmod(mode)
    with pytest.raises(OSError, match=reason):
        shared.execute(Request([str(tmp_path / "main")], {}, PATIENCE))


def test_a_long_stderr_keeps_both_ends_unless_a_person_will_read_it(shared):
    source = "import sys; sys.exit('first' + '.' * 10**6 + 'last')"
    complaint = run(shared, source).stderr
    assert (complaint[:5], complaint[-5:], len(complaint) < 40_000) == ("first", "last\n", True)
    assert len(run(shared, source, is_watched=True).stderr) > 10**6
