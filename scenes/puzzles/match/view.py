"""Showing a game of Match: the floor, the pieces, the marks on them, and the count as it goes."""

import math
from collections import deque
from collections.abc import Sequence

import pygame

from game.core.grid import Cell
from game.core.language import _
from game.core.session import AnySession
from game.core.steps import FloorChange, Step, StepEvent, changed_floor
from game.match import events
from game.match.notation import move_cells
from game.match.rules import MatchRules
from game.match.scoring import zen_level
from game.match.state import MatchState
from scenes.board.sprite import Sprite
from scenes.board.view import CHEER_SECONDS, FLIGHT_SECONDS, BoardView
from scenes.puzzles.match import blasts, styles
from scenes.puzzles.match.heat import Heat
from scenes.puzzles.match.pacing import Ripple, SpareMoveFlight, WindUp, in_beats
from scenes.puzzles.match.spectacle import Spectacle
from scenes.render.art import PlacedArt
from scenes.render.canvas import Canvas
from scenes.ui import frames, icons, shapes, sprites
from scenes.ui.colours import GOLD, INK, MINT, WHITE, lighter
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline, Tween

SWAP_SECONDS = 0.15
ANNOUNCE_SECONDS = 0.8
SPARE_MOVE_SECONDS = 0.12
RIPPLE_SECONDS = 0.08
IDLE_SECONDS = 6.0
"""How long the board is still before a possible move glints."""
GLINT_SECONDS = 1.8
SELECTED_SCALE = 1.14
HOVERED_SCALE = 1.07
HALO_CELLS = 1.6
"""The width of the glow behind a special or a hint, in cells."""


