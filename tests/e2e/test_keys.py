"""Deleting, undo and Back, with real keys and real history, in Chromium, Firefox and WebKit alike."""

import pytest

from tests.browsers import DIST, ENGINES, serving
from tests.e2e.tabs import PASTE, until

FIRST = "4 5\n12345\n67890\n11223\n44556"
CODE = "a = 1\nb = 2\nprint"

TEXT = """id => [...document.querySelectorAll(`[data-testid=${id}] .cm-line`)]
  .map(line => line.querySelector(".cm-placeholder") ? "" : line.textContent).join("\\n")"""
FOCUS = """selector => {
  const element = document.querySelector(selector);
  element?.focus();
  return element === document.activeElement;
}"""
FOCUS_BUTTON = """name => {
  const buttons = [...document.querySelectorAll("button")].filter(each => !each.closest("[inert]"));
  const button = buttons.find(each => each.innerText.trim() === name);
  button?.focus();
  return button === document.activeElement;
}"""
ENTRIES = """() => {
  const list = document.querySelector("[data-testid=history] ul");
  return list && { previews: [...list.querySelectorAll("code")].map(each => each.innerText) };
}"""
WHERE = """() => {
  const place = document.querySelector("main > :not([inert])");
  const step = place?.querySelector("[data-step]")?.dataset.step;
  return [location.hash.replace(/^#v1\\.(\\w+)[^/]*/, "$1"), step ?? place?.id];
}"""
SCROLL = """top => {
  const lesson = document.querySelector("[data-testid=lesson]");
  if (top) lesson.scrollTo(0, top);
  return Math.round(lesson.scrollTop);
}"""


@pytest.fixture(scope="module")
def site_without_python(tmp_path_factory):
    """None of this needs Python, and starting it at each reload would be most of the cost."""
    folder = tmp_path_factory.mktemp("site")
    for path in DIST.iterdir():
        if path.name not in ("python", "checker"):
            (folder / path.name).symlink_to(path)
    return folder


@pytest.fixture(params=ENGINES)
def tab(request, tabs, site_without_python):
    """A new origin has empty storage."""
    with serving(site_without_python) as server:
        tab = tabs[request.param]
        tab.origin = server.origin
        yield tab


def expect(tab, function, argument, expected):
    until(lambda: tab.evaluate(function, argument) == expected, lambda: (tab.evaluate(function, argument), expected))


def press(tab, *names):
    """With a real key, as Back passes over the moves that a script made."""
    for name in names:
        tab.wait_for(FOCUS_BUTTON, name)
        tab.keys("Enter")


def type_into(tab, editor, *keys):
    tab.wait_for(FOCUS, f"[data-testid={editor}] .cm-content")
    tab.keys(*keys)


def test_what_is_deleted_key_by_key_is_in_history_whole(tab):
    tab.open(tab.origin)
    tab.wait_for(PASTE, ["input", FIRST])
    expect(tab, TEXT, "input", FIRST)
    type_into(tab, "input", *["Backspace"] * len(FIRST), *"1 2\n09")
    press(tab, "Check")
    type_into(tab, "solution", *CODE, *["Shift+Home", "Backspace", "Backspace"] * 3, *"pass")
    expect(tab, TEXT, "solution", "pass")

    tab.reload()
    expect(tab, TEXT, "solution", "pass")
    press(tab, "History")
    expected = [CODE.replace("\n", " "), FIRST.replace("\n", " / ")]
    expect(tab, ENTRIES, None, {"previews": expected})


def test_undo_acts_only_on_what_is_in_sight(tab):
    def undo_from(*places):
        for place in places:
            press(tab, place)
            tab.wait_for(FOCUS, "[aria-label=Place] [aria-current]")
            tab.keys("Control+z", "Control+z")

    tab.open(tab.origin)
    type_into(tab, "input", "Control+a", *"1 2")
    undo_from("Learn", "Check", "Grade")
    press(tab, "Check")
    type_into(tab, "solution", *"pass")
    expect(tab, TEXT, "solution", "pass")
    undo_from("Learn", "Grade")
    press(tab, "Check")
    tab.wait_for(FOCUS, "[data-testid=run-input]")
    tab.keys("Control+a", *"77")
    undo_from("Learn")
    press(tab, "Solve", "History")
    tab.wait_for(ENTRIES)
    tab.keys("Control+z", "Control+z", "Escape")
    assert [tab.evaluate(TEXT, editor) for editor in ("input", "solution")] == ["1 2", "pass"]
    assert tab.evaluate("() => document.querySelector('[data-testid=run-input]').value") == "77"

    press(tab, "Check")
    tab.reload()
    expect(tab, TEXT, "solution", "pass")
    type_into(tab, "solution", "Control+z", "Control+End", *"ed")
    expect(tab, TEXT, "solution", "passed")
    tab.keys("Control+z", "Control+z", "Control+z")
    expect(tab, TEXT, "solution", "pass")


def test_back_restores_the_problem_the_place_the_step_and_the_reading_position(tab):
    one_row = ["rectangles/learn/one-row", "rectangles one-row"]
    moves = [
        ("Classroom", ["classroom/learn", "classroom statement"]),
        ("Solutions", ["classroom/learn/solutions", "classroom solutions"]),
        ("Rectangles", one_row),
        ("Solve", ["rectangles", "solve"]),
        ("Statement", ["rectangles/learn/statement", "rectangles statement"]),
    ]
    tab.open(f"{tab.origin}/#v1.rectangles/learn/one-row")
    expect(tab, WHERE, None, one_row)
    expect(tab, SCROLL, 120, 120)
    tab.wait_for("() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))")
    for button, where in moves:
        press(tab, button)
        expect(tab, WHERE, None, where)
    assert tab.evaluate(SCROLL) == 0

    for where in reversed([one_row, *(where for _, where in moves[:-1])]):
        tab.back()
        expect(tab, WHERE, None, where)
        if where == one_row:
            expect(tab, SCROLL, None, 120)
