"""Each fault ends in the right answer or a clear message, with the user's work intact."""

import re

import pytest

from tests.e2e.driver import BOARD, CLASS, expect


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

    # The checker's files come only now, and can fail in the same ways.
    app.page.route("**/checker/**", lambda route: route.fulfill(status=404))
    app.page.route("**/index.html", lambda route: route.fulfill(body="a new release"))
    app.go("check")
    app.paste("print(1)", into="solution")
    app.page.get_by_test_id("check").click()
    expect(app.page.locator("#check")).to_contain_text(re.compile(r"checker_\S+ did not arrive.*has been updated"))
    expect(app.button("Reload the page")).to_be_visible()


def test_assets_that_went_with_a_new_release_ask_for_a_reload(visit):
    def prepare(page):
        page.route("**/*.wasm", lambda route: route.fulfill(status=404))
        page.route("**/index.html", lambda route: route.fulfill(body='<script src="./assets/index-new.js">'))

    app = visit(prepare=prepare)
    expect(app.message).to_contain_text("has been updated")
    expect(app.button("Reload the page")).to_be_visible()
    expect(app.button("Retry")).to_have_count(0)


def test_loading_it_again_keeps_the_fragment(visit, site):
    app = visit(
        f"{site}#v1.rectangles", lambda page: page.route("**/assets/*.js", lambda route: route.abort(), times=1)
    )
    app.page.route("**/python/**", lambda route: route.abort())
    expect(app.page.get_by_role("link", name="gridlens.html")).to_have_attribute("href", re.compile("#v1.rectangles$"))
    app.page.get_by_role("link", name="Load it again").click()
    expect(app.page.get_by_role("button", name="Rectangles", pressed=True)).to_be_visible()


@pytest.mark.parametrize(
    "age",
    [
        lambda page: page.add_init_script("delete window.DecompressionStream"),
        lambda page: page.route(
            "**/assets/*.js", lambda r: r.fulfill(body="new syntax!", content_type="text/javascript")
        ),
    ],
    ids=["feature", "syntax"],
)
def test_an_old_browser_is_told_so(visit, age):
    app = visit(prepare=lambda page: (age(page), page.route("**/python/**", lambda route: route.abort())))
    expect(app.page.get_by_role("alert")).to_contain_text(re.compile("too old.*Safari 16.4", re.DOTALL))
    expect(app.page.get_by_role("heading")).to_have_count(1)
    app.errors.clear()


def test_edits_that_race_with_replies_never_show_an_old_answer(app):
    app.page.evaluate("""() => {
      window.seen = [];
      const text = name => document.querySelector(name).textContent;
      const shown = () => `${text("#input .cm-line")}: ${text("[data-testid=answer]")}`;
      window.watcher = new MutationObserver(() => requestAnimationFrame(() => seen.push(shown())));
      watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
    }""")
    slow = "600\n" + ("2 " * 599 + "2\n") * 600
    for _ in range(3):
        app.paste(slow)
        app.paste("1 3\n009\n")
    app.solve(BOARD, "43/4")
    app.frame()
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
