"""The benchmark. docs/performance.md gives its method."""

import platform
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.bench import fixing, grading, own, solvers, startup, tasks, waits
from tests.browsers import launch, serving


def measure_solvers(browser, server):
    with TemporaryDirectory() as folder:
        yield from solvers.measure(solvers.Bench(browser, server.origin, Path(folder)), options.quick)


PARTS = {
    "solvers": measure_solvers,
    "startup": startup.measure,
    "tasks": tasks.measure,
    "accepted": waits.accepted,
    "wrong": waits.wrong,
    "grading": grading.measure,
    "fixing": fixing.in_page,
    "own": own.measure,
    "own-page": waits.own_problem,
    "shares": waits.shares,
}

parser = ArgumentParser(prog="npm run bench --")
parser.add_argument("--quick", action="store_true", help="solvers at full size on random values only")
parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS, help="run these parts alone")
options = parser.parse_args()

with sync_playwright() as playwright, launch(playwright) as browser, serving() as server:
    print(f"CPython {platform.python_version()}, Chromium {browser.version}, {platform.machine()}\n")
    for part in options.only:
        print(
            "\n| Measure | Result | Required | Aim |\n| --- | --- | --- | --- |",
            *PARTS[part](browser, server),
            sep="\n",
        )
