"""The cards of More ways."""

import pytest


@pytest.mark.parametrize(
    ("puzzle", "card", "kind"),
    [
        (0, "Swap", "slide1-3x3-swap"),
        (0, "Speed", "slide1-3x3-speed"),
        (1, "Thirty moves", "match1-8x8"),
        (1, "Blitz", "match1-8x8-blitz"),
        (1, "Zen", "match1-8x8-zen"),
        (2, "Night walk", "maze2-12x10-fog"),
    ],
)
def test_each_variant_is_a_card_one_step_from_the_title(player, puzzle, card, kind):
    player.press("More ways", puzzle)
    player.press(card)
    assert player.session.rules.kind == kind
