"""Short-lived effects: sparks, confetti, floating words, flashes."""

import math
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from scenes.engine.events import Point

MOST_SPARKS = 240
Painter = Callable[[pygame.Surface, float], None]


class Spark(NamedTuple):
    frames: Sequence[pygame.Surface]
    position: Point
    velocity: Point
    gravity: float
    born: float
    life: float


class Particles:
    def __init__(self) -> None:
        self.now = 0.0
        self.sparks: list[Spark] = []
        self.effects: list[tuple[Painter, float, float]] = []

    def burst(
        self,
        frames: Sequence[pygame.Surface],
        position: Point,
        count: int,
        speed: float,
        life: float = 0.55,
    ) -> None:
        """Sparks fly out, fall, and go through their frames as they age."""
        for _ in range(min(count, MOST_SPARKS - len(self.sparks))):
            angle, pace = random.uniform(0, math.tau), speed * random.uniform(0.3, 1)
            velocity = pace * math.cos(angle), pace * math.sin(angle) - speed * 0.35
            lasts = life * random.uniform(0.6, 1)
            self.sparks.append(
                Spark(frames, position, velocity, speed * 1.3 / life, self.now, lasts)
            )

    def show(self, paint: Painter, seconds: float) -> None:
        """`paint` is called each frame with its progress from 0 to 1."""
        self.effects.append((paint, self.now, seconds))

    def clear(self) -> None:
        self.sparks, self.effects = [], []

    def update(self, dt: float) -> bool:
        alive = bool(self.sparks or self.effects)
        self.now += dt
        self.sparks = [spark for spark in self.sparks if self.now < spark.born + spark.life]
        self.effects = [effect for effect in self.effects if self.now < effect[1] + effect[2]]
        return alive

    def draw(self, surface: pygame.Surface) -> None:
        blits = []
        for frames, (x, y), (dx, dy), gravity, born, life in self.sparks:
            age = self.now - born
            image = frames[min(len(frames) - 1, int(age / life * len(frames)))]
            left, top = x - image.width / 2, y - image.height / 2
            blits.append((image, (left + dx * age, top + (dy + gravity * age / 2) * age)))
        surface.fblits(blits)
        for paint, born, seconds in self.effects:
            paint(surface, (self.now - born) / seconds)
