"""Another commit of Gridlens, built, so that both are measured in one run."""

import os
import shutil
import subprocess
import tarfile
from functools import cache
from io import BytesIO
from statistics import median

from tests.bench.scale import IS_TINY, turns
from tests.browsers import ROOT

COMMIT = os.environ.get("GRIDLENS_BASELINE", "ece020d")


@cache
def checkout():
    if IS_TINY:
        return ROOT
    folder = ROOT / ".cache" / f"baseline-{COMMIT}"
    if not (folder / "dist/gridlens.html").exists():
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        subprocess.run([shutil.which("npm"), "run", "build"], cwd=folder, check=True)
    return folder


def in_turns(server, measure, count):
    """The medians of what `measure(address)` gives, by name: for this build, and for the baseline."""
    sites = [f"{server.origin}/{(root / 'dist').relative_to(ROOT).as_posix()}/" for root in (ROOT, checkout())]
    rounds = [{site: measure(site) for site in dict.fromkeys(sites)} for _ in range(turns(count))]
    return [{name: median(each[site][name] for each in rounds) for name in rounds[0][site]} for site in sites]
