"""Journey's ending: the six islands, as the player has lit them, rise round Pip."""

import random

from game.core.language import _
from game.player.progress import Progress, trails
from scenes.board.effects import Effects
from scenes.devices.events import Point
from scenes.screens.journey.island import SIZE, THING_FOOT, Island, thing_art
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.easing import overshoot, share
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, cut_bottom, cut_right
from scenes.ui.look import WORLDS
from scenes.ui.page import Page
from scenes.ui.widgets import Command, Figure

RISING_SECONDS, ISLAND_WIDTH = 0.55, 244


class EndingScreen(Screen):
    world = WORLDS[-1]

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.progress = Progress.of(player.store)
        self.confetti = Effects(self.timeline)
        self._islands = [Island(number) for number in range(len(WORLDS))]
        self._rising = self.timeline.tween((len(WORLDS) + 2) * RISING_SECONDS)
        self._islands_risen = 0

    def update(self, dt: float) -> None:
        risen = int(self._rising.age / RISING_SECONDS)
        if self._islands_risen < risen <= len(WORLDS) + 1:
            self.nav.play_sound("star" if risen <= len(WORLDS) else "win")
            across = self.page.bounds.width * random.uniform(0.2, 0.8)
            self.confetti.throw_confetti(self.page, (across, 150))
        self._islands_risen = risen
        self.confetti.update()

    def lay_out(self, page: Page) -> None:
        box = self.sheet(page, _("Journey’s end"))
        stars = [self.progress.stars_of(stop.level) for i in self._islands for stop in i.stops]
        card = cut_bottom(box, 118, 10).inflate(-40 if page.tall else -200, 0)
        page.sprite("effects/rays", box.center, 520)
        for number in range(len(WORLDS)):
            side, row = divmod(number, 3)
            out = (1 if side else -1) * (170 if page.tall else 250 + 70 * (row == 1))
            down = (row - 1) * (250 if page.tall else 138) * (1 if side else -1)
            if risen := share(self._rising.age - number * RISING_SECONDS, RISING_SECONDS):
                at = box.centerx + out, box.centery + down - 10
                self._place_island(
                    page, self._islands[number], at, risen if page.look.allows_motion else 1
                )
        place_hero(page, (box.centerx, box.centery + 130), 280, "cheer")
        page.panel(card)
        is_whole = not any(map(self.progress.next_on, trails()))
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
        won = Figure(_("Levels"), f"{sum(map(bool, stars))}/{len(stars)}")
        earned = Figure(_("Stars"), f"{self.progress.total}/{self.progress.most_stars}")
        widgets.figures(page, line, (won, earned))
        page.paints.append(self.confetti.paint)

    def _place_island(self, page: Page, shown: Island, at: Point, risen: float) -> None:
        won = [stop for stop in shown.stops if self.progress.stars_of(stop.level)]
        unit = ISLAND_WIDTH / SIZE[0]
        box = box_at(at, ISLAND_WIDTH, SIZE[1] * unit).move(0, 60 * (1 - overshoot(risen)))
        page.image(shown.picture(won, page.rect(box).size), box.center, opacity=risen)
        for stop in shown.stops_with_things():
            if stop not in won:
                continue
            (x, y), side = shown.site(stop)
            art = thing_art(stop, page.px(side * unit * 1.3))
            foot = box.x + x * unit, box.y + y * unit
            page.image(art, foot, anchor=THING_FOOT, opacity=risen)
