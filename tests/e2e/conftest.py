from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browsers import ENGINES, launch, program, serving
from tests.e2e.driver import CLASS, PAGE_ERRORS, App
from tests.e2e.tabs import playwright_tab, webkitgtk_tab

# Patience, not a measure of speed: the benchmark does that.
expect.set_options(timeout=45_000)
DESK = {"width": 1400, "height": 900}
# Optimising Python's and Clang's WebAssembly at each visit would take longer than it saves.
UNOPTIMISED = {
    "chromium": {"args": ["--js-flags=--liftoff-only"]},
    "firefox": {"firefox_user_prefs": {"javascript.options.wasm_optimizingjit": False}},
}
# Each step waits for the page to draw what the last one changed.
RESET = """async () => {
  async function press(selector, limit) {
    for (const control of [...document.querySelectorAll(selector)].slice(0, limit)) control.click();
    await new Promise(resolve => setTimeout(resolve));
  }
  await press("[data-testid=open-solve]");
  await press("header [aria-expanded=true], #solve [role=switch]:checked, #solve [role=switch][aria-checked=true]");
  for (const problem of document.querySelectorAll("nav[aria-label=Problem] button:not([data-testid])")) {
    problem.click();
    await new Promise(resolve => setTimeout(resolve));
    await press("#solve [aria-label=Samples] button", 1);
    await press("#solve [role=tab]", 1);
  }
}"""


def pytest_generate_tests(metafunc):
    """Playwright drives WebKit only as its own download. test_engines.py also runs in WebKitGTK."""
    if metafunc.definition.get_closest_marker("main"):
        driven = [name for name in ENGINES if program(name) and (name != "webkit" or program(name) == "playwright")]
        metafunc.parametrize("engine", driven)


@pytest.fixture(autouse=True)
def no_page_errors():
    """An exception, a rejection that nothing handles, or what a boundary caught, in any page of any fixture."""
    yield
    errors = PAGE_ERRORS.copy()
    PAGE_ERRORS.clear()
    assert errors == []


@pytest.fixture
def engine():
    return "chromium"


@pytest.fixture(scope="session")
def site():
    with serving() as server:
        yield f"{server.origin}/dist/"


@pytest.fixture(scope="session")
def browsers(playwright):
    class Started(dict):
        def __missing__(self, name):
            self[name] = launch(playwright, name, **UNOPTIMISED.get(name, {}))
            return self[name]

    started = Started()
    yield started
    for browser in started.values():
        browser.close()


@pytest.fixture
def visit(browsers, engine, site):
    """Opens the page in a new profile, or in a new tab `beside` another."""
    contexts = []

    def visit(address=site, prepare=None, beside=None, **options):
        if not beside:
            contexts.append(browsers[engine].new_context(**{"viewport": DESK, **options}))
        page = (beside.page.context if beside else contexts[-1]).new_page()
        app = App(page)
        if prepare:
            prepare(page)
        page.goto(address)
        return app

    yield visit
    for context in contexts:
        context.close()


@pytest.fixture(scope="session")
def warm_pages():
    return {}


@pytest.fixture
def app(browsers, engine, site, warm_pages):
    """A page whose Python is already running, showing the classroom sample. Tests share it, for speed."""
    if engine not in warm_pages:
        page = browsers[engine].new_context(viewport=DESK, reduced_motion="reduce").new_page()
        warm_pages[engine] = App(page)
        page.goto(site)
    app = warm_pages[engine]
    app.page.bring_to_front()
    if app.page.viewport_size != DESK:
        app.page.set_viewport_size(DESK)
    expect(app.page.get_by_test_id("open-solve")).to_be_visible()
    app.page.evaluate(RESET)
    app.solve(CLASS, "34/3")
    yield app
    app.settle()


@pytest.fixture(scope="session")
def opened_tabs(browsers):
    """One plain tab in each engine, WebKitGTK included."""

    class Opened(dict):
        def __missing__(self, name):
            if not program(name):
                pytest.skip(f"{name} was not found")
            is_gtk = name == "webkit" and program(name) != "playwright"
            tab = webkitgtk_tab(program(name), DESK) if is_gtk else playwright_tab(browsers[name], DESK)
            self[name] = stack.enter_context(tab)
            return self[name]

    with ExitStack() as stack:
        yield Opened()


@pytest.fixture
def tabs(opened_tabs):
    """Each is left blank afterwards, so that no page runs on into the next test."""
    yield opened_tabs
    for tab in opened_tabs.values():
        tab.leave()
