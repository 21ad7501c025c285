"""From bytes or text to a grid. docs/input.md says what is accepted and why.

Contest text takes the fast path in `contest`. Anything else goes through `tolerant`: `characters` and `markup`
make the text that a person sees, `lines` finds the data in it, `tables` takes off headers and labels, `rows` or
`brackets` finds the cells, `doubts` refuses what is ambiguous, and `layout` holds the rest to a problem's rules.
"""

from typing import NamedTuple

from gridlens.errors import InputError
from gridlens.grid import Grid
from gridlens.problems import PROBLEMS, Problem, problem_named
from gridlens.reading.contest import check_contest_text, contest_readings
from gridlens.result import Result

LARGEST_INPUT = 64 * 2**20


class Reading(NamedTuple):
    problem: Problem
    grid: Grid
    notices: tuple[str, ...] = ()

    @property
    def past_contest_limits(self) -> bool:
        return max(self.grid.rows, self.grid.columns) > self.problem.contest_side

    def solve(self) -> Result:
        notices = self.notices
        if self.past_contest_limits:
            notices += (f"{_size_against_limit(self)} It is solved all the same.",)
        return self.problem.solve(self.grid)._replace(notices=notices)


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
    # Contest text for one problem gives way to the preferred one only if that could read it too.
    if not grids or (wanted and wanted not in grids and wanted.square == next(iter(grids)).square):
        # Imported late, so that clean input does not pay for compiling its patterns.
        from gridlens.reading.tolerant import tolerant_readings

        fitting, ending = tolerant_readings(source if isinstance(source, str) else data, required, preferred)
        if not grids or wanted in fitting:
            grids, how = fitting, ending
    found = wanted if wanted and wanted in grids else _only(list(grids))
    grid = grids[found]
    reading = Reading(found, grid, (f"Read as {found.name}, {grid.rows} x {grid.columns}{how}",) if how else ())

    if strict:
        check_contest_text(data, reading.problem.write(reading.grid))
        if reading.past_contest_limits:
            raise InputError(_size_against_limit(reading), line=1)
    return reading


def _only(problems: list[Problem]) -> Problem:
    if len(problems) > 1:
        names = [problem.name for problem in problems]
        size_line_helps = len({problem.square for problem in problems}) == len(problems)
        remedy = "Add a size line, or choose" if size_line_helps else "Choose"
        raise InputError(
            f"this grid fits both {' and '.join(names)}. {remedy} with --problem {' or --problem '.join(names)}."
        )
    return problems[0]


def check_input_size(source: str | bytes) -> None:
    if len(source) > LARGEST_INPUT:
        raise InputError(f"the input is over the limit of {LARGEST_INPUT >> 20} MiB. Is it the right file?")


def _size_against_limit(reading: Reading) -> str:
    grid, side = reading.grid, reading.problem.contest_side
    return f"{grid.rows} x {grid.columns} is past the contest's limit of {side} a side."
