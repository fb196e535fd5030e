"""A chart of results, from oldest to newest, with better always upward."""

from collections.abc import Sequence

import pygame
from pygame import FRect as Box

from game.core.clock import seconds
from game.core.grid import Size
from game.core.language import _
from game.player import records
from game.store.summary import Summary
from scenes.render.art import art
from scenes.ui import svg, text
from scenes.ui.page import RIGHT, Page

INSET = 0.16
"""Of its height, on each side."""


def figure(game: Summary) -> str:
    if game.score is not None:
        return f"{game.score:,}"
    return seconds(game.elapsed_ms)


def place_chart(page: Page, box: Box, games: Sequence[Summary]) -> None:
    palette = page.palette
    page.fill(box)
    if len(games) < 2:
        words = _("Your progress is charted once you have two results.")
        page.text(words, box.center, text.SMALL, palette.muted, width=box.width - 20)
        return
    plot = Box(box.x + 76, box.y, box.width - 76, box.height)
    worst, best = min(games, key=records.merit), max(games, key=records.merit)
    span = records.merit(best) - records.merit(worst) or 1
    for game, share in (best, INSET), (worst, 1 - INSET):
        at = plot.x, plot.y + plot.height * share
        page.text(figure(game), at, text.TINY, palette.muted, anchor=RIGHT, width=68)
    heights = tuple(
        ((records.merit(best) - records.merit(g)) / span, bool(g.assisted)) for g in games
    )
    page.image(_plot(heights, page.rect(plot).size, palette.accent, palette.well), plot.center)


@art
def _plot(
    points: tuple[tuple[float, bool], ...], size: Size, ink: str, ground: str
) -> pygame.Surface:
    """Assisted games are hollow."""
    margin, path, dots = size[1] * INSET, "", ""
    for index, (depth, assisted) in enumerate(points):
        x = margin + (size[0] - 2 * margin) * index / (len(points) - 1)
        y = margin + (size[1] - 2 * margin) * depth
        path += f"{'L' if index else 'M'}{x} {y}"
        fill = f'fill="{ground if assisted else ink}" {svg.outline(ink, margin / 9)}'
        dots += f'<circle cx="{x}" cy="{y}" r="{margin / 5}" {fill}/>'
    return svg.render(svg.stroke(path, ink, margin / 9) + dots, size)
