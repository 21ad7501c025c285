"""How often the hints are right on whole programs as students write them. docs/hints.md has the result.

python -m tests.corpus [FILE...] prints each hint, and then a tally.
"""

import sys
from collections import Counter
from pathlib import Path

from tests.corpus.harness import judged
from tests.corpus.solution import Solution

# These only say which part of a solution is at fault, or describe its output.
GENERAL = {"wrong-scoring", "misses-swaps", "wrong-total", "not-a-number", "rounded-to-whole"}
# The ids that are true of each program in students/, whose bugs.csv says what is wrong with it. Model-labelled.
TRUE_CAUSES = {
    "classroom_01.py": "not-square wrong-neighbours wrong-scoring",
    "classroom_02.py": "misses-swaps",
    "classroom_03.py": "starting-value wrong-scoring",
    "classroom_04.py": "neighbours-as-apart neighbour-scoring misses-neighbours",
    "classroom_05.py": "broken-swap wrong-scoring",
    "classroom_06.py": "misses-digits certain-value wrong-scoring",
    "classroom_07.py": "wrong-scoring",
    "classroom_08.py": "whole-number-format neighbour-scoring",
    "classroom_09.py": "wrong-neighbours wrong-scoring",
    "classroom_10.cpp": "input-format not-square",
    "classroom_11.cpp": "broken-swap neighbours-as-apart wrong-scoring",
    "classroom_12.cpp": "wrong-neighbours wrong-scoring",
    "classroom_13.cpp": "own-attention-only wrong-scoring",
    "classroom_14.cpp": "size-limit undefined-behaviour",
    "classroom_15.cpp": "edge-weight wrong-scoring",
    "classroom_16.cpp": "starting-value unrepeatable",
    "classroom_17.cpp": "misses-swaps",
    "classroom_18.c": "unreduced",
    "classroom_19.c": "wrong-difference wrong-scoring",
    "classroom_20.c": "misses-far-swaps misses-swaps",
    "classroom_21.c": "wrong-neighbours wrong-scoring",
    "classroom_22.c": "truncated-mean neighbours-as-apart wrong-scoring",
    "rectangles_01.py": "pair-counting wrong-total",
    "rectangles_02.py": "whole-number-format",
    "rectangles_03.py": "square-of-mean wrong-total",
    "rectangles_04.py": "floating-point",
    "rectangles_05.py": "values-mixed wrong-total",
    "rectangles_06.py": "value-left-out pair-counting values-mixed wrong-total",
    "rectangles_07.py": "bad-reduction rounded-to-whole",
    "rectangles_08.cpp": "overflow-64 overflow",
    "rectangles_09.cpp": "overflow-32 overflow",
    "rectangles_10.cpp": "pair-counting wrong-total",
    "rectangles_11.cpp": "values-mixed wrong-total not-a-number",
    "rectangles_12.cpp": "wrong-pick-count not-a-number",
    "rectangles_13.cpp": "pair-counting wrong-total",
    "rectangles_14.cpp": "pair-counting rectangle-counting wrong-total not-a-number",
    "rectangles_15.cpp": "pair-counting overflow-in-denominator wrong-total",
    "rectangles_16.cpp": "value-weights",
    "rectangles_17.c": "lost-digits bad-reduction",
    "rectangles_18.c": "undefined-behaviour certain-value value-left-out values-mixed",
    "rectangles_19.c": "wrong-pick-count wrong-factor too-slow",
    "rectangles_20.c": "pair-counting rectangle-counting wrong-total",
}

tally = Counter()
for name in sys.argv[1:] or TRUE_CAUSES:
    hint = judged(Solution(name.partition("_")[0], Path(__file__).parent / "students" / name)).hint
    if not hint:
        result = "no hint"
    elif hint.id not in TRUE_CAUSES[name].split():
        result = "false"
    else:
        result = "general" if hint.id in GENERAL else "particular"
    tally[result] += 1
    print(f"{name}: {result}", *(hint[:2] if hint else ()), sep=": ", flush=True)
print(dict(tally))
