import json
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browsers import serving
from tests.e2e.driver import BOARD, CLASS
from tests.solutions import RIGHT, WRONG

ONCE = "Run on the current grid"

# Each is right for a board of one cell.
IDIOMS = [
    "print(open(0).read().split()[1] + '/1')",
    "import os; os.write(1, os.read(0, os.fstat(0).st_size).split()[1] + b'/1'); os.close(1)",
    "import sys; sys.stdout.buffer.write(sys.stdin.buffer.read().split()[1] + b'/1'); sys.stdout.flush()",
    "import sys; assert sys.stdin.mode == 'r'; input(); out = open(1, 'w'); out.write(input() + '/1')",
    "import atexit; input(); atexit.register(print, input() + '/1'); exit()",
    "import os; input(); print(input() + '/1', flush=True); os._exit(0)",
    """import functools, resource, sys, threading
resource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY, -1))
sys.setrecursionlimit(10**6)
threading.stack_size(2**26)
depth = functools.cache(lambda n: n and depth(n - 1) + 1)
thread = threading.Thread(target=lambda: input() and print(f"{input()}/{depth(20000) // 20000}"))
thread.start()
thread.join()""",
    "import builtins; assert not hasattr(builtins, 'seen'); builtins.seen = input(); print(input() + '/1'); len = 0",
]


@pytest.fixture
def checker(app):
    app.page.get_by_test_id("open-check").click()
    expect(app.page.locator("#solution .cm-content")).to_be_focused()
    app.enter(app.page.get_by_label("Time limit"), "60")
    app.enter(app.page.get_by_label("Maximum size"), "")
    return app


@pytest.mark.main
def test_a_wrong_solution_gets_a_tiny_grid_that_opens_on_the_canvas(checker):
    report = checker.check(WRONG["neighbours-as-apart"].source, "Wrong answer")
    expect(report).to_contain_text("treating neighbours as if they sat apart")
    expect(report.locator("pre")).to_have_text(["3/2", "0"])
    expect(report.get_by_role("img", name="1 × 3")).to_be_visible()
    checker.press("Open on the canvas")
    checker.expect_text("1 3\n001\n")
    expect(checker.answer).to_have_text("3/2")
    checker.keys("ControlOrMeta+Z")
    checker.expect_text(CLASS)
    assert "import" not in checker.page.url


@pytest.mark.main
def test_a_right_solution_is_accepted(checker):
    checker.enter(checker.page.get_by_label("Maximum size"), "40")
    report = checker.check(RIGHT["classroom-in-a-thread"].source, "Accepted")
    expect(checker.verdict).to_have_text(re.compile(r"Accepted: 1\d\d tests"))
    expect(report).to_contain_text("Skipped 10 tests")


@pytest.mark.parametrize("idioms", [IDIOMS[:4], IDIOMS[4:]], ids=["streams", "endings"])
def test_contest_idioms_work_with_fresh_globals(checker, idioms):
    # The five one-cell boards take the idioms in turn, so each runs in the wake of another.
    source = f"""import sys
assert "mine" not in globals() and __name__ == "__main__"
mine = sys.turn = getattr(sys, "turn", -2) + 1
exec({idioms!r}[mine])"""
    checker.press("Rectangles")
    checker.enter(checker.page.get_by_label("Maximum size"), "1")
    checker.check(source, "Accepted: 5 tests")


@pytest.mark.parametrize(
    ("source", "verdict", "words"),
    [
        ("def f():\n    return [][0]\nf()", "Runtime error", 'File "solution.py", line 2, in f'),
        ("while True: print('<b id=intruder>' * 99)", "Wrong answer", "more than 1 MiB"),
        ("keep = bytearray(2**31 - 99), bytearray(2**31 - 99)", "Runtime error", "out of memory"),
        ("import os; os.abort()", "Runtime error", "ended the Python"),
        ("import numpy", "a limit of the browser", "not your mistake"),
        (
            "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and sum(f(n - 1) for _ in 'x')\nf(10**5)",
            "a limit of the browser",
            "call stack",
        ),
    ],
    ids=["crash", "flood", "memory", "abort", "module", "stack"],
)
def test_misbehaviour_ends_in_a_verdict(checker, source, verdict, words):
    expect(checker.check(source, verdict)).to_contain_text(words)
    expect(checker.page.locator("#solution .cm-line")).to_have_text(source.split("\n"))
    expect(checker.page.locator("#intruder")).to_have_count(0)
    checker.solve(BOARD, "43/4")


