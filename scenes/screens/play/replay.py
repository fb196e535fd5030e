"""The screen for watching a game at its real pace, with pause, step, speed and a scrub bar."""

from dataclasses import replace
from functools import partial

from pygame import FRect as Box

from game.core.clock import format_clock
from game.core.language import _
from game.core.playback import Playback
from game.core.session import AnySession
from scenes.board.display import BoardDisplay
from scenes.board.places import Places, fitted, places
from scenes.board.view import AnyView
from scenes.devices.events import Event, PointerDown, PointerMove, PointerUp, Steer
from scenes.devices.keymap import EVERYWHERE, IN_A_GAME, ZOOMING, Action
from scenes.puzzles import ui_for
from scenes.screens.menus import sharing
from scenes.screens.play.review import review_command
from scenes.shell.menu import menu_command
from scenes.shell.player import Player
from scenes.shell.requests import RaceAgainst
from scenes.shell.screen import Nav, Screen
from scenes.ui import plaques, text, widgets
from scenes.ui.layout import box_at, cut_left, cut_right, cut_top, spread
from scenes.ui.page import Page
from scenes.ui.widgets import Command

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
LEAD_IN_MS = 1000
"""How long the deal is shown before the first move."""
DECK_HEIGHT = 124
"""The height of the panel under the board, with the scrub bar and playback buttons."""
DECK_GAP = 12
LEAST_DECK_WIDTH = 596
WIDEST_DECK = 740
FRAME_OVERHANG = 26
"""How much wider than the board the deck is, so that their frames line up."""
SMALL_DECK_SCALE = 0.72
"""The size of the deck and all that it holds, in a tall window or in large text."""
DECK_MARGIN = 22
DECK_PADDING = (20, 10)
BAR_HEIGHT = 34
TRACK_HEIGHT = 14
CLOCK_WIDTH = 52
PLAY_SIDE = 70
STEP_SIDE = 58
SPEED_SIDE = 52
WING_SIZE = (156, 54)
"""The width and height of what lies at each end of the buttons' row: the speed, and Race."""


