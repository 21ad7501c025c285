"""What the classes of a pack prove, checked against the definition and not the solver."""

from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from gridlens.grids.classroom.cases import TARGETS
from gridlens.grids.classroom.definition import swapped, total_attention
from gridlens.grids.comparing import is_right
from gridlens.grids.grid import to_zero_based
from gridlens.grids.registry import PROBLEMS
from gridlens.grids.suite import cases
from tests.corpus.answers import pack
from tests.corpus.models.exhaustive import Survey
from tests.corpus.models.features import DIGIT_PAIRS, DIRECTIONS, SWAP_FEATURES, needed_features
from tests.corpus.models.short_cuts import (
    APART_OVERSIGHTS,
    NEIGHBOUR_OVERSIGHTS,
    RANKINGS,
    SIGNATURES,
    gains,
    touch,
)

CLASSROOM = PROBLEMS["classroom"]
TOO_LARGE_FOR_BRUTE_FORCE = 2500
BY_ROWS, BY_COLUMNS = slice(None), slice(None, None, -1)


@cache
def surveyed():
    """For each class where a swap helps, by name and from small to large: its survey and its best swaps."""
    rooms = {}
    for test in pack("classroom"):
        if test.solve().value:
            room = Survey(test.make())
            gain, swaps = room.best_swaps()
            assert gain == 12 * test.solve().value
            rooms[test.name] = room, swaps
    return rooms


def only_best(neighbours, larger_than=0):
    return [
        (room, *swaps[0])
        for room, swaps in surveyed().values()
        if len(swaps) == 1 and touch(room, *swaps[0]) == neighbours and len(room.digit) > larger_than
    ]


def ahead(seat, better, equal, orders=(BY_ROWS, BY_COLUMNS)):
    """How many seats rank above this one, whether ties go to the first or to the last in any of the orders."""
    earlier = [sum(other[order] < seat[order] for other in equal) for order in orders]
    return len(better) + min(min(count, len(equal) - count) for count in earlier)


@pytest.mark.parametrize("shape", [(1, 6), (2, 4), (3, 3), (4, 3)])
def test_the_survey_agrees_with_the_definition(shape):
    for pattern, seed in product(["random", "extremes"], range(3)):
        grid = CLASSROOM.generate(*shape, pattern, seed)
        after = {seats: total_attention(swapped(grid, *seats)) for seats in combinations(grid.positions(), 2)}
        best = max(after.values())
        if gain := 12 * (best - total_attention(grid)):
            assert Survey(grid).best_swaps() == (gain, [seats for seats in after if after[seats] == best])


def test_each_aim_is_the_only_best_swap():
    for name, _, target in TARGETS:
        room, swaps = surveyed()[f"{name}-{target.rows}x{target.columns}"]
        if name == "faint-neighbours":
            assert (target.first, target.second) in swaps
            assert all(touch(room, *swap) and gains(room, *swap) == (0, 0) for swap in swaps)
        else:
            assert swaps == [tuple(sorted([target.first, target.second]))], name


@pytest.mark.parametrize("seed", [1, 2])
def test_each_aim_is_best_with_other_seeds_too(seed):
    for name, design, target in TARGETS:
        best = CLASSROOM.solve(design(target, Random(seed))).swap
        assert set(map(to_zero_based, best)) == {target.first, target.second}, name


def test_hidden_neighbours_both_rank_low_among_look_alikes():
    targeted = [surveyed()[f"{name}-{target.rows}x{target.columns}"] for name, _, target in TARGETS]
    hidden = [(room, *swaps[0]) for room, swaps in targeted if len(swaps) == 1 and touch(room, *swaps[0])]
    assert len(hidden) == 32
    for room, p, q in hidden:
        for seat, other in ((p, q), (q, p)):
            assert ahead(seat, *room.rivals(seat, room.digit[other])) >= len(room.digit) // 100 + 1
        assert room.look_alikes(p) or room.look_alikes(q)


@pytest.mark.parametrize("step", [(0, 1), (1, 0)])
def test_a_thousand_seats_gain_more_than_inner_neighbours_and_as_many_look_the_same(step):
    room, p, q = next(
        (room, p, q)
        for room, p, q in only_best(neighbours=True, larger_than=39_000)
        if (q[0] - p[0], q[1] - p[1]) == step and len(room.around[q]) == 4
    )
    for seat, other in ((p, q), (q, p)):
        assert len(room.rivals(seat, room.digit[other])[0]) > 1000
        assert ahead(seat, [], room.look_alikes(seat)) > 500


