"""A chart of results, from oldest to newest, with better always upward."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect as Box

from game.core.clock import format_duration
from game.core.grid import Size
from game.core.language import _
from game.player import records
from game.store.summary import Summary
from scenes.render.art import art
from scenes.ui import svg, text
from scenes.ui.hero import place_hero
from scenes.ui.layout import cut_left
from scenes.ui.page import RIGHT, Page

MARGIN = 22
"""The room on each side of the plotted line."""
NOTE_HEIGHT = 54


class Dot(NamedTuple):
    """One game on the chart."""

    depth: float
    """How far down the dot lies, from 0 for the best game to 1 for the worst."""
    is_assisted: bool


def score_or_time(game: Summary, is_timed: bool) -> str:
    """A game's score as text, or else its time, which has milliseconds only if it `is_timed`."""
    if game.score is not None:
        return f"{game.score:,}"
    return format_duration(game.elapsed_ms, is_timed)


def place_chart(page: Page, box: Box, games: Sequence[Summary], is_timed: bool) -> None:
    """Lay out a line chart of the games, or with fewer than two, Pip to say why not."""
    palette = page.palette
    page.fill(box)
    if len(games) < 2:
        room = box.inflate(-32, -16)
        side = min(room.height, room.width / 2)
        place_hero(page, (cut_left(room, side).centerx, room.centery + side * 0.46), side, "think")
        message = _("Your progress is charted once you have two results.")
        words = room.inflate(0, min(0, NOTE_HEIGHT - room.height))
        page.paragraph(message, words, text.LARGE, palette.text)
        return
    plot = Box(box.x + 76, box.y, box.width - 76, box.height)
    best = max(games, key=records.merit)
    worst = min(games, key=records.merit)
    for game, y in (best, plot.top + MARGIN), (worst, plot.bottom - MARGIN):
        at = plot.x, y
        page.text(
            score_or_time(game, is_timed), at, text.SMALL, palette.muted, anchor=RIGHT, width=68
        )
    top = records.merit(best)
    span = (top - records.merit(worst)) or 1  # the results may all be equal
    dots = tuple(Dot((top - records.merit(game)) / span, bool(game.assisted)) for game in games)
    line = _line_art(dots, page.rect(plot).size, page.px(MARGIN), palette.accent, palette.well)
    page.image(line, plot.center)


@art
def _line_art(
    dots: tuple[Dot, ...], size: Size, margin: int, ink: str, background: str
) -> pygame.Surface:
    """Draw the dots from left to right, joined by a line. An assisted game's dot is hollow."""
    points = []
    circles = ""
    for index, dot in enumerate(dots):
        x = margin + (size[0] - 2 * margin) * index / (len(dots) - 1)
        y = margin + (size[1] - 2 * margin) * dot.depth
        points.append((x, y))
        fill = background if dot.is_assisted else ink
        style = f'fill="{fill}" {svg.outline(ink, margin / 9)}'
        circles += f'<circle cx="{x}" cy="{y}" r="{margin / 5}" {style}/>'
    path = "M" + "L".join(f"{x} {y}" for x, y in points)
    foot = [(points[-1][0], size[1]), (margin, size[1])]
    area = svg.gradient("area", ink + "60", ink + "00") + svg.polygon(points + foot, "url(#area)")
    return svg.render(area + svg.stroke(path, ink, margin / 6) + circles, size)
