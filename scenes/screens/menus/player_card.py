"""A player's card: their picture, their name, and their stars in Journey."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect as Box

from game.core.language import _
from game.player.players import Profile
from game.player.progress import Progress, trails
from scenes.puzzles import ui_of
from scenes.ui import portraits, shapes, text, widgets
from scenes.ui.cards import CARD_MARGIN, HOVER_LIFT, place_block, place_count, place_picture
from scenes.ui.colours import lighter
from scenes.ui.layout import box_at, cut_bottom, cut_left, cut_right, cut_top, rows, spread
from scenes.ui.page import Callback, Page
from scenes.ui.plaques import place_plaque
from scenes.ui.widgets import Command

WIDE_ASPECT = 1.3
"""A card this many times wider than it is tall has its picture on the left, and every trail."""
PORTRAIT_SHARE = 0.52
MEDAL_SHARE = (0.98, 0.8)
"""The most of a portrait's width, and of its height, that a medal takes."""
HAT_SHARE = 0.42
MEDAL_DROP = 0.1
"""A hat's side, and how far a medal is lowered to make room for one, as shares of its side."""
NAME_HEIGHT = 42
WIDE_NAME_HEIGHT = 76
STARS_HEIGHT = 46
BAR_HEIGHT = 30
BUTTON_SIDE = 56
BADGE_SIZE = (150, 36)
GAP = 10


class PlayerCard(NamedTuple):
    """What a player's card shows, and what it does."""

    profile: Profile
    colour: str
    hat: str
    progress: Progress
    is_playing: bool
    has_focus: bool
    press: Callback
    commands: Sequence[Command]


def place_player_card(page: Page, box: Box, card: PlayerCard) -> None:
    """Fill the box with a player's card. All of it but its buttons is one thing to press."""
    room = place_block(page, box, card.colour).inflate(-CARD_MARGIN, -CARD_MARGIN)
    rim = shapes.rim_of(card.colour)
    if box.width > WIDE_ASPECT * box.height:
        stand = cut_left(room, room.width * PORTRAIT_SHARE, GAP)
        pressable = stand.copy()
        room.inflate_ip(-GAP, -GAP)
        name = cut_top(room, WIDE_NAME_HEIGHT, 0)
        buttons = cut_bottom(room, BUTTON_SIDE, 2 * GAP)
        _place_trails(page, room, card.progress)
    else:
        buttons = cut_bottom(room, BUTTON_SIDE if card.commands else 0, GAP)
        pressable = room.copy()
        most = card.progress.most_stars
        _place_stars(page, cut_bottom(room, STARS_HEIGHT, 0), card.progress.total, most)
        name = cut_bottom(room, NAME_HEIGHT, 0)
        stand = room
    is_hovered = page.add_hotspot(pressable, card.press, default=card.has_focus)
    _place_portrait(page, stand.move(0, -HOVER_LIFT if is_hovered else 0), card)
    page.text(card.profile.name, name.center, name.height * 0.7, width=name.width, rim=rim)
    places = spread(buttons.centerx, len(card.commands), min(BUTTON_SIDE + GAP, buttons.width / 3))
    for x, command in zip(places, card.commands, strict=True):
        widgets.round_button(page, (x, buttons.centery), BUTTON_SIDE, command)


def _place_portrait(page: Page, box: Box, card: PlayerCard) -> None:
    """Put the player's picture in the box, under their hat, and say if they are playing or gone."""
    badge = box_at(box.midbottom, min(box.width, BADGE_SIZE[0]), BADGE_SIZE[1]).clamp(box)
    cut_bottom(box, badge.height * 0.7, 0)
    if not page.look.high_contrast:
        page.image(shapes.glow(page.px(min(box.size)), lighter(card.colour, 0.7)), box.center)
    side = min(box.width * MEDAL_SHARE[0], box.height * MEDAL_SHARE[1])
    medal = box_at(box.center, side, side).move(0, side * MEDAL_DROP)
    portraits.place_portrait(page, medal.center, side, card.profile)
    if card.hat:
        page.sprite(f"hats/{card.hat}", medal.midtop, side * HAT_SHARE)
    if card.profile.is_removed or card.is_playing:
        place_plaque(page, badge)
        if card.is_playing:
            widgets.done_mark(page, cut_left(badge, badge.height, 0).center, badge.height * 1.5)
        words = _("Playing") if card.is_playing else _("Removed")
        page.text(words, badge.center, text.LARGE, width=badge.width - 2 * GAP)


def _place_trails(page: Page, box: Box, progress: Progress) -> None:
    """Put a row for each trail, with its puzzle's toy and its stars."""
    for row, mode in zip(rows(box, len(trails()), GAP), trails(), strict=True):
        page.fill(row, page.palette.panel, 18)
        room = row.inflate(-2 * GAP, -GAP / 2)
        place_picture(page, ui_of(mode).poster, cut_left(room, room.height, GAP / 2))
        _place_stars(page, room, progress.stars_on(mode), progress.most_stars_on(mode))


def _place_stars(page: Page, box: Box, stars: int, most: int) -> None:
    """Put a bar that counts stars, with a star on its end."""
    bar = box_at(box.center, box.width - GAP, BAR_HEIGHT)
    star = cut_right(bar, STARS_HEIGHT, -STARS_HEIGHT / 2)
    place_count(page, bar, stars / most, f"{stars} / {most}")
    widgets.star(page, star.center, STARS_HEIGHT * 1.15, True)
