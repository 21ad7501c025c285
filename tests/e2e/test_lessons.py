"""Learn, as a learner and a teacher use it. tests/unit checks the numbers; these check that they follow the hand."""

import re

import pytest

from tests.browsers import DIST, ROOT
from tests.e2e.driver import App, expect

STEPS = {
    "rectangles": ["pick", "all-picks", "pairs", "one-row", "corners", "four-sums", "overflow"],
    "classroom": ["attention", "edges", "one-seat", "apart", "neighbours", "cost"],
}
PHONE, PROJECTOR = {"width": 375, "height": 667}, {"width": 720, "height": 400}
AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
VIOLATIONS = """([context, options]) => axe.run(context, {resultTypes: ["violations"], ...options})
  .then(found => found.violations.map(each => [each.id, each.nodes.map(node => node.html)]))"""
LESSON = "[data-testid=lesson]"
# Contrast, and KaTeX's thousands of spans, are most of axe's time.
ALL_BUT_CONTRAST = [{"include": LESSON, "exclude": ".katex"}, {"rules": {"color-contrast": {"enabled": False}}}]
CONTRAST = [LESSON, {"runOnly": ["color-contrast"]}]
# What is taller than the window, or wider than its box.
MISFITS = """lesson => [
  ...[...lesson.querySelectorAll("figure")].filter(each => each.offsetHeight > lesson.clientHeight),
  ...[lesson, ...lesson.querySelectorAll("figure, [data-testid=workings], [data-testid=formula]")]
    .filter(each => each.scrollWidth > each.clientWidth + 2),
].map(each => each.ariaLabel ?? each.textContent.slice(0, 60))"""
TOGGLE_HIDE = "[...document.querySelectorAll('#solve [role=switch]')].at(-1).click()"
FETCHED = "performance.getEntriesByType('resource').map(each => each.name).join()"
HEIGHTS = "lesson => [...lesson.querySelectorAll('figure')].map(each => each.offsetHeight)"
# No lesson's grid has a 4. Only an example's own cells take a digit.
CHANGE_EVERY_GRID = """lesson => lesson.querySelectorAll("[role=gridcell]:nth-child(even)")
  .forEach(cell => cell.dispatchEvent(new KeyboardEvent("keydown", {key: "4"})))"""
RESET_EVERY_GRID = """lesson => lesson.querySelectorAll("button")
  .forEach(button => button.innerText === "Reset" && button.click())"""
# The next reply about the picks comes in a shape that the figure cannot draw.
SPOIL_SCORES = """() => {
  const parse = JSON.parse;
  JSON.parse = (...given) => {
    const step = parse(...given);
    if (step?.reply?.scores) [JSON.parse, step.reply.scores] = [parse, {}];
    return step;
  };
}"""


class Learner(App):
    def __init__(self, page):
        super().__init__(page)
        self.lesson, self.title = page.get_by_test_id("lesson"), page.locator("#step-title")

    def open(self, problem, step, waits=True):
        self.page.evaluate("fragment => { location.hash = fragment }", f"#v1.{problem}/learn/{step}")
        expect(self.page.locator(f"[data-step='{problem} {step}']")).to_be_visible()
        if waits:
            expect(self.lesson.locator("[aria-busy=true]")).to_have_count(0)

    def figure(self, name):
        return self.page.get_by_role("figure", name=name)

    def cell(self, figure, row, column):
        return self.figure(figure).locator(f"[data-cell='{row},{column}']").first

    def use(self, figure, button):
        self.figure(figure).get_by_role("button", name=button).click()

    def expect_formula(self, figure, text):
        """MathML spells a fraction as its numerator and then its denominator."""
        spelt = self.page.locator("semantics > mrow", has_text=text)
        expect(self.figure(figure).get_by_test_id("formula").filter(has=spelt).first).to_be_visible()


@pytest.fixture(scope="module")
def shared(browsers, site):
    with browsers["chromium"].new_context(viewport=PHONE, has_touch=True) as context:
        learner = Learner(context.new_page())
        learner.page.goto(site)
        expect(learner.answer).to_be_visible()
        yield learner


@pytest.fixture(scope="module")
def waiting(browsers, site):
    """A page whose Python never arrives."""
    with browsers["chromium"].new_context(viewport=PROJECTOR) as context:
        learner = Learner(context.new_page())
        learner.page.route("**/*.wasm", lambda route: None)
        learner.page.goto(site)
        expect(learner.answer).to_have_text("34/3")
        yield learner


