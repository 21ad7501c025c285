import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import gridlens
from gridlens.running import Pool, can_confine, runner
from tests.unit.running.driving import build_and_run, source_of

pytestmark = pytest.mark.skipif(not can_confine(), reason="this system cannot confine")

CALL = """
import ctypes, os, resource
def call(number, *words):
    words = [ctypes.c_long(word) if isinstance(word, int) else word for word in words]
    if ctypes.CDLL(None, use_errno=True).syscall(number, *words) < 0:
        raise OSError(ctypes.get_errno(), "")
"""
TRY_EACH = f"""{CALL}
import socket, sys
for line in sys.stdin:
    try:
        exec(line)
        print(line.strip())
    except OSError:
        pass
"""


def allowed(pool, statements):
    _, run = build_and_run(pool, source_of("a.py", TRY_EACH), "\n".join(statements).encode())
    assert run.ending == "finished", run.stderr
    return run.stdout.splitlines()


def make_readable(monkeypatch, *paths):
    """As if they were among the system's files."""
    addition = f"from gridlens.running import confinement; confinement._SYSTEM += {' '.join(map(str, paths))!r}"
    monkeypatch.setattr(runner, "_SERVE", f"{addition}; {runner._SERVE}")


def test_a_careless_solution_reaches_nothing_of_the_users(pool, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (marks := tmp_path / "marks").write_text("kept")
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as local,
    ):
        udp.bind(("127.0.0.1", 0))
        local.bind("socket")
        send = f"sendto(b'x', '{tmp_path}/socket')"
        harms = [
            f"open('{marks}').read()",
            f"os.listdir('{tmp_path}')",
            f"os.chmod('{marks}', 0o600)",
            f"os.utime('{marks}', (0, 0))",
            f"os.truncate('{marks}', 0)",
            f"open('{marks}', 'w')",
            f"os.link('{marks}', 'mine')",
            f"os.remove('{marks}')",
            f"open('{marks}2', 'w')",
            "open(sys.argv[0], 'a')",
            "os.listdir('..')",
            f"open('/proc/{os.getpid()}/environ').read()",
            f"socket.create_connection({tcp.getsockname()}).close()",
            f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()})",
            f"socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).{send}",
            f"socket.socketpair(type=socket.SOCK_DGRAM)[0].{send}",
        ]
        from landlockpy import abi_version

        if abi_version() >= 6:
            harms.append(f"os.kill({os.getpid()}, 0)")
        assert allowed(pool, harms) == []
        assert marks.read_text() == "kept"
        with Pool(1, confined=False) as unconfined:
            assert allowed(unconfined, harms) == harms


def test_what_right_solutions_do_is_allowed(pool):
    habits = [
        "open('debug.log', 'w').write('x'); os.mkdir('in'); os.rename('debug.log', 'log')",
        "import tempfile; tempfile.TemporaryFile()",
        "open('/dev/stdin').close(); open('/dev/stdout', 'a').close(); open('/dev/stderr', 'w').close()",
        "open(os.devnull, 'w'); open('/dev/urandom', 'rb').read(1)",
        "import asyncio; asyncio.run(asyncio.sleep(0))",
        "import subprocess; subprocess.run('true', shell=True, check=True)",
    ]
    assert allowed(pool, habits) == habits


def test_the_compiler_is_confined_too(pool, tmp_path):
    (tmp_path / "marks").write_text("a secret")
    [failed] = build_and_run(pool, source_of("a.c", f'#include "{tmp_path}/marks"'))
    assert failed.ending == "not-compiled"
    assert "secret" not in failed.stderr


def test_a_virtual_environment_gives_its_packages_but_not_its_project_or_our_variables(tmp_path, monkeypatch):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path], check=True)
    (next(tmp_path.glob("lib/*/site-packages")) / "package.py").touch()
    (tmp_path / "marks").touch()
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{os.environ['PATH']}")
    monkeypatch.setenv("TOKEN", "a secret")
    statements = ["import package", f"open('{tmp_path}/marks')", "assert 'secret' not in str(os.environ)"]
    with Pool(1, confined=True) as pool:
        assert allowed(pool, statements) == statements[::2]


def test_a_solution_that_needs_what_is_withheld_is_not_judged(pool):
    _, run = build_and_run(pool, source_of("a.py", "import multiprocessing; multiprocessing.Lock()"), b"")
    assert run.ending == "unsupported"
    assert "--unconfined" in run.cause


