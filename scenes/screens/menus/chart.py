"""A chart of results, from oldest to newest, with better always upward."""

from collections.abc import Sequence

from pygame import FRect as Box

from game.core.clock import format_duration
from game.core.language import _, format_number
from game.player import records
from game.store.summary import Summary
from scenes.ui import selectors, widgets
from scenes.ui.graph import place_graph, point_in
from scenes.ui.page import Page

DOT_SIDE = 14
STAR_SIDE = 36


def score_or_time(game: Summary, is_timed: bool) -> str:
    """A game's score as text, or else its time, which has milliseconds only if it `is_timed`."""
    if game.score is not None:
        return format_number(game.score)
    return format_duration(game.elapsed_ms, is_timed)


def place_chart(page: Page, box: Box, games: Sequence[Summary], is_timed: bool) -> None:
    """Lay out a graph of two games or more. The best has a star, and an assisted one no dot."""
    best = max(games, key=records.merit)
    worst = min(games, key=records.merit)
    top = records.merit(best)
    span = (top - records.merit(worst)) or 1  # the results may all be equal
    points = [
        (index / (len(games) - 1), (top - records.merit(game)) / span)
        for index, game in enumerate(games)
    ]
    scale = score_or_time(best, is_timed), score_or_time(worst, is_timed)
    plot = place_graph(page, box, _("Your progress"), scale, points)
    for game, point in zip(games, points, strict=True):
        if not game.assisted:
            selectors.place_knob(page, point_in(plot, point), DOT_SIDE)
    widgets.star(page, point_in(plot, points[games.index(best)]), STAR_SIDE, True)
