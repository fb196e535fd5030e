"""Finds the areas in which one frame differs from the last.

With no GPU the last frame is still in the window, so only those are painted.
"""

from collections.abc import Sequence
from itertools import zip_longest

import pygame

from scenes.render.marks import Mark

MERGE_DISTANCE = 6
"""Areas within this many pixels are painted as one, since each has a cost of its own."""


def changed_areas(before: Sequence[Mark], now: Sequence[Mark]) -> list[pygame.Rect]:
    """Areas that do not overlap, and that hold every pixel which may differ between two frames."""
    growth = 2 * MERGE_DISTANCE
    areas: list[pygame.Rect] = []
    for mark in _changed_marks(before, now):
        area = pygame.Rect(mark.bounds).clip(mark.clip)
        if not area:
            continue
        while (index := area.inflate(growth, growth).collidelist(areas)) >= 0:
            area.union_ip(areas.pop(index))
        areas.append(area)
    return areas


def _changed_marks(before: Sequence[Mark], now: Sequence[Mark]) -> set[Mark]:
    """The marks that are in only one of two frames, or that have moved in the order of painting."""
    changed = set(before).symmetric_difference(now)
    old_order = [mark for mark in before if mark not in changed]
    new_order = [mark for mark in now if mark not in changed]
    if old_order != new_order:
        for old, new in zip_longest(old_order, new_order):
            if old != new:
                changed.update(mark for mark in (old, new) if mark is not None)
    return changed
