"""Lays out a map's stops. Only those that are still to be played have numbers."""

import math

from pygame import FRect as Box
from pygame import Surface, Vector2

from game.catalog import PUZZLES
from game.core.kind import Kind
from game.core.language import _
from game.player.progress import Progress, is_beacon
from scenes.devices.events import Point
from scenes.render.art import art
from scenes.screens.journey.camera import Frame
from scenes.screens.journey.hud import clear_part_of
from scenes.screens.journey.island import Stop
from scenes.ui import shapes, svg, text, widgets
from scenes.ui.colours import GOLD, RED, WHITE, lighter
from scenes.ui.layout import box_at
from scenes.ui.page import Page

# These sizes are in the pixels of an island's picture.
STOP_SIDE = 116
CHOSEN_SIDE = 184
NEXT_SIDE = 132
SMALL_SIDE = 104
STONE_SIDE = 100
"""The sides of the sprites of the chosen stop, one that is next, any other, and a locked one."""
STAR_SIDE = 34

SPIKES = 12
TAG_HEIGHT = 24
PULSE_SECONDS = 1.6


def box_of(frame: Frame, stop: Stop, is_chosen: bool = False) -> Box:
    """The box on the page in which a stop can be pressed."""
    side = frame.length(CHOSEN_SIDE * 0.9 if is_chosen else STOP_SIDE)
    return box_at(frame.to_page(stop.at), side, side)


def _side_of(progress: Progress, level: Kind, is_chosen: bool) -> float:
    """The side of a stop's sprites, in the island's pixels."""
    if not progress.is_open(level):
        return STONE_SIDE
    if is_chosen:
        return CHOSEN_SIDE
    return NEXT_SIDE if progress.is_next(level) else SMALL_SIDE


def place_stop(page: Page, frame: Frame, stop: Stop, progress: Progress, is_chosen: bool) -> None:
    """Lay out a stop: a quiet stone if it is locked, and otherwise a button."""
    level = stop.level
    puzzle = PUZZLES[level.mode]
    at = frame.to_page(stop.at)
    side = frame.length(_side_of(progress, level, is_chosen))
    if not progress.is_open(level):
        page.sprite("islands/stop-locked", at, side, tint=lighter(puzzle.colour, 0.62))
        if is_beacon(level):
            page.sprite("emblems/lock", at, side * 0.6)
        return
    if progress.is_next(level):
        pulse = (1 + math.cos(page.look.clock / PULSE_SECONDS * math.tau)) / 2
        page.image(shapes.glow(page.px(side * 1.8), GOLD), at, opacity=0.6 + 0.4 * pulse)
    if puzzle.is_hard(level):
        page.image(_spikes(page.px(side * 1.2)), at)
    page.sprite("islands/stop-ring", at, side)
    page.sprite("islands/stop-cap", at, side, tint=lighter(puzzle.colour, 0.14))
    face = at[0], at[1] - side * 0.08
    rim = shapes.rim_of(puzzle.colour)
    if is_beacon(level):
        page.sprite("emblems/oil", face, side * 0.62)
    elif progress.is_finished(level):
        page.icon("check", face, side * 0.38, rim=rim)
    elif clear_part_of(page).inflate(-side / 2, 0).collidepoint(face):
        page.text(str(level.level), face, side * 0.4, rim=rim)
    foot = at[0], at[1] + side * (0.6 if is_chosen else 0.36)  # the focus ring needs room
    if progress.is_finished(level):
        widgets.star_plate(page, foot, progress.stars_of(level), frame.length(STAR_SIDE))
    elif progress.is_next(level):
        _place_tag(page, foot, level)


def _place_tag(page: Page, top: Point, level: Kind) -> None:
    """Hang a puzzle's name from its stop, unless it would be under the header or the footer."""
    puzzle = PUZZLES[level.mode]
    name = _(puzzle.title)
    width = text.width_of(name, text.SMALL) + TAG_HEIGHT * 0.8
    tag = box_at(top, width, TAG_HEIGHT).move(0, TAG_HEIGHT / 6)
    if clear_part_of(page).contains(tag):
        rim = shapes.rim_of(puzzle.colour)
        face = shapes.button_face(page.rect(tag).size, puzzle.colour, page.px(2), rim)
        page.image(face, tag.center)
        page.text(name, tag.move(0, -1).center, text.SMALL, rim=rim)


@art
def _spikes(side: int) -> Surface:
    """Draw the ring of red spikes that stands round a hard level's button."""
    radii = (47, 34) * SPIKES
    corners = [Vector2(0, -radius).rotate(i * 180 / SPIKES) for i, radius in enumerate(radii)]
    path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "z"
    return svg.square(f'<path d="{path}" fill="{RED}" {svg.outline(WHITE, 2.5)}/>', side)
