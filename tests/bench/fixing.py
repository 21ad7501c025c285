"""How often the command finds a fix for a student's wrong solution, and how soon. docs/fixing.md gives the method."""

import os
import re
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from playwright.sync_api import expect

from gridlens.fixing import find_fix
from gridlens.grids.adapter import GridAdapter
from gridlens.grids.classroom import definition as classroom
from gridlens.grids.grid import Grid
from gridlens.grids.rectangles import definition as rectangles
from gridlens.grids.registry import PROBLEMS
from gridlens.judge import checking
from gridlens.judge.rules import Rules
from gridlens.judge.submission import Submission
from gridlens.running import Pool, can_confine, cores, read_source
from tests.bench.scale import sized
from tests.bench.startup import warm_page
from tests.bench.targets import Target
from tests.bench.waits import TITLES, keep_tiny, seconds_until

FOLDER = Path(__file__).parents[1] / "corpus/students"
STUDENTS = sized(sorted(FOLDER.glob("untuned/*_[0-9][0-9].*")), [FOLDER / "rectangles_01.py"])
MAX_SIZE = sized(None, 3)
BRUTE_FORCES = {"classroom": classroom.brute_force, "rectangles": rectangles.brute_force}
OTHER_SEED, DEFINED_GRIDS = 77, sized(40, 2)


def _timed(judging):
    """With the CPU time of all its processes, which other work on the computer does not disturb."""
    start = sum(os.times()[:4])
    with Pool(cores(), can_confine()) as pool:
        conclusion = pool.drive(judging, lambda _: None)
    return conclusion, sum(os.times()[:4]) - start


def _agrees_with_the_definition(source, rules):
    problem, rng = PROBLEMS[rules.problem.name], Random(source.text)
    submission = Submission(source, rules)
    yield from submission.build()
    for _ in range(DEFINED_GRIDS):
        rows = rng.randint(1, 5)
        columns = rows if problem.square else rng.randint(1, 4)
        values = rng.sample(problem.values, rng.randint(2, len(problem.values)))
        grid = Grid(rows, columns, bytes(rng.choices(values, k=rows * columns)))
        run = yield from submission.run(rules.problem.case_of_grid(grid), "testing")
        if not (run.passed and run.comparison.meaning.value == BRUTE_FORCES[problem.name](grid)):
            return False
    return True


def _try(path):
    """Whether a fix was found, whether it is true, and its wait over that for Accepted."""
    source, problem = read_source(path), GridAdapter(PROBLEMS[path.name.partition("_")[0]], max_size=MAX_SIZE)
    rules = Rules(problem, width=cores(), clock=process_time)
    report, _ = _timed(checking.check(Submission(source, rules)))
    (fix, text, _), seconds = _timed(find_fix(source, rules, report))
    print(f"{path.name}: {report.name}, {report.hint and report.hint.id}. {seconds:.1f} s. {text}", flush=True)
    if not fix:
        return False, True, None
    fixed = source._replace(text=fix.source)
    other_tests = GridAdapter(PROBLEMS[rules.problem.name], max_size=MAX_SIZE, seed=OTHER_SEED)
    again, accepting = _timed(checking.check(Submission(fixed, rules._replace(problem=other_tests))))
    is_true = again.verdict == "accepted" and _timed(_agrees_with_the_definition(fixed, rules))[0]
    print(f"    {', '.join(fix.kinds)}. {'Accepted' if is_true else 'FALSE'} in {accepting:.1f} s.")
    print(*(f"    {sign} {line.strip()}" for sign, _, line in fix.difference if sign != " "), sep="\n", flush=True)
    return True, is_true, seconds / accepting


def in_command(_browser, _server):
    found, true, ratios = zip(*map(_try, STUDENTS), strict=True)
    yield Target(f"fixed, % of {len(STUDENTS)}", 100 * sum(found) / len(STUDENTS), ">=", 60, 70)
    yield Target("false fixes", true.count(False), "<=", 0)
    yield Target(
        "wait for a fix over Accepted's, median", median(filter(None, ratios)) if any(found) else None, "<=", 3, 1
    )


def in_page(browser, server):
    """The wait, for every third solution. Applying a fix checks it, which gives the wait for Accepted."""
    ratios = []
    for path in STUDENTS[::3]:
        with warm_page(browser, f"{server.origin}/dist/") as app:
            app.press(TITLES[path.name.partition("_")[0]])
            app.go("check")
            keep_tiny(app)
            app.check(path.read_text("utf-8"), re.compile(r"\w"))
            expect(app.page.locator("#check").get_by_role("button", name="Stop")).to_be_disabled(timeout=180_000)
            if not app.button("Find a fix").count():
                continue
            seconds = seconds_until(app, "button", "Find a fix", "finding")
            print(f"{path.name}: {seconds:.1f} s. {app.page.locator('[data-testid=fix] > p').inner_text()}", flush=True)
            if app.button("Show the change").count():
                app.press("Show the change")
                ratios.append(seconds / seconds_until(app, "button", "Apply it", "accepted"))
    yield Target(f"wait for a fix over Accepted's in the page, median of {len(ratios)}", median(ratios), "<=", 3, 1)
