"""A seeded random walk through the page. docs/development.md says how to take a long one."""

import os
import re
from fractions import Fraction
from functools import cache
from random import Random

import pytest
from playwright.sync_api import expect

from gridlens.grids.classroom import definition as classroom
from gridlens.grids.grid import Grid
from gridlens.grids.rectangles import definition as rectangles
from tests.e2e.test_storage import link
from tests.grids import VALUES, contest_text

STEPS = int(os.environ.get("GRIDLENS_WALK_STEPS", "40"))
SEEDS = os.environ.get("GRIDLENS_WALK_SEEDS", "1").split()
BRUTE_FORCE = {"classroom": classroom.brute_force, "rectangles": rectangles.brute_force}
OUTPUTS = ["", "", "{}\n", "Output\n{}\n", "The answer is {}.\n"]
# All of it is read in one moment, so that an answer is never compared with a later text.
SEEN = """() => {
  const byId = id => document.querySelector(`[data-testid=${id}]`);
  const fields = [...document.querySelectorAll("textarea")].map(field => field.value);
  return {
    problem: document.querySelector("nav[aria-label=Problem] [aria-pressed=true]").textContent.toLowerCase(),
    place: document.querySelector("nav[aria-label=Place] [aria-current]").textContent.toLowerCase(),
    text: [...byId("input").querySelectorAll(".cm-line")].map(line => line.textContent).join("\\n"),
    answer: byId("answer").innerText.replace(/\\s/g, ""),
    message: byId("message").innerText,
    quoted: [...["input", "message", "answer-pane"].map(id => byId(id).textContent), ...fields].join(" "),
  };
}"""


@cache
def answer_to(problem, grid):
    return BRUTE_FORCE[problem](grid)


def grid_in(problem, text):
    """The grid of a text that begins as contest text and has no other number, unless in its output."""
    size, *lines = text.split("\n")
    if not re.fullmatch("[1-9]" if problem == "rectangles" else "[1-9] [1-9]", size):
        return None
    rows, columns = int(size[0]), int(size[-1])
    row = " ".join(["[1-5]"] * columns) if problem == "rectangles" else "[0-9]" * columns
    if len(lines) < rows or not all(re.fullmatch(row, line) for line in lines[:rows]):
        return None
    if any(line and not re.search("/|Output|hidden", line) for line in lines[rows:]):
        return None
    return Grid(rows, columns, bytes(map(int, "".join(lines[:rows]).replace(" ", ""))))


