"""The twists that dailies add to Slide, Match and Roads."""

import pytest

from game.catalog import open_game
from game.core.errors import BadInput
from game.match.twists import TWISTS
from tests.support import solution
from tests.support.roads import Model


@pytest.mark.parametrize("kind", ["slide1-4x4-stars", "slide1-4x4-nails", "slide1-5x4-nails"])
def test_starred_tiles_can_be_brought_home(kind):
    for seed in range(3):
        rules = open_game(f"{kind}-{seed}")
        state = rules.after(rules.deal()[0], solution(rules).moves)
        assert state.status == "won" and len(rules.level.goal) == 4
        assert len(rules.level.nails) == kind.count("nails")


def test_a_twists_name_is_still_a_seed_in_slide():
    assert open_game("slide1-4x4-stars").code == "slide1-4x4-STARS"


@pytest.mark.parametrize("twist", TWISTS)
def test_a_match_twist_is_alike_on_both_sides_and_differs_by_seed(twist):
    grids = [open_game(f"match2-8x8-{twist}-{seed}").deal()[0].grid for seed in range(4)]
    for grid in grids:
        things = {cell for cell, piece in grid.pieces.items() if piece.type != "gem"} | {
            *grid.floor
        }
        assert things and things == {(7 - x, y) for x, y in things}
    assert len({tuple(sorted(grid.pieces.items())) for grid in grids}) == 4


@pytest.mark.parametrize("seed", range(8))
def test_roads_with_gems_has_two_and_the_par_of_brute_force(seed):
    rules = open_game(f"roads1-3x3-gems-{seed}")
    first = rules.deal()[0]
    gems = [cell for cell, piece in first.grid.pieces.items() if piece.type == "gem"]
    assert len(gems) == 2 and first.player not in gems
    assert rules.count(solution(rules).moves) == Model(rules).par() >= 7


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("slide1-3x3-stars-A", "a side is 4 to 5"),
        ("slide1-4x4-stars-speed-A", "exclude each other"),
        ("match2-6x8-crates-A", "a side is 7 to 12"),
        ("match2-8x8-crates-zen-A", "exclude each other"),
        ("match1-8x8-crates-A", "unknown option"),
    ],
)
def test_a_twist_that_does_not_fit_is_refused_with_the_cause(code, cause):
    with pytest.raises(BadInput, match=cause):
        open_game(code)
