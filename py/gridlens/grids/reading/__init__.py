"""From bytes or text to a grid. docs/input.md says what is accepted and why.

Contest text takes the fast path in `contest`. Anything else goes through `tolerant`: `characters` and `markup`
make the text that a person sees, `lines` finds the data in it, `tables` takes off headers and labels, `rows` or
`brackets` finds the cells, `ambiguity` refuses what is doubtful, and `layout` holds the rest to a problem's rules.
"""

from typing import NamedTuple

from gridlens.errors import InputError
from gridlens.grids.grid import Grid
from gridlens.grids.reading.contest import check_contest_text, contest_readings
from gridlens.grids.registry import PROBLEMS, GridProblem, problem_named
from gridlens.grids.result import Result

LARGEST_INPUT = 64 * 2**20


class Reading(NamedTuple):
    problem: GridProblem
    grid: Grid
    notices: tuple[str, ...] = ()

    def excess(self) -> str:
        """A sentence about a grid that is larger than the contest's, and otherwise nothing."""
        (rows, columns, _), side = self.grid, self.problem.contest_side
        return f"{rows} x {columns} is past the contest's limit of {side} a side." if max(rows, columns) > side else ""

    def solve(self) -> Result:
        warning = (f"{self.excess()} Gridlens solves it anyway.",) if self.excess() else ()
        return self.problem.solve(self.grid)._replace(notices=self.notices + warning)


def read(
    source: str | bytes, problem: str | None = None, *, preferred: str | None = None, strict: bool = False
) -> Reading:
    """Read input for `problem`, or for any. `preferred` settles a grid that fits several."""
    required = None if problem is None else problem_named(problem)
    check_input_size(source)
    data = source.encode(errors="surrogatepass") if isinstance(source, str) else bytes(source)
    check_input_size(data)

    grids, how = contest_readings(data, [required] if required else PROBLEMS.values()), ""
    wanted = required or PROBLEMS.get(preferred or "")
    # Exact contest text for one problem is read as the preferred problem only if it fits that one too.
    if not grids or (wanted and wanted not in grids and wanted.square == next(iter(grids)).square):
        # Imported late, so that clean input does not pay for compiling its patterns.
        from gridlens.grids.reading.tolerant import tolerant_readings

        fitting, ending = tolerant_readings(source if isinstance(source, str) else data, required, preferred)
        if not grids or wanted in fitting:
            grids, how = fitting, ending
    found, *others = [wanted] if wanted and wanted in grids else grids
    if others:
        names, size_line_helps = [each.name for each in grids], len({each.square for each in grids}) == len(grids)
        remedy = "Begin with the contest's size line, or choose" if size_line_helps else "Choose"
        options = " or ".join(f"--problem {name}" for name in names)
        raise InputError(f"this grid fits both {' and '.join(names)}. {remedy} with {options}.")
    grid = grids[found]
    reading = Reading(found, grid, (f"Read as {found.name}, {grid.rows} x {grid.columns}{how}",) if how else ())

    if strict:
        if reading.excess():
            raise InputError(reading.excess(), line=1)
        check_contest_text(data, found.write(grid))
    return reading


def check_input_size(source: str | bytes) -> None:
    if len(source) > LARGEST_INPUT:
        raise InputError(f"the input is over the limit of {LARGEST_INPUT >> 20} MiB. Is it the right file?")
