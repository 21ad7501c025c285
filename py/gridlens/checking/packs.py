"""Tests with answers, laid out for other tools."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from gridlens.checking.cases import cases
from gridlens.problems import Problem
from gridlens.result import judge_line

_SMALL_TESTS = 30


class PackedTest(NamedTuple):
    name: str
    is_sample: bool
    input: bytes
    output: bytes


def packed_tests(problem: Problem, decimal: bool) -> Iterator[PackedTest]:
    """Numbered, because tools run tests in the order of their names."""
    for number, case in enumerate(cases(problem, small_tests=_SMALL_TESTS), 1):
        grid = case.make()
        answer = judge_line(problem.solve(grid), decimal)
        yield PackedTest(f"{number:02}-{case.name}", case.is_sample, problem.write(grid), f"{answer}\n".encode())


def pack_files(tests: list[PackedTest], layout: str) -> dict[str, bytes]:
    """Contents by path. The empty path is the pack itself, in a layout that is a single file."""
    if layout == "cph":
        pairs = [{"input": test.input.decode(), "output": test.output.decode()} for test in tests]
        return {"": f"{json.dumps(pairs, indent=1)}\n".encode()}
    files = {}
    for test in tests:
        folder = "test" if layout == "oj" else "data/sample" if test.is_sample else "data/secret"
        files[f"{folder}/{test.name}.in"] = test.input
        files[f"{folder}/{test.name}.{'out' if layout == 'oj' else 'ans'}"] = test.output
    return files
