"""Grids dressed as programs and people write them: with labels, headers, index columns, comments and titles."""

from string import ascii_lowercase, ascii_uppercase

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo", "Kim", "Lev"]
TITLES = ["Input", "Sample Input 1", "My grid", "# seats", "Class 7b, room 12", "Saved 2024-01-05", "예제 입력 1"]
FOOTERS = ["Output\n34/3", "Sample Output 2\n18", "Answer: 120", "That is all", "Swap seats 1 3 and 3 4 to get it."]
MARKED_LABELS = ["Row {}: ", "{}. ", "{}) ", "({}) ", "{}: ", "r{} ", "row[{}] = ", "[{},] ", "Row {} ", "line {} is "]
COMMENTS = ["  # a row", " // the 2 best seats are in this row", " is one row of the class", " (front)", " <- here"]


def with_labels(grid, rng):
    """Any mix of them. An index or a header of plain numbers always has something that shows what it is."""

    def maybe(*choices):
        return rng.choice(choices) if rng.random() < 0.35 else None

    delimiter = rng.choice([" ", " ", ",", ", ", ";", "\t", " | ", ""])
    table = [[str(value) for value in row] for row in grid.all_rows()]
    first, names, has_index = rng.randrange(2), None, False
    if delimiter and rng.random() < 0.5:
        numbers = [str(first + column) for column in range(grid.columns)]
        names = rng.choice([ascii_lowercase, ascii_uppercase, NAMES, [f"V{n}" for n in numbers], numbers])
        has_index = names is numbers or rng.random() < 0.6
        names = list(names[: grid.columns])
    if has_index:
        table = [[label, *row] for label, row in zip(_index(grid.rows, first, rng), table, strict=True)]
        names = rng.choice([[], [""], ["id"]]) + names
    lines = [delimiter.join(row) for row in table]
    if not has_index and delimiter and (brackets := maybe("[]", "()")):
        lines = [brackets[0] + line + brackets[1] for line in lines]
    if not has_index and (label := maybe(*MARKED_LABELS)):
        labelled = rng.choice([range(grid.rows), range(grid.rows), [0], [grid.rows - 1]])
        lines = [label.format(first + index) * (index in labelled) + line for index, line in enumerate(lines)]
    if comment := maybe(*COMMENTS):
        commented = rng.choice([range(grid.rows), [0], [grid.rows - 1]])
        lines = [line + comment * (index in commented) for index, line in enumerate(lines)]
    size = maybe(f"{grid.rows} {grid.columns}")
    parts = [maybe(*TITLES), size, names and delimiter.join(names), *lines, maybe(*FOOTERS)]
    return "\n".join(filter(None, parts))


def _index(rows, first, rng):
    counting = [str(first + row) for row in range(rows)]
    return rng.choice([counting, counting, NAMES[:rows], [f'"{label}"' for label in counting]])
