import pytest

from gridlens.running import Pool, can_confine


@pytest.fixture(scope="session")
def pool():
    with Pool(2, can_confine()) as shared:
        yield shared