@pytest.fixture
def learner(shared):
    """One page for most tests, for speed. Each puts back the grids that it edits."""
    yield shared
    shared.settle()


@pytest.mark.parametrize("problem", STEPS)
def test_every_step_has_its_numbers_fits_small_windows_and_passes_axe(learner, problem):
    page = learner.page
    page.evaluate(AXE)
    windows = [PHONE, PROJECTOR]
    for step in ["statement", "hints", *STEPS[problem], "solutions"]:
        learner.open(problem, step)
        if step == "hints":
            learner.press("Show hint 1 of 5")
        texts = learner.lesson.locator("figure").all_inner_texts()
        assert bool(texts) == (step not in ("hints", "solutions"))
        assert "?" not in "".join(texts), step
        # Each step begins in the window that the last one ended in, which saves a layout.
        windows.reverse()
        for window in windows:
            page.set_viewport_size(window)
            assert learner.lesson.evaluate(MISFITS) == [], (step, window)
        assert page.evaluate(VIOLATIONS, ALL_BUT_CONTRAST) == [], step


def test_every_ink_has_contrast_in_both_schemes(learner):
    learner.page.evaluate(AXE)
    learner.open("classroom", "one-seat")
    learner.cell("The gains of one seat", 2, 2).tap()
    learner.expect_formula("The gains of one seat", re.compile(r"^gain\W*=([+−]?\d+){4}="))
    for scheme in ("dark", "light"):
        learner.page.emulate_media(color_scheme=scheme)
        expect(learner.page.locator("html")).to_have_attribute("data-theme", scheme)
        assert learner.page.evaluate(VIOLATIONS, CONTRAST) == [], scheme


def test_arrival_spoils_nothing_and_moving_loses_nothing(waiting):
    app = waiting
    assert not re.search("learn|lesson|KaTeX", app.page.evaluate(FETCHED))
    app.go("learn")
    expect(app.title).to_have_text("Classroom Attention")
    expect(app.lesson.get_by_label("Output 1")).to_have_text("34/3")
    assert "lesson" in app.page.evaluate(FETCHED)
    app.press("Hints")
    expect(app.lesson).not_to_contain_text(re.compile("twelfths|Neighbours break|A swap changes"))
    app.press("Show hint 1 of 5", "Show hint 2 of 5")
    expect(app.lesson.get_by_role("listitem")).to_have_count(2)

    app.press("Show me, step by step →")
    expect(app.title).to_be_focused()
    app.cell("One student's attention", 1, 1).press("5")
    app.lesson.evaluate("lesson => lesson.scrollTo(0, 150)")
    app.press("Rectangles")
    expect(app.title).to_have_text("Gambling and rectangles")
    app.go("solve")
    app.press("Classroom")
    app.go("learn")
    expect(app.cell("One student's attention", 1, 1)).to_have_text("5")
    expect(app.page).to_have_url(re.compile("classroom.*/learn/attention$"))
    assert app.lesson.evaluate("lesson => lesson.scrollTop") == 150
    app.press("Hints")
    expect(app.lesson.get_by_role("listitem")).to_have_count(2)
    app.page.go_back()
    expect(app.title).to_have_text("A seat's attention")
    app.page.evaluate("location.hash = '#v1.rectangles/learn/constructor'")
    expect(app.title).to_have_text("Gambling and rectangles")
    app.open("classroom", "attention", waits=False)
    app.press("Reset")


@pytest.mark.parametrize("problem", STEPS)
def test_every_step_opens_with_its_numbers_before_python(waiting, problem):
    for step in ["statement", *STEPS[problem]]:
        waiting.open(problem, step)
        texts = waiting.lesson.locator("figure").all_inner_texts()
        assert texts
        assert "?" not in "".join(texts), step


def test_before_python_a_change_shows_no_old_numbers_and_moves_nothing(waiting):
    waiting.page.set_viewport_size(PHONE)
    for problem, step, name in (
        ("rectangles", "all-picks", "Every pick in turn"),
        ("classroom", "one-seat", "The gains of one seat"),
        ("classroom", "apart", "A swap as two gains"),
    ):
        waiting.open(problem, step)
        heights = waiting.lesson.evaluate(HEIGHTS)
        waiting.cell(name, 1, 1).press("4")
        expect(waiting.figure(name)).to_contain_text("?")
        assert waiting.lesson.evaluate(HEIGHTS) == pytest.approx(heights, abs=3), step
        waiting.use(name, "Reset")


