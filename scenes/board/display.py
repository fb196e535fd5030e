"""A game as it is shown, whether played or watched: a board in its world, with the HUD and Pip."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect as Box

from game.core.leg_session import LegSession, board_in_play
from game.core.rng import Random
from game.core.session import AnySession
from game.core.steps import Step
from scenes.board import compact, hud_layout
from scenes.board.hud import Hud
from scenes.board.places import Places
from scenes.board.puzzle_ui import PuzzleUI
from scenes.board.view import AnyView
from scenes.devices.events import Point
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui import bubbles, widgets
from scenes.ui.hero import place_hero
from scenes.ui.look import WORLDS, Look, World, world_unlike
from scenes.ui.page import Page
from scenes.ui.timeline import Timeline, Tween
from scenes.ui.widgets import Command

HERO = 260
TALL_HERO = 190
"""The greatest height of Pip in a wide window, and his height in a tall one."""
ROOM_OVER_HERO = 64
HUD_CLEARANCE = 18
"""The room between the HUD's panel and a bubble under it."""
FOREHEAD = 0.84
"""The lowest that his bubble ends, as a share of his height. It then hides only his antenna."""
DEEPEST_DUCK = 0.3
HANDOVER_SECONDS = 1.2
"""How long a relay's finished board stays in view, before the next takes its place."""


