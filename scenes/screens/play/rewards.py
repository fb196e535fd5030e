"""What a level's win has just earned, shown beside its result."""

from functools import partial
from typing import NamedTuple

from game.core.language import _
from game.core.session import AnySession
from game.player.progress import Progress, level_results, trails
from game.store.summary import Summary
from scenes.devices.events import Point
from scenes.screens.journey.island import Stop, thing_art
from scenes.screens.journey.prizes import picture_of
from scenes.shell.player import Player
from scenes.ui import text
from scenes.ui.cards import Picture, art_of, place_stand
from scenes.ui.easing import overshoot
from scenes.ui.layout import box_at, cut_bottom
from scenes.ui.page import Page


class Reward(NamedTuple):
    """Something that a win has unlocked: a landmark on the map, a hat or a picture."""

    picture: Picture
    caption: str
    hat: str = ""
    """The name of the hat, if it is one."""


def collect(session: AnySession, player: Player) -> list[Reward]:
    """The rewards that this game of a level has newly earned."""
    earlier = [game for game in level_results(player.store) if game.id != session.record.id]
    before = Progress(earlier)
    after = Progress([*earlier, Summary.of(session)])
    level = session.rules.typed_kind
    rewards = []
    has_first_stars = after.stars_of(level) and not before.stars_of(level)
    if has_first_stars and level in trails()[level.mode].levels:
        stop = Stop.of(level)
        if stop.thing is not None:
            rewards.append(Reward(partial(thing_art, stop), _("New on the map!")))
    for prize in after.prizes[len(before.prizes) :]:
        if prize.type == "hat":
            rewards.append(Reward(picture_of(prize), _("A new hat!"), prize.name))
        else:
            rewards.append(Reward(picture_of(prize), _("A new picture!")))
    return rewards


def place_reward(page: Page, reward: Reward, at: Point, side: float, shown: float) -> None:
    """Lay out a reward on a card with its caption. `shown` is how far it has popped, 0 to 1."""
    if not shown:
        return
    caption_size = max(text.TINY, side / 9.5)
    card = box_at(at, side, side + 2.2 * caption_size)
    page.panel(card)
    caption = cut_bottom(card, 2.2 * caption_size, 0)
    place_stand(page, card.inflate(-8, -4).move(0, 2))
    size = overshoot(shown) if page.look.allows_motion else 1
    page.image(art_of(reward.picture, page.px(side * 0.86)), card.center, scale=size)
    page.text(reward.caption, caption.center, caption_size, width=side * 0.86)
