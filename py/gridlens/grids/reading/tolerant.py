"""The stages in order, for input that is not exact contest text."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from gridlens.errors import InputError, counted, quote
from gridlens.grids.grid import Grid
from gridlens.grids.reading import ambiguity, layout
from gridlens.grids.reading.brackets import has_brackets, printed_rows
from gridlens.grids.reading.lines import Outline, is_sentence, named, outline
from gridlens.grids.reading.rows import NumberRow, parse_row
from gridlens.grids.reading.source import Line, Misreading, ShownText, text_of
from gridlens.grids.reading.tables import Table, cells_of, find_table
from gridlens.grids.registry import PROBLEMS, GridProblem

_MOST_NAMED_LINES = 3


class _Parts(NamedTuple):
    size: layout.Size | None
    rows: list[NumberRow]
    allows_runs: bool
    skipped: Sequence[Line] = ()
    labels: Sequence[Line] = ()
    remark: str = ""


def tolerant_readings(
    given: str | bytes, required: GridProblem | None, preferred: str | None
) -> tuple[dict[GridProblem, Grid], str]:
    """The grid as each of the problems that it fits, and the end of a notice of how it was read."""
    source = ShownText(text_of(given))
    try:
        lines = outline(source.shown)
        parts = _parts(lines)
        return _grids(parts, required, preferred), _notice(source, parts, lines.output)
    except Misreading as fault:
        line, column = source.place(fault.offset)
        error = InputError(fault.cause, line, fault.culprit, column)
        for meaning, rows in fault.readings.items():
            with suppress(Misreading):
                grids = _grids(_Parts(None, [*map(parse_row, rows)], True), required, preferred) if rows else {}
                ranked = sorted((problem.name != preferred, problem.name, grid) for problem, grid in grids.items())
                error._readings += [(meaning, name, grid) for _, name, grid in ranked[:1]]
        raise error from None


def _parts(lines: Outline) -> _Parts:
    data, words, size, remark = lines.data, lines.words, None, ""
    # A size line, a header and one row too many are enough to refuse the rest.
    telling = layout.most_rows() + 3
    table = find_table(words, data[:telling])
    name, first = named(data[0])
    if not table and not has_brackets(first):
        top = parse_row(layout.without_size_marks(first, data[1:2]))
        if len(data) == 1 and top.length > 2:
            ambiguity.refuse_skipped_rows(words, top)
            return _Parts(*layout.split_one_line(top), True, [*words, name, *lines.comments])
        if len(data) == 1 or has_brackets(named(data[1])[1]) or layout.is_size_line(top, data[1:telling]):
            ambiguity.refuse_row_as_size(top, data[:telling])
            size, data, words = layout.read_size(top, bool({*"xX×"} & {*first.text})), data[1:], [*words, name]
            if len(data) != size.rows or [*map(str.isdigit, cells_of(data[0].text))] != [True] * size.columns:
                table = find_table([line for line in words if line.start > first.start], data[:telling])

    header, labels, row_lines = table or Table(None, [], data)
    cut = [named(line) for line in row_lines]
    row_lines = [row for _, row in cut]
    words = sorted(line for line in [*words, *(name for name, _ in cut)] if line.text and line != header)
    ambiguity.refuse_words_between(words, row_lines)
    if row_lines and has_brackets(row_lines[0]):
        rows, allows_runs, is_confirmed = printed_rows(row_lines)
    else:
        rows, allows_runs, is_confirmed = [parse_row(line) for line in row_lines[:telling]], True, False

    if size:
        if len(rows) == 1 and min(size.rows, size.columns) > 1:
            rows = layout.refolded(size, rows[0]) or rows
        is_confirmed = len(rows) >= size.rows
        if not is_confirmed:
            ambiguity.refuse_words_for_row(lines.words, first, lines.data[-1])
    else:
        layout.check_bare_rows(rows)
        if not is_confirmed:
            ambiguity.refuse_second_grid(rows)
        if not has_brackets(row_lines[0]):
            remark = ambiguity.counting_edges(row_lines, may_be_labels=not table)
    if rows and not is_confirmed:
        ambiguity.refuse_skipped_rows(words, rows[0])
        if lines.output:
            ambiguity.refuse_row_as_output(lines.output, words, rows[-1])
    elif size and rows:
        beside = [line for line in words if size.row.line.start < line.start][:1]
        ambiguity.refuse_skipped_rows((line for line in beside if not is_sentence(line.text)), rows[0])
    return _Parts(size, rows, allows_runs, [*words, *lines.comments, *filter(None, [header])], labels, remark)


def _grids(parts: _Parts, required: GridProblem | None, preferred: str | None) -> dict[GridProblem, Grid]:
    size, rows, allows_runs, *_ = parts
    problems = size.problems if size else list(PROBLEMS.values())
    grids, faults = {}, {}
    for problem in [required] if required in problems and required else problems:
        try:
            grids[problem] = layout.grid_for(problem, size, rows, allows_runs)
        except Misreading as fault:
            faults[problem] = fault.with_traceback(None)  # or it would keep a huge input in memory
    if not grids:
        # The problem that was most likely meant has the most useful complaint.
        is_square = bool(size) or len(rows) == (len(rows[0].numbers) if rows[0].is_run else rows[0].length)
        raise faults.pop(max(faults, key=lambda p: (is_square or not p.square, p.name == preferred, faults[p].offset)))
    if size and required and required not in grids:
        found = f"this size line begins a {' or '.join(problem.name for problem in grids)} input"
        raise size.row.fault(f"{found}, not one for {required.name}. Choose that problem, or correct the size line.")
    return grids


def _notice(source: ShownText, parts: _Parts, output: Line | None) -> str:
    def cited(line: Line) -> str:
        return f"{quote(line.text.strip())} (line {source.place(line.start)[0]})"

    lines = sorted(line for line in parts.skipped if line.text)
    skipped = [cited(line) for line in lines[:_MOST_NAMED_LINES]]
    if unnamed := len(lines) - len(skipped):
        skipped.append(counted(unnamed, "more line"))
    if parts.labels:
        skipped.append(f"the label of each row, from {quote(parts.labels[0].text.strip(' ,;|').strip())} on")
    if output:
        skipped.append(f"the sample output {cited(output)}")
    ending = "." if parts.size else ", with no size line."
    nothing = "No line was skipped: only spacing, separators or markup differ from the contest format"
    return f"{ending}{parts.remark} {'Skipped ' + ', '.join(skipped) if skipped else nothing}."
