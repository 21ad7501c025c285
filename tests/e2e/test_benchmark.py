"""Each part of the benchmark still runs. No time is asserted."""

import pytest

from tests.bench.parts import PARTS
from tests.bench.scale import IS_TINY
from tests.browsers import serving


@pytest.mark.parametrize("part", PARTS)
def test_a_part_runs_at_a_tiny_size(browsers, part):
    assert IS_TINY
    with serving() as server:
        targets = list(PARTS[part](browsers["chromium"], server))
    assert any(target.measured is not None for target in targets)
    # These count wrong marks, false fixes and invalid inputs.
    assert [str(target) for target in targets if target.required == 0 and target.measured] == []
