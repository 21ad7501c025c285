"""How often the hints are right on whole programs as students write them. docs/hints.md has the result.

python -m tests.corpus [FILE...] prints each hint, and then a tally.
"""

import csv
import sys
from collections import Counter
from pathlib import Path

from tests.corpus.harness import judged
from tests.corpus.solution import Solution

# These only say which part of a solution is at fault, or describe its output.
GENERAL = {"wrong-scoring", "misses-swaps", "wrong-total", "not-a-number", "rounded-to-whole"}
STUDENTS = Path(__file__).parent / "students"
BUGS = csv.DictReader((STUDENTS / "bugs.csv").read_text("utf-8").splitlines())
TRUE_CAUSES = {bug["file"]: bug["true hints"].split() for bug in BUGS}

tally = Counter()
for name in sys.argv[1:] or TRUE_CAUSES:
    hint = judged(Solution(name.partition("_")[0], STUDENTS / name, needs_process=True)).hint
    if not hint:
        result = "no hint"
    elif hint.id not in TRUE_CAUSES[name]:
        result = "false"
    else:
        result = "general" if hint.id in GENERAL else "particular"
    tally[result] += 1
    print(f"{name}: {result}", *(hint[:2] if hint else ()), sep=": ", flush=True)
print(dict(tally))
