"""The benchmark. docs/performance.md gives its method."""

import platform
from argparse import ArgumentParser

from playwright.sync_api import sync_playwright

from tests.bench import solvers
from tests.bench.parts import PARTS
from tests.browsers import launch, serving

parser = ArgumentParser(prog="npm run bench --")
parser.add_argument("--quick", action="store_true", help="solvers at full size on random values only")
parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS, help="run these parts alone")
options = parser.parse_args()
if options.quick:
    PARTS["solvers"] = solvers.measure_quickly

with sync_playwright() as playwright, launch(playwright) as browser, serving() as server:
    print(f"CPython {platform.python_version()}, Chromium {browser.version}, {platform.machine()}\n")
    for part in options.only:
        targets = list(PARTS[part](browser, server))
        print("\n| Measure | Result | Required | Aim |\n| --- | --- | --- | --- |", *targets, sep="\n", flush=True)
