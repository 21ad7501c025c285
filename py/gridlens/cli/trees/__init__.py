"""A program with all its descendants: starting, measuring and killing them, as far as each system allows."""

import os
import sys

from gridlens.cli.trees.base import ProcessTree


def new_tree() -> ProcessTree:
    if sys.platform == "win32":
        return ProcessTree()

    from gridlens.cli.trees.linux import LinuxTree
    from gridlens.cli.trees.posix import PosixTree

    return LinuxTree() if os.path.exists("/proc/thread-self/children") else PosixTree()
