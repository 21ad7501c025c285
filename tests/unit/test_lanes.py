from hypothesis import given
from hypothesis import strategies as st

from gridlens.lanes import Lanes, first_lanes, stripes

PAIRS = st.lists(st.tuples(st.integers(0, 255), st.integers(0, 255)), min_size=1, max_size=70)


def packed(values):
    return Lanes.from_bytes(bytes(values), bits=8)


@given(PAIRS)
def test_arithmetic_is_lane_by_lane(pairs):
    count = len(pairs)
    high, low = packed(map(max, pairs)), packed(map(min, pairs))
    assert (high + low).to_list(count) == [a + b for a, b in pairs]
    assert (high - low).to_list(count) == [abs(a - b) for a, b in pairs]
    assert (high * low).to_list(count) == [a * b for a, b in pairs]
    assert high.ahead(1).to_list(count) == [*map(max, pairs[1:]), 0]


@given(st.lists(st.integers(0, 255), min_size=1, max_size=70), st.integers(0, 300))
def test_summaries(values, wanted):
    lanes, everywhere = packed(values), first_lanes(len(values))
    assert lanes.total() == sum(values)
    assert lanes.sum_of_squares() == sum(value**2 for value in values)
    assert lanes.maximum(everywhere) == (max(values), values.index(max(values)))
    assert lanes.equal_to(wanted, everywhere) == sum(1 << i for i, value in enumerate(values) if value == wanted)


def test_stripes():
    assert stripes(2, 5, 11) == 0b1_00011_00011
