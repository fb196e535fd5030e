"""The cards of More ways."""

import pytest

from tests.support.menus import open_more_ways


@pytest.mark.parametrize(
    ("puzzle", "card", "kind"),
    [
        ("Slide", "Swap", "slide1-3x3-swap"),
        ("Slide", "Speed", "slide1-3x3-speed"),
        ("Match", "Thirty moves", "match2-8x8"),
        ("Match", "Blitz", "match2-8x8-blitz"),
        ("Match", "Zen", "match2-8x8-zen"),
        ("Maze", "Night walk", "maze2-12x10-fog"),
    ],
)
def test_each_variant_is_a_card_under_its_puzzles_segment(player, puzzle, card, kind):
    open_more_ways(player, puzzle, card)
    assert player.session.rules.kind == kind


def test_it_opens_on_the_puzzle_that_was_played_last(player):
    player.start("match1-8x8-A")
    player.move(player.legal[0])
    player.nav.go_home()
    player.press("More ways")
    assert (player.shows("Blitz"), player.shows("Swap")) == (True, False)
