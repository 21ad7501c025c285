"""Marking a class: against the baseline's `grade` on the same files, and as the class grows."""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.bench.baseline import checkout
from tests.bench.targets import Target
from tests.browsers import ROOT
from tests.corpus import RIGHT, WRONG
from tests.corpus.solution import Solution

CORPUS = ROOT / "tests/corpus"
# Most do not compile, so that 240 take only a few minutes.
CHEAP = ["print(", "print(0)", "def main():", "input())", "print(1 / 0)", "if", "else:", "for x"]


def slow(name, edit=None):
    return Solution(name.split("/")[1].partition("_")[0], CORPUS / name, edit=edit)


# Each with the score that it deserves. C++ is so much quicker that its classroom brute force also passes medium.
MIXED_CLASS = [
    *[(RIGHT[name], 100) for name in ("rectangles-loops", "rectangles-by-rows", "rectangles-c++")],
    *[(RIGHT[name], 100) for name in ("classroom-loops", "classroom-k-best", "classroom-c++")],
    (slow("slow/rectangles_brute.py"), 45),
    (slow("slow/rectangles_brute.cpp"), 45),
    (slow("programs/rectangles_pairs.py"), 70),
    (slow("slow/rectangles_bands.cpp"), 70),
    (slow("programs/classroom_brute.py"), 45),
    (slow("slow/classroom_swaps.cpp", ("IS_BRUTE = false", "IS_BRUTE = true")), 70),
    (slow("slow/classroom_pairs.py"), 70),
    (slow("slow/classroom_swaps.cpp"), 70),
    (WRONG["unreduced"], 75),
    (WRONG["forgets-fives"], 0),
    (WRONG["miscounts-picks"], 0),
    (WRONG["total-in-64-bits"], 70),
    (WRONG["total-in-32-bits"], 45),
    (WRONG["lone-student-crashes"], 85),
    (WRONG["neighbours-as-apart"], 0),
    (WRONG["always-four-neighbours"], 0),
    (WRONG["extra-denominator"], 75),
    (WRONG["no-vertical-pairs"], 0),
]


def grade(root, problem, folder):
    """The rows, the seconds, and the peak memory of the command's own process."""
    program = (
        "import resource, sys; from gridlens.cli import main; main();"
        "print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr)"
    )
    command = [sys.executable, "-c", program, "grade", problem, folder, "--json"]
    start = perf_counter()
    done = subprocess.run(command, capture_output=True, check=True, env={**os.environ, "PYTHONPATH": str(root / "py")})
    return json.loads(done.stdout), perf_counter() - start, int(done.stderr.split()[-1])


def write_class(folder, programs):
    folder.mkdir()
    for number, (ending, text) in enumerate(programs):
        (folder / f"{number:03}{ending}").write_text(text, "utf-8")
    return folder


def mixed_class(folder, baseline):
    seconds, baseline_seconds, misses = 0, 0, 0
    for problem in ("rectangles", "classroom"):
        chosen = [(solution, score) for solution, score in MIXED_CLASS if solution.problem == problem]
        files = write_class(folder / problem, [(solution.path.suffix, solution.source) for solution, _ in chosen])
        rows, taken, _ = grade(ROOT, problem, files)
        seconds += taken
        baseline_seconds += grade(baseline, problem, files)[1]
        misses += sum(row["score"] != score for row, (_, score) in zip(rows, chosen, strict=True))
    yield Target("mixed class of 24, s", seconds, "<=", None)
    yield Target("mixed class of 24, against the baseline", seconds / baseline_seconds, "<=", 0.8, 0.5)
    yield Target("mixed class of 24, scores that are not as deserved", misses, "<=", 0)


def growth(folder):
    programs = [(".py", f"{CHEAP[number % len(CHEAP)]}  # {number}") for number in range(240)]
    (_, few_seconds, few_memory), (_, seconds, memory) = (
        grade(ROOT, "rectangles", write_class(folder / str(count), programs[:count])) for count in (24, 240)
    )
    # A tenth more allows for noise.
    yield Target("time for each of 240 students, against 24", seconds / few_seconds / 10, "<=", 1.1)
    yield Target("memory for 240 students, against 24", memory / few_memory, "<=", 1.1)


def measure(browser, server):
    with TemporaryDirectory() as folder:
        yield from mixed_class(Path(folder), checkout())
        yield from growth(Path(folder))
