"""Where the parts of the title go: in a wide window, in a tall one, and in large text."""

from typing import NamedTuple

from pygame import FRect as Box

from scenes.ui.layout import box_at, columns, cut_bottom, cut_right, cut_top, spread
from scenes.ui.page import Page

WORDMARK_ASPECT = 1600 / 520
HERO = 320
PUZZLE_WIDTH = 232
"""The width of a puzzle with the room round it. Where three do not fit, each is smaller."""
PUZZLE_HEIGHT = 300
CORNER_BUTTON = (190, 42)
MORE_BUTTON = 68
EMBLEM_SIDES = (88, 128, 88)
EMBLEM_PITCH = 206
MARGIN = 14


class PuzzlePlaces(NamedTuple):
    """One puzzle's place: its name over its preview, over its button."""

    name: Box
    preview: Box
    button: Box


class TitlePlaces(NamedTuple):
    """The parts of the title, in page units."""

    logo: Box
    puzzles: list[PuzzlePlaces]
    emblems: list[Box]
    """Today, Journey and More ways: their emblems, or in large text their buttons."""
    more: Box
    corner: list[Box]
    """Two small buttons at the top left."""
    speech: Box
    hero: Box | None


def title_places(page: Page, puzzle_count: int) -> TitlePlaces:
    if page.is_enlarged:
        return _compact_places(page.bounds, puzzle_count)
    stage = page.stage
    more = Box(0, MARGIN, MORE_BUTTON, MORE_BUTTON).move_to(right=page.bounds.right - MARGIN)
    corner = Box((MARGIN, MARGIN), CORNER_BUTTON)
    if page.is_portrait:
        column = stage.inflate(-MARGIN, -120).move(0, 40)
        second_corner = corner.move(corner.width + 8, 0)
    else:
        column = cut_right(stage.inflate(0, -20), 3 * PUZZLE_WIDTH + MARGIN)
        second_corner = corner.move(0, corner.height + 6)

    logo = _logo_in(cut_top(column, 136, 4))
    floor = cut_bottom(column, 160, 0)
    emblems = [
        Box(0, 0, side, side).move_to(midbottom=(x, floor.bottom - 38))
        for x, side in zip(spread(floor.centerx, 3, EMBLEM_PITCH), EMBLEM_SIDES, strict=True)
    ]
    if page.is_portrait:
        hero = box_at(cut_top(column, 250, 0).center, 250, 250).move(-110, 0)
        speech = Box(hero.right - 20, hero.y, 260, hero.height / 2)
    else:
        hero = Box(0, 0, HERO, HERO).move_to(midbottom=(column.x / 2 + 16, floor.bottom))
        speech = Box(hero.centerx - 104, 120, 208, hero.y - 124)
    puzzles = _puzzles_in(column, puzzle_count)
    return TitlePlaces(logo, puzzles, emblems, more, [corner, second_corner], speech, hero)


def _compact_places(window: Box, puzzle_count: int) -> TitlePlaces:
    """For large text: plain rows that fill the window, with no Pip."""
    room = window.inflate(-MARGIN, -MARGIN)
    top = cut_top(room, 40, 4)
    more = cut_right(top, top.height)
    corner = columns(top.move_to(width=min(top.width, 2.2 * CORNER_BUTTON[0])), 2)
    emblems = columns(cut_bottom(room, 42, 10), 3)
    logo = _logo_in(cut_top(room, min(136, room.height * 0.24), 2))
    speech = window.inflate(-80, -12)
    return TitlePlaces(logo, _puzzles_in(room, puzzle_count), emblems, more, corner, speech, None)


def _logo_in(room: Box) -> Box:
    return Box(0, 0, WORDMARK_ASPECT, 1).fit(room)


def _puzzles_in(room: Box, count: int) -> list[PuzzlePlaces]:
    """The puzzles side by side, each as large as the room allows."""
    width = min(PUZZLE_WIDTH, room.width / count)
    height = min(PUZZLE_HEIGHT, room.height)
    button_height = max(44, height * 0.2)
    name_height = max(36, height * 0.17)
    side = min(width * 0.8, height - button_height - name_height + 6)
    places = []
    for x in spread(room.centerx, count, width):
        preview = box_at((x, room.centery - 4), side, side)
        name = box_at((x, preview.top - name_height * 0.46), width - 12, name_height)
        button = box_at((x, preview.bottom + button_height * 0.56), width * 0.82, button_height)
        places.append(PuzzlePlaces(name, preview, button))
    return places
