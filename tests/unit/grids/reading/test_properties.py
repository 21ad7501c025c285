from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridlens import InputError
from gridlens.grids.reading import read
from tests.grids import VALUES, contest_text, problems_with_grids, seeded_grid
from tests.unit.grids.reading.labels import with_labels

ABOVE = ["", "Input", "Sample Input 1\nCopy", "예제 입력 1", "```text", "<pre>", "### Example #2", "\n\n"]
BELOW = ["", "Output\n18", "Sample Output 1\n34/3", "```", "</pre>", "\x1a", "出力例 1\n3.3333333333"]
SEPARATORS = [" ", "  ", "\t", ",", ", ", ";", " | ", "\u00a0", "\u3000", "&nbsp;"]
CELLS = ["{}", '"{}"', "{}.0", "{}.", "\u200b{}", "<i>{}</i>"]
FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")


@st.composite
def dressed(draw, problem, grid):
    def pick(*choices):
        return draw(st.sampled_from(choices))

    separator, cell = pick(*SEPARATORS), pick(*CELLS)
    size = separator.join(cell.format(side) for side in ([grid.rows] if problem == "rectangles" else grid[:2]))
    rows = [separator.join(map(cell.format, row)) for row in grid.all_rows()]
    shape = pick("rows", "runs", "padded", "list", "sized list")
    if shape == "runs":
        rows = [cell.format("".join(map(str, row))) for row in grid.all_rows()]
    elif shape == "padded":
        size, rows = size + separator * 3, [row + separator for row in rows]
    elif "list" in shape:
        opener, closer = pick("[]", "()", "{}")
        rows = (opener + pick(", ", ",\n", "\n").join(opener + row + closer for row in rows) + closer).split("\n")
    indent = pick("", "   ")
    lines = [indent + line for line in [size] * (shape != "list") + rows]
    text = "\n".join([pick(*ABOVE), pick("\n", "\n\n").join(lines), pick(*BELOW)])
    text = text.translate(pick({}, FULL_WIDTH)).replace("\n", pick("\n", "\r\n", "\r", "\u2028"))
    return text.encode(pick("utf-8", "utf-8-sig", "utf-16", "utf-32"))


@settings(max_examples=300)
@given(problems_with_grids(6), st.data())
def test_any_grid_in_any_dress_reads_back(problem_and_grid, data):
    problem, grid = problem_and_grid
    reading = read(data.draw(dressed(problem, grid)), preferred=problem)
    assert (reading.problem.name, reading.grid) == (problem, grid)


def test_any_labels_give_the_grid_or_a_refusal():
    rng, grids_read = Random(0), 0
    for seed in range(4000):
        grid = seeded_grid(rng.choice(list(VALUES)), rng.randint(2, 5), rng.randint(3, 6), seed)
        text = with_labels(grid, rng)
        with suppress(InputError):
            assert read(text, "classroom").grid == grid, text
            grids_read += 1
    assert grids_read > 2400


PIECES = [*"0123456789 \n\t,;|[](){}<>&#\"'`=:./-\\\0Oa入", "Input", "<td>", "<tr>", "<br>", "&#10;", "\\n", "dtype="]


@settings(max_examples=500)
@given(st.binary(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=30).map("".join).map(str.encode))
def test_any_bytes_give_a_grid_or_an_input_error(data):
    with suppress(InputError):
        problem, grid, _ = read(data)
        assert len(grid.cells) == grid.rows * grid.columns > 0
        assert set(grid.cells) <= set(VALUES[problem.name])


@settings(max_examples=300)
@given(problems_with_grids(5), st.data())
def test_one_cell_more_or_less_never_gives_an_answer(problem_and_grid, data):
    problem, grid = problem_and_grid
    lines = contest_text(problem, grid).split("\n")
    row, column = data.draw(st.sampled_from(list(grid.positions())))
    cells = [str(value) for value in grid.row(row)]
    cells[column : column + 1] = data.draw(st.sampled_from([[], [cells[column], "1"]]))
    lines[row + 1] = (" " if problem == "rectangles" else "").join(cells)
    with pytest.raises(InputError):
        read("\n".join(lines), preferred=problem)
