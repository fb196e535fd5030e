"""What each beat of a move looks and sounds like: shards, wind-ups and blasts."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.core.grid import Cell, Piece
from game.core.language import N_, _
from game.match.blasts import WHOLE_BOARD
from game.match.events import Beam, Blast, Explosion, Family, Flight, Lightning, Rocket
from game.match.piece_types import PieceTable
from scenes.board.sprite import Sprite
from scenes.board.view import CHEER_SECONDS, AnyView
from scenes.devices.events import Point
from scenes.puzzles.match import blasts, captions, flights
from scenes.puzzles.match.chain import FLIGHT_SECONDS, ROCKET_SECONDS
from scenes.puzzles.match.pacing import WindUp
from scenes.puzzles.match.styles.entries import COLOURS, Styles
from scenes.ui.colours import MINT, WHITE, lighter
from scenes.ui.timeline import Tween

BEAM_SECONDS = 0.5
FIRE_SECONDS = 0.55
SHOCK_SECONDS = 0.4
WIND_UP_SECONDS = 0.16
PAIRING_WIND_UP_SECONDS = 0.5
SWOLLEN_SECONDS = 0.2
"""How long a special stays swollen after its wind-up, if it has not yet gone off."""
MOST_SHOCKS = 3
SHARD_FRAMES = 6
MANY_PIECES = 12
"""When this many pieces go at once, each has fewer shards and no flare."""
PAIRINGS: dict[tuple[Family, ...], tuple[str, str]] = {
    ("line", "line"): (N_("Crossfire!"), "#7fd8ff"),
    ("bomb", "line"): (N_("Triple cross!"), "#ffb347"),
    ("bomb", "bomb"): (N_("Kaboom!"), "#ff7a4d"),
    ("line", "prism"): (N_("Laser show!"), "#7dffc4"),
    ("bomb", "prism"): (N_("Fireworks!"), "#ff8fe0"),
    ("dragonfly", "dragonfly"): (N_("Swarm!"), "#7dffc4"),
    ("dragonfly", "line"): (N_("Air mail!"), "#7fd8ff"),
    ("bomb", "dragonfly"): (N_("Special delivery!"), "#ffb347"),
    ("dragonfly", "prism"): (N_("Flight of fancy!"), "#ff8fe0"),
    ("prism", "prism"): (N_("Supernova!"), "#fff2a8"),
}
"""The name and the colour with which each pairing of specials is announced."""


class Shock(NamedTuple):
    """A blast's shock wave, which shakes the board and pushes the pieces near it."""

    origin: Cell
    radius: float
    life: Tween

    def pushed(self, place: Point) -> Point:
        """Where the shock now puts a piece at `place`: out and back, with a shake that fades."""
        progress = self.life.progress
        dx, dy = place[0] - self.origin[0], place[1] - self.origin[1]
        distance = math.hypot(dx, dy)
        nearness = max(0, 1 - abs(distance - self.radius) / 2.5)
        push = min(0.3, 0.16 * self.radius) * nearness * math.sin(math.pi * progress**0.6)
        if distance:
            push /= distance
        shake = min(0.09, 0.035 * self.radius) * (1 - progress) * math.sin(progress * 22)
        return place[0] + dx * push + shake, place[1] + dy * push


