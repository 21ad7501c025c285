from hypothesis import HealthCheck, settings

from tests.browsers import ENGINES, program

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_terminal_summary(terminalreporter):
    for engine in ENGINES:
        if not program(engine):
            terminalreporter.write_line(f"NOT TESTED in {engine}: see Browsers in docs/development.md.", yellow=True)
