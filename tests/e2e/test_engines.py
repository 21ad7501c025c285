"""The main jobs, in Chromium, Firefox and WebKit alike."""

from base64 import b64decode
from fractions import Fraction
from functools import cache
from io import BytesIO
from itertools import combinations
from math import comb

import pytest
from PIL import Image

from tests.browsers import DIST, ENGINES, serving
from tests.e2e.driver import MARK, PAGE_ERRORS
from tests.e2e.tabs import PASTE, until
from tests.e2e.test_fixing import SLIP

PRESS = """name => {
  const buttons = [...document.querySelectorAll("button")].filter(each => each.ariaDisabled !== "true");
  const button = buttons.findLast(each => each.checkVisibility() && each.innerText.trim() === name);
  button?.click();
  return Boolean(button);
}"""
SHOWS = "([id, text]) => document.querySelector(`[data-testid=${id}]`)?.innerText === text"
PICTURE = """() => {
  const board = document.querySelector("[data-testid=board]");
  return [board.toDataURL(), board.width / board.clientWidth, board.dataset.frame.split(" ").map(Number)];
}"""
LISTEN = """() => {
  window.heard = [];
  window.channel = new BroadcastChannel("probe");
  channel.onmessage = ({ data }) => heard.push(data);
}"""
LIMIT_SIZE = """size => {
  const field = document.querySelector("[placeholder='no limit']");
  field.value = size;
  return field.dispatchEvent(new Event("input"));
}"""
SWAP = (40, 50), (150, 121)

# Prints the opening sample's answer if it reaches nothing. Whatever it sends goes to the test's own two servers.
PROBE = """import js

def request(address):
    call = js.XMLHttpRequest.new()
    call.open("GET", address, False)
    call.send()

def request_from_worker(address):
    # In a busy Firefox, a worker's `new Worker` sometimes never returns, even on a page that has nothing else.
    if "Firefox" not in js.navigator.userAgent:
        js.Worker.new(f"data:text/javascript,fetch('{{address}}', {{{{mode: 'no-cors'}}}}).catch(Boolean)")

for origin in {origins!r}:
    address = origin + "/probe"
    fetch = js.WorkerGlobalScope.prototype.fetch
    for send in (
        lambda: request(address),
        lambda: fetch.call(js.self, address, js.JSON.parse('{{"mode": "no-cors"}}')).catch(js.Boolean),
        lambda: js.EventSource.new(address),
        lambda: js.WebSocket.new(address.replace("http", "ws")),
        lambda: request_from_worker(address),
        lambda: js.BroadcastChannel.new("probe").postMessage(1),
    ):
        try:
            send()
        except Exception:
            pass

reached = []
for name, reach in dict(
    database=lambda: js.indexedDB.open("gridlens"),
    storage=lambda: js.localStorage,
    page=lambda: js.document,
    parent=lambda: js.parent,
    script=lambda: js.eval("1"),
).items():
    try:
        reach()
        reached.append(name)
    except Exception:
        pass
print("34/3" if js.origin == "null" and not reached else (js.origin, reached))
"""


@pytest.fixture(params=ENGINES)
def tab(request, tabs):
    return tabs[request.param]


def solve(tab, text, answer):
    tab.wait_for(PASTE, ["input", text])
    tab.wait_for(SHOWS, ["answer", answer])


def accepts(tab, source):
    tab.wait_for(PRESS, "Check")
    tab.wait_for(PASTE, ["solution", source])
    tab.wait_for(PRESS, "Solve's grid")
    tab.wait_for(PRESS, "Run")
    ending = tab.wait_for("() => document.querySelector('[data-testid=run-ending] b')?.innerText")
    assert ending == "Right", tab.evaluate("() => document.body.innerText")


def colours_near(tab, *cells):
    """For each cell, the canvas's colours within some pixels of it, the commonest first."""
    address, scale, (left, top, width, height) = tab.evaluate(PICTURE)
    picture = Image.open(BytesIO(b64decode(address.partition(",")[2]))).convert("RGB")
    middles = [((left + (column + 0.5) * width) * scale, (top + (row + 0.5) * height) * scale) for row, column in cells]
    patches = [picture.crop((x - 15, y - 15, x + 15, y + 15)) for x, y in middles]
    return [[colour for _, colour in sorted(patch.getcolors(999), reverse=True)] for patch in patches]


