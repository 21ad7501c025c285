"""Many edits in one real, confined program: each must do just what the edited source would."""

import shutil

import pytest

from gridlens.fixing import c_syntax, python_syntax
from gridlens.fixing.edits import KINDS, Clues, Edit, edits_of
from gridlens.fixing.switching import Switchboard
from gridlens.fixing.syntax import Change
from gridlens.fixing.trials import Trials
from gridlens.grids.adapter import GridAdapter
from gridlens.grids.grid import Grid
from gridlens.grids.registry import PROBLEMS
from gridlens.judge.orders import Source
from gridlens.judge.rules import Rules
from gridlens.judge.submission import Submission
from gridlens.running import Pool, can_confine
from tests.browsers import ROOT

CLASSROOM = GridAdapter(PROBLEMS["classroom"])
# Its answer is 18.
CASE = CLASSROOM.case_of_grid(Grid.sketch("00/99"))

PYTHON = """import os, sys, threading
def main():
    rows = int(open(0).read().split()[0])
    while rows < 0: pass
    print(rows * 8)
threading.Thread(target=main).start()
"""
C = """#include <stdio.h>
#define TIMES 8
#define rep(i, n) for (int i = 0; i < (n); i++)
int sum, link;
int main() {
  int rows, start = 0;
  scanf("%d", &rows);
  rep(i, TIMES) sum += rows;
  while (rows < 0) {}
  if (rows) sum += start; else sum = 0;
  printf("%d\\n", sum);
}
"""


def passing(language, text, replacements, **rules):
    """For each replacement, whether it gives the answer, or None if it does not compile."""
    edits = [
        Edit(KINDS[0], [Change(text.index(old), text.index(old) + len(old), new)], 0, 1) for old, new in replacements
    ]
    program = python_syntax.read(text) if language == "python" else c_syntax.read(text, language)
    trials = Trials(Submission(Source("main", language, text), Rules(CLASSROOM, **rules)), program)

    def judging():
        results = {}
        for batch in trials.batches(edits):
            loaded = yield from trials.load(batch)
            results |= zip(map(id, loaded), (yield from trials.passing(loaded, [CASE])), strict=True)
        return [results.get(id(edit), [None])[0] for edit in edits]

    with Pool(1, can_confine()) as pool:
        return pool.drive(judging(), lambda _: None)


def test_python_that_loops_crashes_floods_or_quits_spoils_no_other_edit():
    right = ("8", "9")
    wrong = [("< 0", "> 0"), ("8", "(9"), ("8)", "9); 1 / 0"), ("8)", "9); sys.exit(1)"), ("8", "'x' * 2**20")]
    wrong += [("print(rows * 8)", "os._exit(0)"), ("8", "8 + 1")]
    assert passing("python", PYTHON, [each for edit in wrong for each in (edit, right)]) == [False, True] * len(wrong)


@pytest.mark.skipif(not shutil.which("g++"), reason="needs a compiler")
@pytest.mark.parametrize(("language", "in_browser"), [("c", False), ("cpp", True)])
def test_one_build_holds_the_edits_of_c(language, in_browser):
    expected = {
        ("rows < 0", "rows > 0"): False,
        ("start = 0", "start = 2"): True,
        ("sum += rows", "sum += nothing"): None,
        ("sum += rows", "sum += unknown(rows)"): None,
        ("sum += start", "sum += rows"): True,
        ("sum += start", "sum += rows, *(int *)0 = 1"): False,
        ("sum = 0", "sum = 18"): False,
        ("TIMES)", "TIMES + 1)"): True,
        ("8", "9"): True,
    }
    assert passing(language, C, expected, in_browser=in_browser) == list(expected.values())


def test_a_moved_statement_costs_no_copy_of_its_block():
    program = c_syntax.read(C, "c")
    moves = [edit for edit in edits_of(program, CLASSROOM, Clues()) if edit.kind.name == "the order of two statements"]
    roles = {site.role for edit in moves for site in Switchboard(program).variants(edit.changes)}
    assert roles == {"statement"}


def test_an_arrays_size_gets_a_build_before_other_edits_that_need_one():
    text = (ROOT / "tests/corpus/students/classroom_10.cpp").read_text("utf-8")
    program = c_syntax.read(text, "cpp")
    trials = Trials(Submission(Source("main", "cpp", text), Rules(CLASSROOM)), program)
    batches = trials.batches(edits_of(program, CLASSROOM, Clues(["crash"], line=30)))
    assert [change.text for batch in batches for edit in batch for change in edit.changes if change.text == "205"]
