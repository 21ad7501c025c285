"""Tests with answers, laid out for other tools."""

import json
from collections.abc import Iterator
from typing import Literal, NamedTuple

from gridlens.grids.problem import GridProblem
from gridlens.grids.result import judge_line
from gridlens.grids.suite import pack_cases

Layout = Literal["oj", "kattis", "cph", "icpc"]


class PackedTest(NamedTuple):
    name: str
    is_sample: bool
    input: bytes
    output: bytes


def packed_tests(problem: GridProblem, decimal: bool) -> Iterator[PackedTest]:
    """Numbered to one width, because tools run tests in the order of their names."""
    chosen = pack_cases(problem)
    width = max(2, len(str(len(chosen))))
    for number, case in enumerate(chosen, 1):
        grid = case.make()
        answer = f"{judge_line(case.solve(), decimal)}\n".encode()
        yield PackedTest(f"{number:0{width}}-{case.name}", case.group == "samples", problem.write(grid), answer)


def pack_files(problem: GridProblem, tests: list[PackedTest], layout: Layout, decimal: bool) -> dict[str, bytes]:
    """Contents by path. The empty path is the pack itself, in a layout that is a single file."""
    if layout == "cph":
        pairs = [{"input": test.input.decode(), "output": test.output.decode()} for test in tests]
        return {"": f"{json.dumps(pairs, indent=1)}\n".encode()}
    files = {}
    for test in tests:
        folder = "test" if layout == "oj" else "data/sample" if test.is_sample else "data/secret"
        files[f"{folder}/{test.name}.in"] = test.input
        files[f"{folder}/{test.name}.{'out' if layout == 'oj' else 'ans'}"] = test.output
    if layout == "icpc":
        from gridlens.grids.packs.icpc import package_files

        samples = [(test.input.decode(), test.output.decode()) for test in tests if test.is_sample]
        texts = package_files(problem, decimal, samples, validator_flags(problem) if decimal else "")
        files |= {path: text.encode() for path, text in texts.items()}
    return files


def validator_flags(problem: GridProblem) -> str:
    """Our tolerance, for the default output validator of problem packages."""
    return "float_tolerance 1e-4" if problem.relative_tolerance else "float_absolute_tolerance 1e-4"


def how_to_use(problem: GridProblem, layout: Layout, decimal: bool) -> str:
    match layout:
        case "oj":
            tolerance = " -e 1e-4" if decimal else ""
            is_looser = decimal and not problem.relative_tolerance
            caveat = "oj also accepts a relative error, so it is looser than the judge was. " if is_looser else ""
            return f"{caveat}In the folder that holds test/, run: oj test{tolerance} -c ./a.out"
        case "kattis":
            flags = f" Add to its problem.yaml: validator_flags: {validator_flags(problem)}" if decimal else ""
            return f"Put data/ in a problem package.{flags}"
        case "cph":
            advice = (
                "a right decimal with other digits fails there. Print 10 correctly rounded places, or use the oj layout"
                if decimal
                else "print the answer alone"
            )
            return f"Import it in cph, which lists only files named *.json. cph compares text exactly, so {advice}."
        case "icpc":
            return (
                "DOMjudge imports the package as a zip, with problem.yaml at its top. For Kattis, keep it in a folder "
                f"named with lower-case letters and digits only, and run: verifyproblem {problem.name}"
            )
