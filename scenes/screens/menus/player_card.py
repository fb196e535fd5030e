"""A player's card: Pip or their medal, their name, and their stars in Journey."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect as Box

from game.core.language import _
from game.player.progress import Progress, trails
from scenes.puzzles import ui_of
from scenes.ui import hero, shapes, text, widgets
from scenes.ui.cards import CARD_MARGIN, HOVER_LIFT, place_block, place_count, place_picture
from scenes.ui.colours import lighter
from scenes.ui.layout import box_at, cut_bottom, cut_left, cut_right, cut_top, rows, spread
from scenes.ui.page import Callback, Page
from scenes.ui.plaques import place_plaque
from scenes.ui.widgets import Command

WIDE_ASPECT = 1.3
"""A card that is this many times wider than it is tall has Pip on its left, and every trail."""
PORTRAIT_SHARE = 0.52
MEDAL_SHARE = (0.86, 0.66)
"""The most of a portrait's width, and of its height, that a medal takes."""
HAT_SHARE = 0.66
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

    name: str
    colour: str
    hat: str
    progress: Progress
    is_current: bool
    is_removed: bool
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
        buttons = cut_bottom(room, BUTTON_SIDE, GAP)
        pressable = room.copy()
        most = card.progress.most_stars
        _place_stars(page, cut_bottom(room, STARS_HEIGHT, 0), card.progress.total, most)
        name = cut_bottom(room, NAME_HEIGHT, 0)
        stand = room
    is_hovered = page.add_hotspot(pressable, card.press, default=not card.is_current)
    _place_portrait(page, stand.move(0, -HOVER_LIFT if is_hovered else 0), card)
    page.text(card.name, name.center, name.height * 0.7, width=name.width, rim=rim)
    _place_buttons(page, buttons, card.commands)


def _place_portrait(page: Page, box: Box, card: PlayerCard) -> None:
    """Put Pip in the box if this is who is playing, and otherwise the player's medal."""
    badge = box_at(box.midbottom, min(box.width, BADGE_SIZE[0]), BADGE_SIZE[1]).clamp(box)
    cut_bottom(box, badge.height * 0.7, 0)
    if not page.look.high_contrast:
        page.image(shapes.glow(page.px(min(box.size)), lighter(card.colour, 0.7)), box.center)
        if card.is_current:
            page.sprite("effects/rays", box.center, min(box.size))
    if card.is_current:
        side = min(box.height, box.width * 1.25)
        at = box.centerx, box.bottom - side / 2
        page.image(hero.portrait("wave", card.hat, page.px(side)), at)
    else:
        _place_medal(page, box, card)
    if card.is_removed or card.is_current:
        place_plaque(page, badge)
        if card.is_current:
            widgets.done_mark(page, cut_left(badge, badge.height, 0).center, badge.height * 1.5)
        words = _("Playing") if card.is_current else _("Removed")
        page.text(words, badge.center, text.LARGE, width=badge.width - 2 * GAP)


def _place_medal(page: Page, box: Box, card: PlayerCard) -> None:
    """Put the player's initial on a medal of their colour, which wears their hat."""
    side = min(box.width * MEDAL_SHARE[0], box.height * MEDAL_SHARE[1])
    medal = box_at(box.center, side, side).move(0, side * MEDAL_DROP)
    page.image(shapes.medal(page.px(side), card.colour), medal.center)
    rim = shapes.rim_of(card.colour)
    page.text(card.name[:1].upper(), medal.center, side * 0.56, width=side * 0.7, rim=rim)
    if card.hat:
        page.sprite(f"hats/{card.hat}", medal.midtop, side * HAT_SHARE)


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


def _place_buttons(page: Page, strip: Box, commands: Sequence[Command]) -> None:
    """Put one command on a long button, or several on round ones."""
    if len(commands) == 1:
        widgets.button(page, strip, commands[0])
        return
    places = spread(strip.centerx, len(commands), BUTTON_SIDE + GAP)
    for x, command in zip(places, commands, strict=True):
        widgets.round_button(page, (x, strip.centery), BUTTON_SIDE, command)