@pytest.mark.parametrize("name", ["side-by-side-one-from-the-back-52x55", "front-to-back-one-from-the-left-55x52"])
def test_neighbours_near_a_wall_have_many_twins_that_gain_less(name):
    room, [(p, q)] = surveyed()[name]
    partners = set(room.look_alikes(q))
    twins = [seat for seat in room.look_alikes(p) if partners.intersection(room.around[seat])]
    assert len(twins) >= 20


@pytest.mark.parametrize(
    ("neighbours", "name"), [*product([True], NEIGHBOUR_OVERSIGHTS), *product([False], APART_OVERSIGHTS)]
)
def test_an_oversight_is_caught_past_the_reach_of_brute_force(neighbours, name):
    overlooks = (NEIGHBOUR_OVERSIGHTS if neighbours else APART_OVERSIGHTS)[name]
    assert any(
        all(touch(room, p, q) == neighbours and overlooks(room, p, q) for p, q in swaps)
        for room, swaps in surveyed().values()
        if len(room.digit) > TOO_LARGE_FOR_BRUTE_FORCE
    )


@pytest.mark.parametrize("neighbours", [True, False])
@pytest.mark.parametrize("shape", [(1, 200), (200, 1)])
def test_the_last_seat_of_a_thin_class_is_needed(shape, neighbours):
    last = shape[0] - 1, shape[1] - 1
    assert any((room.rows, room.columns) == shape and q == last for room, _, q in only_best(neighbours))


@pytest.mark.parametrize(
    ("neighbours", "name"), [pair for pair in product([True, False], RANKINGS) if pair != (False, "gain")]
)
@pytest.mark.parametrize("order", [BY_ROWS, BY_COLUMNS], ids=["rows", "columns"])
def test_the_fifty_best_seats_of_each_digit_hold_neither_seat(neighbours, name, order):
    """Only the true gain is a safe ranking, and only for seats apart."""

    def rank(room, seat, other):
        ranks = {p: RANKINGS[name](room, p, room.digit[other]) for p in room.holders[room.digit[seat]]}
        own = ranks.pop(seat)
        return ahead(seat, [p for p in ranks if ranks[p] < own], [p for p in ranks if ranks[p] == own], [order])

    assert any(
        rank(room, p, q) >= 50 and rank(room, q, p) >= 50
        for room, p, q in only_best(neighbours, TOO_LARGE_FOR_BRUTE_FORCE)
    )


@pytest.mark.parametrize("kept", [slice(2), slice(-2, None)], ids=["first", "last"])
@pytest.mark.parametrize("name", SIGNATURES)
def test_two_seats_of_each_signature_are_not_enough(name, kept):
    def is_dropped(room, seat):
        own = SIGNATURES[name](room, seat)
        return seat not in [p for p in room.holders[room.digit[seat]] if SIGNATURES[name](room, p) == own][kept]

    assert any(
        all(not touch(room, p, q) and (is_dropped(room, p) or is_dropped(room, q)) for p, q in swaps)
        for room, swaps in surveyed().values()
    )


def test_small_classes_need_every_feature_of_a_swap_whatever_the_seed():
    one, other = ({test.make() for test in cases(CLASSROOM, seed) if test.rows * test.columns <= 16} for seed in (0, 1))
    assert SWAP_FEATURES - set().union(*map(needed_features, one & other)) == set()


def test_small_classes_of_a_pack_need_a_swap_in_every_direction():
    small = (test.make() for test in pack("classroom") if test.side <= 8 and test.rows * test.columns <= 16)
    assert DIRECTIONS - set().union(*map(needed_features, small)) == set()


def test_a_pack_needs_every_pair_of_digits():
    pairs = [
        {tuple(sorted(room.digit[seat] for seat in swap)) for swap in swaps} for room, swaps in surveyed().values()
    ]
    assert [pair for pair in DIGIT_PAIRS if {pair} not in pairs] == []


def test_answers_have_every_denominator_and_both_extremes():
    values = {test.solve().value for test in pack("classroom")}
    assert {value.denominator for value in values} == {1, 2, 3, 4, 6, 12}
    assert {0, 1, 12 * 45} <= {12 * value for value in values}


@pytest.mark.parametrize("style", [".3f", ".5g"])
def test_too_few_decimal_places_are_caught(style):
    results = [test.solve() for test in pack("classroom")]
    assert not all(is_right(CLASSROOM, format(float(result.value), style), result, decimal=True) for result in results)
