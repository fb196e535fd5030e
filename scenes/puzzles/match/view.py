"""Showing a game of Match, beat by beat. Each layer of the board has a painter of its own."""

from collections.abc import Sequence

from game.core.grid import Cell, Piece
from game.core.language import _
from game.core.session import AnySession
from game.core.steps import Step, StepEvent
from game.match import events
from game.match.match2_pieces import DRIFT, TURN_GRAVITY, WALK
from game.match.rules import MatchRules
from game.match.scoring import zen_level
from game.match.state import MatchState
from scenes.board.sprite import Sprite
from scenes.board.view import CHEER_SECONDS, BoardView
from scenes.puzzles.match import blasts, captions, pacing
from scenes.puzzles.match.acting import Acting
from scenes.puzzles.match.boss import Boss
from scenes.puzzles.match.chain import CALM_CHAIN_SECONDS, CHAIN_SECONDS
from scenes.puzzles.match.clouds import Clouds
from scenes.puzzles.match.corridors import Corridors
from scenes.puzzles.match.counters import Counters
from scenes.puzzles.match.floors import Floors
from scenes.puzzles.match.heat import Heat
from scenes.puzzles.match.marks import Marks
from scenes.puzzles.match.pieces import Pieces
from scenes.puzzles.match.signs import Signs
from scenes.puzzles.match.slump import SLUMP_SECONDS, Slump
from scenes.puzzles.match.spectacle import Spectacle
from scenes.puzzles.match.styles import styles_of
from scenes.render.art import PlacedArt
from scenes.render.canvas import Canvas
from scenes.ui import frames
from scenes.ui.colours import WHITE
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline

SWAP_SECONDS = 0.15
ANNOUNCE_SECONDS = 0.8
SPARE_MOVE_SECONDS = 0.12
HIGHEST_NOTE = 7
"""The sounds of a cascade's rounds rise from `match1` to this."""
SHAKE = (0, 0.14)
"""How far a piece that outlasts a hit is knocked, in cells."""


