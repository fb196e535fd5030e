"""The way that a flight went: as a picture for its result, and as a card of text to share."""

import math
from datetime import date
from itertools import pairwise

from pygame import FRect as Box
from pygame import Vector2

from game.catalog import PUZZLES
from game.core.language import _, ngettext
from game.core.session import AnySession
from game.relay.flight.routes import SET_PIECE_EVERY
from game.relay.flight.state import FlightState, Stop
from scenes.board.hud import OIL_DROP
from scenes.devices.events import Point
from scenes.puzzles.relay.flight import household, words
from scenes.puzzles.relay.flight.lamp_bar import ROW_HEIGHT, place_charms
from scenes.ui import plaques, shapes, sprites
from scenes.ui.cards import place_stand
from scenes.ui.colours import GOLD
from scenes.ui.layout import cut_bottom, table
from scenes.ui.page import Page

SKY_COLOUR = "#2c2880"
FAINT = "#8884d0"
FEWEST_ROWS = 3
MOST_NARROW_ROWS = 6
"""With more rows of five than this, a row holds ten boards."""
DOTS_BETWEEN_STOPS = 6
SQUARES = {"slide": "🟥", "match": "🟪", "maze": "🟩", "roads": "🟧"}


def place_way(state: FlightState, best: int, page: Page, box: Box) -> None:
    """Lay out a winding line of the boards flown, on to the best so far, over the last charms."""
    page.panel(box)
    sky = box.copy()
    place_charms(page, cut_bottom(sky, min(ROW_HEIGHT, box.height / 6), 0), state.lamp)
    place_stand(page, sky, SKY_COLOUR)
    flown = len(state.way)
    cells = _winding_cells(sky.scale_by(0.94), max(flown + 1, best))
    side = min(*cells[0].size, 2 * ROW_HEIGHT) * 0.8
    for number, (cell, following) in enumerate(pairwise(cells)):
        _place_dots(page, cell.center, following.center, side, GOLD if number < flown else FAINT)
    for cell, stop in zip(cells, state.way, strict=False):
        _place_stop(page, cell.center, side, stop)
    last = words.POSTERS[state.visit.route.puzzle]
    page.image(sprites.dulled(last, (page.px(side * 0.8),) * 2), cells[flown].center)
    for cell in cells[flown + 1 :]:
        page.image(shapes.medal(page.px(side * 0.3), FAINT), cell.center)
    if best:
        x, y = cells[best - 1].center
        plaques.place_tag(
            page, (x, y - side * 0.56 - plaques.TAG_HEIGHT / 3), _("Best: {}").format(best)
        )


def _winding_cells(room: Box, count: int) -> list[Box]:
    """At least that many cells, from the bottom left, in rows that turn back as they climb."""
    across = SET_PIECE_EVERY if count <= SET_PIECE_EVERY * MOST_NARROW_ROWS else 2 * SET_PIECE_EVERY
    down = max(FEWEST_ROWS, math.ceil(count / across))
    cells = table(room, across, down, 0)
    rows = [cells[start : start + across] for start in range(0, len(cells), across)]
    return [
        cell
        for number, row in enumerate(reversed(rows))
        for cell in (reversed(row) if number % 2 else row)
    ]


def _place_dots(page: Page, start: Point, end: Point, side: float, colour: str) -> None:
    dot = shapes.rounded_rectangle((page.px(side / 12),) * 2, page.px(side / 24), colour)
    for number in range(1, DOTS_BETWEEN_STOPS):
        x, y = Vector2(start).lerp(end, number / DOTS_BETWEEN_STOPS)
        page.image(dot, (x, y))


def _place_stop(page: Page, at: Point, side: float, stop: Stop) -> None:
    """Put a board's medal, which is larger for a set piece, with any storm and bonus on it."""
    route = stop.route
    side *= 1.15 if route.is_set_piece else 0.95
    page.image(shapes.medal(page.px(side), PUZZLES[route.puzzle].colour), at)
    page.sprite(words.picture_of("kite" if stop.by_kite else route.puzzle), at, side * 0.66)
    if route.is_stormy:
        page.sprite("charms/storm", (at[0] - side / 3, at[1] - side / 3), side * 0.46)
    if stop.had_bonus:
        page.sprite(OIL_DROP, (at[0] + side / 3, at[1] + side / 3), side * 0.4)


def card_of(game: AnySession) -> str:
    """A finished flight as a message for a chat, with a square for each board and its code."""
    state: FlightState = game.state
    is_weekly = game.rules.code == household.weekly_code(date.today())
    squares = ["🪁" if stop.by_kite else SQUARES[stop.route.puzzle] for stop in state.way]
    lines = [
        "🌙 Gridfall · " + (_("This week’s flight") if is_weekly else _("Night flight")),
        ngettext("{} board flown", "{} boards flown", len(squares)),
    ]
    for start in range(0, len(squares), SET_PIECE_EVERY):
        lines.append("".join(squares[start : start + SET_PIECE_EVERY]))
    if state.lamp.charms:
        lines.append("✨ " + " · ".join(words.title_of(charm.name) for charm in state.lamp.charms))
    return "\n".join([*lines, _("Paste into Gridfall") + f" · {game.rules.code}"])