class MatchView(BoardView[MatchRules, MatchState]):
    """Draws a game of Match, and plays each move beat by beat.

    The state is always that at the end of the move, so the view keeps its own floor and tally,
    which follow the animation. The HUD reads those, and the controls tell it what to mark.
    """

    def __init__(self, game: AnySession, look: Look, timeline: Timeline) -> None:
        super().__init__(game, look, timeline)
        self.animator.set_pace(self.animator.pace._replace(slide_seconds=SWAP_SECONDS))
        self.spectacle = Spectacle(self, self.rules.table)
        self.floor = self.grid.floor
        """The floor as far as the animation has got."""
        self.tally = self.state.tally
        """The tally as far as the animation has got."""
        self.landed_tally = self.tally
        """The tally as far as collected pieces have flown to their counters."""
        self.spare_moves_spent = 0
        """How many spare moves the finale has taken from the HUD's count so far."""
        self.selected: Sprite | None = None
        """The piece that the player has picked, to swap with the next."""
        self._cursor: Cell | None = None
        self._hovered: Cell | None = None
        self._heat = Heat(self, self.rules.time_limit) if self.rules.time_limit else None
        self._last_flight: Tween | None = None
        """The flight of the latest piece to set off for its counter."""
        self._tallies_in_flight: deque[tuple[events.Tally, Tween | None]] = deque()
        """The tallies that the counters have yet to show, each with the flight that it awaits."""
        self._glint: Tween | None = None

    @property
    def worlds_travelled(self) -> int:
        if self.rules.variant != "zen":
            return 0
        level, _share_done = zen_level(self.tally.score)
        return level - 1

    # What its controls tell it

    def show_cursor(self, cell: Cell | None) -> None:
        """Ring the keyboard's cell, or with None, hide the ring."""
        self._cursor = cell
        self.timeline.mark_changed()

    def select(self, sprite: Sprite | None) -> None:
        """Mark the piece that the player has picked, or with None, no piece."""
        self.selected = sprite

    def hover(self, cell: Cell | None) -> None:
        """Enlarge the piece under the pointer, or with None, no piece."""
        self._hovered = cell

    # Following the game

    def open(self, steps: Sequence[Step]) -> None:
        """Bring the pieces in. The floor is there from the first frame, as the deal leaves it."""
        super().open([step._replace(floor_changes=()) for step in steps])

    def advance(self, state: MatchState, steps: Sequence[Step]) -> None:
        super().advance(state, list(in_beats(steps)))

    def jump(self, state: MatchState) -> None:
        super().jump(state)
        self.spare_moves_spent = 0
        self.animator.play([Step(events=[state.tally])])

    def update(self, dt: float) -> None:
        if self.selected and self.selected.is_vanishing:
            self.selected = None
        self._schedule_glint()
        self._count_landed_pieces(dt)
        if self._heat:
            self._heat.update(dt)
        super().update(dt)

    def _schedule_glint(self) -> None:
        """Have a possible move glint once, after the board has been still for a while."""
        is_wanted = self.look.settings.idle_hints and self.playing and not self.is_preview
        if is_wanted and not self.busy:
            if self._glint is None:
                self._glint = self.timeline.tween(GLINT_SECONDS, delay=IDLE_SECONDS)
        elif self._glint:
            self._glint.skip_to_end()
            self._glint = None

    def _count_landed_pieces(self, dt: float) -> None:
        """Move `landed_tally` on, with a sound if a piece reached its counter in this frame."""
        while self._tallies_in_flight:
            tally, flight = self._tallies_in_flight[0]
            if flight and not flight.is_over:
                return
            self._tallies_in_flight.popleft()
            self.landed_tally = tally
            self.timeline.mark_changed()
            if flight and flight.seconds_left > -dt:
                self.play_sound("collect")

    # The beats of a move

    def on_step(self, step: Step) -> float:
        if step.events:  # A step with none is an undo, or the deal: its pieces go quietly.
            self.spectacle.shatter(step.removed)
            for cell, piece in step.removed:
                self._fly_to_goal(styles.counter_picture(piece), cell)
        for event in step.events:
            if isinstance(event, events.Weakened):
                self.spectacle.chip(event.cell, event.piece)
        for cell, piece in step.placed:
            if piece.type in self.rules.table.specials:
                self.sparkle(self.centre_of(cell), self.cell_size, 6)
                self.play_sound("special")
        if step.floor_changes:
            self._change_floor(step.floor_changes)
        if step.travels and not step.falls:
            self.play_sound("slide")
        # Praise clears the board's labels, so it must come before the step's scores.
        rounds = [event.multiplier for event in step.events if isinstance(event, events.Scored)]
        self.spectacle.praise_long_cascade(max(rounds, default=0))
        return max([self._show_event(event) for event in step.events], default=0)

    def _show_event(self, event: StepEvent) -> float:
        """Start an event's effects and sounds. Returns the least time that its step should last."""
        match event:
            case events.Tally():
                self._follow_tally(event)
            case events.Scored():
                self.spectacle.show_points(event)
            case WindUp():
                return self.spectacle.wind_up(event)
            case events.Beam() | events.Explosion() | events.Lightning():
                return self.spectacle.show_blast(event)
            case Ripple():
                return RIPPLE_SECONDS
            case SpareMoveFlight(cell):
                self._spend_spare_move(cell)
                return SPARE_MOVE_SECONDS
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

    def _change_floor(self, changes: Sequence[FloorChange]) -> None:
        """Show the floor as the changes leave it, and crack each cell that loses a layer."""
        self.floor = changed_floor(self.floor, changes)
        for cell, before, after in changes:
            if before and (after is None or after.layers < before.layers):
                self.spectacle.crack_floor(cell, before)
                picture = styles.thickest_floor_picture(before.type, self.rules.table)
                self._fly_to_goal(picture, cell)

    def _fly_to_goal(self, picture: str, cell: Cell) -> None:
        """Send a picture from a cell to the goal that it stands for, if that is still unmet."""
        is_wanted = any(
            styles.goal_style(goal, self.rules.table).picture == picture
            for goal in self.rules.level.goals
            if not goal.is_met(self.tally)
        )
        side = self.cell_size * 3 // 4
        if is_wanted and self.fly_to_counter(picture, self.centre_of(cell), side):
            self._last_flight = self.timeline.tween(FLIGHT_SECONDS)

    def _follow_tally(self, tally: events.Tally) -> None:
        """Take a step's tally as the one that is shown, and announce a new level of Zen."""
        level = zen_level(tally.score)[0]
        if self.rules.variant == "zen" and level > zen_level(self.tally.score)[0]:
            self.announce(_("Level {}").format(level), 1.6)
            self.play_sound("star")
        self.tally = tally
        self._tallies_in_flight.append((tally, self._last_flight))

    def _spend_spare_move(self, cell: Cell) -> None:
        """Take one move off the HUD's dial, and send it to a cell as a comet."""
        self.spare_moves_spent += 1
        self.play_sound("spare")
        start = self.counters.get("dial", self.board_rect.midtop)
        comet = blasts.comet(start, self.centre_of(cell), self.cell_size)
        self.effects.flash(comet, SPARE_MOVE_SECONDS + 0.04)

    # Painting

    @property
    def ground(self) -> PlacedArt:
        """A tray in the shape of the board, holes and all."""
        tray = frames.chequered(self.frame_style, self.grid, self.cell_size, self.rail)
        return tray, self.board_rect.center

    def paint(self, canvas: Canvas) -> None:
        if self._heat:
            self._heat.paint(canvas)
        for cell, floor in self.floor.items():
            picture = sprites.sprite(styles.floor_picture(floor), self.cell_size)
            canvas.draw(picture, self.centre_of(cell))
        self._paint_halos(canvas)
        if self.playing:
            self._paint_marks(canvas)
        self._paint_pieces(canvas)
        if self.is_close_up:
            self._dim_all_but(canvas, move_cells(self.hint[0]))
        self._paint_exit_arrows(canvas)

    def _paint_halos(self, canvas: Canvas) -> None:
        """Draw the glow behind each special, and behind each piece whose style has one."""
        side = round(self.cell_size * HALO_CELLS)
        specials = self.rules.table.specials
        for sprite in self.animator.sprites.values():
            piece = sprite.piece
            colour = styles.PIECE_STYLES[piece.type].glow
            if colour is None and piece.type in specials:
                colour = styles.COLOURS[piece.value]
            if colour and canvas.spend_effect_budget(side**2):
                pose = sprite.pose
                if pose.y > -0.5 and not sprite.is_vanishing:
                    canvas.draw(shapes.glow(side, lighter(colour, 0.25)), self.centre_of(pose))

    def _paint_marks(self, canvas: Canvas) -> None:
        """Draw the glint of a possible move, the hint, and the ring of the selection or cursor."""
        side = round(self.cell_size * HALO_CELLS)
        if self._glint and self._glint.has_begun and not self._glint.is_over:
            brightness = math.sin(self._glint.progress * math.tau) ** 2
            for cell in move_cells(self.rules.legal(self.state)[0]):
                canvas.draw(shapes.glow(side, WHITE), self.centre_of(cell), opacity=brightness)
        if self.hint and not self.busy:
            colour = self.hint_colour if self.is_close_up else GOLD
            for cell in move_cells(self.hint[0]):
                canvas.draw(shapes.glow(side, colour), self.centre_of(cell))
                self.paint_ring(canvas, cell, colour)
        if self.selected:
            self.paint_ring(canvas, self.selected.pose, MINT)
        elif self._cursor:
            self.paint_ring(canvas, self._cursor, WHITE)

    def _paint_pieces(self, canvas: Canvas) -> None:
        """Draw every piece. Fixed ones cover those that fall past, and a wind-up covers all."""
        top_rows: dict[int, int] = {}
        for x, y in self.grid.open_cells():
            top_rows.setdefault(x, y)
        winding_cells = self.spectacle.winding_cells
        fixed = self.rules.table.fixed

        def depth(sprite: Sprite) -> tuple[bool, bool]:
            return sprite.cell in winding_cells, sprite.piece.type in fixed

        for sprite in sorted(self.animator.sprites.values(), key=depth):
            is_replaced_by_shards = sprite.is_vanishing and self.look.allows_motion
            if not is_replaced_by_shards:
                self._paint_piece(canvas, sprite, top_rows[sprite.cell[0]])

    def _paint_piece(self, canvas: Canvas, sprite: Sprite, top_row: int) -> None:
        """Draw one piece. A new one is hidden while it is above `top_row`, its column's first."""
        side = self.cell_size
        pose = sprite.pose
        rows_above = top_row - pose.y if sprite.travel and sprite.travel.is_new else 0
        place, scale = self.spectacle.disturb(sprite, (pose.x, pose.y))
        picture = sprites.sprite(styles.piece_picture(sprite.piece.type, sprite.piece.value), side)
        x, y = self.centre_of(place)
        if rows_above <= 0:
            if sprite is self.selected:
                scale *= SELECTED_SCALE
            elif sprite.cell == self._hovered:
                scale *= HOVERED_SCALE
            if pose.width != pose.height and canvas.effect_quality < 0.6:
                canvas.draw(picture, (x, y), scale=scale)  # A slow machine is spared the squash.
            else:
                canvas.draw(picture, (x, y), scale=(pose.width * scale, pose.height * scale))
        elif rows_above < 1:  # The piece is coming out from under the frame.
            visible = pygame.Rect(x - side / 2, y + (rows_above - 0.5) * side, side, side)
            canvas.draw_within(visible, picture, (x, y))

    def _dim_all_but(self, canvas: Canvas, cells: Sequence[Cell]) -> None:
        """Darken the board except for these cells, and ring them."""
        square = pygame.Rect(0, 0, self.cell_size, self.cell_size)
        for cell in self.grid.open_cells():
            if cell not in cells:
                canvas.fill(square.move_to(center=self.centre_of(cell)), INK, 0.4)
        for cell in cells:
            self.paint_ring(canvas, cell, self.hint_colour)

    def _paint_exit_arrows(self, canvas: Canvas) -> None:
        """Draw an arrow under each column that holds a piece which exits at the bottom."""
        grid = self.grid
        exiting = self.rules.table.exiting
        arrow = icons.icon("down", self.cell_size * 2 // 3, GOLD, INK)
        all_sprites = self.animator.sprites.values()
        for x in {sprite.cell[0] for sprite in all_sprites if sprite.piece.type in exiting}:
            bottom = max(y for y in range(grid.height) if grid.is_open((x, y)))
            canvas.draw(arrow, self.centre_of((x, bottom + 0.64)))