class MatchView(BoardView[MatchRules, MatchState]):
    """Draws a game of Match, and plays each move beat by beat.

    The state is always that at the end of the move, so the view's parts keep their own floor,
    clouds and counts, which follow the animation. The HUD reads those, and the controls tell the
    view what to mark.
    """

    def __init__(self, game: AnySession, look: Look, timeline: Timeline) -> None:
        super().__init__(game, look, timeline)
        level, table = self.rules.level, self.rules.table
        self.spectacle = Spectacle(self, table, styles_of(self.rules))
        self.counted = Counters(self)
        self.floors = Floors(self, self.spectacle, self.counted)
        self.clouds: Clouds | None = None
        if table.cover:
            self.clouds = Clouds(self, table.cover, self.spectacle, self.counted)
        bosses = {piece.type for piece in level.grid.pieces.values() if table[piece.type].is_boss}
        self.boss = Boss(self, bosses.pop(), self.counted) if bosses else None
        self._corridors = Corridors(self, self.floors) if WALK in level.acts else None
        self.shows_hero = self._corridors is not None
        self._signs = Signs(self)
        self._marks = Marks(self)
        self.has_shown_end = not self.playing
        """Whether the animation has reached the win or the loss, which the state knew before."""
        self.selected: Sprite | None = None
        """The piece that the player has picked, to swap with the next."""
        self._cursor: Cell | None = None
        self._hovered: Cell | None = None
        self._pieces = Pieces(self, self.spectacle, self._marks, self._corridors)
        self._acting = Acting(self, self.boss)
        self._heat = Heat(self, self.rules.time_limit) if self.rules.time_limit else None
        self._slump: Slump | None = None
        self._worlds_announced = self.worlds_travelled

    @property
    def worlds_travelled(self) -> int:
        if self.rules.variant != "zen":
            return 0
        level, _share_done = zen_level(self.counted.score, self.rules.zen_level_step)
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
        """Bring the pieces in. The floor and clouds are there at once, as the game has them."""
        super().open([step._replace(floor_changes=(), cover=None) for step in steps])

    def advance(self, state: MatchState, steps: Sequence[Step]) -> None:
        self._acting.take_aims(self.state)
        gap = CHAIN_SECONDS if self.look.allows_motion else CALM_CHAIN_SECONDS
        beats = list(pacing.in_beats(steps, self.grid, gap))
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
        if not self.busy:
            self._acting.take_aims(self.state)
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
        acted = pacing.event_of_type(step, events.Acted)
        act_seconds = self._show_act(acted) if acted else 0
        self.animator.set_pace(
            self.animator.pace._replace(slide_seconds=act_seconds or SWAP_SECONDS)
        )
        # A step with no events is an undo, or the deal. There, and in an act, things go quietly.
        is_hit = bool(step.events) and not acted
        if is_hit:
            self.spectacle.shatter(step.removed)
            for cell, piece in step.removed:
                self._count(cell, piece)
        self.floors.change(step.floor_changes, is_hit)
        if self.clouds and step.cover is not None:
            self.clouds.change(step.cover, is_hit)
        for cell, piece in step.placed:
            if piece.type in self.rules.table.specials:
                self.sparkle(self.centre_of(cell), self.cell_size, 6)
                self.play_sound("special")
        if step.travels and not (step.falls or acted):
            self.play_sound("slide")
        if scores := pacing.scores_in(step):
            self.play_sound(f"match{min(scores[0].multiplier, HIGHEST_NOTE)}")
            captions.show_points(self, step, scores)
        return max([act_seconds, *(self._show_event(event) for event in step.events)])

    def _show_event(self, event: StepEvent) -> float:
        """Start an event's effects and sounds. Returns the least time that its step should last."""
        if isinstance(event, events.Blast):
            self.spectacle.show_blast(event)
        match event:
            case events.Tally():
                self.counted.follow(event)
            case pacing.Earned(points):
                self.counted.add_points(points)
            case pacing.Recount(state):
                self.counted.recount(state)
                self._signs.set_gravity(state.gravity)
                self.has_shown_end = state.status != "playing"
                self._slump = None
            case pacing.CatchUp():
                return self.counted.seconds_to_rest()
            case pacing.Praise(degree):
                captions.show_praise(self, degree)
            case pacing.WindUp():
                return self.spectacle.wind_up(event)
            case pacing.Glance(cell):
                self.spectacle.show_glance(cell)
            case pacing.Pause(seconds):
                return seconds
            case events.Survived(cell, piece):
                self._show_survivor(cell, piece)
            case events.Rose():
                self.play_sound("rise")
            case pacing.ActBegins():
                return self._acting.begin(event)
            case events.BossBeaten() if self.boss:
                self.has_shown_end = True
                return self.boss.fly_off()
            case pacing.Reveal():
                return self.floors.reveal_picture()
            case pacing.SpareMoveFlight(cell):
                self._spend_spare_move(cell)
                return SPARE_MOVE_SECONDS
            case events.Reshuffled():
                captions.show_headline(self, _("No moves: shuffling"), WHITE)
                self.play_sound("shuffle")
                return ANNOUNCE_SECONDS
            case events.Finale():
                self.has_shown_end = True
                won = self.state.status == "won"
                self.announce(_("Goal reached!") if won else _("Final blast!"))
                self.cheer(3 * CHEER_SECONDS if won else 0)
                return ANNOUNCE_SECONDS
            case pacing.Defeat():
                self.has_shown_end = True
                self._slump = Slump(self)
                return SLUMP_SECONDS
        return 0

    def _show_act(self, event: events.Acted) -> float:
        """Start the motions of an act that are no piece's. Returns the seconds that it takes."""
        seconds = self._acting.perform(event)
        if event.act == WALK.name and self._corridors:
            return self._corridors.walk(event.cells)
        if event.act == DRIFT.name and self.clouds:
            self.clouds.drift(seconds)
        if event.act == TURN_GRAVITY.name:
            self._signs.turn_gravity(seconds)
        return seconds

    def _show_survivor(self, cell: Cell, piece: Piece) -> None:
        """Chip a piece that is hit and stays. One that no hit changes is shaken, and counts."""
        entry = self.rules.table[piece.type]
        self.spectacle.chip(cell, piece.type, piece.value)
        if entry.is_lasting:
            self._count(cell, piece)
        if entry.is_boss and self.boss:
            self.boss.wince()
        elif entry.is_lasting:
            self.animator.nudge(self.animator.sprites[piece.id], SHAKE)

    def _count(self, cell: Cell, piece: Piece) -> None:
        """Count a piece toward any goal for its colour or its type."""
        goal_type = self.rules.table[piece.type].counts_toward
        self.counted.collect(goal_type.name if goal_type else piece.value, cell)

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
        if self._heat and not self._slump:
            self._heat.paint(canvas)
        self.floors.paint(canvas)
        if not self._slump:
            self._pieces.paint_halos(canvas)
            self._marks.paint_under_pieces(canvas, self.selected)
        if self._corridors:
            self._corridors.paint(canvas)
        if self._slump:
            self._slump.paint(canvas)
        else:
            is_picked = self.selected and self.selected.cell == self._hovered
            self._pieces.paint(canvas, None if is_picked else self._hovered)
        self._paint_over_pieces(canvas)

    def _paint_over_pieces(self, canvas: Canvas) -> None:
        if self._corridors:
            self._corridors.paint_way(canvas)
        if self.boss:
            self.boss.paint(canvas, gloats=self.has_shown_end)
        if self.clouds:
            self.clouds.paint(canvas)
        if self.boss:
            self.boss.paint_health(canvas)
        if not self.has_shown_end:
            self._acting.paint(canvas)
            self._marks.paint_over_pieces(canvas, self.selected, self._cursor)
        self._signs.paint(canvas)
