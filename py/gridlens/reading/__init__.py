"""From bytes or text to a grid. docs/input.md says what is accepted and why.

Contest text takes the fast path in `contest`. Anything else passes through four stages:
`characters` (decoding), `markup` (HTML), `wrapping` (which lines are data), and `rows` or `brackets`
(the cells), after which `layout` matches the rows to a problem.
"""

from typing import NamedTuple

from gridlens.errors import InputError
from gridlens.grid import Grid
from gridlens.problems import Problem, problem_named
from gridlens.reading.contest import check_contest_text, read_contest_text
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
    """Read input for `problem`, or for either. `preferred` settles a bare grid that fits both."""
    required = None if problem is None else problem_named(problem)
    check_input_size(source)
    data = source.encode(errors="surrogatepass") if isinstance(source, str) else bytes(source)
    check_input_size(data)

    if (clean := read_contest_text(data)) and required in (None, clean[0]):
        reading = Reading(*clean)
    else:
        # Imported late, so that clean input does not pay for compiling its patterns.
        from gridlens.reading.tolerant import read_tolerantly

        found, grid, notice = read_tolerantly(source if isinstance(source, str) else data, required, preferred)
        reading = Reading(found, grid, (notice,))

    if strict:
        check_contest_text(data, reading.problem.write(reading.grid))
        if reading.past_contest_limits:
            raise InputError(_size_against_limit(reading), line=1)
    return reading


def check_input_size(source: str | bytes) -> None:
    if len(source) > LARGEST_INPUT:
        raise InputError(f"the input is over the limit of {LARGEST_INPUT >> 20} MiB. Is it the right file?")


def _size_against_limit(reading: Reading) -> str:
    grid, side = reading.grid, reading.problem.contest_side
    return f"{grid.rows} x {grid.columns} is past the contest's limit of {side} a side."
