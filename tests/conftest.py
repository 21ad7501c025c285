import os
from pathlib import Path

from hypothesis import HealthCheck, settings

from tests.browsers import ENGINES, program

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# Precompiled headers stay out of the developer's own cache folder.
os.environ["XDG_CACHE_HOME"] = str(Path(__file__).parents[1] / ".cache/user")
os.environ["GRIDLENS_BENCH_TINY"] = "1"


def pytest_terminal_summary(terminalreporter):
    for engine in ENGINES:
        if not program(engine):
            terminalreporter.write_line(f"NOT TESTED in {engine}: see Browsers in docs/development.md.", yellow=True)
