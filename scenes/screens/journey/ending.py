"""Journey's ending: the six islands, as the player has lit them, rise round Pip."""

import random

from game.core.language import _
from game.player.progress import MOST_STARS, Progress
from scenes.board.effects import Effects
from scenes.board.sprite import overshoot, share
from scenes.devices.events import Point
from scenes.screens.journey.island import SIZE, THING_FOOT, Island, island, thing
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, cut_bottom, cut_right
from scenes.ui.look import WORLDS
from scenes.ui.page import Page
from scenes.ui.widgets import Command, Figure
from tests.support.results import TRAILS

RISING_SECONDS, ISLAND_WIDTH = 0.55, 244


class TheEnd(Screen):
    world = WORLDS[-1]

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.progress, self.confetti, self._age = Progress.of(player.store), Effects(), 0.0

    def update(self, dt: float) -> bool:
        before, self._age = self._age, self._age + dt
        risen = int(self._age / RISING_SECONDS)
        if int(before / RISING_SECONDS) < risen <= len(WORLDS) + 1:
            self.sounds.append("star" if risen <= len(WORLDS) else "win")
            across = self.page.bounds.width * random.uniform(0.2, 0.8)
            self.confetti.celebrate(self.page, (across, 150))
        return self.confetti.update(dt) or risen <= len(WORLDS) + 1

    def lay_out(self, page: Page) -> None:
        box, stars = self.sheet(page, _("Journey’s end")), self.progress.stars
        card = cut_bottom(box, 118, 10).inflate(-40 if page.tall else -200, 0)
        page.sprite("effects/rays", box.center, 520)
        for number in range(len(WORLDS)):
            side, row = divmod(number, 3)
            out = (1 if side else -1) * (170 if page.tall else 250 + 70 * (row == 1))
            down = (row - 1) * (250 if page.tall else 138) * (1 if side else -1)
            if risen := share(self._age - number * RISING_SECONDS, RISING_SECONDS):
                at = box.centerx + out, box.centery + down - 10
                self._place_island(
                    page, island(number), at, risen if page.look.allows_motion else 1
                )
        place_hero(page, (box.centerx, box.centery + 130), 280, "cheer")
        page.panel(card)
        is_whole = not any(map(self.progress.next_on, TRAILS))
        words = (
            _("Every light is lit, from the harbour to the stars. Thank you for walking with me!")
            if is_whole
            else _("We reached the stars! Other trails are still dark, whenever you feel like it.")
        )
        inner = card.inflate(-36, -22)
        line = cut_bottom(inner, 48, 2)
        page.paragraph(words, inner, text.BODY, page.palette.text)
        home = Command(_("Title menu"), self.nav.go_home, "home", lit=True)
        widgets.button(page, cut_right(line, 200), home, default=True)
        won = Figure(_("Levels"), f"{sum(map(bool, stars.values()))}/{len(stars)}")
        earned = Figure(_("Stars"), f"{self.progress.total}/{MOST_STARS}")
        widgets.figures(page, line, (won, earned))
        page.paints.append(self.confetti.paint)

    def _place_island(self, page: Page, shown: Island, at: Point, risen: float) -> None:
        won = [stop for stop in shown.stops if self.progress.stars[stop.level]]
        unit = ISLAND_WIDTH / SIZE[0]
        box = box_at(at, ISLAND_WIDTH, SIZE[1] * unit).move(0, 60 * (1 - overshoot(risen)))
        page.image(shown.picture(won, page.rect(box).size), box.center, opacity=risen)
        for stop in sorted(won, key=lambda stop: shown.site(stop)[0][1]):
            (x, y), side = shown.site(stop)
            art = thing(stop.level, page.px(side * unit * 1.3))
            foot = box.x + x * unit, box.y + y * unit
            page.image(art, foot, anchor=THING_FOOT, opacity=risen)
