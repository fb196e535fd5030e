"""The screen for watching a game at its real pace, with pause, step, speed and a scrub bar."""

from dataclasses import replace
from functools import partial

from pygame import FRect as Box

from game.core.clock import format_clock
from game.core.language import _
from game.core.playback import Playback
from game.core.session import AnySession
from scenes.board.display import BoardDisplay
from scenes.board.places import places
from scenes.devices.events import Event, PointerDown, PointerMove, PointerUp, Steer
from scenes.devices.keymap import EVERYWHERE, IN_A_GAME, ZOOMING, Action
from scenes.puzzles import ui_of
from scenes.screens.menus import sharing
from scenes.screens.play.review import review_command
from scenes.shell.player import Player
from scenes.shell.requests import RaceAgainst
from scenes.shell.screen import Nav, Screen
from scenes.ui import shapes, text, widgets
from scenes.ui.colours import GOLD, INK
from scenes.ui.layout import columns, cut_right, cut_top, rows
from scenes.ui.page import RIGHT, Page
from scenes.ui.widgets import Command

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
LEAD_IN_MS = 1000
"""How long the deal is shown before the first move."""
FOOTER = 84
DECK_WIDTH = 470
"""The height and width of the deck under the board: the scrub bar and the playback buttons."""


class ReplayScreen(Screen):
    """Plays a finished game back on a `BoardDisplay`."""

    has_focus_ring = False
    scroll_height = 0
    shows_key_labels = True
    keymap = EVERYWHERE | {
        Action.PLAY_PAUSE: EVERYWHERE[Action.SELECT],
        Action.SAVE: EVERYWHERE[Action.CONFIRM],
        Action.STEP: IN_A_GAME[Action.STEP][:1],
        Action.STEP_BACK: IN_A_GAME[Action.UNDO],
        Action.FASTER: ZOOMING[Action.ZOOM_IN],
        Action.SLOWER: ZOOMING[Action.ZOOM_OUT],
        Action.COPY: (*IN_A_GAME[Action.COPY], "Pad Y"),
        Action.REVIEW: (*IN_A_GAME[Action.REVIEW], "Pad R3"),
        Action.RACE: ("R", "Pad L3"),
    }

    def __init__(self, nav: Nav, player: Player, played: AnySession) -> None:
        super().__init__(nav)
        self.player = player
        self.played = played
        self.playback = Playback(played)
        self.ui = ui_of(played.rules.mode)
        self.display = BoardDisplay(nav, player, self.playback, self.ui, self.timeline)
        self.view = self.display.view
        self.world = self.display.world
        player.store.mark_known(played.rules.code)
        self.caption = _("Replay")
        self.speed = 1.0
        self.paused = False
        self.scrubbing = False
        """Whether the pointer is dragging the scrub bar."""
        self.position_ms = -float(LEAD_IN_MS)
        """How far into the game the replay is. It is negative during the lead-in."""
        self.bar = Box()
        """Where the scrub bar was last laid out."""

    def commands(self) -> list[Command]:
        return [*self._deck_commands(), *self._side_commands(), *self._offer_commands()]

    def _offer_commands(self) -> list[Command]:
        """The commands to race this game, and to review it."""
        race = partial(self.nav.ask, RaceAgainst(self.played))
        return [
            Command(_("Race"), race, "flag", Action.RACE, bool(self.played.record.cursor)),
            review_command(self.nav, self.player, self.played),
        ]

    def _deck_commands(self) -> list[Command]:
        """The deck's commands, from left to right: speed, step, and play or pause."""
        is_stopped = self.paused or self.playback.at_end
        label, icon = (_("Play"), "play") if is_stopped else (_("Pause"), "pause")
        return [
            Command(_("Slower"), partial(self._change_speed, -1), "minus", Action.SLOWER),
            Command(_("Step back"), self._step_back, "undo", Action.STEP_BACK),
            Command(label, self._play_or_pause, icon, Action.PLAY_PAUSE, highlighted=True),
            Command(_("Step"), self._step_forward, "redo", Action.STEP),
            Command(_("Faster"), partial(self._change_speed, 1), "plus", Action.FASTER),
        ]

    def _side_commands(self) -> list[Command]:
        """The commands of the round buttons beside the board: copy the code, save, and back."""
        save = partial(sharing.save_replay, self.nav, self.played)
        saving = Command(_("Save replay"), save, "save", Action.SAVE)
        return [sharing.code_command(self.nav, self.played), saving, self.back]

    def lay_out(self, page: Page) -> None:
        at = places(page, self.view.aspect, FOOTER)
        hud = replace(self.ui.hud(self.view), title=self.caption)
        self.display.lay_out(page, at, hud, "watch", self._side_commands())
        offers = rows(
            Box(0, 0, 160, 88).move_to(midbottom=(at.hud.centerx, at.speech.bottom)), 2, 4
        )
        if page.is_portrait and at.hero:  # the deck is where Pip speaks
            offers = columns(Box(at.speech.x, at.hero[1] - 54, 200, 46), 2)
        widgets.buttons(page, offers, self._offer_commands())
        deck = at.speech.copy()
        if not page.is_portrait:
            foot = at.board.centerx, page.bounds.bottom - 4
            deck = Box(0, 0, DECK_WIDTH, FOOTER).move_to(midbottom=foot).clamp(page.bounds)
        self._place_deck(page, deck)

    def _place_deck(self, page: Page, deck: Box) -> None:
        """Lay out the scrub bar, and under it the playback buttons, the time and the speed."""
        playback = self.playback
        self.bar = cut_top(deck, 24, 4).inflate(-20, 0)
        done = playback.elapsed_ms / (playback.duration_ms or 1)
        widgets.progress_bar(page, self.bar.inflate(0, -14), done)
        page.image(
            shapes.medal(page.px(26), GOLD), (self.bar.x + self.bar.width * done, self.bar.centery)
        )
        times = f"{format_clock(playback.elapsed_ms)} / {format_clock(playback.duration_ms)}"
        label = f"{times}   {self.speed:g}×"
        page.text(label, (deck.right - 6, deck.y + 25), text.BODY, anchor=RIGHT, width=170, rim=INK)
        cut_right(deck, 170)
        for index, command in enumerate(self._deck_commands()):
            widgets.round_button(page, (deck.x + 32 + 56 * index, deck.y + 25), 50, command)

    def handle(self, event: Event) -> None:
        match event:
            case Steer("L"):
                self._step_back()
            case Steer("R"):
                self._step_forward()
            case Steer(direction):
                self._change_speed(1 if direction == "U" else -1)
            case PointerDown(position) | PointerMove(position):
                x, y = self.page.to_units(position)
                if isinstance(event, PointerDown):
                    self.scrubbing = self.bar.inflate(24, 0).collidepoint(x, y)
                if self.scrubbing:
                    self._seek(min(1, max(0, (x - self.bar.x) / self.bar.width)))
            case PointerUp():
                self.scrubbing = False
        super().handle(event)

    def wants_hand(self) -> bool:
        return super().wants_hand() or self.bar.collidepoint(self.page.pointer)

    def _play_or_pause(self) -> None:
        """Pause or go on. At the end of the game, play it again from the start."""
        if self.playback.at_end:
            self.paused = False
            self._seek(0)
        else:
            self.paused = not self.paused

    def _change_speed(self, by: int) -> None:
        """Move that many places along `SPEEDS`, stopping at either end."""
        index = SPEEDS.index(self.speed) + by
        self.speed = SPEEDS[min(max(0, index), len(SPEEDS) - 1)]

    def _seek(self, share: float) -> None:
        """Jump to that share of the game's time, from 0 to 1."""
        self.position_ms = round(share * self.playback.duration_ms)
        self.playback.seek(round(self.position_ms))
        self.view.jump(self.playback.state)

    def _step_back(self) -> None:
        """Pause, and go back one turn if there is one."""
        self.paused = True
        self.playback.seek_turn(max(0, self.playback.record.cursor - 1))
        self.view.jump(self.playback.state)
        self.position_ms = self.playback.elapsed_ms

    def _step_forward(self) -> None:
        """Pause, and play the next turn if there is one."""
        self.paused = True
        if self.playback.record.has_next_turn:
            steps = self.playback.step_forward()
            self.view.advance(self.playback.state, steps)
        self.position_ms = self.playback.elapsed_ms

    def update(self, dt: float) -> None:
        is_stopped = self.paused or self.scrubbing or self.playback.at_end
        is_running = not is_stopped and self.nav.focused and self.nav.top is self
        self.timeline.set_speed(self.speed if is_running else 1)
        if is_running:
            self._play_on(dt * self.speed)
            self.timeline.mark_changed()  # the bar moves
        self.display.update(dt * self.timeline.speed)
        self.display.watch_hud(self.ui.hud(self.view))
        self.world = self.display.world
        self.lighting = self.display.lighting

    def _play_on(self, seconds: float) -> None:
        """Move the replay on by that much of the game's time, and show each turn that comes due."""
        self.position_ms += seconds * 1000
        if self.position_ms >= 0:
            for steps in self.playback.run_to(round(self.position_ms)):
                self.view.advance(self.playback.state, steps)
