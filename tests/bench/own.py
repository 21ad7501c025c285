"""Own problems: how small and how valid the counterexamples are, and a folder of tests against `oj test`."""

import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from gridlens.running import cores
from tests.bench.scale import sized, turns
from tests.bench.targets import Target
from tests.corpus.own_problems import TASKS

FEW_TOKENS, TESTS, TURNS = 20, sized(100, 2), turns(5)
CHOSEN = list(TASKS.items())[: sized(None, 1)]
CHECK = [sys.executable, "-m", "gridlens", "check", "."]
# The oj command would first ask the network for a newer version of itself.
OJ = "from onlinejudge_command.main import *; p = get_parser(); sys.exit(run_program(p.parse_args(), parser=p))"


def write(folder, files):
    for path, text in files.items():
        Path(folder, path).parent.mkdir(exist_ok=True)
        Path(folder, path).write_text(text)


def counterexample(task):
    with TemporaryDirectory() as folder:
        write(folder, {**task.files(), "a.py": task.wrong})
        checked = subprocess.run([*CHECK, "--source", "a.py", "--json"], cwd=folder, capture_output=True)
    return json.loads(checked.stdout)["input"]


def shrinking():
    """The validators are kept from Gridlens, and only judge what it found."""
    small = invalid = 0
    for name, task in CHOSEN:
        text = counterexample(task)
        small += len(text.split()) <= FEW_TOKENS
        invalid += bool(subprocess.run([sys.executable, "-c", task.validate()], input=text.encode()).returncode)
        yield Target(f"Tokens in the counterexample of {name}", len(text.split()), "<=", None)
    yield Target(f"Share of counterexamples with at most {FEW_TOKENS} tokens", small / len(CHOSEN), ">=", 0.9)
    yield Target("Invalid counterexamples", invalid, "<=", 0)


def against_oj():
    # Both run the Python that Gridlens would choose, with no launcher before it.
    python = subprocess.check_output(["python3", "-c", "import sys; print(sys.executable)"], text=True).strip()

    def seconds(command):
        start = perf_counter()
        subprocess.run(command, cwd=folder, capture_output=True, check=True)
        return perf_counter() - start

    def ratio(ours, jobs):
        if not find_spec("onlinejudge_command"):
            return None
        theirs = [sys.executable, "-c", OJ, "test", "-j", str(jobs), "-c", f"{python} a.py"]
        return median(seconds([*CHECK, *ours]) / seconds(theirs) for _ in range(TURNS))

    with TemporaryDirectory() as folder:
        write(folder, {"a.py": "print(sum(map(int, input().split())))"})
        for n in range(1, TESTS + 1):
            write(folder, {f"test/{n}.in": "7 " * n * n + "\n", f"test/{n}.out": f"{7 * n * n}\n"})
        yield Target("A folder of tests, over oj's time: a source", ratio(["--source", "a.py"], cores()), "<=", 1)
        yield Target("The same for a command, with one job", ratio(["--", python, "a.py"], 1), "<=", 1)


def measure(_browser, _server):
    yield from shrinking()
    yield from against_oj()
