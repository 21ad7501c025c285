"""How long a person waits in the page, beside the baseline."""

from statistics import median
from time import perf_counter

from playwright.sync_api import expect

from tests.bench.baseline import in_turns
from tests.bench.scale import IS_TINY, sized, turns
from tests.bench.startup import warm_page
from tests.bench.targets import Target
from tests.browsers import ROOT
from tests.corpus import WRONG
from tests.grids import contest_text, seeded_grid

TITLES = {"rectangles": "Rectangles", "classroom": "Classroom"}
WRONG_SOLUTIONS = {
    "Python": WRONG["neighbours-as-apart"].source,
    "C++": "#include <bits/stdc++.h>\n" + WRONG["no-vertical-pairs"].source,
}
COMMENTS = {"Python": "#", "C++": "//"}
TURNS = 5
# A fifth more allows for noise.
NO_SLOWER = 1.2
# For the problem that the page's two editors start with. It forgets that every number may be negative.
WRONG_LARGEST_SUM = """input()
best = here = 0
for x in map(int, input().split()):
    here = max(here + x, x)
    best = max(best, here)
print(best)
"""

# Timed inside the page, from the click until `isOver` holds.
WAIT = """async ([selector, isOver]) => {
  const find = (selector) => document.querySelector(selector);
  const tests = {
    verdict: () => find("[data-testid=verdict]").textContent,
    accepted: () => find("[data-testid=verdict]").textContent.startsWith("Accepted"),
    finding: () => find("[data-testid=fix]"),
    idle: () => find("[data-testid=run]").ariaDisabled === "false",
    shares: () => /by value\\s*1/.test(find("#view").textContent)
      && /Share.*\\d/s.test(find("[data-testid=legend], #legend").textContent) && !find("#solve progress"),
  };
  const start = performance.now();
  [...document.querySelectorAll(selector[0])].find((each) => each.textContent === selector[1]).click();
  do {
    await new Promise((resolve) => setTimeout(resolve, 2));
    if (performance.now() - start > 300_000) throw new Error(`never ${isOver}`);
  } while (!tests[isOver]());
  return (performance.now() - start) / 1000;
}"""


def seconds_until(app, selector, label, until):
    return app.page.evaluate(WAIT, [[selector, label], until])


def keep_tiny(app):
    if IS_TINY:
        app.unfold("Settings")
        app.enter(app.page.get_by_label("Maximum size"), 2)


def _check(app, source, verdict):
    app.paste(source, into="solution")
    seconds = seconds_until(app, "[data-testid=check]", "Check", "verdict")
    expect(app.verdict).to_contain_text(verdict)
    expect(app.page.locator("#check").get_by_role("button", name="Stop")).to_be_disabled(timeout=180_000)
    expect(app.page.get_by_text("Looking for a faulty line")).to_have_count(0, timeout=180_000)
    return seconds


def _first_check(app, source, verdict):
    """With the checker's download, and the start of its workers."""
    start = perf_counter()
    app.go("check")
    keep_tiny(app)
    app.paste(source, into="solution")
    return perf_counter() - start + _check(app, source, verdict)


def _accepted(browser, site):
    seconds = {}
    for problem, title in list(TITLES.items())[: sized(None, 1)]:
        with warm_page(browser, site) as app:
            app.press(title)
            source = (ROOT / f"py/gridlens/grids/{problem}/solutions/accepted.py").read_text("utf-8")
            seconds[f"Accepted, {problem} in Python"] = _first_check(app, source, "Accepted")
    return seconds


def _wrong(browser, site):
    seconds = {}
    for language, source in list(WRONG_SOLUTIONS.items())[: sized(None, 1)]:
        with warm_page(browser, site) as app:
            seconds[f"first wrong answer, {language}"] = _first_check(app, source, "Wrong answer")
            # A comment makes it a new source, which has to be compiled.
            later = f"{source}{COMMENTS[language]} again"
            seconds[f"next wrong answer, {language}"] = _check(app, later, "Wrong answer")
            runs = [seconds_until(app, "[data-testid=run]", "Run", "idle") for _ in range(turns(TURNS))]
            seconds[f"Run, {language}"] = median(runs)
    return seconds


def _shares(browser, site):
    with warm_page(browser, site) as app:
        app.solve(contest_text("rectangles", seeded_grid("rectangles", *sized((1000, 1000), (4, 4)))))
        app.page.wait_for_timeout(sized(2500, 0))
        return {"Shares at 1000 x 1000": seconds_until(app, "[role=tab]", "Shares", "shares")}


def own_problem(browser, server):
    def waits(source, choice):
        """A check on the third problem warms the page, and leaves no counterexample or answers for this one."""
        with warm_page(browser, f"{server.origin}/dist/") as app:
            if not IS_TINY:
                app.press("Rectangles")
                _first_check(app, "print(0)", "Wrong answer")
            app.press(choice)
            app.go("check")
            return _check(app, source, "Wrong answer")

    rounds = [
        (waits(WRONG_LARGEST_SUM, "Your problem"), waits(WRONG_SOLUTIONS["Python"], "Classroom"))
        for _ in range(turns(TURNS))
    ]
    own, built_in = map(median, zip(*rounds, strict=True))
    yield Target(
        f"An own problem's shrunk input: {own:.2f} s, over a built-in's {built_in:.2f} s", own / built_in, "<=", 3
    )


def _beside_the_baseline(part):
    def measure(browser, server):
        ours, theirs = in_turns(server, lambda site: part(browser, site), TURNS)
        for name, seconds in ours.items():
            label = f"{name}: {seconds:.3g} s, over the baseline's {theirs[name]:.3g} s"
            yield Target(label, seconds / theirs[name], "<=", NO_SLOWER)

    return measure


accepted = _beside_the_baseline(_accepted)
wrong = _beside_the_baseline(_wrong)
shares = _beside_the_baseline(_shares)