class BoardDisplay:
    """Owns a game's view, chooses its world, and lays it out. A seat has one, as has a replay.

    In a relay, it makes a new view for each leg.
    """

    def __init__(
        self, nav: Nav, player: Player, game: AnySession, ui: PuzzleUI[Any], timeline: Timeline
    ) -> None:
        self._nav = nav
        self._player = player
        self._game = game
        self._ui = ui
        self._timeline = timeline
        self._open_view()
        self._level_world = ui.puzzle.trail.world_of(game.rules.typed_kind)
        self._dealt_world = Random.from_seed(game.rules.code).below(len(WORLDS))
        if self.view.own_world is not None:
            self._dealt_world = self.view.own_world
        self._last_hud: Hud | None = None
        self._remarks: set[str] = set()

    def _open_view(self) -> None:
        """Make a view of the board that is in play, and bring its pieces on."""
        board = board_in_play(self._game)
        look = Look(WORLDS[0], self._player.settings)
        self.view: AnyView = self._ui.view(board, look, self._timeline)
        self.view.open(board.opening_steps())
        self._leg = board if isinstance(board, LegSession) else None
        self._handover: Tween | None = None
        if self._leg and self._leg.is_left:  # it was seen to end when it was last open
            self._handover = self._timeline.tween(0)

    def advance(self, steps: Sequence[Step]) -> None:
        """Show the turn that the game has just had. A relay's leg makes its own steps."""
        if self._leg:
            if not self._leg.playing:
                return
            steps = self._leg.catch_up()
        if self.view.game.state is not self.view.state:  # a kite leaves the board as it is
            self.view.advance(self.view.game.state, steps)
        self._ui.show_turn(self.view)

    def jump(self) -> None:
        """Show the game as it now is, which no move has led to."""
        if self._leg and self._leg.is_passed:
            self._open_view()
            return
        if self._leg:
            self._leg.follow_jump()
            self._handover = None
        self.view.jump(self.view.game.state)

    def hurry(self) -> None:
        """Cut short whatever is being shown of a board that has ended."""
        self.view.animator.hurry()
        if self._handover:
            self._handover.skip_to_end()

    @property
    def world(self) -> World:
        """A level's own world; otherwise the one that the player chose, or else the deal's.

        The board's twin gives way to the world after it.
        """
        if world := self._ui.world_for(self.view):
            return world
        if self._level_world is not None:
            return WORLDS[self._level_world]
        names = [world.name for world in WORLDS]
        chosen = self._player.settings.world
        first = names.index(chosen) if chosen in names else self._dealt_world
        number = (first + self.view.worlds_travelled) % len(WORLDS)
        return world_unlike(self.view.twin_world, number)

    def update(self, dt: float) -> None:
        """Let a frame pass for the view, and pass on its sounds and remarks."""
        self.view.update(dt)
        for sound in self.view.take_sounds():
            self._nav.play_sound(sound)
        for remark in self.view.take_remarks():
            self._nav.notices.add(remark)
            self._remarks.add(remark)
        if self._leg and self._leg.is_left:
            self._hand_over(self._leg)

    def _hand_over(self, leg: LegSession) -> None:
        """Leave a relay's finished board in view for a moment, and then open any next one."""
        if self._handover is None and not self.view.busy:
            self._handover = self._timeline.tween(HANDOVER_SECONDS)
            self._ui.show_handover(self.view)
        elif self._handover and self._handover.is_over:
            self.withdraw_remarks()
            if leg.is_passed:
                self._open_view()

    @property
    def awaits_a_choice(self) -> bool:
        """Whether a relay's board has been seen to end, and the next is still to be chosen."""
        if self._leg is None or self._handover is None:
            return False
        return self._handover.is_over and not self._leg.is_passed

    def withdraw_remarks(self) -> None:
        """Take down what Pip has said of the board, as when an undo makes that untrue."""
        for remark in self._remarks:
            self._nav.notices.remove(remark)
        self._remarks.clear()

    def watch_hud(self, shown: Hud) -> None:
        """Have the window painted if the HUD differs from the last that was watched."""
        if shown != self._last_hud:
            self._last_hud = shown
            self.view.timeline.mark_changed()

    def lay_out(
        self,
        page: Page,
        at: Places,
        shown: Hud,
        pose: str,
        buttons: list[Command],
        speech: str = "",
    ) -> dict[object, Point]:
        """Lay out the board, the HUD, Pip and the buttons. Returns the place of each counter."""
        view = self.view
        view.lay_out(page, at.board)
        if view.is_cheering:
            pose = "cheer"
        elif shown.dial and shown.dial.urgent and pose != "sad":
            pose = "fret"
        if at.is_compact:
            bubble_top = at.speech.bottom - bubbles.height_of(page, at.speech, speech)
            counters = compact.lay_out(page, at.hud.move_to(height=bubble_top - at.hud.y), shown)
            _place_speech(page, at.speech, speech)
        else:
            counters = hud_layout.lay_out(page, at.hud, shown)
            self._place_company(page, at, counters["foot"][1], pose, speech)
        view.set_counters({key: page.to_pixels(place) for key, place in counters.items()})
        page.add_paint(view.effects.paint)
        for place, command in zip(at.buttons, buttons, strict=False):
            widgets.round_button(page, place, at.button, command)
        return counters

    def _place_company(
        self, page: Page, at: Places, hud_bottom: float, pose: str, speech: str
    ) -> None:
        """Lay out what Pip says, and Pip himself if he stands beside the board."""
        feet = None if self.view.shows_hero else at.hero
        if feet is None and page.is_portrait:
            _place_speech(page, at.speech, speech)
        elif feet is None:  # with nobody under it, the bubble hangs from the HUD
            messages = speech, *self._nav.notices.seconds_left
            height = max(bubbles.height_of(page, at.speech, message) for message in messages)
            top = hud_bottom + HUD_CLEARANCE
            _place_speech(page, at.speech.move_to(top=top, height=height), speech)
        elif page.is_portrait:
            self._place_hero(page, feet, TALL_HERO, pose)
            _place_speech(page, at.speech, speech, "L")
        else:
            x, y = feet
            height = min(HERO, y - hud_bottom - ROOM_OVER_HERO)
            hanging_to = hud_bottom + HUD_CLEARANCE + bubbles.height_of(page, at.speech, speech)
            overlap = max(0, hanging_to - (y - height * FOREHEAD))
            y += min(overlap, height * DEEPEST_DUCK)  # he ducks under a long speech
            self._place_hero(page, (x, y), height, pose)
            bottom = min(max(hanging_to, y - height), y - height * FOREHEAD)
            _place_speech(page, at.speech.move_to(height=bottom - at.speech.y), speech, "D")

    def _place_hero(self, page: Page, feet: Point, height: float, pose: str) -> None:
        move = self.view.latest_move
        place_hero(page, feet, height, pose, page.to_units(move) if move else None)


def _place_speech(page: Page, room: Box, speech: str, tail: str = "") -> None:
    """Lay out any speech on the room's bottom edge, which is also where notices then stand."""
    page.set_notice_area(room)
    if speech:
        bubbles.speech_bubble(page, room, speech, tail)
