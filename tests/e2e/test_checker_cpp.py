"""C++ in the page. What programs do is tested without a browser, in tests/unit/fronts/."""

import re

import pytest

from tests.browsers import DIST, ENGINES
from tests.e2e.driver import expect
from tests.e2e.test_engines import accepts

OVERFLOWING = """#include <stdio.h>
int main() {
  long m, n;
  scanf("%ld %ld", &m, &n);
  long product = (m << 40) * (n << 40);
  printf("%ld", product);
}"""
ENDLESS = '#include <stdio.h>\nint main() { printf("so far"); fputs("noted", stderr); for (;;); }'


def test_the_compiler_is_small_enough_for_any_static_host():
    sizes = [path.stat().st_size for path in (DIST / "cpp").rglob("*") if path.is_file()]
    assert 0 < max(sizes) <= 25e6
    assert sum(sizes) <= 40e6
    assert "LLVM" in (DIST / "licenses.txt").read_text("utf-8")


def test_from_a_failed_download_to_a_faulty_line(visit):
    """These share a test because starting the compiler is most of their cost."""
    asked = []
    app = visit(prepare=lambda page: page.on("request", lambda request: asked.append(request.url)))
    page, report = app.page, app.page.get_by_test_id("report")
    marked = page.locator("#solution .cm-faulty-line")
    app.go("check")
    app.paste(OVERFLOWING, into="solution")
    expect(report).to_contain_text(re.compile(r"downloads a compiler of \d\d MB"))
    assert not [address for address in asked if "/cpp/" in address]

    held = []
    page.route("**/stdc++.pch*", lambda route: held.append(route))
    page.get_by_test_id("check").click()
    expect(report).to_contain_text(re.compile(r"Downloading the compiler, \d\d MB"))
    expect(report.get_by_role("progressbar")).to_have_attribute("value", re.compile(r"^0\.\d"))
    held[0].abort()
    expect(report).to_contain_text("did not arrive")
    page.unroute_all()

    page.get_by_test_id("check").click()
    expect(report).to_contain_text("this multiplication overflows long long.", timeout=300_000)
    expect(app.verdict).to_have_text("Wrong answer")
    expect(marked).to_contain_text("long product")
    app.switch("Hide").last.check()
    expect(report).not_to_contain_text("overflows")
    expect(marked).to_have_count(0)

    expect(app.check("#include <cstdio>\nint main() { oops; }", "Compile error")).to_contain_text("undeclared")
    expect(marked).to_contain_text("oops")

    app.paste(ENDLESS, into="solution")
    app.unfold("Settings")
    app.enter(page.get_by_label("Time limit"), "1")
    page.get_by_test_id("run").click()
    expect(page.get_by_test_id("run-stdout")).to_have_text("so far")
    expect(page.get_by_test_id("run-stderr")).to_have_text("noted")


@pytest.mark.parametrize("name", ENGINES[1:])
def test_the_other_engines_compile_and_run(tabs, site, name):
    tab = tabs[name]
    tab.open(site)
    accepts(tab, '#include <iostream>\nint main() { int m, n; std::cin >> m >> n; std::cout << m << n << "/" << m; }')


def test_the_single_file_says_that_it_has_no_compiler(visit):
    app = visit((DIST / "gridlens.html").as_uri())
    report = app.check(ENDLESS, "Not judged")
    expect(report).to_contain_text(re.compile("has no compiler.*--source solution.c", re.DOTALL))