def test_an_endless_loop_is_stopped_or_times_out_and_the_next_check_works(checker):
    checker.paste("while True: pass", into="solution")
    checker.press("Check")
    expect(checker.page.locator(".report")).to_contain_text("Test 1 of")
    checker.page.locator("#checker").get_by_role("button", name="Stop").click()
    expect(checker.page.locator(".report")).to_have_text("Stopped.")
    checker.enter(checker.page.get_by_label("Time limit"), "1")
    expect(checker.check("while True: pass", "Time limit")).to_contain_text("3 x 4")
    checker.enter(checker.page.get_by_label("Time limit"), "60")
    checker.check("print('34/3')", "Accepted: 1 test", button=ONCE)


@pytest.mark.main
def test_code_reaches_neither_storage_nor_another_origin(checker, tmp_path):
    (tmp_path / "probe.js").write_text("export default 1")
    with serving(tmp_path, allows_any_origin=True) as other:
        source = f"""import js
from pyodide.ffi import JsException
def request():
    call = js.XMLHttpRequest.new()
    call.open("GET", "{other.origin}/probe.js", False)
    call.send()
js.fetch("{other.origin}/probe.js").catch(lambda error: None)
for attempt in (request, lambda: js.indexedDB.open("gridlens"), lambda: js.localStorage):
    try:
        attempt()
    except (JsException, AttributeError):
        print("refused", end=" ")
print(js.origin)"""
        report = checker.check(source, "Wrong answer", button=ONCE)
        expect(report.locator("pre").nth(1)).to_have_text("refused refused refused null")
        assert other.requests == []
        # Firefox reports what the policy blocked as errors of the page.
        checker.errors[:] = [error for error in checker.errors if other.origin not in error]
        # The same server does hear from a client that no policy holds back.
        checker.page.request.get(f"{other.origin}/probe.js")
        assert other.requests == ["/probe.js"]


def test_code_that_misses_the_editor_does_not_replace_the_grid(checker):
    parcel = "() => { const parcel = new DataTransfer(); parcel.setData('text/plain', 'print(1)'); return parcel; }"
    checker.button("Check").dispatch_event("drop", {"dataTransfer": checker.page.evaluate_handle(parcel)})
    checker.expect_text(CLASS)


def test_hiding_covers_the_expected_output_and_the_hint(checker):
    report = checker.check("print('68/6')", "Wrong answer", button=ONCE)
    hide = checker.page.get_by_role("switch", name="Hide")
    hide.check()
    expect(report).not_to_contain_text(re.compile("34/3|unreduced"))
    expect(checker.verdict).to_have_text("Wrong answer")
    hide.uncheck()
    expect(report.locator("pre")).to_have_text(["34/3", "68/6"])
    expect(report).to_contain_text("unreduced")


def test_other_languages_files_and_packs(checker):
    checker.unfold("C++, Java or any other language")
    for output, verdict, words in (("68/6", "Wrong answer", "unreduced"), ("34/3\r\n", "Accepted", "pasted output")):
        checker.page.get_by_label("Your program's output").fill(output)
        checker.press("Judge this output")
        expect(checker.verdict).to_contain_text(verdict)
        expect(checker.page.locator(".report")).to_contain_text(words)
    expect(checker.page.locator(".command")).to_contain_text(["pip install", "g++", "gridlens check classroom --"])
    assert "gridlens/cli/check.py" in ZipFile(BytesIO(checker.download("Download the package"))).namelist()

    file = {"name": "main.py", "mimeType": "text/plain", "buffer": "print('é')".encode("utf-16")}
    checker.page.get_by_label("Solution file").set_input_files(file)
    expect(checker.page.locator("#solution .cm-content")).to_have_text("print('é')")

    checker.unfold("Test packs")
    checker.page.get_by_label("Layout").select_option("cph")
    assert json.loads(checker.download("Download the pack"))[0] == {"input": CLASS, "output": "34/3\n"}
