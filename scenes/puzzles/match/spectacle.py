"""What each beat of a move looks and sounds like."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.core.grid import Cell, Piece
from game.core.language import N_, _
from game.match import events
from game.match.blasts import WHOLE_BOARD
from game.match.pieces import CRATES, SPECIALS, STONE
from scenes.board.sprite import Sprite
from scenes.board.view import CHEER_SECONDS, AnyView
from scenes.devices.events import Point
from scenes.puzzles.match import blasts
from scenes.puzzles.match.art import COLOURS
from scenes.puzzles.match.pacing import WindUp
from scenes.ui.colours import GOLD, WHITE, lighter
from scenes.ui.easing import share

BEAM_SECONDS, FIRE_SECONDS, SHOCK_SECONDS = 0.5, 0.55, 0.4
WIND_UP_SECONDS, PAIRING_SECONDS, CHAIN_SECONDS = 0.16, 0.5, 0.15
CALM_SECONDS = 0.35
"""Between blasts in reduced motion, so that fewer than three come in a second."""
HIGHEST_NOTE, FIRST_PRAISE = 7, 3
PRAISE = (
    N_("Nice!"),
    N_("Sparkling!"),
    N_("Dazzling!"),
    N_("Brilliant!"),
    N_("Unstoppable!"),
)
PAIRINGS: dict[tuple[str, ...], tuple[str, str]] = {
    ("line", "line"): (N_("Crossfire!"), "#7fd8ff"),
    ("bomb", "line"): (N_("Triple cross!"), "#ffb347"),
    ("bomb", "bomb"): (N_("Kaboom!"), "#ff7a4d"),
    ("line", "prism"): (N_("Laser show!"), "#7dffc4"),
    ("bomb", "prism"): (N_("Fireworks!"), "#ff8fe0"),
    ("prism", "prism"): (N_("Supernova!"), "#fff2a8"),
}


class Shock(NamedTuple):
    """It shakes the board, and pushes the pieces near it."""

    origin: Cell
    radius: float
    born: float

    def pushed(self, place: Point, now: float) -> Point:
        """Out from the blast and back, with a shake that dies away."""
        away, progress = complex(*place) - complex(*self.origin), (now - self.born) / SHOCK_SECONDS
        nearness = max(0, 1 - abs(abs(away) - self.radius) / 2.5)
        push = (
            away
            / (abs(away) or 1)
            * min(0.3, 0.16 * self.radius)
            * nearness
            * math.sin(math.pi * progress**0.6)
        )
        shake = min(0.09, 0.035 * self.radius) * (1 - progress) * math.sin(progress * 22)
        return place[0] + push.real + shake, place[1] + push.imag


class Spectacle:
    def __init__(self, view: AnyView) -> None:
        self.view, self.effects = view, view.effects
        self.shocks: list[Shock] = []
        self.winding: tuple[Sequence[Cell], float, float] = (), 0, 1
        """The cells that are winding up, since when, and for how long."""

    def disturb(self, sprite: Sprite, place: Point) -> tuple[Point, float]:
        """Where shocks and a wind-up put a piece, and how much it swells."""
        (cells, since, seconds), now, swell = self.winding, self.view.timeline.now, 1.0
        if sprite.cell in cells and sprite.piece.type in SPECIALS and now < since + seconds + 0.2:
            wound = share(now - since, seconds)
            swell += wound * seconds * 1.4
            place = (
                place[0] + 0.05 * wound * math.sin(now * 70) * self.view.look.allows_motion,
                place[1],
            )
        for shock in self.shocks:
            if self.view.timeline.now < shock.born + SHOCK_SECONDS:
                place = shock.pushed(place, self.view.timeline.now)
        return place, swell

    def shatter(self, gone: Sequence[tuple[Cell, Piece]]) -> None:
        for cell, piece in gone:
            shards = (
                "0" if piece.type in CRATES else "7" if piece.type == STONE else piece.value or 3
            )
            self.scatter(f"shards-{shards}", cell, 7 if len(gone) < 12 else 4)
            if piece.type in (*CRATES, STONE):
                self.view.play_sound("crack")
            if len(gone) < 12:
                self._bloom(
                    "flare", self.view.centre_of(cell), 1.4, 0.3, lighter(COLOURS[piece.value], 0.5)
                )

    def scatter(self, strip: str, cell: Cell, count: int) -> None:
        if (view := self.view).look.allows_motion:
            self.effects.burst(
                f"pieces/{strip}",
                6,
                round(view.cell_size * 0.52),
                view.centre_of(cell),
                count,
                view.cell_size * 4.4,
            )

    def score(self, scored: events.Scored) -> None:
        view, depth = self.view, scored.multiplier
        view.play_sound(f"match{min(depth, HIGHEST_NOTE)}")
        size = round(view.cell_size * min(1.1, 0.44 + scored.points / 2200 + 0.02 * depth))
        if not view.is_preview:
            self.effects.show_label(
                f"+{scored.points:,}",
                view.centre_of(scored.cell),
                size,
                GOLD if depth > 1 else WHITE,
                view.board_rect,
                0.9,
            )

    def praise(self, depth: int) -> None:
        if depth >= FIRST_PRAISE:
            self.view.announce(_(PRAISE[min(depth - FIRST_PRAISE, len(PRAISE) - 1)]))
            self.view.play_sound("praise")
            self.view.cheer()

    def wind_up(self, event: WindUp) -> float:
        view, seconds = self.view, PAIRING_SECONDS if event.pairing else WIND_UP_SECONDS
        self.winding = event.cells, view.timeline.now, seconds
        view.play_sound("charge")
        if event.pairing:
            words, colour = PAIRINGS[event.pairing]
            self._bloom("ring", view.centre_of(event.cells[-1]), 4, seconds, colour)
            view.announce(_(words), 1.6, colour)
            view.cheer(2 * CHEER_SECONDS)
        return seconds

    def blast(self, blast: events.Blast) -> float:
        view, show = self.view, self.effects.flash
        origin, colour = view.centre_of(blast.origin), COLOURS[blast.colour]
        match blast:
            case events.Beam(horizontal=horizontal):
                line = [
                    c for c in view.grid.open_cells() if c[horizontal] == blast.origin[horizontal]
                ]
                if line:
                    ends = (
                        pygame.Rect(view.centre_of(c), (0, 0)).inflate(
                            view.cell_size, view.cell_size
                        )
                        for c in (line[0], line[-1])
                    )
                    span = pygame.Rect.union(*ends).inflate(
                        view.cell_size // 2, view.cell_size // 2
                    )
                    show(
                        blasts.beam(origin, horizontal, colour, view.cell_size, span), BEAM_SECONDS
                    )
                self._bloom("flare", origin, 2.4, 0.3, WHITE, light=True)
                self._shock(blast.origin, 0.8, "beam")
            case events.Explosion(radius=radius) if radius == WHOLE_BOARD:
                self._bloom("flare", origin, 7, 0.5, WHITE)
                show(blasts.sunburst(origin, view.cell_size, view.board_rect), 1)
                show(blasts.bloom("ring", origin, 8 * view.cell_size), 0.5, 0.45)
                self._confetti(origin, 60)
                self._shock(blast.origin, 6, "mega")
            case events.Explosion(radius=radius):
                show(
                    blasts.fireball(origin, round((2 * radius + 1.8) * view.cell_size)),
                    FIRE_SECONDS + 0.15 * radius,
                )
                self._bloom("ring", origin, 2 * radius + 2.6, 0.4, lighter(colour, 0.4))
                self._confetti(origin, 8 * radius**2)
                self._shock(blast.origin, radius + 0.5, "mega" if radius > 1 else "boom")
            case events.Lightning(targets=targets):
                show(
                    blasts.lightning(
                        origin, [*map(view.centre_of, targets)], colour, view.cell_size
                    ),
                    BEAM_SECONDS,
                )
                self._bloom("rays", origin, 4, BEAM_SECONDS, lighter(colour, 0.5))
                self._shock(blast.origin, 1, "prism")
                return 2.5 * CHAIN_SECONDS
        return CHAIN_SECONDS if view.look.allows_motion else CALM_SECONDS

    def _bloom(
        self, name: str, at: Point, cells: float, seconds: float, colour: str, light: bool = False
    ) -> None:
        if self.view.look.allows_motion:
            self.effects.flash(
                blasts.bloom(name, at, cells * self.view.cell_size, colour, light), seconds
            )

    def _confetti(self, at: Point, count: int) -> None:
        if self.view.look.allows_motion:
            self.effects.burst(
                "effects/confetti",
                12,
                self.view.cell_size // 4,
                at,
                count,
                self.view.cell_size * 8,
                1.1,
            )

    def _shock(self, origin: Cell, radius: float, sound: str) -> None:
        self.view.play_sound(sound)
        if self.view.look.allows_motion:
            self.shocks = [*self.shocks[-2:], Shock(origin, radius, self.view.timeline.now)]
            self.view.timeline.tween(SHOCK_SECONDS)  # keeps frames coming
