import pytest

from tests.mistakes import classroom, rectangles

# These need many runs on large grids. `python -m tests.mistakes` has them, and both modes of all.
SLOW = {"seat-in-a-byte", "numerator-in-64-bits", "no-pair-at-all", "hidden-last-row", "ranks-by-own-attention"}
MISTAKES = [
    pytest.param(mistake, mistake.modes[number % len(mistake.modes)], id=f"{mistake.program}-{name}")
    for number, (name, mistake) in enumerate([*classroom.MISTAKES.items(), *rectangles.MISTAKES.items()])
    if name not in SLOW
]


@pytest.mark.parametrize(("mistake", "decimal"), MISTAKES)
def test_a_wrong_solution_is_told_its_cause(mistake, decimal):
    hint = mistake.report(decimal).hint
    assert mistake.is_explained_by(hint), hint
