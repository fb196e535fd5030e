"""The contrast of text in every theme, and the high-contrast board."""

import pygame
import pytest

from game.player.settings import Settings
from scenes.puzzles.match.spectacle import PAIRINGS
from scenes.ui import cards, colours, selectors, shapes
from scenes.ui.look import WORLDS, Look


def contrast(first, second):
    def luminance(colour):
        channels = [value / 255 for value in bytes.fromhex(colour[1:])]
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    darker, lighter = sorted(map(luminance, (first, second)))
    return lighter / darker


@pytest.mark.parametrize("theme", ["night", "contrast"])
@pytest.mark.parametrize("world", WORLDS, ids=lambda world: world.name)
def test_text_has_a_contrast_ratio_of_at_least_four_and_a_half(world, theme):
    """Lettering on a button or over scenery stands on its own dark rim."""
    p = Look(world, Settings(theme=theme)).palette
    inks, grounds = (p.text, p.muted, p.accent), (p.panel, p.deep, p.well)
    pairs = [(ink, ground) for ink in inks for ground in grounds]
    for fill in p.button, p.main, p.chosen, colours.RED, world.banner:
        pairs += [(colours.WHITE, shapes.rim_of(colours.lighter(fill, n))) for n in (0, 0.18)]
    pairs += [(colours.WHITE, p.floor), *((ink, colours.INK) for _, ink in PAIRINGS.values())]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_in_high_contrast_the_gap_is_hatched(player):
    player.data.change(theme="contrast")
    player.start("1 2 3/4 0 6/7 5 8")
    gap = pygame.Rect(player.view.centre_of((1, 1)), (0, 0)).inflate(
        [player.view.cell_size // 2] * 2
    )
    stripes = pygame.mask.from_threshold(player.painted().subsurface(gap), "#8a8a8a", (9, 9, 9))
    assert len(stripes.connected_components(30)) >= 3


@pytest.mark.parametrize("theme", ["night", "contrast"])
def test_the_focus_ring_stands_out_from_every_ground(player, theme):
    """Whatever the ground, four units of the ring's width have a contrast of three with it."""
    player.resize(1200, 750)
    player.data.change(theme=theme, reduced_motion=True)
    player.start("slide1-level2-A")
    player.press("Pause")
    player.point((0, 0))
    plain = player.painted().copy()
    player.tap("U")
    ringed, page = player.painted(), player.scene.page
    tile = page.rect(player.scene._focused_spot().box)
    across = [(tile.centerx, tile.bottom + y) for y in range(-page.px(12), page.px(12))]
    ring = [ringed.get_at(at).hex[:7] for at in across if ringed.get_at(at) != plain.get_at(at)]
    grounds = set()
    for world in WORLDS:
        p = Look(world, Settings(theme=theme)).palette
        grounds |= {p.button, p.main, p.panel, p.floor, selectors.CHOSEN, *cards.TOY_COLOURS}
    widths = {ground: sum(contrast(ink, ground) >= 3 for ink in ring) for ground in grounds}
    assert min(widths.values()) >= page.px(4), widths
