"""A review's chart: how the game went, move by move, with its moments numbered."""

import pygame
from pygame import FRect as Box

from game.core.grid import Size
from game.core.language import _
from game.core.review import Review
from scenes.render.art import art
from scenes.ui import shapes, svg, text
from scenes.ui.colours import RED
from scenes.ui.page import LEFT, RIGHT, Page

MOST_POINTS, MARK = 300, 26


def place_curve(page: Page, box: Box, review: Review, chosen: int) -> None:
    page.fill(box)
    curve, plot, palette = review.curve, box.inflate(-MARK - 4, -MARK - 4), page.palette
    top, last = max(curve) or 1, max(1, len(curve) - 1)
    numbers = [*range(0, len(curve), 1 + len(curve) // MOST_POINTS), len(curve) - 1]
    points = tuple((number / last, 1 - curve[number] / top) for number in numbers)
    page.image(
        _plot(points, page.px(4), palette.accent, page.rect(plot.inflate(8, 8)).size), plot.center
    )
    if review.par is None:
        page.text(_("Score"), (plot.x, plot.y), text.TINY, palette.muted, anchor=LEFT)
    else:
        page.text(_("Moves from the goal"), plot.topright, text.TINY, palette.muted, anchor=RIGHT)
    for index, moment in sorted(enumerate(review.moments), key=lambda pair: pair[0] == chosen):
        number, colour = moment.move - 1, RED if index == chosen else palette.button
        at = plot.x + plot.width * number / last, plot.bottom - plot.height * curve[number] / top
        page.image(shapes.medal(page.px(MARK), colour), at)
        page.text(str(index + 1), at, text.TINY, rim=shapes.rim_of(colour))


@art
def _plot(
    points: tuple[tuple[float, float], ...], margin: int, ink: str, size: Size
) -> pygame.Surface:
    width, height = (side - 2 * margin for side in size)
    line = [(margin + x * width, margin + y * height) for x, y in points]
    foot = [(line[-1][0], margin + height), (margin, margin + height)]
    area = svg.gradient("area", ink + "70", ink + "10") + svg.polygon(line + foot, "url(#area)")
    path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in line)
    return svg.render(area + svg.stroke(path, ink, margin * 0.7), size)
