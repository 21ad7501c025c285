"""Gridlens against its peers, on the same inputs."""

import json
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

from gridlens.problems import PROBLEMS
from tests.bench.stock import stock_pyodide, wheel
from tests.bench.targets import Target

HERE = Path(__file__).parent
PATTERNS = ("random", "uniform", "nearly-uniform")
PROCESS_RUNS = 15
MIB = 2**20

IN_PYODIDE = """([source, module, text]) => {
  const globals = pyodide.toPy({ __name__: "timing" });
  pyodide.runPython(source, { globals });
  return [globals.get("best_time")(module, text), pyodide._module.HEAP8.length];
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
        install = ["install", "--quiet", "--no-index", "--target", folder, wheel("gridlens")]
        subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
        self.compiled = {problem: self._compile(problem) for problem in PROBLEMS}

    def _compile(self, problem):
        source, program = HERE.parent / f"solutions/{problem}.cpp", self.folder / f"{problem}.exe"
        command = ["g++", "-O2", "-std=c++17", "-o", program, source]
        return program if shutil.which("g++") and subprocess.run(command, check=False).returncode == 0 else None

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

    def in_pyodide(self, module, path):
        with stock_pyodide(self.browser, self.origin) as (worker, _):
            timed, heap = worker.evaluate(IN_PYODIDE, [(HERE / "timing.py").read_text(), module, path.read_text()])
        return Measure(*json.loads(timed), heap)

    def input_file(self, problem, side, pattern):
        path = self.folder / "input.txt"
        path.write_bytes(PROBLEMS[problem].write(PROBLEMS[problem].generate(side, side, pattern)))
        return path

    def compare(self, problem, side, pattern):
        path, loops = self.input_file(problem, side, pattern), f"gridlens.problems.{problem}.plain"
        program = self.compiled[problem]
        measures = {
            "Gridlens, Pyodide": self.in_pyodide("gridlens", path),
            "loops, Pyodide": self.in_pyodide(loops, path),
            "Gridlens, CPython": self.in_cpython("gridlens", path),
            "loops, CPython": self.in_cpython(loops, path),
            "NumPy": find_spec("numpy") and self.in_cpython("numpy_peer", path),
            "C++": program and min((self.process([program], path) for _ in range(3)), key=lambda run: run.seconds),
        }
        _require_agreement(measures.values())
        return measures

    def whole_processes(self):
        path = self.input_file("rectangles", 1000, "random")
        commands = {
            "gridlens solve": [sys.executable, next(self.folder.glob("bin/gridlens*")), "solve"],
            "NumPy": find_spec("numpy") and [sys.executable, HERE / "numpy_peer.py"],
            "C++": self.compiled["rectangles"] and [self.compiled["rectangles"]],
        }
        # Taking turns spreads any noise evenly.
        rounds = [
            {name: self.process(command, path) for name, command in commands.items() if command}
            for _ in range(PROCESS_RUNS)
        ]
        _require_agreement(rounds[0].values())
        return dict.fromkeys(commands) | {
            name: run._replace(seconds=median(each[name].seconds for each in rounds)) for name, run in rounds[0].items()
        }


def _require_agreement(measures):
    answers = {measure.answer for measure in measures if measure}
    if len(answers) > 1:
        sys.exit(f"The solvers disagree: {answers}")


def _row(*cells):
    print("|", " | ".join(str(cell or "absent") for cell in cells), "|", flush=True)


def measure(bench, is_quick):
    """Prints the tables, and yields the targets."""
    results = {}
    for name, problem in PROBLEMS.items():
        sides = [problem.contest_side] + [round(problem.contest_side * 10**0.5)] * (not is_quick)
        for side in sides:
            for pattern in PATTERNS[: 1 if is_quick else None]:
                measures = results[name, side, pattern] = bench.compare(name, side, pattern)
                if len(results) == 1:
                    _row("Input", *measures)
                    _row(*["---"] * (len(measures) + 1))
                _row(f"{name} {side}, {pattern}", *measures.values())

    processes = bench.whole_processes()
    print("\nWhole process on 1000 x 1000:", "; ".join(f"{name} {run or 'absent'}" for name, run in processes.items()))

    for name, side, required, aim in (("rectangles", 1000, 15, 40), ("classroom", 200, 20, 50)):
        measures = results[name, side, "random"]
        ratio = measures["loops, Pyodide"].seconds / measures["Gridlens, Pyodide"].seconds
        yield Target(f"{name} in Pyodide, times as fast as the loops", ratio, ">=", required, aim)
    ours = processes["gridlens solve"]
    for peer, required, aim in (("NumPy", 1, None), ("C++", None, 1)):
        ratio = processes[peer] and ours.seconds / processes[peer].seconds
        yield Target(f"`gridlens solve`, time over {peer}'s", ratio, "<=", required, aim)
    yield Target("`gridlens solve`, peak MiB", ours.peak_bytes and ours.peak_bytes / MIB, "<=", 64)

    largest = bench.in_cpython("gridlens", bench.input_file("rectangles", 3200, "random"))
    a_cell = largest.seconds / 3.2**2 / results["rectangles", 1000, "random"]["Gridlens, CPython"].seconds
    yield Target("3200 x 3200, time a cell over that of 1000 x 1000", a_cell, "<=", 2)
    yield Target("3200 x 3200, peak MiB", largest.peak_bytes and largest.peak_bytes / MIB, "<=", 1024)
