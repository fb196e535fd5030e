"""The six islands as small models in a ring, with a caption: the set of the opening and ending."""

import math
from collections.abc import Sequence

from pygame import FRect as Box

from game.core.language import _
from scenes.screens.journey.camera import Frame
from scenes.screens.journey.island import ISLAND_SIZE, Fixture, Island
from scenes.screens.journey.life import place_beams
from scenes.ui import text
from scenes.ui.colours import WHITE, mix
from scenes.ui.layout import box_at, cut_bottom
from scenes.ui.page import LINE_SPACING, Page

WIDE_RING = ((0.22, 0.85), (0.14, 0.54), (0.33, 0.27), (0.67, 0.27), (0.86, 0.54), (0.78, 0.85))
TALL_RING = ((0.26, 0.9), (0.22, 0.42), (0.27, 0.19), (0.73, 0.19), (0.78, 0.42), (0.74, 0.9))
"""The middle of each world's island, as shares of the room's width and height."""
NIGHT_TINT = "#4a4690"
BEACON_SCALE = 2
"""How much larger than on its map a beacon is drawn, so that it can be seen."""
BOB = 4
CAPTION_SIZE = (760, 64)
MARGIN = 24


def divide(page: Page, card_height: float) -> tuple[Box, Box]:
    """The room for the islands, and the box of a card of that height under them."""
    room = box_at(page.bounds.center, min(page.bounds.width, 1100), page.bounds.height)
    cut_bottom(room, MARGIN, 0)
    card = cut_bottom(room, card_height, MARGIN / 2)
    return room, box_at(card.center, min(CAPTION_SIZE[0], card.width - 2 * MARGIN), card.height)


def from_the_back(islands: Sequence[Island]) -> list[Island]:
    """The islands in the order in which to lay them out, so that no beacon is hidden."""
    return sorted(islands, key=lambda island: WIDE_RING[island.number][1])


def frame_of(page: Page, room: Box, number: int) -> Frame:
    """Where a world's island floats."""
    x, y = (TALL_RING if page.is_portrait else WIDE_RING)[number]
    width = room.width * 0.44 if page.is_portrait else min(room.width * 0.27, room.height * 0.5)
    bob = BOB * math.sin(page.look.clock * 1.2 + number)
    at = room.x + room.width * x, room.y + room.height * y + bob
    return Frame(box_at(at, width, width * ISLAND_SIZE[1] / ISLAND_SIZE[0]))


def place_island(page: Page, frame: Frame, island: Island, light: float, day: str = WHITE) -> None:
    """Lay out an island with its beacon, from night at a `light` of 0 to the tint `day` at 1."""
    tint = mix(NIGHT_TINT, day, light)
    frame.place(page, Fixture(island.picture_name("model"), Box((0, 0), ISLAND_SIZE)), tint=tint)
    picture, box, _motion = island.beacon(is_lit=True)
    large = box.scale_by(BEACON_SCALE).move_to(midbottom=box.midbottom)
    frame.place(page, island.beacon(is_lit=False)._replace(box=large), tint=tint)
    frame.place(page, Fixture(picture, large), opacity=light)
    x, y = island.lens
    lens = box.centerx + (x - box.centerx) * BEACON_SCALE, large.y + (y - box.y) * BEACON_SCALE
    place_beams(page, frame, lens, light)


def place_caption(page: Page, card: Box, captions: Sequence[tuple[float, str]], age: float) -> None:
    """Lay out the line of the story that is due. `captions` has each one's moment, in order."""
    words = _(next(words for start, words in reversed(captions) if age >= start))
    page.panel(card)
    room = card.inflate(-2 * MARGIN, -8)
    size = text.HEADING if text.width_of(words, text.HEADING) <= room.width else text.LARGE
    height = len(text.wrapped(words, size, room.width)) * size * LINE_SPACING
    lines = box_at(room.center, room.width, min(room.height, height))
    page.paragraph(words, lines, size, page.palette.text)
