"""Short-lived things over a board: sparks, flashes and floating text."""

import math
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.core.grid import Size
from scenes.devices.events import Point
from scenes.render import surfaces
from scenes.render.art import Art, slow_art
from scenes.render.canvas import Canvas
from scenes.ui import sprites, text
from scenes.ui.colours import INK
from scenes.ui.easing import overshoot, share
from scenes.ui.page import Page
from scenes.ui.svg import ring_of
from scenes.ui.timeline import Timeline, Tween

MOST_SPARKS = 170
SPARK_SCALES = (1, 1, 1, 0.7, 0.4)
"""A spark shrinks through these over its life."""
CONFETTI_FRAMES = 12
HANGING_CONFETTI_COUNT = 70
HANGING_CONFETTI_SIDE = 30
LABEL_POP_SECONDS = 0.18
LABEL_FADE_SECONDS = 0.2

Painter = Callable[[Canvas, float], None]
"""Draws one frame of a flash, given its progress from 0 to 1."""


class Spark(NamedTuple):
    """One scrap of a burst, which flies, falls and shrinks."""

    sheets: Sequence[Art]
    """Its sprite sheet at each of SPARK_SCALES."""
    frame: int
    origin: Point
    velocity: Point
    gravity: float
    life: Tween


class Flash(NamedTuple):
    """Anything that a painter draws for a while."""

    paint: Painter
    life: Tween


class Label(NamedTuple):
    """Text that pops up over the board, and fades."""

    lettering: Art
    place: pygame.Rect
    life: Tween


class Effects:
    """The sparks, flashes and labels of one board or screen, in pixels.

    Its owner starts them, calls `update` once a frame, and paints them over all else.
    """

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self.sparks: list[Spark] = []
        self.flashes: list[Flash] = []
        self.labels: list[Label] = []

    def burst(
        self,
        sheet: str,
        frames: int,
        side: int,
        at: Point,
        count: int,
        speed: float,
        seconds: float = 0.6,
    ) -> None:
        """Throw out `count` sparks, each a random one of the `frames` of a sheet in assets/."""
        sides = (max(1, round(side * scale)) for scale in SPARK_SCALES)
        sheets = [sprites.sheet(sheet, (frames, 1), (side, side)) for side in sides]
        gravity = speed * 2 / seconds
        for _spark in range(min(count, MOST_SPARKS - len(self.sparks))):
            angle = random.uniform(0, math.tau)
            own_speed = speed * random.uniform(0.3, 1)
            velocity = own_speed * math.cos(angle), own_speed * math.sin(angle) - speed * 0.4
            life = self._timeline.tween(seconds * random.uniform(0.6, 1))
            self.sparks.append(Spark(sheets, random.randrange(frames), at, velocity, gravity, life))

    def throw_confetti(self, page: Page, at: Point) -> None:
        """Burst confetti from a point of the page, unless motion is reduced."""
        if page.look.allows_motion:
            origin = page.to_pixels(at)
            side, speed = page.px(30), page.px(600)
            self.burst("effects/confetti", CONFETTI_FRAMES, side, origin, 56, speed, seconds=2.4)

    def flash(self, paint: Painter, seconds: float, delay: float = 0) -> None:
        """Have `paint` draw every frame for that long."""
        self.flashes.append(Flash(paint, self._timeline.tween(seconds, delay=delay)))

    def show_label(
        self,
        message: str,
        at: Point,
        size: int,
        colour: str,
        within: pygame.Rect,
        seconds: float,
        has_halo: bool = False,
    ) -> None:
        """Show text on a free line near `at`. If there is none, it replaces what is in its way."""
        message, size = text.fitted(message, size, text.HEAVY, within.width)
        wanted = pygame.Rect(0, 0, text.width_of(message, size) + size / 3, size * 1.15)
        wanted = wanted.move_to(center=at)
        lines = [wanted.move(0, line * wanted.height).clamp(within) for line in (0, -1, 1, -2, 2)]
        taken = [label.place for label in self.labels]
        place = next((line for line in lines if line.collidelist(taken) < 0), lines[0])
        self.labels = [label for label in self.labels if not label.place.colliderect(place)]
        padded_size = place.inflate(size / 3, size / 3).size
        lettering = _lettering((message, size, colour, has_halo), padded_size)
        self.labels.append(Label(lettering, place, self._timeline.tween(seconds)))

    def clear_labels(self) -> None:
        self.labels = []

    def clear(self) -> None:
        self.sparks = []
        self.flashes = []
        self.labels = []

    def update(self) -> None:
        """Drop the effects that are over."""
        self.sparks = [spark for spark in self.sparks if not spark.life.is_over]
        self.flashes = [flash for flash in self.flashes if not flash.life.is_over]
        self.labels = [label for label in self.labels if not label.life.is_over]

    def paint(self, canvas: Canvas) -> None:
        for paint, life in self.flashes:
            if life.has_begun:
                paint(canvas, life.progress)
        affordable = round(MOST_SPARKS * canvas.effect_quality)
        for sheets, frame, (x, y), (dx, dy), gravity, life in self.sparks[:affordable]:
            age = life.age
            at = x + dx * age, y + (dy + gravity * age / 2) * age
            canvas.draw(sheets[life.frame(len(sheets))], at, frame)
        for lettering, place, life in self.labels:
            scale = overshoot(share(life.age, LABEL_POP_SECONDS))
            opacity = life.seconds_left / LABEL_FADE_SECONDS
            canvas.draw(lettering, place.center, scale=scale, opacity=opacity)


def place_hanging_confetti(page: Page, around: pygame.FRect) -> None:
    """Scatter still confetti round a box, so that a win looks festive once all is at rest."""
    if page.look.high_contrast:
        return
    chance = random.Random(0)  # the same places in every frame
    side = page.px(HANGING_CONFETTI_SIDE)
    sheet = sprites.sheet("effects/confetti", (CONFETTI_FRAMES, 1), (side, side))
    for x, y in ring_of(HANGING_CONFETTI_COUNT, 1):
        reach = chance.uniform(0.62, 1.1)
        at = around.centerx + x * reach * around.width, around.centery + y * reach * around.height
        if y < 0.5:
            page.image(sheet, at, frame=chance.randrange(CONFETTI_FRAMES))


@slow_art
def _lettering(label: tuple[str, int, str, bool], size: Size) -> pygame.Surface:
    """A label's text, with a dark rim and perhaps a pale halo that lifts it off a busy board."""
    message, height, colour, has_halo = label
    letters = text.line(message, height, colour, text.HEAVY, INK).surface()
    image = surfaces.new_transparent(size)
    place = letters.get_rect(center=image.get_rect().center)
    if has_halo:
        pale = letters.copy()
        pale.fill("#fff6dc", special_flags=pygame.BLEND_RGB_MAX)
        image.fblits([(pale, place.move(offset)) for offset in ring_of(10, height // 16 + 1)])
    image.blit(letters, place)
    return image