def test_the_keyboard_scrolls_on_arrival_and_keeps_its_place_in_sight(waiting):
    app = waiting
    app.page.set_viewport_size(PROJECTOR)
    app.open("rectangles", "statement")
    app.go("solve")
    app.go("learn")
    app.keys("PageDown")
    expect(app.title).not_to_be_in_viewport()

    app.open("rectangles", "hints")
    app.button("Show hint 1 of 5").focus()
    app.keys(*["Enter"] * 5)
    expect(app.lesson.get_by_role("listitem").nth(4)).to_be_in_viewport(ratio=0.99)
    app.keys("Enter")

    app.open("classroom", "apart")
    app.cell("The digit table", 1, 1).evaluate("cell => { cell.focus(); cell.scrollIntoView({block: 'end'}) }")
    app.keys(*["ArrowDown"] * 9)
    expect(app.cell("The digit table", 10, 1)).to_be_in_viewport(ratio=0.99)


def test_a_pick_follows_the_mouse_the_keyboard_and_edits(learner):
    name = "One pick and its score"
    learner.open("rectangles", "pick")
    learner.figure(name).scroll_into_view_if_needed()
    learner.cell(name, 2, 2).drag_to(learner.cell(name, 1, 1))
    learner.expect_formula(name, "S=9+2+0+0+0=11")
    learner.keys("ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight")
    learner.expect_formula(name, "S=1+2+0+0+5=8")
    learner.keys("2", "9")
    learner.expect_formula(name, "S=1+8+0+0+0=9")
    learner.press("Edit", "Paint 4")
    learner.cell(name, 1, 2).tap()
    learner.expect_formula(name, "S=0+8+0+4+0=12")
    learner.press("Done", "Reset")
    learner.expect_formula(name, "S=1+2+0+0+5=8")


def test_pairs_open_on_a_pair_that_scores(learner):
    name = "The rectangles that hold a pair"
    learner.open("rectangles", "pairs")
    learner.expect_formula(name, "2⋅2⋅12100=1225")
    learner.cell(name, 1, 1).tap()
    learner.cell(name, 4, 4).tap()
    expect(learner.figure(name)).to_contain_text("The values differ")


def test_the_grid_in_solve_comes_into_a_lesson_if_it_fits(learner):
    name = "The exact answer"
    for text in ("9\n" + "1 1 1 1 1 1 1 1 1\n" * 9, "2\n1 1\n1 2\n"):
        learner.go("solve")
        learner.solve(text)
        learner.open("rectangles", "four-sums")
        learner.use(name, "Load from Solve")
        if text[0] == "9":
            expect(learner.figure(name)).to_contain_text("is 9 × 9")
    learner.expect_formula("The four sums", "32⋅18−3⋅34−3⋅34+82=22")
    learner.expect_formula(name, "309=103")
    learner.use(name, "Reset")


@pytest.mark.parametrize("problem", STEPS)
def test_every_step_follows_a_change_with_live_python(learner, problem):
    """The numbers that a step opens with are stored by the build, so only a change reaches Python."""
    for step in ["statement", *STEPS[problem]]:
        learner.open(problem, step)
        figures, sliders = learner.lesson.get_by_role("figure"), learner.lesson.get_by_role("slider")
        opening = figures.all_inner_texts()
        learner.lesson.evaluate(CHANGE_EVERY_GRID)
        for slider in sliders.all():
            slider.press("ArrowLeft")
        expect(learner.lesson.locator("[aria-busy=true]")).to_have_count(0)
        expect(learner.lesson.get_by_role("alert")).to_have_count(0)
        for before, after in zip(opening, figures.all_inner_texts(), strict=True):
            assert before != after, step
            assert "?" not in after, step
        for slider in sliders.all():
            slider.press("ArrowRight")
        if step == "statement":
            learner.open(problem, STEPS[problem][0])
        learner.lesson.evaluate(RESET_EVERY_GRID)


def test_all_picks_give_the_changed_boards_answer_or_say_that_they_failed(learner):
    name = "Every pick in turn"
    learner.go("solve")
    learner.solve("2\n5 1\n1 2\n", "38/9")
    learner.open("rectangles", "all-picks")
    learner.use(name, "Load from Solve")
    learner.expect_formula(name, "=389=389")

    learner.page.evaluate(SPOIL_SCORES)
    learner.cell(name, 1, 1).press("1")
    expect(learner.lesson.get_by_role("alert")).to_contain_text("This step could not be drawn")
    expect(learner.figure(name)).to_have_count(0)
    assert ["iterable" in error for error in learner.errors] == [True]
    learner.errors.clear()
    learner.press("Try again")
    learner.expect_formula(name, "=309=103")
    learner.use(name, "Reset")


