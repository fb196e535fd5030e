"""Short-lived things over a board: sparks, flashes and words."""

import math
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.core.grid import Size
from scenes.board.sprite import overshoot, share
from scenes.devices.events import Point
from scenes.render import surfaces
from scenes.render.art import Art, slow_art
from scenes.render.canvas import Canvas
from scenes.ui import sprites, text
from scenes.ui.colours import INK
from scenes.ui.page import Page
from scenes.ui.svg import ring_of

MOST_SPARKS = 170
Painter = Callable[[Canvas, float], None]
"""Is called each frame with its progress from 0 to 1."""


class Spark(NamedTuple):
    sizes: Sequence[Art]
    """It shrinks through these."""
    frame: int
    position: Point
    velocity: Point
    gravity: float
    born: float
    life: float


class Flash(NamedTuple):
    paint: Painter
    born: float
    life: float


class Label(NamedTuple):
    lettering: Art
    place: pygame.Rect
    born: float
    life: float


class Effects:
    def __init__(self) -> None:
        self.now = 0.0
        self.sparks: list[Spark] = []
        self.flashes: list[Flash] = []
        self.labels: list[Label] = []

    def burst(
        self,
        name: str,
        frames: int,
        side: int,
        at: Point,
        count: int,
        speed: float,
        life: float = 0.6,
    ) -> None:
        """Scraps from a strip in assets/ fly out, fall and shrink."""
        sides = (max(1, round(side * size)) for size in (1, 1, 1, 0.7, 0.4))
        sizes = [sprites.sheet(name, (frames, 1), (side, side)) for side in sides]
        for _ in range(min(count, MOST_SPARKS - len(self.sparks))):
            angle, pace = random.uniform(0, math.tau), speed * random.uniform(0.3, 1)
            velocity = pace * math.cos(angle), pace * math.sin(angle) - speed * 0.4
            lasts, frame = life * random.uniform(0.6, 1), random.randrange(frames)
            self.sparks.append(Spark(sizes, frame, at, velocity, speed * 2 / life, self.now, lasts))

    def celebrate(self, page: Page, at: Point) -> None:
        if page.look.allows_motion:
            side, speed = page.px(30), page.px(600)
            self.burst("effects/confetti", 12, side, page.to_pixels(at), 56, speed, 2.4)

    def show(self, paint: Painter, seconds: float, delay: float = 0) -> None:
        self.flashes.append(Flash(paint, self.now + delay, seconds))

    def say(
        self,
        words: str,
        at: Point,
        size: int,
        colour: str,
        within: pygame.Rect,
        seconds: float,
        backed: bool = False,
    ) -> None:
        """It takes a free line near `at`. If there is none, it replaces what is in its way."""
        words, size = text.fitted(words, size, text.BLACK, within.width)
        place = pygame.Rect(0, 0, text.width_of(words, size) + size / 3, size * 1.15).move_to(
            center=at
        )
        places = [place.move(0, line * place.height).clamp(within) for line in (0, -1, 1, -2, 2)]
        taken = [label.place for label in self.labels]
        place = next((place for place in places if place.collidelist(taken) < 0), places[0])
        self.labels = [label for label in self.labels if not label.place.colliderect(place)]
        lettering = _lettering(
            (words, size, colour, backed), place.inflate(size / 3, size / 3).size
        )
        self.labels.append(Label(lettering, place, self.now, seconds))

    def clear(self) -> None:
        self.sparks, self.flashes, self.labels = [], [], []

    def update(self, dt: float) -> bool:
        alive = bool(self.sparks or self.flashes or self.labels)
        now = self.now = self.now + dt
        self.sparks = [spark for spark in self.sparks if now < spark.born + spark.life]
        self.flashes = [flash for flash in self.flashes if now < flash.born + flash.life]
        self.labels = [label for label in self.labels if now < label.born + label.life]
        return alive

    def paint(self, canvas: Canvas) -> None:
        for paint, born, life in self.flashes:
            if self.now >= born:
                paint(canvas, (self.now - born) / life)
        sparks = self.sparks[: round(MOST_SPARKS * canvas.richness)]
        for sizes, frame, (x, y), (dx, dy), gravity, born, life in sparks:
            age = self.now - born
            scrap = sizes[min(len(sizes) - 1, int(age / life * len(sizes)))]
            canvas.draw(scrap, (x + dx * age, y + (dy + gravity * age / 2) * age), frame)
        for lettering, place, born, life in self.labels:
            age = self.now - born
            canvas.draw(
                lettering, place.center, scale=overshoot(share(age, 0.18)), opacity=(life - age) * 5
            )


@slow_art
def _lettering(shown: tuple[str, int, str, bool], size: Size) -> pygame.Surface:
    """A pale second rim lifts it off a busy board."""
    words, height, colour, backed = shown
    inner, image = text.line(words, height, colour, text.BLACK, INK).surface(), surfaces.clear(size)
    place = inner.get_rect(center=image.get_rect().center)
    if backed:
        pale = inner.copy()
        pale.fill("#fff6dc", special_flags=pygame.BLEND_RGB_MAX)
        image.fblits([(pale, place.move(offset)) for offset in ring_of(10, height // 16 + 1)])
    image.blit(inner, place)
    return image
