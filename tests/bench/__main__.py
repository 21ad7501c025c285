"""The benchmark. docs/performance.md gives its method."""

import platform
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.bench import page, solvers
from tests.browsers import launch, serving

parser = ArgumentParser(prog="npm run bench --")
parser.add_argument("--quick", action="store_true", help="solvers at full size on random values only")
parser.add_argument("--only", choices=["solvers", "page"])
options = parser.parse_args()

with (
    sync_playwright() as playwright,
    launch(playwright) as browser,
    serving() as server,
    TemporaryDirectory() as folder,
):
    print(f"CPython {platform.python_version()}, Chromium {browser.version}, {platform.machine()}\n")
    targets = []
    if options.only != "page":
        targets += solvers.measure(solvers.Bench(browser, server.origin, Path(folder)), options.quick)
    if options.only != "solvers":
        targets += page.measure(browser, server)
print("\n| Measure | Result | Required | Aim |\n| --- | --- | --- | --- |", *targets, sep="\n")
