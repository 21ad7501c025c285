"""Grids for tests, and contest text written without the code under test."""

from itertools import product
from random import Random

from hypothesis import strategies as st

from gridlens.grids.grid import Grid

VALUES = {"rectangles": range(1, 6), "classroom": range(10)}


def contest_text(problem, grid):
    rows = [[str(value) for value in row] for row in grid.all_rows()]
    if problem == "rectangles":
        return f"{grid.rows}\n" + "".join(" ".join(row) + "\n" for row in rows)
    return f"{grid.rows} {grid.columns}\n" + "".join("".join(row) + "\n" for row in rows)


def seeded_grid(problem, rows, columns, seed=0):
    return Grid(rows, columns, bytes(Random(seed).choices(VALUES[problem], k=rows * columns)))


def all_grids(rows, columns, values):
    return (Grid(rows, columns, bytes(cells)) for cells in product(values, repeat=rows * columns))


def mirrored(grid):
    return Grid.of(row[::-1] for row in grid.all_rows())


def upside_down(grid):
    return Grid.of(list(grid.all_rows())[::-1])


@st.composite
def grids(draw, problem, largest_side):
    rows = draw(st.integers(1, largest_side))
    columns = rows if problem == "rectangles" else draw(st.integers(1, largest_side))
    cells = st.lists(st.sampled_from(VALUES[problem]), min_size=rows * columns, max_size=rows * columns)
    return Grid(rows, columns, bytes(draw(cells)))


def problems_with_grids(largest_side):
    return st.sampled_from(list(VALUES)).flatmap(lambda name: st.tuples(st.just(name), grids(name, largest_side)))
