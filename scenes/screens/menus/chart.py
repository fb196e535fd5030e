"""A chart of results, from oldest to newest, with better always upward."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect as Box

from game.core.clock import format_seconds
from game.core.grid import Size
from game.core.language import _
from game.player import records
from game.store.summary import Summary
from scenes.render.art import art
from scenes.ui import svg, text
from scenes.ui.page import RIGHT, Page

MARGIN_SHARE = 0.16
"""The margin on each side of the plotted line, as a share of the chart's height."""


class Dot(NamedTuple):
    """One game on the chart."""

    depth: float
    """How far down the dot lies, from 0 for the best game to 1 for the worst."""
    is_assisted: bool


def score_or_time(game: Summary) -> str:
    """A game's score as text, or its time if it has no score."""
    if game.score is not None:
        return f"{game.score:,}"
    return format_seconds(game.elapsed_ms)


def place_chart(page: Page, box: Box, games: Sequence[Summary]) -> None:
    """Lay out a line chart of the games, or with fewer than two, a note that says why not."""
    palette = page.palette
    page.fill(box)
    if len(games) < 2:
        message = _("Your progress is charted once you have two results.")
        page.text(message, box.center, text.SMALL, palette.muted, width=box.width - 20)
        return
    plot = Box(box.x + 76, box.y, box.width - 76, box.height)
    best = max(games, key=records.merit)
    worst = min(games, key=records.merit)
    for game, share in (best, MARGIN_SHARE), (worst, 1 - MARGIN_SHARE):
        at = plot.x, plot.y + plot.height * share
        page.text(score_or_time(game), at, text.TINY, palette.muted, anchor=RIGHT, width=68)
    top = records.merit(best)
    span = (top - records.merit(worst)) or 1  # the results may all be equal
    dots = tuple(Dot((top - records.merit(game)) / span, bool(game.assisted)) for game in games)
    page.image(_line_art(dots, page.rect(plot).size, palette.accent, palette.well), plot.center)


@art
def _line_art(dots: tuple[Dot, ...], size: Size, ink: str, background: str) -> pygame.Surface:
    """Draw the dots from left to right, joined by a line. An assisted game's dot is hollow."""
    margin = size[1] * MARGIN_SHARE
    points = []
    circles = ""
    for index, dot in enumerate(dots):
        x = margin + (size[0] - 2 * margin) * index / (len(dots) - 1)
        y = margin + (size[1] - 2 * margin) * dot.depth
        points.append(f"{x} {y}")
        fill = background if dot.is_assisted else ink
        style = f'fill="{fill}" {svg.outline(ink, margin / 9)}'
        circles += f'<circle cx="{x}" cy="{y}" r="{margin / 5}" {style}/>'
    path = "M" + "L".join(points)
    return svg.render(svg.stroke(path, ink, margin / 9) + circles, size)
