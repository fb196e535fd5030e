"""Journey's map: one world at a time, with a trail of five levels for each puzzle."""

import math
from dataclasses import replace
from functools import partial

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.kind import Kind
from game.core.language import _
from game.player.progress import Progress
from scenes.devices.events import Point
from scenes.devices.keymap import Action
from scenes.screens.journey import footer
from scenes.screens.journey.island import SIZE, THING_FOOT, Island, Stop, thing_art
from scenes.screens.journey.walk import Walk
from scenes.shell.player import Player
from scenes.shell.requests import PlayKind
from scenes.shell.screen import Nav, Screen
from scenes.ui import shapes, widgets
from scenes.ui.colours import GOLD, INK, mix
from scenes.ui.easing import overshoot
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at
from scenes.ui.look import WORLDS
from scenes.ui.page import Page
from scenes.ui.widgets import Command

MEDAL, HERO, STAR, SIGN = 100, 165, 44, (150, 54)
"""In the island's pixels."""
LEAST_SCALE = 0.52
ABOVE, BELOW = 50, 52
GROWS_AT, GROWING_SECONDS = 0.5, 0.6
LOCKED, GHOST = "#6d6a86", "#a8b8ff"


class MapScreen(Screen):
    length = 680

    def __init__(self, nav: Nav, player: Player, mode: str, just_won: Kind | None = None) -> None:
        super().__init__(nav)
        self.player = player
        self.progress = Progress.of(player.store)
        self.just_won = just_won
        last = PUZZLES[mode].trail.levels[-1]
        self.chosen = Stop.of(just_won or self.progress.next_on(mode) or last)
        self._visit(self.chosen.world)
        if just_won:
            won = Stop.of(just_won)
            self.walk = Walk(won.trail, won.place)
        self._room = Box()
        self._growing = self.timeline.tween(GROWING_SECONDS, delay=GROWS_AT)
        """The thing that was just won grows."""
        self._has_chimed = False

    @property
    def back(self) -> Command:
        """An arrow would be taken for the one to the world before."""
        return Command(_("Title menu"), self.nav.go_home, "home", Action.BACK)

    def _visit(self, number: int) -> None:
        self.number = number % len(WORLDS)
        self.island = Island(self.number)
        self.world, stops = self.island.world, self.island.stops
        trail = [stop for stop in stops if stop.trail == self.chosen.trail] or stops[:1]
        self.chosen = next((stop for stop in trail if self._is_next(stop)), trail[0])
        if self.progress.is_finished(trail[-1].level):
            self.chosen = trail[-1]
        self.described = self.chosen
        if self.number in (0, len(WORLDS) - 1):  # the arrow that had the focus is gone
            self.focus = None
        self.walk = Walk(self.chosen.trail, self.chosen.place - 1)

    def _is_next(self, stop: Stop) -> bool:
        return self.progress.is_open(stop.level) and not self.progress.is_finished(stop.level)

    @property
    def _leads_on(self) -> bool:
        """The level just won was this world's last on its trail."""
        if self.just_won != self.chosen.level:
            return False
        following = PUZZLES[self.chosen.level.mode].trail.after(self.chosen.level)
        return following is not None and Stop.of(following).world > self.number

    def update(self, dt: float) -> None:
        if self.just_won and self._growing.has_begun and not self._has_chimed:
            self._has_chimed = True
            self.nav.play_sound("special")
        if self.progress.is_open(self.chosen.level) and not self.walk.is_at(self.chosen):
            self.walk.toward(self.chosen, math.inf if self.player.settings.reduced_motion else dt)
            self.timeline.mark_changed()

    def lay_out(self, page: Page) -> None:
        room = Box(0, ABOVE, page.bounds.width, page.bounds.height - ABOVE - BELOW)
        self._room = Box((0, 0), SIZE).fit(room.move(0, -60 * page.tall))
        won = [stop for stop in self.island.stops if self.progress.stars_of(stop.level)]
        ground = self.island.picture(won, page.rect(self._room).size)
        page.ground = ground, page.to_pixels(self._room.center)
        for stop in self.island.stops_with_things():
            self._place_thing(page, stop)
        for stop in self.island.stops:
            if stop.place == 1:
                self._place_sign(page, stop.trail, stop.level.mode)
        for stop in self.island.stops:
            self._place_stop(page, stop)
        x, y = self._at(self.island.point(self.walk.trail, self.walk.place))
        feet = x, y - self._legible(MEDAL * 0.34 * min(1, self.walk.place) + 22 * self.walk.hop)
        place_hero(page, feet, self._legible(HERO), "wave" if page.look.awake else "stand")
        self._place_header(page)
        footer.lay_out(page, self.nav, self.player, self.progress, self.described.level)

    def _units(self, length: float) -> float:
        return length * self._room.width / SIZE[0]

    def _legible(self, length: float) -> float:
        return max(self._units(length), length * LEAST_SCALE)

    def _at(self, point: Point) -> Point:
        return self._room.x + self._units(point[0]), self._room.y + self._units(point[1])

    def _place_header(self, page: Page) -> None:
        title = self.sheet(page, _(self.island.world.title))
        for icon, by in ("back", -1), ("forward", 1):
            if 0 <= (number := self.number + by) < len(WORLDS):
                visit = Command(_(WORLDS[number].title), partial(self._visit, number), icon)
                at = title.centerx + by * 190, page.stage.y + (104 if page.narrow else 43)
                widgets.round_button(page, at, 48, replace(visit, lit=by > 0 and self._leads_on))

    def _place_thing(self, page: Page, stop: Stop) -> None:
        """The next on each trail shows as a ghost of itself."""
        foot, side = self.island.site(stop)
        art, at = thing_art(stop, page.px(self._units(side))), self._at(foot)
        if self.progress.stars_of(stop.level):
            is_new = stop.level == self.just_won and page.look.allows_motion
            grown = self._growing.progress if is_new else 1
            if 0 < grown < 1:
                rays = at[0], at[1] - self._units(side) / 2
                page.sprite("effects/rays", rays, 220, opacity=math.sin(grown * math.pi))
            if grown:
                page.image(art, at, anchor=THING_FOOT, scale=overshoot(grown))
        elif self._is_next(stop):
            page.image(art, at, anchor=THING_FOOT, tint=GHOST, opacity=0.42)

    def _place_sign(self, page: Page, trail: int, mode: str) -> None:
        at = self._at(self.island.point(trail, 0.5))
        box, colour = box_at(at, *map(self._legible, SIGN)), PUZZLES[mode].colour
        rim = shapes.rim_of(colour)
        page.image(shapes.lozenge(page.rect(box).size, colour, page.px(2), rim), at)
        size = box.height * 0.56
        page.text(_(PUZZLES[mode].title), (at[0], at[1] - 1), size, width=box.width - 8, rim=rim)

    def _place_stop(self, page: Page, stop: Stop) -> None:
        level, side = stop.level, self._legible(MEDAL)
        box = box_at(self._at(self.island.point(stop.trail, stop.place)), side, side)
        is_open, stars = self.progress.is_open(level), self.progress.stars_of(level)
        hovered = page.spot(
            box, partial(self._play, level), stop == self.chosen and not self._leads_on
        )
        if hovered or (self.focus and box.collidepoint(self.focus)):
            self.described, self.chosen = stop, stop if is_open else self.chosen
        colour = mix(PUZZLES[level.mode].colour, LOCKED, 0 if is_open else 0.8)
        if self._is_next(stop):
            page.image(shapes.glow(page.px(side * 2.1), GOLD), box.center)
        page.image(shapes.medal(page.px(side + 6 * hovered), colour), box.center)
        page.text(str(level.level), box.center, side * 0.44, rim=shapes.rim_of(colour))
        if self.progress.is_finished(level):
            widgets.star_row(page, (box.centerx, box.bottom - 2), stars, self._legible(STAR))
        elif not is_open:
            page.icon("lock", (box.centerx, box.bottom - 4), side * 0.34, rim=INK)

    def _play(self, level: Kind) -> None:
        before = PUZZLES[level.mode].trail.before(level)
        if self.progress.is_open(level):
            self.nav.ask(PlayKind(str(level)))
        elif before:
            words = _("Win {} level {} first.")
            self.nav.notices.add(words.format(_(PUZZLES[level.mode].title), before.level))
