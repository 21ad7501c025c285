"""gridlens generate"""

import sys
from argparse import Namespace

from gridlens.cli import tell
from gridlens.grids.registry import PROBLEMS


def run(options: Namespace) -> int:
    problem = PROBLEMS[options.problem]
    rows, columns = options.size
    grid = problem.generate(rows, columns, options.pattern, options.seed)
    if max(rows, columns) > problem.contest_side:
        tell(f"the contest allows only {problem.contest_side} cells a side, so solve --strict will refuse this grid.")
    # Bytes, so that Windows adds no carriage returns.
    sys.stdout.buffer.writelines(problem.write(grid).splitlines(keepends=True))
    return 0
