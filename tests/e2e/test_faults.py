"""Each fault ends in the right answer or a clear message, with the user's work intact."""

import pytest
from playwright.sync_api import expect

from tests.e2e.driver import BOARD, CLASS

# Ends the worker just after a request has been handed to it, as often as `window.deaths` says.
MORTAL_WORKERS = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  post.call(this, message, ...rest);
  if (message.path?.[0] !== "begin" || !(window.deaths-- > 0)) return;
  this.terminate();
  if (window.isLoud) this.dispatchEvent(new ErrorEvent("error", { message: "out of memory" }));
};"""


def test_a_missing_cut_or_corrupt_asset_offers_a_retry(visit):
    def altered(change):
        return lambda route: route.fulfill(body=change(route.fetch().body()))

    faults = [lambda route: route.fulfill(status=404), altered(lambda body: body[:100_000])]
    faults.append(altered(lambda body: bytes(len(body))))
    app = visit(prepare=lambda page: page.route("**/*.wasm", lambda r: faults.pop(0)(r) if faults else r.continue_()))
    expect(app.message).to_contain_text("pyodide.asm.wasm did not arrive (HTTP 404)")
    app.paste(BOARD)
    for words in ("100000 of its", "WebAssembly"):
        app.press("Retry")
        expect(app.message).to_contain_text(words)
    app.expect_text(BOARD)
    app.press("Retry")
    expect(app.answer).to_have_text("43/4")
    expect(app.message).to_be_empty()


def test_a_stalled_download_says_so(visit):
    def prepare(page):
        page.clock.install()
        page.route("**/*.wasm", lambda route: None)

    app = visit(prepare=prepare)
    expect(app.answer).to_have_text("34/3")
    app.page.clock.run_for(60_000)
    expect(app.message).to_contain_text("stalled")
    expect(app.button("Retry")).to_be_visible()


def test_the_worker_dies_in_mid_solve(visit):
    def prepare(page):
        page.clock.install()
        page.add_init_script(MORTAL_WORKERS)

    app = visit(prepare=prepare)
    expect(app.page.locator("body")).to_have_attribute("data-python", "ready")
    app.page.evaluate("window.deaths = 1")
    app.paste(BOARD)
    while app.page.evaluate("window.deaths"):
        app.frame()
    app.page.clock.fast_forward(11_000)
    expect(app.answer).to_have_text("43/4")

    app.page.evaluate("window.deaths = 2; window.isLoud = true")
    app.paste(CLASS)
    expect(app.message).to_contain_text("Python stopped (out of memory)")
    app.expect_text(CLASS)
    app.press("Retry")
    expect(app.answer).to_have_text("34/3")


@pytest.mark.main
def test_edits_that_race_with_replies_never_show_an_old_answer(app):
    app.page.evaluate("""() => {
      window.seen = [];
      const text = name => document.querySelector(name).textContent;
      window.watcher = new MutationObserver(() => seen.push(`${text("#input .cm-line")}: ${text("#answer")}`));
      watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
    }""")
    slow = "600\n" + ("2 " * 599 + "2\n") * 600
    for _ in range(3):
        app.paste(slow)
        app.paste("1 3\n009\n")
    app.solve(BOARD, "43/4")
    seen = set(app.page.evaluate("watcher.disconnect(), seen"))
    right = {"3 4: 34/3", f"600: {2 * (601 * 602) ** 2 // 4}/9", "1 3: 27/2", "3: 43/4"}
    assert {pair for pair in seen if not pair.endswith(": ")} <= right
    assert "3: 43/4" in seen


def test_html_stays_text(app):
    app.solve('&lt;img src=x id=intruder&gt;\n<img src=x id=intruder onerror="document.title = 1">\n1\n3', "3/1")
    expect(app.message).to_contain_text("<img src=x id=intruder>")
    expect(app.page.locator("#intruder")).to_have_count(0)


def test_millions_of_lines_are_refused_and_the_input_stays(app):
    app.paste("\n" * 3_000_000)
    expect(app.message).to_contain_text("over the limit of 200000 lines")
    app.expect_text(CLASS)
