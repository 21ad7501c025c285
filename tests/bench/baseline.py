"""Another commit of Gridlens, built, so that both are measured in one run."""

import os
import shutil
import subprocess
import tarfile
from functools import cache
from io import BytesIO
from statistics import median

from tests.browsers import ROOT

COMMIT = os.environ.get("GRIDLENS_BASELINE", "76282a5")
MOST_TURNS = int(os.environ.get("GRIDLENS_TURNS", "99"))


@cache
def checkout():
    folder = ROOT / ".cache" / f"baseline-{COMMIT}"
    if not (folder / "dist/gridlens.html").exists():
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        subprocess.run([shutil.which("npm"), "run", "build"], cwd=folder, check=True)
    return folder


def in_turns(server, measure, turns):
    """The medians of what `measure(address)` gives, by name: for this build, and for the baseline."""
    sites = [f"{server.origin}/{(root / 'dist').relative_to(ROOT).as_posix()}/" for root in (ROOT, checkout())]
    rounds = [[measure(site) for site in sites] for _ in range(min(turns, MOST_TURNS))]
    return [{name: median(each[name] for each in runs) for name in runs[0]} for runs in zip(*rounds, strict=True)]
