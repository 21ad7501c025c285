"""Runs a command and reports its seconds and peak bytes on stderr.

A child's peak starts from its parent's size, so the parent must be as small as this.
"""

import os
import sys
from time import perf_counter

start = perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(perf_counter() - start, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024), file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status))
