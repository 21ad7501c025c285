"""A quick sample of `npm run mutate`."""

import shutil
from functools import cache

import pytest

from tests.mutation.operators import mutants
from tests.mutation.trial import DESIGNS, Stage, fate, problem_of, write_tests
from tests.solutions.answers import pack

# Mutants that no small random grid tells from the right solution.
SUBTLE = [
    ("classroom_digit_table", "char digit[200][199];"),
    ("classroom_digit_table", "for (int b = 0; b < 10; b++) table[a][b] = -100;"),
    ("classroom_k_best", "void trySwap(int p, short q) {"),
    ("rectangles_pair_sums", "unsigned long rowTotal = 0;"),
    ("rectangles_pair_sums", "for (int factor = 2; factor < n + 1; factor++)"),
    ("rectangles_prefix_sums", "if (high > 0) print(high), print(low, 17);"),
    ("rectangles_prefix_sums", "unsigned common = gcd(total, picks);"),
]


@pytest.fixture(scope="module")
def fate_in_a_pack(tmp_path_factory):
    if not shutil.which("g++"):
        pytest.skip("g++ is not installed")
    folder = tmp_path_factory.mktemp("mutation")

    @cache
    def stage(problem):
        return Stage("caught", write_tests(folder / problem, pack(problem)), cpu_seconds=60)

    return lambda design, source: fate(source, [stage(problem_of(design))], folder)[0]


@pytest.mark.parametrize("design", DESIGNS)
def test_a_design_is_right(design, fate_in_a_pack):
    assert fate_in_a_pack(design, DESIGNS[design].read_text()) == "equivalent"


@pytest.mark.parametrize(("design", "line"), SUBTLE)
def test_a_subtle_mutant_is_caught(design, line, fate_in_a_pack):
    mutant = next(mutant for mutant in mutants(DESIGNS[design].read_text()) if mutant.changed == line)
    assert fate_in_a_pack(design, mutant.source) == "caught"


def test_each_mutant_changes_one_place():
    changed = {mutant.changed for mutant in mutants("// 1 < 2\nx = y < 5;")}
    assert changed == {"x = y <= 5;", "x = y + 1 < 5;", "x = y < 6;", "x = y < 4;"}
