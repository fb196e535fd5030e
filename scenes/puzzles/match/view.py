"""Showing a game of Match: the floor, the pieces, the marks on them."""

from collections.abc import Sequence

import pygame

from game.core.grid import Cell
from game.core.language import _
from game.core.session import AnySession
from game.core.steps import FloorChange, Step, StepEvent, changed_floor
from game.match import events
from game.match.rules import MatchRules
from game.match.scoring import zen_level
from game.match.state import MatchState
from scenes.board.sprite import Sprite
from scenes.board.view import CHEER_SECONDS, BoardView
from scenes.puzzles.match import art, blasts, captions, pacing, styles
from scenes.puzzles.match.counters import Counters
from scenes.puzzles.match.heat import Heat
from scenes.puzzles.match.marks import Marks
from scenes.puzzles.match.slump import SLUMP_SECONDS, Slump
from scenes.puzzles.match.spectacle import Spectacle
from scenes.render.art import PlacedArt
from scenes.render.canvas import Canvas
from scenes.ui import frames, sprites
from scenes.ui.colours import WHITE
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline

SWAP_SECONDS = 0.15
ANNOUNCE_SECONDS = 0.8
SPARE_MOVE_SECONDS = 0.12
RIPPLE_SECONDS = 0.08
HIGHEST_NOTE = 7
"""The sounds of a cascade's rounds rise from `match1` to this."""
EXIT_CELLS = 0.92
EXIT_DROP = 0.7
"""How far the sign by which keys leave is below the middle of its column's last cell, in cells."""
HOVERED_SCALE = 1.07
HALO_CELLS = 1.5
"""The width of the glow behind a special, in cells."""


