"""Journey's map screen: one world's island at a time, with its stops and its story."""

import math
from functools import partial

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.kind import Kind
from game.core.language import _
from game.player.progress import Progress, beacon_of
from scenes.devices.events import (
    Event,
    Point,
    Pointer,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    Scroll,
    Steer,
)
from scenes.devices.keymap import Action
from scenes.screens.journey import hud, life, offer, stops
from scenes.screens.journey.beacon import BeaconScreen
from scenes.screens.journey.camera import Camera, Frame
from scenes.screens.journey.ending import EndingScreen
from scenes.screens.journey.fixtures import Fixtures
from scenes.screens.journey.island import Fixture, Island, Stop
from scenes.screens.journey.news import Subject, unseen_news
from scenes.screens.journey.opening import OpeningScreen
from scenes.screens.journey.story import RESIDENTS, THINGS
from scenes.screens.journey.walk import Walk
from scenes.shell.player import Player
from scenes.shell.requests import PlayKind
from scenes.shell.screen import Nav, Screen
from scenes.ui import shapes
from scenes.ui.hero import place_hero
from scenes.ui.page import Page
from scenes.ui.widgets import Command

# These sizes are in the pixels of an island's picture.
HERO_HEIGHT = 200
HERO_WIDTH = 170
HERO_LIFT = 62
"""How far above the middle of a stop Pip stands."""
HERO_STEP_ASIDE = 140
HOP_HEIGHT = 26

BODY_SHARE = 0.8
"""The share of Pip's height that is under his antenna."""
SHADE = "#1c1450"
"""The colour behind Pip, which sets him off from the scenery."""
SCROLL_STEP = 80


