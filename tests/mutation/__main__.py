"""npm run mutate: how many wrong mutants of right solutions the tests catch. docs/tests.md has the method."""

import sys
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from gridlens.checking.cases import cases, pack_cases
from gridlens.problems import PROBLEMS
from tests.mutation.operators import mutants
from tests.mutation.trial import DESIGNS, Stage, fate, long_search, problem_of, write_tests
from tests.solutions.answers import answered


def stages(problem, folder, searched):
    def written(name, grids):
        return write_tests(folder / name, (answered(problem.name, name, grid) for grid in grids))

    packed = [case.make() for case in pack_cases(problem)]
    others = (grid for case in cases(problem) if (grid := case.make()) not in packed)
    return [
        Stage("caught by both", written("pack", packed), 2),
        Stage("missed by the packs", written("check", others), 2),
        Stage("missed by both", written("search", long_search(problem, searched, searched // 200)), 120),
    ]


def score(design, stages, folder, every):
    source = DESIGNS[design].read_text()
    if (own := fate(source, stages, folder))[0] != "equivalent":
        sys.exit(f"{design} is itself wrong: {own}")
    fates = Counter()
    for mutant in list(mutants(source))[::every]:
        outcome, evidence = fate(mutant.source, stages, folder)
        fates[outcome] += 1
        if outcome not in ("caught by both", "not compiling"):
            print(f"{outcome}: {design}:{mutant.line}: {mutant.changed} {evidence!r}".removesuffix(" ''"), flush=True)
    return fates


def main():
    parser = ArgumentParser(prog="npm run mutate --", description=__doc__)
    parser.add_argument("designs", nargs="*", metavar="DESIGN", help=f"default: all of {', '.join(DESIGNS)}")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="try only every Nth mutant")
    parser.add_argument("--search", type=int, default=10_000, metavar="TESTS", help="new grids for each survivor")
    options = parser.parse_args()
    if not set(options.designs) <= set(DESIGNS) or min(options.every, options.search) < 1:
        parser.error(f"numbers must be positive, and designs among {', '.join(DESIGNS)}")
    scores = {}
    for name, problem in PROBLEMS.items():
        if designs := [design for design in options.designs or DESIGNS if problem_of(design) == name]:
            with TemporaryDirectory() as folder:
                files = stages(problem, Path(folder), options.search)
                scores |= {design: score(design, files, Path(folder), options.every) for design in designs}
    scores["all"] = sum(scores.values(), Counter())
    print(
        "\n| Design | Mutants | Equivalent | Wrong | Caught by `check` | Caught by a pack |",
        "| --- " * 6 + "|",
        sep="\n",
    )
    for design, fates in scores.items():
        built, by_pack = fates.total() - fates["not compiling"], fates["caught by both"]
        wrong, by_check = built - fates["equivalent"], by_pack + fates["missed by the packs"]
        print(f"| {design} | {built} | {fates['equivalent']} | {wrong} | {by_check} | {by_pack} |")
    return int(scores["all"]["missed by both"] + scores["all"]["missed by the packs"] > 0)


if __name__ == "__main__":
    sys.exit(main())
