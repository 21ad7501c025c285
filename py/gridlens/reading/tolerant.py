"""The stages in order, for input that is not exact contest text."""

from gridlens.errors import InputError, counted, quote
from gridlens.grid import Grid
from gridlens.problems import PROBLEMS, Problem
from gridlens.reading import layout
from gridlens.reading.brackets import bracketed_rows, has_brackets
from gridlens.reading.characters import checked_text, decode, simplified
from gridlens.reading.markup import without_markup
from gridlens.reading.rows import Row, parse_row
from gridlens.reading.wrapping import Block, unwrap

_MOST_NAMED_LINES = 3


def read_tolerantly(source: str | bytes, required: Problem | None, preferred: str | None) -> tuple[Problem, Grid, str]:
    """The problem, the grid, and a notice of how they were read."""
    text = checked_text(source) if isinstance(source, str) else decode(source)
    # Entities can spell the same odd characters, hence the second pass.
    block = unwrap(simplified(without_markup(simplified(text))))
    size, rows, runs = _size_and_rows(block, required)

    if size:
        problem, grid = size.problem, layout.sized_grid(size, rows)
        if required not in (None, problem):
            assert required is not None
            raise InputError(
                f"this size line begins a {problem.name} input, but the problem asked for is {required.name}. "
                "Ask for the other problem, or correct the size line.",
                size.line,
            )
    else:
        _refuse_doubtful_ends(block, rows)
        readings = layout.bare_grid(rows, [required] if required else list(PROBLEMS.values()), runs)
        problem, grid = _chosen(readings, preferred)
    return problem, grid, _notice(problem, grid, block, has_size=size is not None)


def _size_and_rows(block: Block, required: Problem | None) -> tuple[layout.Size | None, list[Row], bool]:
    """The size if one is given, the rows, and whether a row may be a run of digits."""
    first, *others = block.lines
    if has_brackets(first):
        return None, *bracketed_rows(block.lines)
    if others and has_brackets(others[0]):
        return layout.read_size(parse_row(first.number, first.text)), bracketed_rows(others)[0], True

    # A size line and one row too many are enough to refuse the rest.
    rows = [parse_row(line.number, line.text) for line in block.lines[: layout.LARGEST_SIDE + 2]]
    if not others and rows[0].length > 2:
        return *layout.split_one_line(rows[0], required), True
    if others and not layout.is_size_line(rows):
        return None, rows, True
    size, rows = layout.read_size(rows[0]), rows[1:]
    if len(rows) == 1 and min(size.rows, size.columns) > 1:
        rows = layout.refolded(size, rows[0]) or rows
    return size, rows, True


def _refuse_doubtful_ends(block: Block, rows: list[Row]) -> None:
    """With neither a size line nor brackets, nothing confirms where the grid ends."""
    if has_brackets(block.lines[0]):
        return
    if block.second_part:
        raise InputError(
            "a gap comes before this row, so it may begin a second input. Give one at a time, or add a size line.",
            block.second_part.number,
        )
    if block.output and not block.output_has_heading and rows[-1].is_run:
        text = block.output.text.strip()
        if abs(len(text) - len(rows[-1].numbers)) <= 1:
            raise InputError(
                f"{quote(text)} may be a damaged row or the sample's output. Fix it, or remove it.",
                block.output.number,
                text,
            )


def _chosen(readings: list[tuple[Problem, Grid]], preferred: str | None) -> tuple[Problem, Grid]:
    if len(readings) == 1:
        return readings[0]
    for problem, grid in readings:
        if problem.name == preferred:
            return problem, grid
    names = [problem.name for problem, _ in readings]
    raise InputError(
        f"this grid has no size line and fits both {' and '.join(names)}. "
        f"Add a size line, or choose with --problem {' or --problem '.join(names)}."
    )


def _notice(problem: Problem, grid: Grid, block: Block, has_size: bool) -> str:
    skipped = [f"{quote(line.text.strip())} (line {line.number})" for line in block.skipped[:_MOST_NAMED_LINES]]
    if unnamed := len(block.skipped) - len(skipped):
        skipped.append(counted(unnamed, "more line"))
    if block.output:
        skipped.append(f"the sample output {quote(block.output.text.strip())} (line {block.output.number})")
    read_as = f"Read as {problem.name}, {grid.rows} x {grid.columns}{'' if has_size else ', with no size line'}."
    if not skipped:
        return f"{read_as} No line was skipped: only spacing, separators or markup differ from the contest format."
    return f"{read_as} Skipped {', '.join(skipped)}."
