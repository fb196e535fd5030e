"""All that lives on a map: its beacon, figures and things, which move and answer a click."""

import math
from collections.abc import Iterable
from functools import partial

from pygame import FRect as Box

from scenes.board.effects import Effects
from scenes.devices.events import Point
from scenes.screens.journey.camera import Frame
from scenes.screens.journey.island import Daylight, Fixture, Island
from scenes.ui import plaques, shapes, sprites, text
from scenes.ui.cards import GIFT
from scenes.ui.colours import GOLD, WHITE, mix
from scenes.ui.easing import overshoot, share
from scenes.ui.layout import box_at
from scenes.ui.page import Callback, Page
from scenes.ui.timeline import Timeline, Tween

# These sizes are in the pixels of an island's picture.
FIGURE_SIDE = 180
GIFT_SIDE = 96
BOB = 6
DRIFT = 40
LAMP_GLOW = 110
BEACON_RAYS = 760

LEAST_LIGHT_ON_FIGURES = 0.5
SWAY_DEGREES = 2.5
SPIN_DEGREES_PER_SECOND = 30
POKE_SECONDS = 0.6
WRAPPED_SECONDS = 0.7
"""How long a thing that is arriving shakes in its wrapping."""
POP_SECONDS = 0.5
ARRIVAL_SECONDS = 3.0
NAME_HEIGHT = 34
SHADOW = "#140c38"
LAMP_COLOUR = "#ffc860"
FOOT = (0.5, 1)


def figure(picture: str, feet: Point) -> Fixture:
    """A resident or a boss, as a fixture that breathes."""
    box = Box(0, 0, FIGURE_SIDE, FIGURE_SIDE).move_to(midbottom=feet)
    return Fixture(picture, box, "breathe")


def wrapped(thing: Fixture) -> Fixture:
    """The present that stands where a thing will."""
    box = box_at((thing.box.centerx, thing.box.y + thing.box.height * 0.6), GIFT_SIDE, GIFT_SIDE)
    return Fixture(GIFT, box, "breathe")


