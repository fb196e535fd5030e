"""Showing a game of Match: the pieces, and the spectacle of each step."""

import math

import pygame

from game.core.language import _
from game.core.session import Session
from game.core.steps import Step
from game.match import events
from game.match.pieces import FIXED, KEY, SPECIALS
from game.match.rules import MatchRules
from game.match.scoring import zen_level
from game.match.state import MatchState
from scenes.boards.board import Board
from scenes.boards.match import effects, gems
from scenes.context import Context
from scenes.engine.sprite import blit_centred
from scenes.ui import shapes, theme

BLAST_SECONDS = 0.45
ANNOUNCE_SECONDS = 0.8
SHAKE_SECONDS = 0.3
MOST_FLASHES = 5
"""More at once would only white out the board, at great cost."""
HIGHEST_NOTE = 7
ICE_COLOUR = "#c9f0ff"


class MatchStage(Board[MatchRules, MatchState]):
    def __init__(self, context: Context, session: Session[MatchState]) -> None:
        super().__init__(context, session)
        self.animator.slide_seconds = 0.15
        self.tally = self.state.tally
        """As far as the animation has got."""
        self.multiplier = 1
        self.shake = 0.0
        self._floor: tuple[object, pygame.Surface] | None = None
        self._legal: tuple[MatchState | None, list[str]] = None, []

    @property
    def legal(self) -> list[str]:
        if self._legal[0] is not self.state:
            self._legal = self.state, self.rules.legal(self.state)
        return self._legal[1]

    def jump(self, step: Step) -> None:
        super().jump(step._replace(events=[self.state.tally]))

    def update(self, dt: float) -> bool:
        shaking, self.shake = self.shake > 0, max(0, self.shake - dt)
        return super().update(dt) or shaking

    def on_step(self, step: Step) -> float:
        for cell, piece in step.removed if step.events else ():
            self.burst(self.centre_of(cell), gems.COLOURS[piece.value], 7, self.cell)
        if any(piece.kind in SPECIALS for _cell, piece in step.placed):
            self.sound("special")
        if step.travels and not step.falls:
            self.multiplier = 1
            self.sound("slide")
        return max(map(self._show, step.events), default=0)

    def _show(self, event: object) -> float:
        match event:
            case events.Tally():
                self._count(event)
            case events.Scored(cell, points, multiplier):
                self.multiplier = multiplier
                self.sound(f"match{min(multiplier, HIGHEST_NOTE)}")
                words = f"+{points}" + f"  ×{multiplier}" * (multiplier > 1)
                size = round(self.cell * min(0.6, 0.34 + 0.05 * multiplier))
                colour = theme.GOLD if multiplier > 1 else theme.WHITE
                self.float_text(words, self.centre_of(cell), size, colour, 0.9)
            case events.Reshuffled():
                self.announce(_("No moves left: shuffling"), 1.5)
                self.sound("shuffle")
                return ANNOUNCE_SECONDS
            case events.Finale():
                self.announce(self.verdict())
                return ANNOUNCE_SECONDS
            case events.Beam() | events.Explosion() | events.Lightning():
                self._blast(event)
                return BLAST_SECONDS * 0.8
        return 0

    def _count(self, tally: events.Tally) -> None:
        for cell, layers in self.tally.ice.items():
            if tally.ice.get(cell, 0) < layers:
                self.burst(self.centre_of(cell), ICE_COLOUR, 6, self.cell)
        level = zen_level(tally.score)[0]
        if self.rules.way == "zen" and level > zen_level(self.tally.score)[0]:
            self.announce(_("Level {}").format(level), 1.6)
            self.sound("star")
        self.tally = tally

    def _blast(self, blast: events.Blast) -> None:
        origin, colour = self.centre_of(blast.origin), gems.COLOURS[blast.colour]
        match blast:
            case events.Beam(horizontal=horizontal):
                paint = effects.beam(origin, horizontal, colour, self.cell, self.cells)
                self.sound("beam")
            case events.Explosion(radius=radius):
                reach = min((radius + 0.6) * self.cell, max(self.cells.size) * 0.8)
                rings = [colour] if blast.colour else theme.RAINBOW
                flashes = len(self.particles.effects) < MOST_FLASHES
                paint = effects.explosion(origin, reach, rings, self.tray, flashes)
                self.shake = SHAKE_SECONDS * self.lively
                self.sound("boom")
            case events.Lightning(targets=targets):
                points = [self.centre_of(target) for target in targets]
                paint = effects.lightning(origin, points, colour, self.cell)
                self.sound("prism")
        self.particles.show(paint, BLAST_SECONDS)

    def draw_pieces(self, surface: pygame.Surface) -> None:
        self._draw_floor(surface)
        self.draw_marks(surface)
        lifts = self.lifts()
        jolt = math.sin(self.shake * 70) * self.shake * self.cell * 0.3
        for sprite in sorted(self.animator.sprites.values(), key=lambda s: s.piece.kind in FIXED):
            pose = sprite.pose(self.animator.now)
            image = gems.piece(sprite.piece.kind, sprite.piece.value, self.cell)
            (x, y), lift = self.centre_of(pose), lifts.get(sprite.piece.id, 1)
            blit_centred(surface, image, (x + jolt, y), pose.width * lift, pose.height * lift)

    def draw_marks(self, surface: pygame.Surface) -> None:
        """What lies between the floor and the gems."""

    def lifts(self) -> dict[int, float]:
        """The scale of each gem that stands out, by its id."""
        return {}

    def _draw_floor(self, surface: pygame.Surface) -> None:
        grid, cell = self.grid, self.cell
        if not self._floor or self._floor[0] != (cell, theme.colours):
            self._floor = (cell, theme.colours), gems.floor(grid, cell)
        surface.blit(self._floor[1], self.cells)
        for place, layers in self.tally.ice.items():
            blit_centred(surface, gems.ice(layers, cell), self.centre_of(place))
        for x in {s.cell[0] for s in self.animator.sprites.values() if s.piece.kind == KEY}:
            bottom = max(y for y in range(grid.height) if grid.is_open((x, y)))
            blit_centred(surface, shapes.arrow(cell // 3, "D"), self.centre_of((x, bottom + 0.46)))