class Spectacle:
    """Starts the effects and sounds of a view's beats, and owns the shocks and the wind-up.

    The view calls it as each step begins, and asks it how far each piece is disturbed. A method
    that returns seconds returns the least time that its beat should last.
    """

    def __init__(self, view: AnyView, table: PieceTable, styles: Styles) -> None:
        self.shocks: list[Shock] = []
        self.winding_cells: Sequence[Cell] = ()
        """The cells of the latest wind-up."""
        self._wind_up = view.timeline.tween(0)
        self._view = view
        self._effects = view.effects
        self._table = table
        self._styles = styles

    def disturb(self, sprite: Sprite, place: Point) -> tuple[Point, float]:
        """Where shocks and a wind-up put a piece, in cells, and the scale to which it swells."""
        swell = 1.0
        if sprite.cell in self.winding_cells and self._is_swollen(sprite.piece):
            wound = self._wind_up.progress
            swell += wound * self._wind_up.seconds * 1.4
            if self._view.look.allows_motion:
                tremble = 0.05 * wound * math.sin(self._view.timeline.now * 70)
                place = place[0] + tremble, place[1]
        for shock in self.shocks:
            if not shock.life.is_over:
                place = shock.pushed(place)
        return place, swell

    def _is_swollen(self, piece: Piece) -> bool:
        """Whether a piece in one of the `winding_cells` is a special that is still wound up."""
        is_recent = self._wind_up.seconds_left > -SWOLLEN_SECONDS
        return is_recent and piece.type in self._table.specials

    # Pieces

    def shatter(self, removed: Sequence[tuple[Cell, Piece]]) -> None:
        """Break pieces that are removed together into shards."""
        are_many = len(removed) >= MANY_PIECES
        for cell, piece in removed:
            self.chip(cell, piece.type, piece.value, shard_count=4 if are_many else 7)
            if not are_many:
                colour = lighter(COLOURS[piece.value], 0.5)
                self._bloom("flare", self._view.centre_of(cell), 1.4, 0.3, colour)

    def chip(self, cell: Cell, name: str, colour: int = 0, shard_count: int = 6) -> None:
        """Throw shards off a piece, a floor or a cloud that is hit, with any sound that it has."""
        style = self._styles[name]
        self._throw_shards(style.shards.format(colour), cell, shard_count)
        if style.hit_sound:
            self._view.play_sound(style.hit_sound)

    # Blasts

    def wind_up(self, event: WindUp) -> float:
        """Swell the specials that are about to go off, and name any pairing. Returns seconds."""
        view = self._view
        seconds = PAIRING_WIND_UP_SECONDS if event.pairing else WIND_UP_SECONDS
        self.winding_cells = event.cells
        self._wind_up = view.timeline.tween(seconds)
        view.play_sound("charge")
        if event.pairing:
            name, colour = PAIRINGS[event.pairing]
            self._bloom("ring", view.centre_of(event.cells[-1]), 4, seconds, colour)
            captions.show_headline(view, _(name), colour)
            view.cheer(2 * CHEER_SECONDS)
        return seconds

    def show_blast(self, blast: Blast) -> None:
        """Start a blast's light, sound and shock."""
        match blast:
            case Beam():
                self._show_beam(blast)
            case Explosion() if blast.radius == WHOLE_BOARD:
                self._show_whole_board_explosion(blast)
            case Explosion():
                self._show_explosion(blast)
            case Lightning():
                self._show_lightning(blast)
            case Rocket():
                self._show_rocket(blast)
            case Flight():
                self._show_flight(blast)

    def show_glance(self, cell: Cell) -> None:
        """Flash the mirror in a cell, as a rocket turns on it."""
        self._bloom("rays", self._view.centre_of(cell), 2.6, 0.35, WHITE)
        self._view.play_sound("glance")

    def _show_rocket(self, rocket: Rocket) -> None:
        view = self._view
        for path in rocket.paths:
            painter = flights.rocket([view.centre_of(cell) for cell in path], view.cell_size)
            self._effects.flash(painter, ROCKET_SECONDS * (len(path) - 1 + flights.TRAIL_CELLS))
        self._bloom("flare", view.centre_of(rocket.origin), 2.4, 0.3, WHITE)
        self._start_shock(rocket.origin, 0.8, "beam")

    def _show_flight(self, flight: Flight) -> None:
        view = self._view
        start, end = view.centre_of(flight.origin), view.centre_of(flight.target)
        load = self._styles.piece_picture(flight.load) if flight.load else None
        self._effects.flash(flights.dragonfly(start, end, load, view.cell_size), FLIGHT_SECONDS)
        self._bloom("ring", start, 3, 0.3, MINT)
        if view.look.allows_motion:
            landing = blasts.bloom("ring", end, 2.2 * view.cell_size, MINT)
            self._effects.flash(landing, 0.3, delay=FLIGHT_SECONDS)
        view.play_sound("flutter")

    def _show_beam(self, beam: Beam) -> None:
        view = self._view
        origin = view.centre_of(beam.origin)
        span = self._span_of(beam)
        if span is not None:
            colour = COLOURS[beam.colour]
            painter = blasts.beam(origin, beam.horizontal, colour, view.cell_size, span)
            self._effects.flash(painter, BEAM_SECONDS)
        self._bloom("flare", origin, 2.4, 0.3, WHITE, light=True)
        self._start_shock(beam.origin, 0.8, "beam")

    def _span_of(self, beam: Beam) -> pygame.Rect | None:
        """The pixels that a beam may light, or None if its line has no open cell."""
        view = self._view
        axis = 1 if beam.horizontal else 0
        line = [cell for cell in view.grid.open_cells() if cell[axis] == beam.origin[axis]]
        if not line:
            return None
        side = view.cell_size
        first = pygame.Rect(view.centre_of(line[0]), (0, 0)).inflate(side, side)
        last = pygame.Rect(view.centre_of(line[-1]), (0, 0)).inflate(side, side)
        return first.union(last).inflate(side // 2, side // 2)

    def _show_whole_board_explosion(self, explosion: Explosion) -> None:
        view = self._view
        origin = view.centre_of(explosion.origin)
        self._bloom("flare", origin, 7, 0.5, WHITE)
        self._effects.flash(blasts.sunburst(origin, view.cell_size, view.board_rect), 1)
        self._effects.flash(blasts.bloom("ring", origin, 8 * view.cell_size), 0.5, delay=0.45)
        self._throw_confetti(origin, 60)
        self._start_shock(explosion.origin, 6, "mega")

    def _show_explosion(self, explosion: Explosion) -> None:
        radius = explosion.radius
        origin = self._view.centre_of(explosion.origin)
        fireball = blasts.fireball(origin, round((2 * radius + 1.8) * self._view.cell_size))
        self._effects.flash(fireball, FIRE_SECONDS + 0.15 * radius)
        self._bloom("ring", origin, 2 * radius + 2.6, 0.4, lighter(COLOURS[explosion.colour], 0.4))
        self._throw_confetti(origin, 8 * radius**2)
        self._start_shock(explosion.origin, radius + 0.5, "mega" if radius > 1 else "boom")

    def _show_lightning(self, lightning: Lightning) -> None:
        view = self._view
        origin = view.centre_of(lightning.origin)
        colour = COLOURS[lightning.colour]
        targets = [view.centre_of(cell) for cell in lightning.targets]
        self._effects.flash(blasts.lightning(origin, targets, colour, view.cell_size), BEAM_SECONDS)
        self._bloom("rays", origin, 4, BEAM_SECONDS, lighter(colour, 0.5))
        self._start_shock(lightning.origin, 1, "prism")

    # Effects that reduced motion leaves out

    def _bloom(
        self, name: str, at: Point, cells: float, seconds: float, colour: str, light: bool = False
    ) -> None:
        """Flash a sprite from assets/effects that grows to be `cells` wide as it fades."""
        if self._view.look.allows_motion:
            side = cells * self._view.cell_size
            self._effects.flash(blasts.bloom(name, at, side, colour, light), seconds)

    def _throw_shards(self, strip: str, cell: Cell, count: int) -> None:
        view = self._view
        if view.look.allows_motion:
            side = round(view.cell_size * 0.52)
            speed = view.cell_size * 4.4
            at = view.centre_of(cell)
            self._effects.burst(f"pieces/{strip}", SHARD_FRAMES, side, at, count, speed)

    def _throw_confetti(self, at: Point, count: int) -> None:
        if self._view.look.allows_motion:
            size = self._view.cell_size
            self._effects.burst("effects/confetti", 12, size // 4, at, count, size * 8, seconds=1.1)

    def _start_shock(self, origin: Cell, radius: float, sound: str) -> None:
        """Play a blast's sound and, unless motion is reduced, send a shock through the pieces."""
        self._view.play_sound(sound)
        if self._view.look.allows_motion:
            self.shocks.append(Shock(origin, radius, self._view.timeline.tween(SHOCK_SECONDS)))
            del self.shocks[:-MOST_SHOCKS]
