"""The middle of a race's result: the two racers, with the winner's trophy."""

from pygame import FRect as Box

from scenes.board.race import Rival
from scenes.shell.player import Player
from scenes.ui import hero, portraits, shapes, text
from scenes.ui.layout import columns, cut_bottom
from scenes.ui.page import Page

TROPHY_SHARE = 0.55


def place_racers(page: Page, box: Box, player: Player, rival: Rival) -> None:
    """Lay out the player's picture and the ghost, each over a name."""
    outcome = rival.race.outcome()
    is_level = outcome is None or 0 in (outcome.points, outcome.ms)
    rim = shapes.rim_of(page.palette.button)
    own, other = columns(box, 2)
    for cell, name in (own, player.profile.name), (other, rival.name):
        label = cut_bottom(cell, min(text.HEADING, cell.height / 3), 0)
        page.text(name, label.center, label.height * 0.75, width=label.width, rim=rim)
    side = min(own.size)
    portraits.place_portrait(page, own.center, side, player.profile)
    page.image(hero.ghostly(hero.portrait("wave", "", page.px(side))), other.center)
    if outcome and not is_level:
        x, y = (own if outcome.has_won else other).center
        page.sprite("emblems/trophy", (x + side / 2, y + side / 5), side * TROPHY_SHARE)
