"""Does the judge's builds and runs with this computer's compilers and processes."""

from gridlens.running.confinement import can_confine
from gridlens.running.pool import Pool, cores
from gridlens.running.program import read_source

__all__ = ["Pool", "can_confine", "cores", "read_source"]
