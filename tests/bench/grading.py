"""Marking a class, and checking C++ again: against the baseline on the same files, and against the floor."""

import json
import os
import subprocess
import sys
from operator import ne
from pathlib import Path
from shutil import make_archive
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from playwright.sync_api import expect

from gridlens.running import cores
from tests.bench.baseline import checkout, in_turns
from tests.bench.scale import sized, turns
from tests.bench.startup import warm_page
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
CLASS = sized(MIXED_CLASS, [(WRONG["forgets-fives"], 0)])
TIMED = Path(__file__).with_name("timed_grade.py")


class Timed(NamedTuple):
    printed: object
    seconds: float
    marks_seconds: float = 0
    """Until the last mark was printed. The baseline has none of these figures."""
    own_seconds: float = 0
    """The solutions' own CPU time until then."""
    peak_memory: float = 0

    @property
    def floor(self):
        return self.own_seconds / cores()


def timed(root, *arguments):
    start, environment = perf_counter(), {**os.environ, "PYTHONPATH": str(root / "py")}
    command = [sys.executable, *([TIMED] if root == ROOT else ["-m", "gridlens"]), *arguments, "--json"]
    done = subprocess.run(command, capture_output=True, check=True, env=environment)
    figures = map(float, done.stderr.split()[-3:]) if root == ROOT else ()
    return Timed(json.loads(done.stdout), perf_counter() - start, *figures)


def write_class(folder, programs):
    folder.mkdir()
    for number, (ending, text) in enumerate(programs):
        (folder / f"{number:03}{ending}").write_text(text, "utf-8")
    return folder


def in_command(classes):
    def each_class(root, *options):
        return [timed(root, "grade", problem, folder, *options) for problem, folder in classes.items()]

    marks, rows, baseline = each_class(ROOT, "--students"), each_class(ROOT), each_class(checkout())
    seconds, floor = sum(each.marks_seconds for each in marks), sum(each.floor for each in marks)
    with_causes, theirs = (sum(each.seconds for each in runs) for runs in (rows, baseline))
    yield Target(f"all marks in the command: {seconds:.0f} s, over the baseline's", seconds / theirs, "<=", 0.5, 0.3)
    yield Target(f"the same over its floor of {floor:.0f} s", seconds / floor, "<=", None)
    yield Target(f"with every cause: {with_causes:.0f} s, over the baseline's", with_causes / theirs, "<=", None)

    deserved = [score for problem in classes for solution, score in CLASS if solution.problem == problem]
    scores = [score for each in marks for row in each.printed for score in row["scores"].values()]
    yield Target("marks that are not as deserved", sum(map(ne, scores, deserved)), "<=", 0)
    ours, theirs = (
        [(row["score"], row["verdict"]) for each in runs for row in each.printed] for runs in (rows, baseline)
    )
    yield Target("marks or verdicts that differ from the baseline's", sum(map(ne, ours, theirs)), "<=", 0)
    return floor


def in_page(browser, site, classes):
    """The seconds until all marks are in, and each mark."""
    results = {"seconds": 0}
    for problem, folder in classes.items():
        with warm_page(browser, site) as app:
            app.go("grade")
            app.page.locator("select:has(option[value=auto])").select_option(problem)
            names = sorted(f"{problem}/{path.name}" for path in folder.iterdir())
            archive = make_archive(folder, "zip", folder)
            start = perf_counter()
            app.page.get_by_test_id("grade-files").set_input_files(archive)
            finished = app.page.locator("main").get_by_text(f"{len(names)} of {len(names)} program")
            expect(finished).to_be_visible(timeout=1_800_000)
            results["seconds"] += perf_counter() - start
            cells = app.page.get_by_test_id("grade-table").locator("td b")
            expect(cells).to_have_count(len(names))
            results |= dict(zip(names, map(float, cells.all_inner_texts()), strict=True))
    return results


def measure(browser, server):
    with TemporaryDirectory() as folder:
        classes = {
            problem: write_class(
                Path(folder, problem),
                [(solution.path.suffix, solution.source) for solution, _ in CLASS if solution.problem == problem],
            )
            for problem in dict.fromkeys(solution.problem for solution, _ in CLASS)
        }
        floor = yield from in_command(classes)
        ours, theirs = in_turns(server, lambda site: in_page(browser, site, classes), 1)
    seconds = ours.pop("seconds")
    label = f"all marks in the page: {seconds:.0f} s, over the baseline's"
    yield Target(label, seconds / theirs["seconds"], "<=", 0.7, 0.5)
    yield Target("the same over the command's floor", seconds / floor, "<=", None)
    # The page allows more time, so a slow solution may earn more there than it deserves in the command.
    differing = [name for name in ours if ours[name] != theirs[name]]
    yield Target(f"marks in the page that differ from the baseline's: {differing}", len(differing), "<=", 0)


def second_check(_browser, _server):
    """Of the lessons' C++ solutions, begun as most contestants begin theirs."""
    for problem in sized(["rectangles", "classroom"], ["classroom"]):
        with TemporaryDirectory() as folder:
            source = Path(folder, "main.cpp")
            text = (ROOT / f"py/gridlens/grids/{problem}/solutions/accepted.cpp").read_text("utf-8")
            source.write_text(f"#include <bits/stdc++.h>\n{text}", "utf-8")
            check = ["check", problem, "--source", source, *sized([], ["--max-size", "1"])]
            rounds = [[timed(root, *check) for root in (ROOT, checkout())] for _ in range(sized(1, 0) + turns(5))]
        ours, theirs = (median(each.seconds for each in runs) for runs in zip(*rounds[-turns(5) :], strict=True))
        floor = rounds[-1][0].floor
        yield Target(f"second check of {problem}: {ours:.2f} s, over the baseline's", ours / theirs, "<=", 0.6, 0.4)
        yield Target(f"the same over its floor of {floor:.2f} s", ours / floor, "<=", None)


def growth(_browser, _server):
    programs = [(".py", f"{CHEAP[number % len(CHEAP)]}  # {number}") for number in range(240)]
    with TemporaryDirectory() as folder:
        few, many = (
            timed(ROOT, "grade", "rectangles", write_class(Path(folder, str(count)), programs[:count]))
            for count in sized((24, 240), (1, 2))
        )
    # A tenth more allows for noise.
    yield Target("time for each of 240 students, against 24", many.seconds / few.seconds / 10, "<=", 1.1)
    yield Target("memory for 240 students, against 24", many.peak_memory / few.peak_memory, "<=", 1.1)
