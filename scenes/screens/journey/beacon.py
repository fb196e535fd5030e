"""The scene in which a world's beacon is lit, and day comes back to its island."""

import math

from pygame import Vector2

from game.core.language import _
from scenes.devices.events import Point
from scenes.screens.journey.camera import Frame
from scenes.screens.journey.cutscene import Cutscene
from scenes.screens.journey.island import Daylight, Island
from scenes.screens.journey.life import place_beams
from scenes.screens.journey.talk import POP_SECONDS, place_talk
from scenes.shell.screen import Nav
from scenes.ui import shapes
from scenes.ui.colours import GOLD, WHITE, mix
from scenes.ui.easing import overshoot, share
from scenes.ui.hero import place_hero
from scenes.ui.page import Page
from scenes.ui.widgets import Command

THROW_AT = 0.8
KINDLE_AT = 2.0
SWELL_SECONDS = 0.5
"""How long the sound of kindling swells before its chord."""
DAWN_SECONDS = 1.4
THANKS_AT = 4.0
BEACON_SHARE = 0.56
"""The share of the window's height that the beacon takes."""
HERO_SHARE = 0.62
"""Pip's height, as a share of the beacon's."""


class BeaconScreen(Cutscene):
    """Shows the island close up as Pip throws his light into the lens. Its resident thanks him."""

    tune = "beacon"

    def __init__(self, nav: Nav, island: Island) -> None:
        sounds = [
            (THROW_AT, "special"),
            (KINDLE_AT - SWELL_SECONDS, "kindle"),
            (KINDLE_AT, "win"),
            (THANKS_AT, "chirp"),
        ]
        super().__init__(nav, THANKS_AT + POP_SECONDS, sounds)
        self._island = island
        self.world = island.world
        self.caption = _(island.world.title)

    def on_sound(self, sound: str) -> None:
        if sound == "chirp":
            self.fade_in_afresh()  # so that the resident's card comes whole
        elif sound == "win":
            self.effects.throw_confetti(
                self.page, self._frame(self.page).to_page(self._island.lens)
            )

    def _frame(self, page: Page) -> Frame:
        """The close-up, which has the beacon above the resident's card."""
        box = self._island.beacon(is_lit=True).box
        scale = min(page.bounds.size) * BEACON_SHARE / box.height
        return Frame.covering(page, (box.centerx, box.y + box.height * 0.75), scale)

    def lay_out(self, page: Page) -> None:
        island, age = self._island, self.film.age
        frame = self._frame(page)
        dawn = share(age - KINDLE_AT, DAWN_SECONDS)
        size = page.rect(frame.box).size
        page.cover_scenery()
        if dawn < 1:
            page.image(island.picture(Daylight((), is_full=False), size), frame.box.center)
        page.image(island.picture(Daylight((), is_full=True), size), frame.box.center, opacity=dawn)
        kindled = share(age - KINDLE_AT, POP_SECONDS)
        if kindled < 1:
            frame.place(page, island.beacon(is_lit=False), tint=mix(island.dusk_tint, WHITE, dawn))
        frame.place(page, island.beacon(is_lit=True), opacity=kindled)
        place_beams(page, frame, island.lens, kindled)
        self._place_pip(page, frame)
        page.add_paint(self.effects.paint)
        if age < THANKS_AT:
            self.place_skip(page)
        else:
            go_on = Command(_("Hooray!"), self.nav.pop, highlighted=True)
            place_talk(
                page, island.world, True, go_on, overshoot(share(age - THANKS_AT, POP_SECONDS))
            )

    def _place_pip(self, page: Page, frame: Frame) -> None:
        """Lay out Pip beside the beacon, on the side that has room, and his light as it flies."""
        age = self.film.age
        beacon = frame.box_of(self._island.beacon(is_lit=True).box)
        height = beacon.height * HERO_SHARE
        side = 1 if beacon.centerx < page.bounds.centerx else -1
        feet = beacon.centerx + side * (beacon.width / 2 + height * 0.4), beacon.bottom
        lens = frame.to_page(self._island.lens)
        place_hero(page, feet, height, "cheer" if age >= KINDLE_AT else "wave", lens)
        flown = share(age - THROW_AT, KINDLE_AT - THROW_AT)
        if 0 < flown < 1:
            _place_light(page, (feet[0], feet[1] - height * 0.8), lens, flown, height / 2)


def _place_light(page: Page, start: Point, end: Point, flown: float, side: float) -> None:
    """Lay out a ball of light on its arc."""
    x, y = Vector2(start).lerp(end, flown)
    at = x, y - side * math.sin(flown * math.pi)
    page.image(shapes.glow(page.px(side * 1.4), GOLD), at, light=True)
    page.sprite("effects/spark", at, side * 0.8)