class ReplayScreen(Screen):
    """Plays a finished game back on a `BoardDisplay`."""

    has_focus_ring = False
    may_scroll = False
    shows_key_labels = True
    keymap = EVERYWHERE | {
        Action.STEP: IN_A_GAME[Action.STEP][:1],
        Action.STEP_BACK: IN_A_GAME[Action.UNDO],
        Action.FASTER: ZOOMING[Action.ZOOM_IN],
        Action.SLOWER: ZOOMING[Action.ZOOM_OUT],
        Action.COPY: (*IN_A_GAME[Action.COPY], "Pad Y"),
        Action.REVIEW: (*IN_A_GAME[Action.REVIEW], "Pad R3"),
        Action.RACE: ("R", "Pad L3"),
    }

    def __init__(
        self, nav: Nav, player: Player, played: AnySession, sender: str | None = None
    ) -> None:
        """`sender` is given if the replay came from elsewhere. It is "" if it has no name."""
        super().__init__(nav)
        self._sender = sender
        self.player = player
        self.played = played
        self.playback = Playback(played)
        self.ui = ui_for(played.rules)
        self.display = BoardDisplay(nav, player, self.playback, self.ui, self.timeline)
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

    @property
    def view(self) -> AnyView:
        return self.display.view

    def commands(self) -> list[Command]:
        copy = sharing.code_command(self.nav, self.played)
        return [*self._deck_commands(), *self._side_commands(), self._race_command(), copy]

    def _race_command(self) -> Command:
        race = partial(self.nav.ask, RaceAgainst(self.played, self._sender or ""))
        return Command(
            _("Race"), race, "emblems/flag", Action.RACE, bool(self.played.record.cursor)
        )

    def _deck_commands(self) -> list[Command]:
        """The deck's commands, from left to right: step, play or pause, and speed."""
        is_stopped = self.paused or self.playback.at_end
        label, icon = (_("Resume"), "play") if is_stopped else (_("Pause"), "pause")
        return [
            Command(_("Step back"), self._step_back, "step-back", Action.STEP_BACK),
            Command(label, self._play_or_pause, icon, Action.SELECT, highlighted=True),
            Command(_("Step"), self._step_forward, "step", Action.STEP),
            Command(_("Slower"), partial(self._change_speed, -1), "minus", Action.SLOWER),
            Command(_("Faster"), partial(self._change_speed, 1), "plus", Action.FASTER),
        ]

    def _side_commands(self) -> list[Command]:
        """The commands of the round buttons beside the board: Review, Share and Back."""
        share = menu_command(self.nav, _("Share"), "emblems/share", self._ways_to_share)
        review = review_command(self.nav, self.player, self.played)
        return [
            replace(review, icon="emblems/chart"),
            replace(share, action=Action.CONFIRM),
            self.back,
        ]

    def _ways_to_share(self) -> list[Command]:
        name = self.player.profile.name if self._sender is None else self._sender
        save = partial(sharing.save_replay, self.nav, self.played, name)
        copy = sharing.code_command(self.nav, self.played)
        return [Command(_("Save replay"), save, "save"), copy]

    def lay_out(self, page: Page) -> None:
        scale = SMALL_DECK_SCALE if page.is_portrait or page.is_enlarged else 1
        height = DECK_HEIGHT * scale
        footer = height + (DECK_MARGIN + DECK_GAP) * scale
        widest = places(page, None, footer, has_hero=not self.view.steers_hero)
        room = widest.board.copy()
        if not (page.is_portrait or page.is_enlarged):
            cut_right(room, DECK_MARGIN, 0)  # for the side buttons' labels
        at = replace(widest, board=fitted(room, self.view.aspect))
        hud = replace(self.ui.hud(self.view), title=self.caption)
        self.display.lay_out(page, at, hud, "watch", [])
        self._place_side_buttons(page, at)
        if page.is_portrait:  # the deck is where Pip speaks
            deck = Box(0, 0, at.speech.width - DECK_MARGIN, height)
            deck.midbottom = at.speech.midbottom
        else:
            width = max(LEAST_DECK_WIDTH * scale, at.board.width + FRAME_OVERHANG * scale)
            deck = Box(0, 0, min(WIDEST_DECK, width), height)
            deck.midbottom = at.board.centerx, page.bounds.bottom
            deck.clamp_ip(page.bounds.inflate(-2 * DECK_MARGIN, -2 * DECK_MARGIN * scale))
        page.panel(deck)
        deck.inflate_ip(-2 * DECK_PADDING[0] * scale, -2 * DECK_PADDING[1] * scale)
        self._place_bar(page, cut_top(deck, BAR_HEIGHT * scale, 0), scale)
        self._place_buttons(page, deck, scale)

    def _place_side_buttons(self, page: Page, at: Places) -> None:
        """Lay out Review, Share and Back. The first two have labels, unless the text is large."""
        *tagged, back = zip(at.buttons, self._side_commands(), strict=True)
        widgets.round_button(page, back[0], at.button, back[1])
        for index, ((x, y), command) in enumerate(tagged):
            if page.is_enlarged:
                widgets.round_button(page, (x, y), at.button, command)
            else:
                tags_below = 0.5 if page.is_portrait else len(tagged) - index - 0.5
                place = x, y - tags_below * plaques.TAG_HEIGHT * 0.7
                plaques.place_tagged_button(page, place, at.button, command)

    def _place_bar(self, page: Page, line: Box, scale: float) -> None:
        """Lay out the scrub bar, between the time so far and the whole game's."""
        playback = self.playback
        width = CLOCK_WIDTH * scale
        for box, ms in (
            (cut_left(line, width, 0), playback.elapsed_ms),
            (cut_right(line, width, 0), playback.duration_ms),
        ):
            page.text(format_clock(ms), box.center, text.LARGE * scale, width=width)
        self.bar = line.inflate(-1.4 * line.height, 0)
        done = playback.elapsed_ms / (playback.duration_ms or 1)
        track = box_at(self.bar.center, self.bar.width, TRACK_HEIGHT * scale)
        groove = page.palette.track if page.look.high_contrast else page.palette.floor
        page.fill(track.inflate(6, 6), groove)
        page.bar(track, done, page.palette.main)
        knob = self.bar.x + self.bar.width * done, self.bar.centery - 1
        widgets.star(page, knob, 1.25 * line.height, True)

    def _place_buttons(self, page: Page, line: Box, scale: float) -> None:
        """Lay out the playback buttons in the middle of the line, between the speed and Race."""
        *playing, slower, faster = self._deck_commands()
        width, height = (length * scale for length in WING_SIZE)
        speed = box_at(cut_left(line, width).center, width, SPEED_SIDE * scale)
        race = box_at(cut_right(line, width).center, width, height)
        widgets.button(page, race, self._race_command())
        page.fill(speed.inflate(-speed.height, -speed.height / 5))
        widgets.round_button(page, cut_left(speed, speed.height, 0).center, speed.height, slower)
        widgets.round_button(page, cut_right(speed, speed.height, 0).center, speed.height, faster)
        page.text(f"{self.speed:g}×", speed.center, (text.LARGE + 3) * scale, width=speed.width)
        for x, command in zip(spread(line.centerx, 3, PLAY_SIDE * scale), playing, strict=True):
            side = PLAY_SIDE if command.highlighted else STEP_SIDE
            widgets.round_button(page, (x, line.centery), side * scale, command)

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
        self.display.jump()

    def _step_back(self) -> None:
        """Pause, and go back one turn if there is one."""
        self.paused = True
        self.playback.seek_turn(max(0, self.playback.record.cursor - 1))
        self.display.jump()
        self.position_ms = self.playback.elapsed_ms

    def _step_forward(self) -> None:
        """Pause, and play the next turn if there is one."""
        self.paused = True
        if self.playback.record.has_next_turn:
            steps = self.playback.step_forward()
            self.display.advance(steps)
        self.position_ms = self.playback.elapsed_ms

    def update(self, dt: float) -> None:
        is_stopped = self.paused or self.scrubbing or self.playback.at_end
        is_running = not is_stopped and self.nav.focused and self.nav.top is self
        self.timeline.set_speed(self.speed if is_running else 1)
        if is_running:
            self._play_on(dt * self.speed)
            self.timeline.mark_changed()  # the bar moves
        view = self.view
        self.display.update(dt * self.timeline.speed)
        if self.view is not view:  # a relay has passed to its next leg
            self.fade_in_afresh()
        self.display.watch_hud(self.ui.hud(self.view))
        self.world = self.display.world

    def _play_on(self, seconds: float) -> None:
        """Move the replay on by that much of the game's time, and show each turn that comes due."""
        self.position_ms += seconds * 1000
        if self.position_ms >= 0:
            for steps in self.playback.run_to(round(self.position_ms)):
                self.display.advance(steps)
