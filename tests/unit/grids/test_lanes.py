from hypothesis import given
from hypothesis import strategies as st

from gridlens.grids.lanes import Lanes, first_lanes, stripes, weighted_squares

PAIRS = st.lists(st.tuples(st.integers(0, 15), st.integers(0, 15)), min_size=1, max_size=70)


def packed(values):
    return Lanes.from_bytes(bytes(values), bits=4)


@given(PAIRS)
def test_arithmetic_is_lane_by_lane(pairs):
    count = len(pairs)
    high, low = packed(map(max, pairs)), packed(map(min, pairs))
    assert (high + low).to_list(count) == [a + b for a, b in pairs]
    assert (high - low).to_list(count) == [abs(a - b) for a, b in pairs]
    assert (high * low).to_list(count) == [a * b for a, b in pairs]
    assert (high * high + low * high).to_list(count) == [max(pair) * sum(pair) for pair in pairs]
    assert Lanes.joined([high, low], count).to_list(2 * count) == [*map(max, pairs), *map(min, pairs)]
    assert high.ahead(1).to_list(count) == [*map(max, pairs[1:]), 0]


@given(st.lists(st.integers(0, 15), min_size=1, max_size=70), st.integers(0, 20))
def test_summaries(values, wanted):
    lanes, everywhere = packed(values), first_lanes(len(values))
    assert lanes.total() == sum(values)
    assert lanes.total_in(stripes(1, 2, len(values))) == sum(values[::2])
    assert lanes.sum_of_squares() == sum(value**2 for value in values)
    assert lanes.maximum(everywhere) == (max(values), values.index(max(values)))
    assert lanes.equal_to(wanted, everywhere) == sum(1 << i for i, value in enumerate(values) if value == wanted)


def test_weighted_squares_of_short_and_long_vectors():
    parts = [(3, [1, 2, 0]), (-2, [15]), (3, [0, 0]), (3, [7, 0, 9]), (3, [5, 11] * 5000)]
    expected = sum(weight * value**2 for weight, values in parts for value in values)
    assert weighted_squares((weight, packed(values)) for weight, values in parts) == expected


def test_stripes():
    assert stripes(2, 5, 11) == 0b1_00011_00011
