"""Where the parts of the title go: in a wide window, in a tall one, and in large text."""

from typing import NamedTuple

from pygame import FRect as Box

from scenes.ui.layout import box_at, columns, cut_bottom, cut_right, cut_top, spread
from scenes.ui.page import Page

WORDMARK_ASPECT = 1600 / 520
HERO = 320
CARD_PITCH = 226
"""From one puzzle's card to the next. Where three do not fit, each is smaller."""
CARD_HEIGHT = 290
CARD_GAP = 32
CARD_PADDING = 8
CORNER_BUTTON = (190, 42)
MORE_BUTTON = 68
EMBLEM_HEIGHT = 64
LOBBY = 104
MARGIN = 14


class CardPlaces(NamedTuple):
    """The parts of a puzzle's card, from the top."""

    stand: Box
    name: Box
    button: Box


class TitlePlaces(NamedTuple):
    """The parts of the title, in page units."""

    logo: Box
    cards: list[Box]
    emblems: list[Box]
    """Today, Journey and More ways: their buttons."""
    lobbies: list[Box]
    more: Box
    corner: list[Box]
    """Two small buttons at the top left."""
    speech: Box
    hero: Box | None


def title_places(page: Page, puzzle_count: int, lobby_count: int = 0) -> TitlePlaces:
    if page.is_enlarged:
        return _compact_places(page.bounds, puzzle_count, lobby_count)
    stage = page.stage
    more = Box(0, MARGIN, MORE_BUTTON, MORE_BUTTON).move_to(right=page.bounds.right - MARGIN)
    corner = Box((MARGIN, MARGIN), CORNER_BUTTON)
    if page.is_portrait:
        column = stage.inflate(-MARGIN, -120).move(0, 40)
        second_corner = corner.move(corner.width + 8, 0)
    else:
        column = cut_right(stage.inflate(0, -20), 3 * CARD_PITCH + MARGIN)
        second_corner = corner.move(0, corner.height + 6)

    logo = _logo_in(cut_top(column, 150, 8))
    floor = cut_bottom(column, EMBLEM_HEIGHT + 50, 0)
    emblems = [
        box.move_to(height=EMBLEM_HEIGHT, centery=floor.centery - 8).inflate(10, 0)
        for box in _cards_in(floor, 3)
    ]
    if page.is_portrait:
        hero = box_at(cut_top(column, 250, 0).center, 250, 250).move(-110, 0)
        speech = Box(hero.right - 20, hero.y, 260, hero.height / 2)
        lobby = box_at((speech.centerx, hero.bottom - LOBBY * 0.6), LOBBY, LOBBY)
    else:
        hero = Box(0, 0, HERO, HERO).move_to(midbottom=(column.x / 2 + 16, floor.bottom))
        speech = Box(hero.centerx - 104, 120, 208, hero.y - 124)
        lobby = box_at((logo.left - LOBBY * 0.9, logo.centery - MARGIN), LOBBY, LOBBY)
    cards = _cards_in(column, puzzle_count)
    lobbies = [lobby.move(-LOBBY * number, 0) for number in range(lobby_count)]
    return TitlePlaces(logo, cards, emblems, lobbies, more, [corner, second_corner], speech, hero)


def _compact_places(window: Box, puzzle_count: int, lobby_count: int) -> TitlePlaces:
    """For large text: plain rows that fill the window, with no Pip."""
    room = window.inflate(-MARGIN, -MARGIN)
    top = cut_top(room, 40, 4)
    more = cut_right(top, top.height)
    corner = columns(top.move_to(width=min(top.width, 2.2 * CORNER_BUTTON[0])), 2)
    buttons = columns(cut_bottom(room, 42, 10), 3 + lobby_count)
    logo = _logo_in(cut_top(room, min(136, room.height * 0.18), 2))
    speech = window.inflate(-80, -12)
    cards = _cards_in(room, puzzle_count)
    return TitlePlaces(logo, cards, buttons[:3], buttons[3:], more, corner, speech, None)


def _logo_in(room: Box) -> Box:
    return Box(0, 0, WORDMARK_ASPECT, 1).fit(room)


def _cards_in(room: Box, count: int) -> list[Box]:
    """The puzzles' cards side by side, each as large as the room allows."""
    pitch = min(CARD_PITCH, room.width / count)
    height = min(CARD_HEIGHT, room.height - CARD_GAP)
    places = spread(room.centerx, count, pitch)
    return [box_at((x, room.centery), pitch - CARD_GAP, height) for x in places]


def card_places(card: Box) -> CardPlaces:
    stand = card.inflate(-2 * CARD_PADDING, -2 * CARD_PADDING)
    button = cut_bottom(stand, max(42, card.height * 0.19), 0)
    name = cut_bottom(stand, max(26, card.height * 0.15), 0)
    return CardPlaces(stand, name, button)
