"""A line graph: a gold line on a stand in the world's colour, with a scale on its left."""

from collections.abc import Sequence

import pygame
from pygame import FRect as Box

from game.core.grid import Size
from scenes.devices.events import Point
from scenes.render.art import art
from scenes.ui import shapes, svg, text
from scenes.ui.cards import place_stand
from scenes.ui.colours import GOLD, WHITE
from scenes.ui.layout import cut_left, cut_top
from scenes.ui.page import RIGHT, Page

PADDING = 24
TITLE_HEIGHT = 24
WIDEST_SCALE = 76
LINE_WIDTH = 6
RULES = 4
"""How many level lines lie behind the graph's line."""


def place_graph(
    page: Page, box: Box, title: str, scale: tuple[str, str], points: Sequence[Point]
) -> Box:
    """Fill the box with a graph of points, each in shares of the way across and of the way down.

    `scale` is the values at its top and its bottom. Returns the box in which the line lies.
    """
    place_stand(page, box)
    rim = shapes.rim_of(page.palette.button)
    plot = box.inflate(-2 * PADDING, -2 * PADDING)
    heading = cut_top(plot, TITLE_HEIGHT, 0).move(0, -PADDING / 2)
    page.text(title, heading.center, text.LARGE, width=heading.width, rim=rim)
    width = min(WIDEST_SCALE, max(text.width_of(value, text.BODY) for value in scale))
    values = cut_left(plot, width, PADDING * 0.75)
    for value, at in zip(scale, (values.topright, values.bottomright), strict=True):
        page.text(value, at, text.BODY, anchor=RIGHT, width=width + 2, rim=rim)
    size = page.rect(plot.inflate(2 * LINE_WIDTH, 2 * LINE_WIDTH)).size
    page.image(_line_art(tuple(points), page.px(LINE_WIDTH), rim, size), plot.center)
    return plot


def point_in(plot: Box, shares: Point) -> Point:
    """The place on the page of one of a graph's points."""
    return plot.x + plot.width * shares[0], plot.y + plot.height * shares[1]


@art
def _line_art(points: tuple[Point, ...], margin: int, rim: str, size: Size) -> pygame.Surface:
    """Draw a line through the points, lit beneath. It is as thick as the margin round it."""
    width, height = (side - 2 * margin for side in size)
    levels = (margin + height * index / (RULES - 1) for index in range(RULES))
    rules = "".join(f"M{margin} {y:.1f}h{width}" for y in levels)
    line = [(margin + x * width, margin + y * height) for x, y in points]
    foot = [(line[-1][0], margin + height), (margin, margin + height)]
    path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in line)
    body = svg.stroke(rules, WHITE, margin / 4, 'opacity="0.35"')
    body += svg.gradient("area", WHITE + "80", WHITE + "10")
    body += svg.polygon(line + foot, "url(#area)")
    body += svg.stroke(path, rim, margin * 1.6) + svg.stroke(path, GOLD, margin)
    return svg.render(body, size)
