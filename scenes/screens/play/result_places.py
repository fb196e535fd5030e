"""Where on the page a result's card goes, with the finished board, Pip and the rewards."""

from typing import NamedTuple

from pygame import FRect as Box

from scenes.board.places import EDGE, fitted
from scenes.ui.layout import box_at, cut_bottom, cut_right, spread
from scenes.ui.page import Page

CARD = (344, 410)
LARGE_CARD = (420, 500)
SMALL_CARD = (256, 274)
"""The width and height of the card: beside a board, alone, and in the largest text."""
CARD_GAP = 56
HEADING_ROOM = 30
"""How far the heading rises above the card."""
LARGE_HERO = 330
HERO_ON_CARD = 190
MOST_REWARDS = 2
LARGE_REWARD = 170
ONLY_REWARD = 116
SMALL_REWARD = 100


class ResultPlaces(NamedTuple):
    """The parts of a result, in page units. Those that there is no room for are left out."""

    card: Box
    board: Box | None = None
    hero: Box | None = None
    rewards: tuple[Box, ...] = ()


def result_places(
    page: Page, keeps_board: bool, aspect: float | None, reward_count: int
) -> ResultPlaces:
    """The places for a result, and for its first two rewards. `aspect` is its board's."""
    reward_count = min(MOST_REWARDS, reward_count)
    if page.is_portrait:
        places = _tall_places(page, keeps_board, aspect, reward_count)
    elif page.is_enlarged:
        places = _compact_places(page.bounds, keeps_board, aspect)
    elif keeps_board:
        places = _places_beside_board(page.bounds, aspect, reward_count)
    else:
        places = _places_without_board(page.bounds, reward_count)
    return places._replace(rewards=places.rewards[:reward_count])


def _places_without_board(window: Box, reward_count: int) -> ResultPlaces:
    """The card in the middle, between Pip and any rewards. With none, the pair is centred."""
    card = box_at(window.center, *LARGE_CARD).move(24 if reward_count else LARGE_HERO / 2.6, 18)
    hero = Box(0, 0, LARGE_HERO, LARGE_HERO).move_to(midbottom=(card.x - 160, card.bottom + 30))
    rewards = tuple(
        box_at((card.right + 126, y), LARGE_REWARD, LARGE_REWARD)
        for y in spread(card.centery, reward_count, LARGE_REWARD + 80)
    )
    return ResultPlaces(card, None, hero, rewards)


def _places_beside_board(window: Box, aspect: float | None, reward_count: int) -> ResultPlaces:
    """The board and the card, centred as a pair, with Pip and the rewards on the card."""
    room = window.inflate(-2 * EDGE, -2 * EDGE)
    cut_right(room, CARD[0], CARD_GAP)
    board = fitted(room, aspect)
    card = Box(board.right + CARD_GAP, 0, *CARD)
    card.bottom = min(window.bottom - HEADING_ROOM, window.centery + 290)
    return _with_company_on_top(card, board, reward_count)


def _with_company_on_top(card: Box, board: Box | None, reward_count: int) -> ResultPlaces:
    """The places with Pip standing on the card's heading, beside one reward or between two."""
    foot = card.y - HEADING_ROOM
    side = min(HERO_ON_CARD, foot - 2)
    hero = Box(0, 0, side, side).move_to(midbottom=(card.centerx, foot + 2))
    if reward_count == 1:
        hero.x -= card.width / 4
        reward = box_at((card.centerx + card.width / 4, foot - 84), ONLY_REWARD, ONLY_REWARD)
        return ResultPlaces(card, board, hero, (reward,))
    rewards = tuple(
        box_at((x, foot - SMALL_REWARD * 0.86), SMALL_REWARD, SMALL_REWARD)
        for x in spread(card.centerx, 2, CARD[0] - SMALL_REWARD + 8)
    )
    return ResultPlaces(card, board, hero, rewards)


def _tall_places(
    page: Page, keeps_board: bool, aspect: float | None, reward_count: int
) -> ResultPlaces:
    """The board over the card, which has Pip and the rewards beside it; or else those on top."""
    size = SMALL_CARD if page.is_narrow else CARD
    if not keeps_board:
        return _with_company_on_top(
            box_at(page.bounds.center, *size).move(0, 100), None, reward_count
        )
    room = page.bounds.inflate(-2 * EDGE, -2 * EDGE)
    card = box_at(cut_bottom(room, size[1], CARD_GAP + 14).center, *size)
    beside = min(HERO_ON_CARD, card.x * 1.2)
    hero = Box(0, 0, beside, beside).move_to(midbottom=(card.x - beside * 0.45, card.bottom))
    x = card.right + min(90, card.x / 2)
    rewards = tuple(
        box_at((x, y), SMALL_REWARD - 8, SMALL_REWARD - 8) for y in spread(card.centery, 2, 150)
    )
    return ResultPlaces(card, fitted(room, aspect), hero, rewards)


def _compact_places(window: Box, keeps_board: bool, aspect: float | None) -> ResultPlaces:
    """For large text: a card that just fits, beside either the board or Pip."""
    height = min(CARD[1], window.height - 46)
    size = max(SMALL_CARD[0], CARD[0] * height / CARD[1]), height
    width = min(window.width - 36, size[0] + window.height)
    room = box_at(window.center, width, window.height - 44)
    card = box_at(cut_right(room, size[0], 30).center, *size).move(0, 8)
    if keeps_board:
        return ResultPlaces(card, board=fitted(room, aspect))
    return ResultPlaces(card, hero=fitted(room.inflate(30, 0), 1))
