"""Gridlens against its peers, on the same inputs."""

import json
import os
import shutil
import subprocess
import sys
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from gridlens.grids.registry import PROBLEMS
from tests.bench.scale import IS_TINY, sized
from tests.bench.stock import stock_pyodide, wheel
from tests.bench.targets import Target

HERE = Path(__file__).parent
PATTERNS = ("random", "uniform", "nearly-uniform")
PROCESS_RUNS, LARGE_PROCESS_RUNS = sized(15, 1), 3
SIDES = sized({name: problem.contest_side for name, problem in PROBLEMS.items()}, {"rectangles": 40})
SPEED_UPS = {"rectangles": (25, 40), "classroom": (20, 50)}
READERS = {"C++, scanf": [], "C++, fread": ["-include", HERE / "fread.h"]}
FULL_BOARD = f"rectangles {SIDES['rectangles']}, random"
MIB = 2**20
TIMING = (HERE / "timing.py").read_text() + sized("", "MOST_RUNS = MOST_DEALS = 1")

IN_PYODIDE = """([source, timer, module, text]) => {
  const globals = pyodide.toPy({ __name__: "timing" });
  pyodide.runPython(source, { globals });
  return [globals.get(timer)(module, text), pyodide._module.HEAP8.length];
}"""


class Measure(NamedTuple):
    answer: str
    seconds: float
    peak_bytes: int | None

    def __str__(self):
        memory = "" if self.peak_bytes is None else f", {self.peak_bytes / MIB:.0f} MiB"
        return f"{self.seconds * 1000:.1f} ms{memory}"


class Bench:
    def __init__(self, browser, origin, folder):
        self.browser, self.origin, self.folder = browser, origin, folder
        install = ["install", "--quiet", "--no-index", "--no-deps", "--target", folder, wheel("gridlens")]
        subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
        self.compiled = {problem: {peer: self._compile(problem, peer) for peer in READERS} for problem in SIDES}

    def _compile(self, problem, peer):
        """The command that runs the peer, if it can be built."""
        source, program = HERE.parent / f"corpus/programs/{problem}.cpp", self.folder / f"{problem} {peer}.exe"
        command = ["g++", "-O2", "-std=c++17", *READERS[peer], "-o", program, source]
        return [program] if shutil.which("g++") and subprocess.run(command, check=False).returncode == 0 else None

    def process(self, command, path):
        launcher = [sys.executable, "-S", HERE / "launcher.py"] if os.name == "posix" else []
        environment = {**os.environ, "PYTHONPATH": str(self.folder)}
        with path.open("rb") as stdin:
            start = perf_counter()
            done = subprocess.run(
                launcher + command, stdin=stdin, env=environment, capture_output=True, text=True, check=True
            )
        if not launcher:
            return Measure(done.stdout.strip(), perf_counter() - start, None)
        seconds, peak = done.stderr.split()[-2:]
        return Measure(done.stdout.strip(), float(seconds), int(peak))

    def in_cpython(self, module, path):
        run = self.process([sys.executable, HERE / "timing.py", module], path)
        return Measure(*json.loads(run.answer), run.peak_bytes)

    def _timed_in_pyodide(self, timer, module, path):
        with stock_pyodide(self.browser, self.origin, "gridlens") as (worker, _):
            timed, heap = worker.evaluate(IN_PYODIDE, [TIMING, timer, module, path.read_text()])
        return json.loads(timed), heap

    def in_pyodide(self, module, path):
        timed, heap = self._timed_in_pyodide("best_time", module, path)
        return Measure(*timed, heap)

    def views(self, problem):
        path = self.input_file(problem, SIDES[problem], "random")
        return self._timed_in_pyodide("view_times", f"gridlens.grids.{problem}.views", path)[0]

    def input_file(self, problem, side, pattern):
        path = self.folder / "input.txt"
        path.write_bytes(PROBLEMS[problem].write(PROBLEMS[problem].generate(side, side, pattern)))
        return path

    def calls(self, problem, path):
        """From text to answer, after imports."""
        loops = f"gridlens.grids.{problem}.plain"
        return {
            "Gridlens, Pyodide": self.in_pyodide("gridlens", path),
            "loops, Pyodide": self.in_pyodide(loops, path),
            "Gridlens, CPython": self.in_cpython("gridlens", path),
            "loops, CPython": self.in_cpython(loops, path),
        }

    def whole_processes(self, problem, path, runs):
        commands = {
            "gridlens solve": [sys.executable, next(self.folder.glob("bin/gridlens*")), "solve"],
            "NumPy": find_spec("numpy") and [sys.executable, HERE / "numpy_peer.py"],
            **self.compiled[problem],
        }
        # Taking turns spreads any noise evenly.
        rounds = [
            {name: self.process(command, path) for name, command in commands.items() if command} for _ in range(runs)
        ]
        return dict.fromkeys(commands) | {
            name: run._replace(seconds=median(each[name].seconds for each in rounds)) for name, run in rounds[0].items()
        }


