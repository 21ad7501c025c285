"""Prints the hint that each wrong solution gets: python -m tests.mistakes BATCH... [--only NAME...]"""

from argparse import ArgumentParser
from collections import Counter
from importlib import import_module
from time import process_time

from tests.mistakes import GENERAL_CAUSES

parser = ArgumentParser()
parser.add_argument("batches", nargs="+", help="modules of this folder")
parser.add_argument("--only", nargs="+")
options = parser.parse_args()

tally = Counter()
for batch in options.batches:
    for name, mistake in import_module(f"tests.mistakes.{batch}").MISTAKES.items():
        for decimal in mistake.modes if not options.only or name in options.only else ():
            start, report = process_time(), mistake.report(decimal)
            if report.verdict == "accepted" or not report.hint:
                result = "accepted" if report.verdict == "accepted" else "no hint"
            elif mistake.is_explained_by(report.hint):
                result = "general" if report.hint.id in GENERAL_CAUSES and not mistake.words else "particular"
            else:
                result = "unexpected"
            tally[result] += 1
            mode, seconds = "decimal" if decimal else "fraction", process_time() - start
            print(f"{result:10} {name}, {mode}, {seconds:.1f} s:", *report.hint or (), flush=True)
print(dict(tally))
