from array import array
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings

from gridlens import InputError
from gridlens.grids.grid import Grid, to_one_based
from gridlens.grids.rectangles import game, share_views, views
from gridlens.grids.rectangles.definition import Pick, all_picks, brute_force, counts, score
from tests.grids import grids, seeded_grid
from tests.jobs import finish, value_of

SAMPLE = Grid.sketch("11/12")


def holds(pick, cell):
    return pick.top <= cell[0] < pick.bottom and pick.left <= cell[1] < pick.right


def test_a_pick_is_filled_in_with_its_counts():
    pick = views.pick(Grid.sketch("125/441/322"), top=1, bottom=3, left=0, right=2)
    assert [term["count"] for term in pick["terms"]] == [0, 1, 1, 2, 0]
    assert pick["score"] == "21"


def test_dealing_reaches_every_pick_about_equally():
    dealt = Counter(Pick(**views.deal(SAMPLE, seed)["lines"]) for seed in range(900))
    assert set(dealt) == set(all_picks(2))
    assert all(70 < times < 130 for times in dealt.values())


@settings(max_examples=30)
@given(grids("rectangles", 5))
def test_shares_and_split_follow_the_definition(board):
    picks = list(all_picks(board.rows))
    shares = [
        Fraction(
            sum(board.at(cell) * counts(board, pick)[board.at(cell)] for pick in picks if holds(pick, cell)), len(picks)
        )
        for cell in board.positions()
    ]
    assert sum(shares) == brute_force(board)
    assert [value_of(share_views.share(board, to_one_based(cell))) for cell in board.positions()] == shares

    heat, _ = finish(share_views.share_map(board))
    assert list(array("i", heat["levels"])) == [share * len(picks) for share in shares]
    assert (value_of(heat["low"]), value_of(heat["high"])) == (min(shares), max(shares))

    for part in finish(share_views.split(board))[0]["parts"]:
        of_value = [share for share, value in zip(shares, board.cells, strict=True) if value == part["value"]]
        assert value_of(part["part"]) == sum(of_value)


def test_playing_goes_on_from_earlier_deals():
    _, events = finish(game.play(SAMPLE, seed=1, count=10, dealt=5, total="20"))
    scores = [score(SAMPLE, Pick(**event["pick"])) for event in events]
    assert len(scores) == 10
    assert value_of(events[-1]["mean"]) == Fraction(20 + sum(scores), 15)
    assert events[0]["points"] == [(6, (20 + scores[0]) / 6)]


def test_distribution_is_exact_for_small_boards_only():
    exact, _ = finish(game.distribution(SAMPLE))
    assert exact["exact"]
    assert {bar["low"]: bar["count"] for bar in exact["bars"] if bar["count"]} == {
        "1": 3,
        "2": 1,
        "3": 2,
        "4": 2,
        "11": 1,
    }

    sampled, _ = finish(game.distribution(seeded_grid("rectangles", 17, 17)))
    assert not sampled["exact"]
    assert sum(bar["count"] for bar in sampled["bars"]) == sampled["picks"]


@pytest.mark.parametrize(("wager", "profit"), [("4", "2/3"), (" 2.5", "-5/6"), ("10/3", "0")])
def test_the_houses_profit(wager, profit):
    assert value_of(game.profit(wager, "10/3")) == Fraction(profit)


@pytest.mark.parametrize("wager", ["ten", "1/0", "1e999999999", "-1"])
def test_bad_wagers_are_refused(wager):
    with pytest.raises(InputError, match="not a wager"):
        game.profit(wager, "10/3")
