import pytest
from playwright.sync_api import expect

from tests.browsers import FIREFOX, launch, serving
from tests.e2e.driver import CLASS, App

# Patience, not a measure of speed: the benchmark does that.
expect.set_options(timeout=45_000)
DESK = {"width": 1400, "height": 900}
RESET = """() => {
  document.querySelector("#checker").hidden = true;
  for (const box of document.querySelectorAll("#answer-switches input:checked")) box.click();
  for (const problem of document.querySelectorAll("#problems button")) {
    problem.click();
    document.querySelector("#samples button").click();
    document.querySelector("#views button").click();
  }
}"""


def pytest_generate_tests(metafunc):
    if FIREFOX and metafunc.definition.get_closest_marker("main"):
        metafunc.parametrize("engine", ["chromium", "firefox"])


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
            self[name] = launch(playwright, name)
            return self[name]

    started = Started()
    yield started
    for browser in started.values():
        browser.close()


@pytest.fixture
def visit(browsers, engine, site):
    """Opens the page in a new profile, or in a new tab `beside` another. An uncaught error fails the test."""
    contexts, apps = [], []

    def visit(address=site, prepare=None, beside=None, **options):
        if not beside:
            contexts.append(browsers[engine].new_context(**{"viewport": DESK, **options}))
        page = (beside.page.context if beside else contexts[-1]).new_page()
        apps.append(App(page))
        if prepare:
            prepare(page)
        page.goto(address)
        return apps[-1]

    yield visit
    for context in contexts:
        context.close()
    assert [error for app in apps for error in app.errors] == []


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
    app.errors.clear()
    expect(app.board).to_be_visible()
    app.page.evaluate(RESET)
    app.solve(CLASS, "34/3")
    yield app
    assert app.errors == []
