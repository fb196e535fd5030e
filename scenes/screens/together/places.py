"""Where two boards go, each under its player's plate; or one board that both are on."""

from typing import NamedTuple

from pygame import FRect as Box

from scenes.board.places import fitted
from scenes.devices.events import Point
from scenes.ui.layout import columns, cut_bottom, cut_top, rows
from scenes.ui.page import Page

MARGIN = 20
PLATE_HEIGHT = 84
ENLARGED_PLATE_HEIGHT = 52
WIDEST_PLATE = 400
PAUSE = 60
FRAME_ROOM = 26
"""The room that a board's frame and a margin take on each side."""


class VersusPlaces(NamedTuple):
    """The parts of the screen, in page units. Each list has the first side's, then the second's."""

    plates: list[Box]
    boards: list[Box]
    pause: Point
    pause_side: float


def versus_places(page: Page, aspects: list[float | None], is_shared: bool) -> VersusPlaces:
    room = page.bounds.inflate(-MARGIN, -MARGIN)
    height = ENLARGED_PLATE_HEIGHT if page.is_enlarged else PLATE_HEIGHT
    pause_side = min(PAUSE, height)
    if page.is_portrait:
        halves = rows(room, 2, 0)
        strips = [cut_top(halves[0], height, 0), cut_bottom(halves[1], height, 0)]
        pause = strips[0].right - pause_side / 2, strips[0].centery
        clearance = 2 * (pause_side + MARGIN)
    else:
        halves = columns(room, 2, 0)
        strips = [cut_top(half, height, 0) for half in halves]
        pause = room.centerx, strips[0].centery
        clearance = pause_side + MARGIN
    plates = [s.inflate(min(-clearance, WIDEST_PLATE - s.width), 0) for s in strips]
    if is_shared:
        return VersusPlaces(plates, [halves[0].union(halves[1])] * 2, pause, pause_side)
    margin = FRAME_ROOM * height / PLATE_HEIGHT
    boards = [
        fitted(half.inflate(-2 * margin, -2 * margin), aspect)
        for half, aspect in zip(halves, aspects, strict=True)
    ]
    return VersusPlaces(plates, boards, pause, pause_side)