@cache
def halved_board():
    """Ones on the left and fives on the right. A rectangle's counts are its height times those of one row."""
    heights = sum((1001 - height) * height**2 for height in range(1, 1001))
    row_scores = sum(
        (min(right, 500) - min(left, 500)) ** 2 + 5 * (max(right, 500) - max(left, 500)) ** 2
        for left, right in combinations(range(1001), 2)
    )
    answer = Fraction(heights * row_scores, comb(1001, 2) ** 2)
    return "1000\n" + ("1 " * 500 + "5 " * 499 + "5\n") * 1000, f"{answer.numerator}/{answer.denominator}"


def spoilt_checkerboard():
    """Swapping the two seats back mends eight pairs of neighbours, each worth 9/4 twice over."""
    rows = ("".join("09"[(row + column + ((row, column) in SWAP)) % 2] for column in range(200)) for row in range(200))
    return "200 200\n" + "\n".join(rows) + "\n", "36"


def draws_at_full_size(tab):
    def shows_halves():
        top_left, bottom_left, top_right, bottom_right = (
            colours[0] for colours in colours_near(tab, (60, 440), (940, 60), (60, 560), (940, 940))
        )
        return top_left == bottom_left != top_right == bottom_right

    tab.wait_for(PRESS, "Solve")
    solve(tab, *halved_board())
    until(shows_halves)
    solve(tab, *spoilt_checkerboard())
    until(lambda: [MARK in colours for colours in colours_near(tab, *SWAP, (150, 30))] == [True, True, False])


def test_the_site_checks_in_isolation_and_solves_at_full_size(tab):
    """These share a test because starting Python is most of their cost."""
    with serving(DIST, allows_any_origin=True) as own, serving(DIST, allows_any_origin=True) as other:
        tab.open(own.origin)
        tab.evaluate(LISTEN)
        accepts(tab, PROBE.format(origins=[own.origin, other.origin]))
        draws_at_full_size(tab)

        assert tab.evaluate("() => heard") == []
        for server in (own, other):
            # Each server does hear from a client that no policy holds back.
            tab.open(f"{server.origin}/licenses.txt")
            assert "/licenses.txt" in server.requests
            assert "/probe" not in server.requests
        assets = [path for path in own.requests if path.startswith(("/python/", "/checker/"))]
        assert len(assets) == len(set(assets)) > 0


def test_an_uncaught_error_is_heard(tab, tmp_path):
    (tmp_path / "index.html").symlink_to(DIST / "index.html")
    (tmp_path / "faulty.js").write_text("Promise.reject(new Error('refused')); reportError(new Error('caught')); oops")
    with serving(tmp_path) as server:
        tab.open(server.origin)
        tab.evaluate("() => document.body.append(Object.assign(document.createElement('script'), {src: 'faulty.js'}))")
        tab.wait_for("() => uncaughtErrors.length === 3")
        tab.leave()
    assert [word for word in ("refused", "caught", "oops") if word not in " ".join(PAGE_ERRORS)] == []
    PAGE_ERRORS.clear()


@pytest.mark.parametrize("tab", ["webkit"], indirect=True)
def test_a_fix_is_found_and_applied(tab, site):
    """test_fixing.py goes through it in Chromium."""
    tab.open(f"{site}#v1.classroom/check")
    tab.wait_for(PASTE, ["solution", SLIP])
    tab.wait_for(LIMIT_SIZE, "3")
    tab.wait_for("() => document.body.dataset.python === 'ready'")
    for name in ("Check", "Find a fix", "Show the change", "Apply it"):
        tab.wait_for(PRESS, name)
    tab.wait_for(SHOWS, ["verdict", "Accepted up to 3\u00a0×\u00a03"])


@pytest.mark.parametrize("tab", ["chromium", "webkit"], indirect=True)
def test_the_single_file_solves_and_checks(tab):
    """Playwright relaxes Firefox's rules for files, so a run there would prove little."""
    tab.open((DIST / "gridlens.html").as_uri())
    solve(tab, "1 3\n009\n", "27/2")
    accepts(tab, "import js; assert js.origin == 'null'; input(); print(f'{3 * int(input())}/2')")
