from random import Random

from gridlens.grids.rectangles.definition import Pick, score
from gridlens.grids.rectangles.game import random_pick
from gridlens.grids.rectangles.scoring import scorer
from tests.grids import seeded_grid
from tests.jobs import drive


def test_the_table_scores_as_the_definition_does():
    board, chance, steps = seeded_grid("rectangles", 260, 260), Random(0), []
    by_table = drive(scorer(board, picks=1000), steps.append)
    assert len(steps) == 260
    for pick in [Pick(0, 260, 0, 260), Pick(259, 260, 0, 1), *(random_pick(260, chance) for _ in range(100))]:
        assert by_table(pick) == score(board, pick)
