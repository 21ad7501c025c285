import os
import socket
import subprocess
import sys

import pytest

from gridlens.running import Pool, can_confine
from tests.unit.running.driving import build_and_run, source_of

pytestmark = pytest.mark.skipif(not can_confine(), reason="this system cannot confine")

TRY_EACH = """
import os, socket, sys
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
