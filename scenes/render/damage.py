"""With no GPU the last frame is still in the window, so only what differs is painted."""

from collections.abc import Sequence
from itertools import chain, zip_longest

import pygame

from scenes.render.marks import Mark

NEAR = 6
"""Areas within this many pixels are painted as one, since each has a cost of its own."""


def between(before: Sequence[Mark], now: Sequence[Mark]) -> list[pygame.Rect]:
    """Areas that do not overlap, and that hold every pixel which may have changed."""
    changed = set(before).symmetric_difference(now)
    old, new = ([mark for mark in marks if mark not in changed] for marks in (before, now))
    if old != new:  # some have changed places
        changed.update(filter(None, chain(*(p for p in zip_longest(old, new) if p[0] != p[1]))))
    areas: list[pygame.Rect] = []
    for area in filter(None, (pygame.Rect(mark.reach).clip(mark.clip) for mark in changed)):
        while (index := area.inflate(2 * NEAR, 2 * NEAR).collidelist(areas)) >= 0:
            area.union_ip(areas.pop(index))
        areas.append(area)
    return areas
