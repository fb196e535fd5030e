"""Showing a game of Match: the pieces, the marks on them, and the count as it goes."""

import math
from collections.abc import Sequence

import pygame

from game.core.grid import Cell
from game.core.language import _
from game.core.session import AnySession
from game.core.steps import Step
from game.match import events
from game.match.notation import move_cells
from game.match.pieces import CRATE, FIXED, KEY, SPECIALS
from game.match.rules import MatchRules
from game.match.scoring import zen_level
from game.match.state import MatchState
from scenes.board.sprite import Sprite
from scenes.board.view import CHEER_SECONDS, FLIGHT_SECONDS, BoardView
from scenes.puzzles.match import art, blasts
from scenes.puzzles.match.heat import Heat
from scenes.puzzles.match.pacing import Ripple, Spare, WindUp, in_beats
from scenes.puzzles.match.spectacle import Spectacle
from scenes.render.art import Placed
from scenes.render.canvas import Canvas
from scenes.ui import frames, icons, shapes, sprites
from scenes.ui.colours import GOLD, INK, MINT, WHITE, lighter
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline

ANNOUNCE_SECONDS, SPARE_SECONDS, RIPPLE_SECONDS = 0.8, 0.12, 0.08
IDLE_SECONDS, GLINT_SECONDS = 6.0, 1.8
KEY_GLOW = "#00d5ff"


