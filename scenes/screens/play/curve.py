"""A review's chart: how the game went, move by move, with its moments marked."""

import pygame
from pygame import FRect as Box

from game.core.grid import Size
from game.core.language import _
from game.core.review import Moment, Review
from scenes.devices.events import Point
from scenes.render.art import art
from scenes.ui import selectors, shapes, svg, text
from scenes.ui.colours import RED
from scenes.ui.page import LEFT, RIGHT, Page

MOST_POINTS = 300
"""About how many points the line has at most. A longer game is sampled."""
MARK = 26
"""The side of the medal that marks the chosen moment."""


def place_curve(page: Page, box: Box, review: Review, chosen: int) -> None:
    """Lay out a review's chart in the box. `chosen` is the index of the moment to mark in red."""
    page.fill(box)
    curve = review.curve
    palette = page.palette
    plot = box.inflate(-MARK - 4, -MARK - 4)
    top = max(curve) or 1
    last = max(1, len(curve) - 1)
    numbers = [*range(0, len(curve), 1 + len(curve) // MOST_POINTS), len(curve) - 1]
    points = tuple((number / last, 1 - curve[number] / top) for number in numbers)
    page.image(
        _line_art(points, page.px(4), palette.accent, page.rect(plot.inflate(8, 8)).size),
        plot.center,
    )
    if review.par is None:
        page.text(_("Score"), (plot.x, plot.y), text.TINY, palette.muted, anchor=LEFT)
    else:
        page.text(_("Distance to the goal"), plot.topright, text.TINY, palette.muted, anchor=RIGHT)

    def point_of(moment: Moment) -> Point:
        number = moment.move - 1
        return plot.x + plot.width * number / last, plot.bottom - plot.height * curve[number] / top

    for moment in review.moments:
        selectors.place_knob(page, point_of(moment), MARK / 2)
    at = point_of(review.moments[chosen])
    page.image(shapes.medal(page.px(MARK), RED), at)
    page.text(str(chosen + 1), at, text.TINY, rim=shapes.rim_of(RED))


@art
def _line_art(
    points: tuple[tuple[float, float], ...], margin: int, ink: str, size: Size
) -> pygame.Surface:
    """A line through the points, shaded beneath. Each is in shares of the size less its margin."""
    width, height = (side - 2 * margin for side in size)
    line = [(margin + x * width, margin + y * height) for x, y in points]
    foot = [(line[-1][0], margin + height), (margin, margin + height)]
    area = svg.gradient("area", ink + "70", ink + "10") + svg.polygon(line + foot, "url(#area)")
    path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in line)
    return svg.render(area + svg.stroke(path, ink, margin * 0.7), size)
