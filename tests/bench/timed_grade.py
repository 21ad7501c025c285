"""Runs `gridlens grade`, and then prints on stderr when the marks were out and what the solutions had used by then."""

import builtins
import resource
import sys
from time import perf_counter

from gridlens.cli import main
from gridlens.running.program import Executable

start, seconds, at_last_mark = perf_counter(), [], []
real_run, real_print = Executable.run, print


def run(program, order, runner):
    outcome = real_run(program, order, runner)
    # A run that was stopped early to be repeated alone is Gridlens's cost, and so is a checked one.
    if program._kind == "plain" and (outcome.ending != "timed-out" or order.is_alone):
        seconds.append(outcome.cpu_seconds or 0)
    return outcome


def noting_print(*words, **options):
    if words == ("]",):
        at_last_mark.extend([perf_counter() - start, sum(seconds)])
    real_print(*words, **options)


Executable.run, builtins.print = run, noting_print
main()
print(*at_last_mark or [0, sum(seconds)], resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr)