def test_a_lesson_that_loads_late_leaves_the_keyboard_where_it_went(visit):
    held = []
    app = visit(prepare=lambda page: page.route("**/*.wasm", lambda route: None))
    expect(app.answer).to_be_visible()
    app.page.route("**/assets/*.js", lambda route: held.append(route), times=1)
    app.go("learn")
    app.keys("Tab")
    app.settle()
    held[0].continue_()
    expect(app.page.get_by_test_id("lesson")).to_be_visible()
    expect(app.page.get_by_test_id("open-check")).to_be_focused()


def test_a_single_seat_breaks_no_diagram(learner):
    learner.go("solve")
    learner.solve("1 1\n5\n", "0")
    for steps in (STEPS["classroom"][:4], ["neighbours"]):
        learner.open("classroom", steps[0])
        learner.button("Load from Solve").first.click()
        for step in steps:
            learner.open("classroom", step)
            expect(learner.lesson.locator("figure", has_text=re.compile(r"\?|Python did not"))).to_have_count(0)
        learner.button("Reset").first.click()


def test_the_table_finds_the_best_swap_and_neighbours_need_their_correction(learner):
    learner.open("classroom", "apart")
    learner.press("Find the best sum")
    learner.expect_formula("The digit table", "=136")
    seats = learner.figure("The digit table").get_by_role("grid", name="The class").locator("[aria-selected=true]")
    assert [seat.get_attribute("data-cell") for seat in seats.all()] == ["1,3", "3,4"]
    for seat in ((1, 1), (1, 2)):
        learner.cell("A swap as two gains", *seat).press("Enter")
    expect(learner.figure("A swap as two gains")).to_contain_text("the two disagree")
    learner.open("classroom", "neighbours")
    learner.expect_formula("A swap of neighbours", "−162+2⋅18⋅9=162")
    learner.expect_formula("The table against the neighbours", "16212=272")


SECRETS = [
    ("rectangles", "statement", "10/3"),
    ("rectangles", "all-picks", "1624|minutes"),
    ("rectangles", "one-row", "n columns|replaces all its intervals|7⋅40|=84"),
    ("rectangles", "four-sums", "1624|706|406"),
    ("rectangles", "overflow", "17500452148489952601007|23,214,380|at 357|at 153"),
    ("classroom", "statement", "34/3"),
    ("classroom", "attention", "counts for more"),
    ("classroom", "apart", "136|The best 2 with|the two disagree|Neighbours break"),
    ("classroom", "neighbours", "162|272|never negative"),
]


def test_hide_covers_every_answer_and_says_so(learner):
    learner.open("classroom", "apart")
    learner.press("Find the best sum")
    for seat in ((1, 1), (1, 2)):
        learner.cell("A swap as two gains", *seat).press("Enter")
    for problem, step, secret in SECRETS:
        learner.open(problem, step)
        for each in secret.split("|"):
            expect(learner.lesson).to_contain_text(each, use_inner_text=False)  # innerText parts a fraction's digits
        learner.page.evaluate(TOGGLE_HIDE)
        expect(learner.lesson).to_contain_text("Hide is on")
        expect(learner.lesson).not_to_contain_text(re.compile(secret))
        for name in ("The digit table", "The table against the neighbours"):
            expect(learner.figure(name).locator("[data-testid=ring], [aria-selected=true]")).to_have_count(0)
        learner.lesson.get_by_role("switch", name="Hide answers").last.click()


def test_in_the_single_file_a_solution_is_behind_a_spoiler_and_leads_to_check(visit):
    app = Learner(visit((DIST / "gridlens.html").as_uri() + "#v1.classroom/learn/neighbours").page)
    expect(app.figure("A swap of neighbours")).to_be_visible()
    assert app.page.evaluate("document.fonts.load('1em KaTeX_Main').then(faces => faces.length)") == 1
    app.press("Solutions")
    expect(app.lesson).not_to_contain_text("def ")
    app.unfold("The Python solution")
    source = (ROOT / "py/gridlens/grids/classroom/solutions/accepted.py").read_text("utf-8")
    code = app.lesson.get_by_label("Python source")
    expect(code.get_by_text("def", exact=True).first).to_have_css("color", "rgb(122, 60, 184)")
    assert code.inner_text() == source
    app.press("Open in Check")
    expect(app.page.get_by_test_id("solution")).to_contain_text(source.splitlines()[0])