def scheduling_changes(pid):
    from seccompy import syscall_nr

    return [
        f"resource.prlimit({pid}, resource.RLIMIT_NOFILE, (99, 99))",
        f"os.setpriority(os.PRIO_PROCESS, {pid}, 19)",
        f"os.sched_setaffinity({pid}, [min(os.sched_getaffinity(0))])",
        f"os.sched_setparam({pid}, os.sched_param(0))",
        f"os.sched_setscheduler({pid}, os.SCHED_BATCH, os.sched_param(0))",
        f"call({syscall_nr('sched_setattr')}, {pid}, (ctypes.c_int * 12)(48, os.SCHED_BATCH, 0, 0, 19), 0)",
        f"call({syscall_nr('ioprio_set')}, 1, {pid}, 3 << 13)",
    ]


def test_a_solution_changes_its_own_limits_and_scheduling_but_no_other_processes(pool):
    from seccompy import syscall_nr

    # Its own child has no more rights than it has, so nothing but the confinement can refuse these.
    child = "import subprocess; child = subprocess.Popen(['sleep', '600'], start_new_session=True).pid"
    harms = [
        *scheduling_changes("child"),
        "os.setpriority(os.PRIO_PGRP, child, 19)",
        f"call({syscall_nr('ioprio_set')}, 2, child, 3 << 13)",
        # An id of 0 stands for the caller's whole group or user too.
        "os.setpriority(os.PRIO_PGRP, 0, 19)",
        f"call({syscall_nr('ioprio_set')}, 2, 0, 3 << 13)",
    ]
    own = [child, "resource.prlimit(child, resource.RLIMIT_NOFILE)", *scheduling_changes(0)]
    assert allowed(pool, own + harms) == own
    with Pool(1, confined=False) as unconfined:
        assert allowed(unconfined, own + harms) == own + harms


def test_no_file_can_be_emptied_where_landlock_does_not_guard_that(tmp_path, monkeypatch):
    from seccompy import arch, syscall_nr

    (marks := tmp_path / "marks").write_text("kept")
    older = "import landlockpy; landlockpy._syscall.abi_version = lambda: 2"
    monkeypatch.setattr(runner, "_SERVE", f"{older}; {runner._SERVE}")
    make_readable(monkeypatch, marks)
    harms = [
        f"os.open('{marks}', os.O_RDONLY | os.O_TRUNC)",
        f"os.open('{marks}', os.O_ACCMODE | os.O_TRUNC)",
        f"os.ftruncate(os.open('{marks}', os.O_RDONLY), 0)",
        f"os.truncate('{marks}', 0)",
        f"call({syscall_nr('openat2')}, 0, b'{marks}', (ctypes.c_long * 3)(os.O_TRUNC), 24)",
    ]
    if arch() == "x86_64":
        harms.append(f"call({syscall_nr('open')}, b'{marks}', os.O_TRUNC)")
    habits = [f"open('{marks}')", "open('mine', 'w'); open('mine', 'w+').truncate(0)"]
    with Pool(1, confined=True) as pool:
        assert allowed(pool, habits + harms) == habits
    assert marks.read_text() == "kept"


def test_the_x32_numbers_of_system_calls_are_refused(pool):
    from seccompy import syscall_nr

    # A kernel without x32 refuses them too, but with another error.
    source = f"{CALL}call({2**30 + syscall_nr('getpid')})"
    assert "PermissionError" in build_and_run(pool, source_of("a.py", source), b"")[1].stderr


def test_no_copy_of_gridlens_can_be_read_or_run(tmp_path, monkeypatch):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path], check=True)
    packages = next(tmp_path.glob("lib/*/site-packages"))
    copies = [packages / "gridlens", tmp_path / "lib/python3.99/site-packages/gridlens"]
    for copy in copies:
        copy.mkdir(parents=True)
        (copy / "__init__.py").touch()
    (packages / "package.py").touch()
    (packages / "alias").symlink_to("gridlens")
    (command := tmp_path / "bin/gridlens").write_text("#!/bin/sh\n")
    command.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{os.environ['PATH']}")
    harms = ["import gridlens", "import alias", "import subprocess; subprocess.run('gridlens')"]
    harms += [f"open('{copy}/__init__.py')" for copy in copies]
    for confined, expected in ((True, []), (False, harms)):
        with Pool(1, confined) as pool:
            assert allowed(pool, ["import package", *harms]) == ["import package", *expected]


def test_the_running_gridlens_and_hidden_folders_stay_unread_inside_a_readable_one(tmp_path, monkeypatch):
    files = [tmp_path / name for name in ("problem/1.ans", "problem/tools/bin", "problems")]
    for file in files:
        file.parent.mkdir(exist_ok=True)
        file.touch()
    (tmp_path / "link").symlink_to("problem")
    make_readable(monkeypatch, tmp_path, files[1].parent, Path(gridlens.__file__).parents[2])
    reads = [f"open('{file}')" for file in (gridlens.__file__, tmp_path / "link/1.ans", *files)]
    with Pool(1, confined=True, hidden=[tmp_path / "link"]) as pool:
        assert allowed(pool, reads) == reads[-2:]