class MatchView(BoardView[MatchRules, MatchState]):
    def __init__(self, session: AnySession, look: Look, timeline: Timeline) -> None:
        super().__init__(session, look, timeline)
        self.animator.set_pace(self.animator.pace._replace(slide_seconds=0.15))
        self.spectacle = Spectacle(self)
        self.tally = self.state.tally
        """As far as the animation has got."""
        self.spares_spent = 0
        self.counted = self.tally
        """As far as collected pieces have reached their counters."""
        self._arriving: list[tuple[float, events.Tally]] = []
        self._last_landing = 0.0
        self.cursor: Cell | None = None
        self.selected: Sprite | None = None
        self.hovered: Cell | None = None
        self.heat = Heat(self, self.rules.time_limit) if self.rules.time_limit else None
        self._idle = 0.0

    def advance(self, state: MatchState, steps: Sequence[Step]) -> None:
        super().advance(state, [*in_beats(steps)])

    def jump(self, state: MatchState) -> None:
        super().jump(state)
        self.spares_spent = 0
        self.animator.play([Step(events=[state.tally])])

    def update(self, dt: float) -> None:
        was_glinting = self._glint > 0
        self._idle = 0 if self.busy else self._idle + dt
        while self._arriving and self._arriving[0][0] <= self.timeline.now:
            landing, self.counted = self._arriving.pop(0)
            self.timeline.mark_changed()
            if landing > self.timeline.now - dt:
                self.play_sound("collect")
        if self.heat:
            self.heat.update(dt)
        if was_glinting:
            self.timeline.mark_changed()
        super().update(dt)

    @property
    def _glint(self) -> float:
        """How brightly a possible move glints. It does so once, and then the board is at rest."""
        progress = (self._idle - IDLE_SECONDS) / GLINT_SECONDS
        wanted = self.look.settings.idle_hints and self.playing and not self.is_preview
        return math.sin(progress * math.tau) ** 2 if wanted and 0 < progress < 1 else 0

    def on_step(self, step: Step) -> float:
        if step.events:
            self.spectacle.shatter(step.removed)
            self._collect([(cell, art.counted_as(piece)) for cell, piece in step.removed])
        for cell, piece in step.placed:
            if piece.type in SPECIALS:
                self.sparkle(self.centre_of(cell), self.cell_size, 6)
                self.play_sound("special")
            elif step.events:
                self.spectacle.scatter("shards-0" if piece.type == CRATE else "shards-7", cell, 6)
                self.play_sound("crack")
        if step.travels and not step.falls:
            self.play_sound("slide")
        depths = [event.multiplier for event in step.events if isinstance(event, events.Scored)]
        self.spectacle.praise(max(depths, default=0))
        return max(map(self._show, step.events), default=0)

    def _show(self, event: object) -> float:
        match event:
            case events.Tally():
                self._count(event)
            case events.Scored():
                self.spectacle.score(event)
            case WindUp():
                return self.spectacle.wind_up(event)
            case events.Beam() | events.Explosion() | events.Lightning():
                return self.spectacle.blast(event)
            case Ripple():
                return RIPPLE_SECONDS
            case Spare(cell):
                self.spares_spent += 1
                self.play_sound("spare")
                start = self.counters.get("dial", self.board_rect.midtop)
                self.effects.flash(
                    blasts.comet(start, self.centre_of(cell), self.cell_size), SPARE_SECONDS + 0.04
                )
                return SPARE_SECONDS
            case events.Reshuffled():
                self.announce(_("No moves: shuffling"), 1.5, WHITE)
                self.play_sound("shuffle")
                return ANNOUNCE_SECONDS
            case events.Finale():
                won = self.state.status == "won"
                self.announce(_("Goal reached!") if won else _("Final blast!"))
                self.cheer(3 * CHEER_SECONDS if won else 0)
                return ANNOUNCE_SECONDS
        return 0

    def _collect(self, found: Sequence[tuple[Cell, str]]) -> None:
        wanted = {
            art.goal_picture(g) for g in self.rules.level.goals if g.progress(self.tally) < g.target
        }
        for cell, picture in found:
            if picture in wanted and self.fly_to_counter(
                picture, self.centre_of(cell), self.cell_size * 3 // 4
            ):
                self._last_landing = self.timeline.now + FLIGHT_SECONDS

    def _count(self, tally: events.Tally) -> None:
        cracked = [
            cell for cell, layers in self.tally.ice.items() if tally.ice.get(cell, 0) < layers
        ]
        for cell in cracked:
            self.spectacle.scatter("shards-ice", cell, 5)
            self.play_sound("crack")
        self._collect([(cell, art.piece("ice", 2)) for cell in cracked])
        level = zen_level(tally.score)[0]
        if self.rules.way == "zen" and level > zen_level(self.tally.score)[0]:
            self.announce(_("Level {}").format(level), 1.6)
            self.play_sound("star")
        self.tally = tally
        self._arriving.append((self._last_landing, tally))

    @property
    def worlds_travelled(self) -> int:
        return zen_level(self.tally.score)[0] - 1 if self.rules.way == "zen" else 0

    @property
    def ground(self) -> Placed:
        plan = self.frame_style, (self.grid.width, self.grid.height), self.grid.terrain
        return frames.tray(
            plan, self.board_rect.inflate(self.cell_size, self.cell_size).size
        ), self.board_rect.center

    def paint(self, canvas: Canvas) -> None:
        grid, pieces = self.grid, self.animator.sprites.values()
        if self.heat:
            self.heat.paint(canvas)
        for place, layers in self.tally.ice.items():
            canvas.draw(
                sprites.sprite(art.piece("ice", layers), self.cell_size), self.centre_of(place)
            )
        self._paint_marks(canvas)
        tops, winding = dict(reversed([*grid.open_cells()])), self.spectacle.winding[0]
        for sprite in sorted(pieces, key=lambda s: (s.cell in winding, s.piece.type in FIXED)):
            if (
                not sprite.is_vanishing or not self.look.allows_motion
            ):  # else its shards take its place
                self._paint_piece(canvas, sprite, tops[sprite.cell[0]])
        if self.is_close_up:
            self._single_out(canvas, move_cells(self.hint[0]))
        arrow = icons.icon("down", self.cell_size * 2 // 3, GOLD, INK)
        for x in {sprite.cell[0] for sprite in pieces if sprite.piece.type == KEY}:
            bottom = max(y for y in range(grid.height) if grid.is_open((x, y)))
            canvas.draw(arrow, self.centre_of((x, bottom + 0.64)))

    def _single_out(self, canvas: Canvas, cells: Sequence[Cell]) -> None:
        for cell in self.grid.open_cells():
            if cell not in cells:
                square = pygame.Rect(0, 0, self.cell_size, self.cell_size).move_to(
                    center=self.centre_of(cell)
                )
                canvas.fill(square, INK, 0.4)
        for cell in cells:
            self.paint_ring(canvas, cell, self.hint_colour)

    def _paint_piece(self, canvas: Canvas, sprite: Sprite, top: int) -> None:
        cell, pose = self.cell_size, sprite.pose
        above = top - pose.y if sprite.travel and sprite.travel.is_new else 0
        place, swell = self.spectacle.disturb(sprite, (pose.x, pose.y))
        picture = sprites.sprite(art.piece(sprite.piece.type, sprite.piece.value), cell)
        x, y = self.centre_of(place)
        if above <= 0:
            size = swell * (
                1.14 if sprite is self.selected else 1.07 if sprite.cell == self.hovered else 1
            )
            spared = pose.width != pose.height and canvas.richness < 0.6  # squashes thin out too
            canvas.draw(
                picture, (x, y), scale=size if spared else (pose.width * size, pose.height * size)
            )
        elif above < 1:  # it comes out from under the frame
            seen = pygame.Rect(x - cell / 2, y + (above - 0.5) * cell, cell, cell)
            canvas.draw_within(seen, picture, (x, y))

    def _paint_marks(self, canvas: Canvas) -> None:
        halo = round(self.cell_size * 1.6)
        for sprite in self.animator.sprites.values():
            if sprite.piece.type in (*SPECIALS, KEY) and canvas.affords(halo**2):
                pose = sprite.pose
                colour = KEY_GLOW if sprite.piece.type == KEY else art.COLOURS[sprite.piece.value]
                if pose.y > -0.5 and not sprite.is_vanishing:
                    canvas.draw(shapes.glow(halo, lighter(colour, 0.25)), self.centre_of(pose))
        if not self.playing:
            return
        for cell in move_cells(self.rules.legal(self.state)[0]) if self._glint else ():
            canvas.draw(shapes.glow(halo, WHITE), self.centre_of(cell), opacity=self._glint)
        colour = self.hint_colour if self.is_close_up else GOLD
        for cell in move_cells(self.hint[0]) if self.hint and not self.busy else ():
            canvas.draw(shapes.glow(halo, colour), self.centre_of(cell))
            self.paint_ring(canvas, cell, colour)
        if self.selected:
            self.paint_ring(canvas, self.selected.pose, MINT)
        elif self.cursor:
            self.paint_ring(canvas, self.cursor, WHITE)
