import subprocess
import sys

import pytest


@pytest.fixture
def command(tmp_path):
    """Runs the real command in an empty folder."""

    def run(*arguments, stdin=""):
        process = subprocess.run(
            [sys.executable, "-m", "gridlens", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
        )
        return process.returncode, process.stdout, process.stderr

    return run