def _require_agreement(measures):
    answers = {measure.answer for measure in measures if measure}
    if len(answers) > 1:
        sys.exit(f"The solvers disagree: {answers}")


def _table(title, rows):
    """`rows` has, for each row's name, its cells by column."""
    columns = list(next(iter(rows.values())))
    lines = [[title, *columns], ["---"] * (len(columns) + 1), *([name, *row.values()] for name, row in rows.items())]
    print(*(f"| {' | '.join(str(cell or 'absent') for cell in line)} |" for line in lines), "", sep="\n", flush=True)


def measure(browser, server, is_quick=IS_TINY):
    with TemporaryDirectory() as folder:
        yield from _compare(Bench(browser, server.origin, Path(folder)), is_quick)


measure_quickly = partial(measure, is_quick=True)


def _compare(bench, is_quick):
    """Prints the tables, and yields the targets."""
    calls, processes = {}, {}
    for name, full_side in SIDES.items():
        inputs = [(full_side, pattern, PROCESS_RUNS) for pattern in PATTERNS]
        inputs.append((round(full_side * 10**0.5), "random", LARGE_PROCESS_RUNS))
        for side, pattern, runs in inputs[: 1 if is_quick else None]:
            label, path = f"{name} {side}, {pattern}", bench.input_file(name, side, pattern)
            calls[label], processes[label] = bench.calls(name, path), bench.whole_processes(name, path, runs)
            _require_agreement([*calls[label].values(), *processes[label].values()])
    _table("From text to answer", calls)
    _table("Whole process", processes)

    for name, side in SIDES.items():
        measures = calls[f"{name} {side}, random"]
        loops = measures["loops, Pyodide"].seconds
        ratio = loops / measures["Gridlens, Pyodide"].seconds
        yield Target(f"{name} in Pyodide, times as fast as the loops", ratio, ">=", *SPEED_UPS[name])
        for view, seconds in bench.views(name).items():
            yield Target(f"{name}.{view} in Pyodide, time over the loops' solve", seconds / loops, "<=", 1, 0.3)

    peers = processes[FULL_BOARD]
    ours = peers["gridlens solve"]
    for peer, required, aim in (("NumPy", 1, None), ("C++, scanf", 1.8, 1), ("C++, fread", None, None)):
        ratio = peers[peer] and ours.seconds / peers[peer].seconds
        yield Target(f"`gridlens solve`, time over that of {peer}", ratio, "<=", required, aim)
    yield Target("`gridlens solve`, peak MiB", ours.peak_bytes and ours.peak_bytes / MIB, "<=", 64)

    full = calls[FULL_BOARD]["Gridlens, CPython"].seconds
    just_past_half = bench.in_cpython("gridlens", bench.input_file("rectangles", sized(513, 3), "random"))
    yield Target("513 x 513, time over that of 1000 x 1000", just_past_half.seconds / full, "<=", 0.75)
    largest = bench.in_cpython("gridlens", bench.input_file("rectangles", sized(3200, 9), "random"))
    a_cell = largest.seconds / 3.2**2 / full
    yield Target("3200 x 3200, time a cell over that of 1000 x 1000", a_cell, "<=", 2)
    yield Target("3200 x 3200, peak MiB", largest.peak_bytes and largest.peak_bytes / MIB, "<=", 1024)