class MatchView(BoardView[MatchRules, MatchState]):
    """Draws a game of Match, and plays each move beat by beat.

    The state is always that at the end of the move, so the view keeps its own floor and counts,
    which follow the animation. The HUD reads those, and the controls tell it what to mark.
    """

    def __init__(self, game: AnySession, look: Look, timeline: Timeline) -> None:
        super().__init__(game, look, timeline)
        self.animator.set_pace(self.animator.pace._replace(slide_seconds=SWAP_SECONDS))
        self.spectacle = Spectacle(self, self.rules.table)
        self.floor = self.grid.floor
        """The floor as far as the animation has got."""
        self.counted = Counters(self)
        self.has_shown_end = not self.playing
        """Whether the animation has reached the win or the loss, which the state knew before."""
        self.selected: Sprite | None = None
        """The piece that the player has picked, to swap with the next."""
        self._cursor: Cell | None = None
        self._hovered: Cell | None = None
        self._marks = Marks(self)
        self._heat = Heat(self, self.rules.time_limit) if self.rules.time_limit else None
        self._slump: Slump | None = None
        self._worlds_announced = self.worlds_travelled

    @property
    def worlds_travelled(self) -> int:
        if self.rules.variant != "zen":
            return 0
        level, _share_done = zen_level(self.counted.score)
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
        beats = list(pacing.in_beats(steps))
        if state.status != "playing":
            beats.append(Step(events=[pacing.CatchUp()]))
            if not (self.rules.stars(state, par=0) or self.is_preview):
                beats.append(Step(events=[pacing.Defeat()]))
        super().advance(state, beats)

    def jump(self, state: MatchState) -> None:
        super().jump(state)
        self.animator.play([Step(events=[pacing.Recount(state)])])

    def update(self, dt: float) -> None:
        if self.selected and self.selected.is_vanishing:
            self.selected = None
        if self._heat:
            self._heat.update(dt)
        super().update(dt)
        self._marks.update()
        self.counted.update()
        if not (self.playing or self.busy):  # The player may have hurried past the counting.
            self.counted.recount(self.state)
            self.counted.skip_to_end()
        self._announce_zen_level()

    def _announce_zen_level(self) -> None:
        if self.worlds_travelled > self._worlds_announced:
            captions.show_headline(self, _("Level {}").format(self.worlds_travelled + 1))
            self.play_sound("star")
        self._worlds_announced = self.worlds_travelled

    # The beats of a move

    def on_step(self, step: Step) -> float:
        if step.events:  # A step with none is an undo, or the deal: its pieces go quietly.
            self.spectacle.shatter(step.removed)
            for cell, piece in step.removed:
                self.counted.collect(styles.counter_picture(piece), cell)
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
        if scores := pacing.scores_in(step):
            self.play_sound(f"match{min(scores[0].multiplier, HIGHEST_NOTE)}")
            captions.show_points(self, step, scores)
        return max([self._show_event(event) for event in step.events], default=0)

    def _show_event(self, event: StepEvent) -> float:
        """Start an event's effects and sounds. Returns the least time that its step should last."""
        match event:
            case events.Tally():
                self.counted.follow(event)
            case pacing.Earned(points):
                self.counted.add_points(points)
            case pacing.Recount(state):
                self.counted.recount(state)
                self.has_shown_end = state.status != "playing"
                self._slump = None
            case pacing.CatchUp():
                return self.counted.seconds_to_rest()
            case pacing.Praise(degree):
                captions.show_praise(self, degree)
            case pacing.WindUp():
                return self.spectacle.wind_up(event)
            case events.Beam() | events.Explosion() | events.Lightning():
                return self.spectacle.show_blast(event)
            case pacing.Ripple():
                return RIPPLE_SECONDS
            case pacing.SpareMoveFlight(cell):
                self._spend_spare_move(cell)
                return SPARE_MOVE_SECONDS
            case events.Reshuffled():
                captions.show_headline(self, _("No moves: shuffling"), WHITE)
                self.play_sound("shuffle")
                return ANNOUNCE_SECONDS
            case events.Finale():
                self.has_shown_end = True
                self.counted.begin_finale()
                won = self.state.status == "won"
                self.announce(_("Goal reached!") if won else _("Final blast!"))
                self.cheer(3 * CHEER_SECONDS if won else 0)
                return ANNOUNCE_SECONDS
            case pacing.Defeat():
                self.has_shown_end = True
                self._slump = Slump(self)
                return SLUMP_SECONDS
        return 0

    def _change_floor(self, changes: Sequence[FloorChange]) -> None:
        """Show the floor as the changes leave it, and crack each cell that loses a layer."""
        self.floor = changed_floor(self.floor, changes)
        for cell, before, after in changes:
            if before and (after is None or after.layers < before.layers):
                self.spectacle.crack_floor(cell, before)
                picture = styles.floor_goal_picture(before.type)
                self.counted.collect(picture, cell)

    def _spend_spare_move(self, cell: Cell) -> None:
        """Take one move off the HUD's dial, and send it to a cell as a comet."""
        self.counted.spend_spare_move()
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
        if self._slump:
            self._slump.paint(canvas)
            return
        if self._heat:
            self._heat.paint(canvas)
        self._paint_floor(canvas)
        self._paint_halos(canvas)
        self._marks.paint_under_pieces(canvas, self.selected)
        self._paint_pieces(canvas)
        if not self.has_shown_end:
            self._marks.paint_over_pieces(canvas, self.selected, self._cursor)
        self._paint_exit_arrows(canvas)

    def _paint_floor(self, canvas: Canvas) -> None:
        for cell, floor in self.floor.items():
            picture = sprites.sprite(styles.floor_picture(floor), self.cell_size)
            canvas.draw(picture, self.centre_of(cell))

    def _paint_halos(self, canvas: Canvas) -> None:
        """Draw the glow behind each piece whose style has one."""
        side = round(self.cell_size * HALO_CELLS)
        for sprite in self.animator.sprites.values():
            colour = styles.PIECE_STYLES[sprite.piece.type].glow
            if colour and sprite.pose.y > -0.5 and not sprite.is_vanishing:
                canvas.draw(art.halo(side, colour), self.centre_of(sprite.pose))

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
        lean_x, lean_y = self._marks.lean(sprite.cell)
        place, scale = self.spectacle.disturb(sprite, (pose.x + lean_x, pose.y + lean_y))
        name = styles.piece_picture(sprite.piece.type, sprite.piece.value)
        picture = sprites.sprite(name, styles.piece_side(side))
        x, y = self.centre_of(place)
        if rows_above <= 0:
            if sprite.cell == self._hovered and sprite is not self.selected:
                scale *= HOVERED_SCALE
            if pose.width != pose.height and canvas.effect_quality < 0.6:
                canvas.draw(picture, (x, y), scale=scale)  # A slow machine is spared the squash.
            else:
                canvas.draw(picture, (x, y), scale=(pose.width * scale, pose.height * scale))
        elif rows_above < 1:  # The piece is coming out from under the frame.
            visible = pygame.Rect(x - side / 2, y + (rows_above - 0.5) * side, side, side)
            canvas.draw_within(visible, picture, (x, y))
        else:
            canvas.prepare(picture)

    def _paint_exit_arrows(self, canvas: Canvas) -> None:
        """Draw an arrow under each column that holds a piece which exits at the bottom."""
        grid = self.grid
        exiting = self.rules.table.exiting
        arrow = art.exit_sign(round(self.cell_size * EXIT_CELLS))
        all_sprites = self.animator.sprites.values()
        for x in {sprite.cell[0] for sprite in all_sprites if sprite.piece.type in exiting}:
            bottom = max(y for y in range(grid.height) if grid.is_open((x, y)))
            canvas.draw(arrow, self.centre_of((x, bottom + EXIT_DROP)))
