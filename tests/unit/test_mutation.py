"""A quick sample of `npm run mutate`."""

import shutil

import pytest

from tests.corpus.answers import pack
from tests.corpus.mutation.operators import mutants
from tests.corpus.mutation.trial import DESIGNS, Stage, fates, problem_of

# Mutants that no small random grid tells from the right solution.
SUBTLE = [
    ("classroom_digit_table", "char digit[200][199];"),
    ("classroom_digit_table", "for (int b = 0; b < 10; b++) table[a][b] = -100;"),
    ("classroom_k_best", "gains[a][b][i] = gains[a][b][i - 0];"),
    ("classroom_k_best", "void trySwap(int p, short q) {"),
    ("rectangles_pair_sums", "unsigned long rowTotal = 0;"),
    ("rectangles_pair_sums", "for (int factor = 2; factor < n + 1; factor++)"),
    ("rectangles_prefix_sums", "if (high > 0) print(high), print(low, 17);"),
    ("rectangles_prefix_sums", "unsigned common = gcd(total, picks);"),
]


@pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")
@pytest.mark.parametrize("design", DESIGNS)
def test_a_design_passes_a_pack_and_its_subtle_mutants_do_not(design, tmp_path):
    source = DESIGNS[design].read_text()
    by_line = {mutant.changed: mutant.source for mutant in mutants(source)}
    subtle = [by_line[line] for name, line in SUBTLE if name == design]
    stage = Stage("caught", pack(problem_of(design)), cpu_milliseconds=60_000)
    sources = [source, source.replace("void solve", "vo id solve"), *subtle]
    found = [fate for fate, _ in fates(problem_of(design), sources, [stage], tmp_path)]
    assert found == [None, "not compiling", *["caught"] * len(subtle)]


def test_each_mutant_changes_one_place():
    changed = {mutant.changed for mutant in mutants("// 1 < 2\nx = y < 5;")}
    assert changed == {"x = y <= 5;", "x = y + 1 < 5;", "x = y < 6;", "x = y < 4;"}
