"""How soon a wrong C++ solution has its shrunk verdict, once the compiler is loaded."""

from statistics import median
from time import perf_counter

from playwright.sync_api import expect

from tests.bench.targets import Target
from tests.corpus import WRONG
from tests.e2e.driver import App

CHECKS = 3
PATIENCE_MS = 180_000


def _seconds_to_verdict(app, source):
    app.paste(source, into="solution")
    start = perf_counter()
    app.page.get_by_test_id("check").click()
    app.page.wait_for_function(
        "() => document.querySelector('[data-testid=verdict]').textContent", timeout=PATIENCE_MS, polling=20
    )
    seconds = perf_counter() - start
    expect(app.verdict).to_have_text("Wrong answer")
    expect(app.page.locator(".report")).to_contain_text("Shrinking finished")
    expect(app.page.get_by_text("Looking for a faulty line")).to_have_count(0, timeout=PATIENCE_MS)
    return seconds


def measure(browser, server):
    source = "#include <bits/stdc++.h>\n" + WRONG["no-vertical-pairs"].source
    with browser.new_context() as context:
        app = App(context.new_page())
        app.page.goto(f"{server.origin}/dist/#v1.classroom")
        app.go("check")
        # The comment makes each source a new one, which has to be compiled.
        first, *later = [_seconds_to_verdict(app, f"{source}// {turn}") for turn in range(1 + CHECKS)]
    yield Target("first C++ check, with the compiler from localhost, s", first, "<=", None)
    yield Target("wrong C++ solution's shrunk verdict, compiler loaded, s", median(later), "<=", 6, 3)