class MapScreen(Screen):
    """One world's island, with a stop to press for each level, and Pip going between them.

    The panel at its foot describes the stop that the pointer or the focus was last on. Whenever
    the map is on top, it shows the next piece of news that the player has not seen.
    """

    may_scroll = False

    def __init__(self, nav: Nav, player: Player, level: Kind | None = None) -> None:
        """Open in the world of a level that has just been left, or else where play goes on."""
        super().__init__(nav)
        self.player = player
        self.progress = Progress.of(player.store)
        self._dragged_from: Point | None = None
        """Where the pointer last was while its button is held, in pixels."""
        start = level or offer.level_to_open_at(self.progress, player.store)
        self._show_world(PUZZLES[start.mode].trail.world_of(start) or 0, start)

    @property
    def back(self) -> Command:
        """Title menu, with a house: an arrow would be taken for the one to the world before."""
        return Command(_("Title menu"), self.nav.go_home, "home", Action.BACK)

    def _show_world(self, number: int, last_level: Kind) -> None:
        """Switch to a world's island, and send Pip on from the level that he was last at."""
        island = self.island = Island(number)
        self.world = island.world
        self.caption = _(island.world.title)
        self.life = life.Life(island, self.timeline)
        self._fixtures = Fixtures(self.nav, island, self.progress, self._play)
        self._news = unseen_news(self.progress, number, self.player.settings)
        self.camera = Camera()
        self._is_camera_set = False
        self.focus = None
        last = next((stop.at for stop in island.stops if stop.level == last_level), island.start)
        self.walk = Walk(island.paths, last)
        self.chosen = island.stop_of(offer.level_after(self.progress, number, last_level))
        self._choose(self.chosen)
        self.camera.show(self.chosen.at)
        is_last = number == self.progress.world_reached
        is_just_lit = last_level == beacon_of(number) and self.progress.is_lit(number)
        self._leads_on = is_just_lit and not is_last
        """Whether this world's beacon has just been lit, so that the way on is to the next."""

    def _turn_to(self, number: int) -> None:
        if number > self.progress.world_reached:
            self.nav.notices.add_remark(_("Finish any trail here to see what lies ahead."))
            return
        self._show_world(number, self.chosen.level)
        self.fade_in_afresh()

    def _choose(self, stop: Stop) -> None:
        """Describe a stop, and if it is open, send Pip there."""
        self.chosen = stop
        if self.progress.is_open(stop.level):
            self.walk.head_for(stop.at)

    def _play(self, level: Kind) -> None:
        """Play a level, or if it is locked, say what opens it."""
        if self.progress.is_open(level):
            self.nav.ask(PlayKind(str(level)))
        else:
            self.nav.notices.add_remark(hud.what_opens(level))

    # Input

    def handle(self, event: Event) -> None:
        match event:
            case PointerDown(position):
                self._dragged_from = position
            case PointerUp():
                self._dragged_from = None
            case PointerMove((x, y)) if self._dragged_from:
                from_x, from_y = self._dragged_from
                self._pan(((x - from_x) / self.page.scale, (y - from_y) / self.page.scale))
                self._dragged_from = x, y
            case Scroll(amount):
                self._pan((amount * SCROLL_STEP, amount * SCROLL_STEP))
        island = self.island
        super().handle(event)
        if self.island is not island or self.nav.top is not self:
            return
        if isinstance(event, Steer | Press):
            if stop := self._focused_stop():
                self._choose(stop)
                self.camera.show(stop.at)
        elif isinstance(event, Pointer):
            stop = self._stop_at(self.page.to_units(self.pointer))
            if stop and stop != self.chosen:
                self._choose(stop)

    def leave(self) -> None:
        super().leave()
        self._dragged_from = None

    def _pan(self, by: Point) -> None:
        self.camera.drag(self.page, by)
        self.focus = None

    def _stop_at(self, place: Point) -> Stop | None:
        frame = self.camera.frame(self.page)
        under = (s for s in self.island.stops if stops.box_of(frame, s).collidepoint(place))
        return next(under, None)

    def _focused_stop(self) -> Stop | None:
        """The stop that the focus was moved to. One that only lies under a button is not it."""
        if self.focus is None:
            return None
        frame = self.camera.frame(self.page)
        on_it = (s for s in self.island.stops if math.dist(frame.to_page(s.at), self.focus) < 1)
        return next(on_it, None)

    # Time and news

    def update(self, dt: float) -> None:
        if self._news and self.nav.top is self and not self.life.is_welcoming:
            self._show_next_news()
        seconds = math.inf if self.player.settings.reduced_motion else dt
        if self.walk.is_moving:
            self.walk.update(seconds)
            self.timeline.mark_changed()
        if self.is_laid_out:
            self._move_camera(seconds if self._is_camera_set else math.inf)
            self._is_camera_set = True
            if self.life.update(self.page, self.camera.frame(self.page)):
                self.nav.play_sound("unwrap")

    @property
    def is_loaded(self) -> bool:
        return self._is_camera_set

    def _move_camera(self, seconds: float) -> None:
        """Let the camera glide, and keep the focus on its stop as that moves."""
        focused = self._focused_stop()
        if self.camera.update(self.page, seconds):
            self.timeline.mark_changed()
            if focused:
                self.focus = self.camera.frame(self.page).to_page(focused.at)

    def _show_next_news(self) -> None:
        nav, island = self.nav, self.island
        news = self._news.pop(0)
        self.player.mark_taught(news.key)
        match news.subject:
            case Subject.OPENING:
                nav.push(OpeningScreen(nav))
            case Subject.PLEA:
                self._fixtures.talk()
            case Subject.BEACON:
                nav.push(BeaconScreen(nav, island))
            case Subject.WISH:
                self._welcome(island.wish, RESIDENTS[news.world].wish)
            case Subject.THING:
                self._welcome(island.things[news.number], THINGS[news.world][news.number])
            case Subject.ENDING:
                nav.push(EndingScreen(nav, self.player))

    def _welcome(self, thing: Fixture, name: str) -> None:
        self.life.welcome(thing, _(name), is_wrapped=thing != self.island.wish)
        self.camera.show(thing.box.center)

    # What is shown

    def lay_out(self, page: Page) -> None:
        frame = self.camera.frame(page)
        daylight = self.island.daylight(self.progress)
        page.cover_scenery()
        page.image(self.island.picture(daylight, page.rect(frame.box).size), frame.box.center)
        self.life.lay_out(page, frame, daylight, self._fixtures.standing(self.player.settings))
        if page.look.high_contrast:
            page.dim_background()
        self._place_stops(page, frame)
        self._place_pip(page, frame)
        self.life.lay_out_over_stops(page, frame)
        hud.place_header(
            page, self.island.number, self.progress, self.back, self._turn_to, self._leads_on
        )
        play = self._main_command()
        hud.place_footer(page, self.nav, self.player, self.progress, self.chosen.level, play)

    def _main_command(self) -> Command:
        """The footer's button: Play, or at a beacon that has just been lit, the way on."""
        level = self.chosen.level
        if self._leads_on and level == beacon_of(self.island.number):
            return Command(_("Onward"), partial(self._turn_to, self.island.number + 1))
        return Command(_("Play"), partial(self._play, level))

    def _place_pip(self, page: Page, frame: Frame) -> None:
        x, y = self._feet_of_pip(page, frame)
        feet = frame.to_page((x, y - HOP_HEIGHT * self.walk.hop_height))
        height = frame.length(HERO_HEIGHT)
        page.image(shapes.glow(page.px(height * 1.2), SHADE), (feet[0], feet[1] - height * 0.45))
        pose = "wave" if page.look.is_animated else "stand"
        place_hero(page, feet, height, "cheer" if self.life.is_welcoming else pose)

    def _feet_of_pip(self, page: Page, frame: Frame) -> Point:
        """Where on the island Pip stands: on top of his stop, or beside it if he is in the way."""
        x, y = self.walk.at
        on_top = x, y - HERO_LIFT
        head = frame.to_page((x, y - HERO_LIFT - HERO_HEIGHT * BODY_SHARE))
        is_under_header = head[1] < hud.clear_part_of(page).top
        is_before_beacon = self.walk.at == self.island.stop_of(beacon_of(self.island.number)).at
        hides_stop = not self.walk.is_moving and self._count_hidden(on_top) > 0
        if not (is_under_header or is_before_beacon or hides_stop):
            return on_top
        return min((x + HERO_STEP_ASIDE, y), (x - HERO_STEP_ASIDE, y), key=self._count_hidden)

    def _count_hidden(self, feet: Point) -> int:
        """How many of the stops that are next to be played Pip would hide, standing there."""
        body = Box(0, 0, HERO_WIDTH, HERO_HEIGHT).move_to(midbottom=feet)
        behind = (stop for stop in self.island.stops if body.collidepoint(stop.at))
        return sum(self.progress.is_next(stop.level) for stop in behind)

    def _place_stops(self, page: Page, frame: Frame) -> None:
        """Lay out the stops, with the chosen one on top."""
        chosen = self.chosen
        for stop in self.island.stops:
            is_default = stop == chosen and not self._leads_on
            box = stops.box_of(frame, stop, stop == chosen)
            page.add_hotspot(box, partial(self._play, stop.level), is_default)
        for stop in sorted(self.island.stops, key=lambda stop: stop == chosen):
            stops.place_stop(page, frame, stop, self.progress, stop == chosen)
