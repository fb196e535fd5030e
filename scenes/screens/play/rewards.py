"""What a level's win has just earned, shown beside its result."""

import math
from functools import partial
from typing import NamedTuple

from game.catalog import PUZZLES
from game.core.language import _
from game.core.session import AnySession
from game.pictures.library import ILLUSTRATIONS
from game.player import prizes
from game.player.progress import Progress, level_results
from game.store.summary import Summary
from scenes.board.album_picture import TITLES
from scenes.devices.events import Point
from scenes.screens.journey.hats import HATS
from scenes.shell.player import Player
from scenes.ui import pictures, shapes, text
from scenes.ui.cards import GIFT, Picture, art_of, place_stand
from scenes.ui.easing import overshoot, share
from scenes.ui.layout import box_at, cut_bottom, cut_top
from scenes.ui.page import Page

WRAPPED_SECONDS = 0.6
"""How long a reward shakes in its present before it is seen."""
POP_SECONDS = 0.4


class Reward(NamedTuple):
    """Something that a win has brought: a hat, a picture, or a present for the map."""

    picture: Picture
    heading: str
    name: str
    hat: str = ""
    """The hat's name in the settings, if it is one."""


def progress_with(session: AnySession, player: Player) -> Progress:
    """The player's progress with this game as it now stands, which the store may lag behind."""
    return Progress([*level_results(player.store, session.record.id), Summary.of(session)])


def collect(session: AnySession, player: Player) -> list[Reward]:
    """The rewards that this game of a level has newly earned."""
    before = Progress(level_results(player.store, without=session.record.id))
    after = progress_with(session, player)
    rewards = []
    for hat in prizes.HATS:
        if after.owns(hat) and not before.owns(hat):
            rewards.append(Reward(f"hats/{hat}", _("A new hat!"), _(HATS[hat]), hat))
    for name in ILLUSTRATIONS:
        if after.owns(name) and not before.owns(name):
            picture = partial(pictures.thumbnail, name)
            rewards.append(Reward(picture, _("A new picture!"), _(TITLES[name])))
    world = PUZZLES[session.rules.mode].trail.world_of(session.rules.typed_kind) or 0
    if after.things_in(world) > before.things_in(world):
        rewards.append(Reward(GIFT, _("A present!"), _("On the map")))
    return rewards


def place_reward(page: Page, reward: Reward, at: Point, side: float, seconds: float) -> None:
    """Lay out a reward's card, `seconds` after it came. It is wrapped at first."""
    if seconds <= 0:
        return
    size = max(text.TINY, side / 9.5)
    card = box_at(at, side, side + 2.2 * size)
    page.panel(card)
    caption = cut_bottom(card, 2.2 * size, 0)
    place_stand(page, card.inflate(-8, -4).move(0, 2))
    moves = page.look.allows_motion
    if seconds < WRAPPED_SECONDS:
        page.sprite(GIFT, card.center, side * 0.7, turn=9 * math.sin(seconds * 18) if moves else 0)
        return
    heading = cut_top(card, 1.9 * size, 0).move(0, 3)
    popped = overshoot(share(seconds - WRAPPED_SECONDS, POP_SECONDS)) if moves else 1
    page.image(art_of(reward.picture, page.px(card.height * 0.88)), card.center, scale=popped)
    rim = shapes.rim_of(page.palette.button)
    page.text(reward.heading, heading.center, size, width=side * 0.9, rim=rim)
    page.text(reward.name, caption.center, size, width=side * 0.9)