class Walk:
    def __init__(self, app, seed):
        self.app, self.page, self.random = app, app.page, Random(seed)
        self.is_hidden, self.pasted, self.outputs, self.answers_compared = False, [], set(), 0

    def seen(self):
        return self.page.evaluate(SEEN)

    def in_solve(self):
        if self.seen()["place"] != "solve":
            self.app.go("solve")

    def new_grid(self):
        problem = self.random.choice(list(VALUES))
        rows = self.random.randint(2, 4)
        columns = rows if problem == "rectangles" else self.random.randint(3, 4)
        return problem, Grid(rows, columns, bytes(self.random.choices(VALUES[problem], k=rows * columns)))

    def paste(self):
        problem, grid = self.new_grid()
        answer = answer_to(problem, grid)
        output = f"{answer.numerator}/{answer.denominator}"
        text = contest_text(problem, grid) + self.random.choice(OUTPUTS).format(output)
        if self.random.random() < 0.15:
            text = re.sub(r"(?<=\n\d)", "x", text, count=1)
        self.in_solve()
        self.app.paste(text)
        self.pasted.append(text)
        self.outputs |= {output} if output in text else set()

    def type_grid(self):
        self.in_solve()
        self.page.get_by_test_id("input").click()
        self.app.keys("ControlOrMeta+A")
        self.page.keyboard.type(contest_text(*self.new_grid()))

    def type_keys(self):
        self.in_solve()
        self.page.get_by_test_id("input").click()
        digit = str(self.random.randint(1, 5))
        self.app.keys("ControlOrMeta+Home", *["ArrowDown"] * self.random.randint(0, 2), "End")
        self.app.keys(*self.random.choice([["Backspace", digit], ["Backspace", digit], ["Backspace"], [digit]]))

    def paint(self):
        self.in_solve()
        self.page.get_by_role("button", name=f"Paint {self.random.randint(1, 5)}").click()
        self.app.drag((0.5, 0.5), (self.random.choice([0.5, 1.5]), self.random.choice([0.5, 1.5])))

    def undo(self):
        self.in_solve()
        self.app.board.focus()
        self.app.keys(self.random.choice(["ControlOrMeta+z", "ControlOrMeta+z", "ControlOrMeta+Shift+z"]))

    def switch_place(self):
        self.app.go(self.random.choice(["solve", "learn", "check", "grade"]))

    def switch_problem(self):
        self.app.press(self.random.choice(["Rectangles", "Classroom"]))

    def toggle_hide(self):
        self.in_solve()
        self.is_hidden = not self.is_hidden
        self.app.switch("Hide").set_checked(self.is_hidden)

    def open_link(self):
        problem, grid = self.new_grid()
        address = link(f"{problem}.{grid.rows}x{grid.columns}", grid.cells) + self.random.choice(["", "/learn"])
        self.page.evaluate("address => { location.hash = address }", address)
        # Solve may be out of sight.
        expect(self.page.locator("#input .cm-line")).to_have_text(contest_text(problem, grid).split("\n"))
        self.undo()
        self.app.expect_text(contest_text(problem, grid))

    def go_back(self):
        if self.page.evaluate("navigation.canGoBack"):
            self.page.go_back()

    def reload(self):
        self.page.reload()
        expect(self.page.get_by_test_id("open-solve")).to_be_visible()

    def wait_for_python(self):
        """Most steps do not wait, so that the next one meets text that has not been read."""
        self.in_solve()
        if not self.is_hidden:
            expect(self.app.answer.or_(self.app.message).filter(has_text=re.compile(r"\S")).first).to_be_visible()
            seen = self.seen()
            if grid_in(seen["problem"], seen["text"]) and not re.search(r"\n.*[^\d\s]", seen["text"]):
                expect(self.app.answer).not_to_be_empty()

    def restore(self):
        """Any text that was pasted, however long ago."""
        if self.pasted:
            self.find(self.random.choice(self.pasted))

    def find(self, text):
        self.in_solve()
        if self.is_hidden:
            self.toggle_hide()
        self.app.paste("nothing")
        self.app.press("Classroom" if self.seen()["problem"] == "rectangles" else "Rectangles")
        self.app.paste("nothing")
        history = self.open_history()
        expect(self.entries_for(history, text).first).to_be_visible()
        # A later edit of its size line has the same preview.
        self.entries_for(history, text).last.get_by_role("button", name="Restore").click()
        self.app.expect_text(text)

    def open_history(self):
        self.page.get_by_test_id("open-history").click()
        history = self.page.get_by_test_id("history")
        expect(history.get_by_role("listitem").first).to_be_visible()
        while (older := history.get_by_role("button", name="Show older work")).count():
            older.click()
        return history

    def entries_for(self, history, text):
        """An entry shows the start of its text, with or without the size line."""
        starts = (start[:40].strip().replace("\n", " / ") for start in (text, text.partition("\n")[2]))
        preview = self.page.get_by_text(re.compile(f"^({'|'.join(map(re.escape, starts))})$".replace("/", r"\/")))
        return history.get_by_role("listitem").filter(has=preview)

    def check(self):
        seen = self.seen()
        assert self.app.errors == []
        if self.is_hidden:
            assert seen["answer"] == "", seen
            assert [output for output in self.outputs if output in seen["quoted"]] == [], seen
        elif seen["answer"] and (grid := grid_in(seen["problem"], seen["text"])):
            assert Fraction(seen["answer"]) == answer_to(seen["problem"], grid), seen
            self.answers_compared += 1


WEIGHTS = {
    Walk.paste: 5,
    Walk.type_grid: 1,
    Walk.type_keys: 3,
    Walk.paint: 3,
    Walk.undo: 4,
    Walk.switch_place: 2,
    Walk.switch_problem: 2,
    Walk.toggle_hide: 2,
    Walk.open_link: 1,
    Walk.go_back: 2,
    Walk.reload: 1,
    Walk.wait_for_python: 3,
    Walk.restore: 1,
}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_walk(visit, seed):
    walk = Walk(visit(reduced_motion="reduce"), seed)
    expect(walk.app.answer).to_have_text("34/3")
    # Dealt from shuffled packs, so that a short walk has every action too.
    pack = [action for action, weight in WEIGHTS.items() for _ in range(weight)]
    actions = [action for _ in range(0, STEPS, len(pack)) for action in walk.random.sample(pack, len(pack))]
    for number, action in enumerate(actions[:STEPS], 1):
        action(walk)
        print(number, action.__name__, {**walk.seen(), "quoted": ...})
        walk.check()
    assert walk.answers_compared > 0

    walk.reload()
    walk.find(walk.pasted[0])
    history = walk.open_history()
    for text in set(walk.pasted) - {walk.pasted[0]}:
        expect(walk.entries_for(history, text).first, f"{text!r} is in History").to_be_visible()
