"""Journey's ending: the six islands, as the player has lit them, rise round Pip."""

import random

from pygame import FRect as Box

from game.core.language import _
from game.player.progress import Progress, trails
from scenes.board.effects import Effects
from scenes.devices.events import Point
from scenes.screens.journey.island import ISLAND_SIZE, THING_FOOT, Island, thing_art
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.easing import overshoot, share
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, cut_bottom, cut_right
from scenes.ui.look import WORLDS
from scenes.ui.page import Page
from scenes.ui.titled import place_heading
from scenes.ui.widgets import Command, Figure

RISING_SECONDS = 0.55
"""How long each island takes to rise. They rise one after another."""
ISLAND_WIDTH = 236
LARGEST_ISLAND_SHARE = 0.33
"""The most of a narrow page's width that an island takes."""
ISLANDS_PER_SIDE = 3
HERO_HEIGHT = 360
CARD_HEIGHT = 88
"""The height of the panel at the foot. In a tall window it has two such rows."""
ROW_WIDTH = 500


class EndingScreen(Screen):
    """The celebration after a trail's last level, with the player's totals."""

    world = WORLDS[-1]

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.caption = _("Journey’s end")
        self.progress = Progress.of(player.store)
        self.confetti = Effects(self.timeline)
        self._islands = [Island(number) for number in range(len(WORLDS))]
        self._rising = self.timeline.tween((len(WORLDS) + 2) * RISING_SECONDS)
        self._islands_risen = 0

    def update(self, dt: float) -> None:
        """Chime and throw confetti as each island arrives, and once more after the last."""
        risen = int(self._rising.age / RISING_SECONDS)
        if self._islands_risen < risen <= len(WORLDS) + 1:
            self.nav.play_sound("star" if risen <= len(WORLDS) else "win")
            x = self.page.bounds.width * random.uniform(0.2, 0.8)
            self.confetti.throw_confetti(self.page, (x, 150))
        self._islands_risen = risen
        self.confetti.update()

    def lay_out(self, page: Page) -> None:
        box = place_heading(page, self.caption, self.back)
        if page.scrolls:
            box.height = box.width + 2 * CARD_HEIGHT
        card = cut_bottom(box, 2 * CARD_HEIGHT if page.is_portrait else CARD_HEIGHT, 10)
        page.sprite("effects/rays", box.center, 520)
        for number, island in enumerate(self._islands):
            risen = share(self._rising.age - number * RISING_SECONDS, RISING_SECONDS)
            if risen:
                at = _island_centre(page, box, number)
                self._place_island(page, island, at, risen if page.look.allows_motion else 1)
        height = min(HERO_HEIGHT, box.width * 0.5)
        place_hero(page, (box.centerx, box.centery + height * 0.46), height, "cheer")
        self._place_farewell(page, card)
        page.add_paint(self.confetti.paint)

    def _place_farewell(self, page: Page, card: Box) -> None:
        """Lay out a panel with Pip's thanks, the levels and stars won, and Title menu."""
        page.panel(card)
        if any(self.progress.next_on(mode) for mode in trails()):
            message = _(
                "We reached the stars! Other trails are still dark, whenever you feel like it."
            )
        else:
            message = _(
                "Every light is lit, from the harbour to the stars. Thank you for walking with me!"
            )
        inner = card.inflate(-32, -24)
        if page.is_portrait:
            line = cut_bottom(inner, CARD_HEIGHT - 24)
        else:
            line = cut_right(inner, ROW_WIDTH, 16)
        page.paragraph(message, inner.inflate(0, -16), text.LARGE, page.palette.text)
        home = Command(_("Title menu"), self.nav.go_home, "home", highlighted=True)
        widgets.button(page, cut_right(line, line.width * 0.4), home, default=True)
        levels = [stop.level for island in self._islands for stop in island.stops]
        won = [level for level in levels if self.progress.stars_of(level)]
        figures = [
            Figure(_("Levels"), f"{len(won)}/{len(levels)}"),
            Figure(_("Stars"), f"{self.progress.total}/{self.progress.most_stars}"),
        ]
        widgets.figures(page, line, figures)

    def _place_island(self, page: Page, island: Island, at: Point, risen: float) -> None:
        """Lay out a small island with the things won on it. `risen` goes from 0 to 1."""
        won = [stop for stop in island.stops if self.progress.stars_of(stop.level)]
        width = min(ISLAND_WIDTH, page.stage.width * LARGEST_ISLAND_SHARE)
        unit = width / ISLAND_SIZE[0]
        box = box_at(at, width, ISLAND_SIZE[1] * unit).move(0, 60 * (1 - overshoot(risen)))
        page.image(island.picture(won, page.rect(box).size), box.center, opacity=risen)
        for stop in island.stops_with_things():
            if stop not in won:
                continue
            (x, y), side = island.site(stop)
            art = thing_art(stop, page.px(side * unit * 1.3))
            foot = box.x + x * unit, box.y + y * unit
            page.image(art, foot, anchor=THING_FOOT, opacity=risen)


def _island_centre(page: Page, box: Box, number: int) -> Point:
    """Where a world's island stands in the ring, which runs up the left and down the right."""
    column, row = divmod(number, ISLANDS_PER_SIDE)
    if page.is_portrait:
        dx = box.width * (0.38 if row == 1 else 0.24)
        dy = (row - 1) * box.height * 0.35
    else:
        dx = box.width * (0.38 if row == 1 else 0.28)
        dy = (row - 1) * box.height * 0.34
    if column == 0:
        dx, dy = -dx, -dy
    return box.centerx + dx, box.centery + dy - 10