class Life:
    """Moves one island's fixtures, and remembers which was poked and which is arriving."""

    def __init__(self, island: Island, timeline: Timeline) -> None:
        self._island = island
        self._timeline = timeline
        self.effects = Effects(timeline)
        self._poked: Fixture | None = None
        self._poke = timeline.tween(0)
        self._newcomer: Fixture | None = None
        self._newcomer_name = ""
        self._arrival: Tween = timeline.tween(0)
        self._has_popped = True

    @property
    def is_welcoming(self) -> bool:
        """Whether a thing is still arriving."""
        return not self._arrival.is_over

    def welcome(self, thing: Fixture, name: str, is_wrapped: bool) -> None:
        """Have a thing arrive under its name, out of a present if it `is_wrapped`."""
        self._newcomer = thing
        self._newcomer_name = name
        self._arrival = self._timeline.tween(ARRIVAL_SECONDS)
        self._has_popped = False
        if not is_wrapped:
            self._arrival.skip_to(WRAPPED_SECONDS)

    def update(self, page: Page, frame: Frame) -> bool:
        """Let a frame pass. Returns whether a present has just burst open."""
        self.effects.update()
        if self._has_popped or self._newcomer is None or self._arrival.age < WRAPPED_SECONDS:
            return False
        self._has_popped = True
        self.effects.throw_confetti(page, frame.to_page(self._newcomer.box.center))
        return True

    def lay_out(
        self,
        page: Page,
        frame: Frame,
        daylight: Daylight,
        fixtures: Iterable[tuple[Fixture, Callback]],
    ) -> None:
        """Lay out the lights and the fixtures, each of which has its answer to a click."""
        if not daylight.is_full:
            self._place_lamps(page, frame)
        for fixture, answer in sorted(fixtures, key=lambda pair: pair[0].box.bottom):
            box = frame.box_of(fixture.box).scale_by(0.7)
            page.add_hotspot(box, partial(self._answer, fixture, answer), focusable=False)
            if fixture == self._newcomer and self.is_welcoming:
                self._place_newcomer(page, frame, fixture)
            else:
                self._place(page, frame, fixture, self._tint_of(fixture, daylight))
        if daylight.is_full:
            place_beams(page, frame, self._island.lens)

    def _answer(self, fixture: Fixture, answer: Callback) -> None:
        self._poked = fixture
        self._poke = self._timeline.tween(POKE_SECONDS)
        answer()

    def _tint_of(self, fixture: Fixture, daylight: Daylight) -> str | None:
        """The colour that sets a fixture in the dusk. Figures and presents stay brighter."""
        if daylight.is_full:
            return None
        least = LEAST_LIGHT_ON_FIGURES if fixture.motion == "breathe" else 0
        return mix(self._island.dusk_tint, WHITE, max(least, daylight.at(fixture.box.center)))

    def _place_lamps(self, page: Page, frame: Frame) -> None:
        glow = shapes.glow(page.px(frame.length(LAMP_GLOW)), LAMP_COLOUR)
        for number, lamp in enumerate(self._island.lamps):
            flicker = 0.35 + 0.2 * math.sin(page.look.clock * 2 + number * 1.7)
            page.image(glow, frame.to_page(lamp), opacity=flicker, light=True)

    def _place(
        self, page: Page, frame: Frame, fixture: Fixture, tint: str | None, size: float = 1
    ) -> None:
        """Lay out a fixture where its motion has brought it. Each is out of step with the rest."""
        box = frame.box_of(fixture.box)
        art = sprites.sheet(fixture.picture, (1, 1), page.rect(box).size)
        beat = page.look.clock + fixture.box.x
        stretch = 0.0
        turn = 0.0
        match fixture.motion:
            case "bob":
                box.y += frame.length(BOB) * math.sin(beat * 1.8)
            case "drift":
                box.x += frame.length(DRIFT) * math.sin(beat * 0.5)
            case "sway":
                turn = SWAY_DEGREES * math.sin(beat * 1.4)
            case "breathe":
                stretch = 0.015 * math.sin(beat * 2.4)
            case "spin":
                turn = SPIN_DEGREES_PER_SECOND * page.look.clock
        if fixture == self._poked and page.look.allows_motion:
            poked = self._poke.progress
            stretch -= 0.2 * (1 - poked) * math.sin(poked * 3 * math.pi)
        scale = size * (1 - stretch), size * (1 + stretch)
        if fixture.motion == "breathe":  # an island's own sprites have their shadows in them
            shadow = shapes.glow(page.px(box.width), SHADOW)
            page.image(shadow, box.move(0, -box.height / 16).midbottom, scale=(1.1, 0.36))
        if fixture.motion == "spin":
            page.image(art, box.center, scale=scale, turn=turn, tint=tint)
        else:
            page.image(art, box.midbottom, anchor=FOOT, scale=scale, turn=turn, tint=tint)

    def _place_newcomer(self, page: Page, frame: Frame, thing: Fixture) -> None:
        """Lay out a present that shakes, and then the thing that bursts out of it."""
        age = self._arrival.age
        moves = page.look.allows_motion
        if age < WRAPPED_SECONDS:
            shake = 9 * math.sin(age * 18) if moves else 0
            frame.place(page, wrapped(thing), turn=shake, scale=1 + age / 2 if moves else 1)
            return
        fading = share(self._arrival.seconds_left, POP_SECONDS)
        at = frame.to_page(thing.box.center)
        page.sprite("effects/rays", at, frame.length(2 * max(thing.box.size)), opacity=fading)
        popped = overshoot(share(age - WRAPPED_SECONDS, POP_SECONDS)) if moves else 1
        self._place(page, frame, thing, None, popped)

    def lay_out_over_stops(self, page: Page, frame: Frame) -> None:
        """Lay out the name of a thing that is arriving, and its confetti."""
        if self._newcomer and self._has_popped and self.is_welcoming:
            width = text.width_of(self._newcomer_name, text.LARGE) + NAME_HEIGHT
            plaque = box_at(frame.to_page(self._newcomer.box.midtop), width, NAME_HEIGHT)
            plaque = plaque.move(0, -NAME_HEIGHT / 2).clamp(page.bounds.inflate(-8, -160))
            plaques.place_plaque(page, plaque)
            page.text(self._newcomer_name, plaque.move(0, -1).center, text.LARGE)
        page.add_paint(self.effects.paint)


def place_beams(page: Page, frame: Frame, lens: Point, strength: float = 1) -> None:
    """Lay out the light that a lit beacon throws from its lens."""
    at = frame.to_page(lens)
    side = frame.length(BEACON_RAYS)
    swell = 0.85 + 0.15 * math.sin(page.look.clock * 1.5)
    page.sprite("effects/rays", at, side, opacity=0.7 * strength * swell)
    page.image(shapes.glow(page.px(side / 3), GOLD), at, opacity=0.6 * strength, light=True)
