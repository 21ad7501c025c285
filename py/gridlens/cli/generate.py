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
        tell(f"this is past the contest's limit of {problem.contest_side} a side, so --strict will refuse it.")
    # Bytes, so that Windows adds no carriage returns.
    sys.stdout.buffer.writelines(problem.write(grid).splitlines(keepends=True))
    return 0
