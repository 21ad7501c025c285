"""npm run mutate: how many wrong mutants of right solutions the tests catch. docs/tests.md has the method."""

import re
import sys
from argparse import ArgumentParser
from collections import Counter
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from gridlens.grids.grid import Grid
from gridlens.grids.registry import PROBLEMS
from gridlens.grids.suite import GridTest, cases, search_cases
from tests.corpus.answers import pack
from tests.corpus.mutation.operators import mutants
from tests.corpus.mutation.trial import DESIGNS, Stage, fates, problem_of

SMALL_CELLS = 5000
CAUGHT, NOT_BY_PACK, ESCAPED, EQUIVALENT = "caught", "caught by check alone", "escaped", "equivalent"
# Dividing by 10¹⁸ ± 1 goes wrong within about 10⁴ of a multiple of 10¹⁸. No such board is known, so no search shows it.
SUSPECTED, SUSPECT = "probably wrong", re.compile(r"/ (1000000000000000001|999999999999999999)\b")


def long_search(problem, tests):
    """Every grid of the tiniest shapes, and then new ones as `--search` makes them, with few of the large ones."""
    for rows, columns in product(range(1, 4), repeat=2):
        if len(problem.values) ** (rows * columns) <= 1000 and (rows == columns or not problem.square):
            yield from (Grid(rows, columns, bytes(cells)) for cells in product(problem.values, repeat=rows * columns))
    large_left = tests // 200
    for case in search_cases(problem, seed=1):
        grid = case.make()
        large_left -= (is_large := len(grid.cells) > SMALL_CELLS)
        if not is_large or large_left >= 0:
            yield grid
            if (tests := tests - 1) == 0:
                return


def stages_of(problem, searched):
    packed = pack(problem.name)
    grids = {case.make() for case in packed}
    return [
        Stage(CAUGHT, [case for case in packed if len(case.make().cells) <= SMALL_CELLS], cpu_milliseconds=200),
        Stage(CAUGHT, [case for case in packed if len(case.make().cells) > SMALL_CELLS]),
        Stage(NOT_BY_PACK, [case for case in cases(problem) if case.make() not in grids]),
        Stage(ESCAPED, [GridTest.of(problem, "a searched grid", grid) for grid in long_search(problem, searched)]),
    ]


def score(design, stages, folder, every):
    source, problem = DESIGNS[design].read_text(), problem_of(design)
    if (own := next(fates(problem, [source], stages, folder)))[0]:
        sys.exit(f"{design} is itself wrong: {own}")
    tried = list(mutants(source))[::every]
    # Most mutants fail a small test, and are not worth the optimiser's time.
    early = [
        fate for fate, _ in fates(problem, [mutant.source for mutant in tried], stages[:1], folder, optimised=False)
    ]
    counts = Counter(filter(None, early))
    left = [mutant for mutant, fate in zip(tried, early, strict=True) if fate is None]
    late = fates(problem, [mutant.source for mutant in left], stages[1:], folder)
    for mutant, (fate, evidence) in zip(left, late, strict=False):
        fate = fate or (SUSPECTED if SUSPECT.search(mutant.changed) else EQUIVALENT)
        counts[fate] += 1
        if fate != CAUGHT:
            print(f"{fate}: {design}:{mutant.line}: {mutant.changed}", evidence, flush=True)
    return counts


def row(name, counts):
    by_check = counts[CAUGHT] + counts[NOT_BY_PACK]
    wrong = by_check + counts[ESCAPED] + counts[SUSPECTED]
    return f"| {name} | {wrong + counts[EQUIVALENT]} | {counts[EQUIVALENT]} | {wrong} | {by_check} | {counts[CAUGHT]} |"


def main():
    parser = ArgumentParser(prog="npm run mutate --", description=__doc__)
    parser.add_argument("designs", nargs="*", metavar="DESIGN", help=f"default: all of {', '.join(DESIGNS)}")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="try only every Nth mutant")
    parser.add_argument("--search", type=int, default=5000, metavar="TESTS", help="new grids for each survivor")
    options = parser.parse_args()
    if not set(options.designs) <= set(DESIGNS) or min(options.every, options.search) < 1:
        parser.error(f"numbers must be positive, and designs among {', '.join(DESIGNS)}")
    scores = {}
    for name, problem in PROBLEMS.items():
        if designs := [design for design in options.designs or DESIGNS if problem_of(design) == name]:
            with TemporaryDirectory() as folder:
                stages = stages_of(problem, options.search)
                scores |= {design: score(design, stages, Path(folder), options.every) for design in designs}
    scores["All"] = total = sum(scores.values(), Counter())
    print("\n| Design | Mutants | Equivalent | Wrong | Caught by `check` | Caught by a pack |\n" + "| --- " * 6 + "|")
    print(*(row(name, counts) for name, counts in scores.items()), sep="\n")
    return int(total[ESCAPED] + total[NOT_BY_PACK] > 0)


if __name__ == "__main__":
    sys.exit(main())
