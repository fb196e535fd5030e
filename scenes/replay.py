"""Watching a game at its real pace, with pause, step, speed and a scrub bar."""

from functools import partial

from pygame import FRect as Box

from game.core.clock import clock
from game.core.language import _
from game.core.playback import Playback
from game.core.session import AnySession
from scenes import sharing
from scenes.context import Context
from scenes.engine.events import Action, Event, PointerDown, PointerMove, PointerUp, Steer
from scenes.table import Table
from scenes.ui import theme, widgets
from scenes.ui.page import Page, cut_bottom
from scenes.ui.widgets import Command

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
LEAD_IN_SECONDS = 1.0


class Replay(Table):
    def __init__(self, context: Context, played: AnySession) -> None:
        self.played, self.playback = played, Playback(played)
        super().__init__(context, self.playback)
        self.caption = _("Replay")
        self.tip = f"{self.caption}  ·  {played.rules.code}"
        self.speed, self.paused, self.scrubbing = 1.0, False, False
        self.position_ms = -LEAD_IN_SECONDS * 1000
        self.bar = Box()

    def commands(self) -> list[Command]:
        resting = self.paused or self.playback.at_end
        return [
            Command(_("Step back"), partial(self._step, -1), "back", Action.UNDO),
            Command(
                _("Play") if resting else _("Pause"),
                self._toggle,
                "play" if resting else "pause",
                Action.SELECT,
                lit=True,
            ),
            Command(_("Step"), partial(self._step, 1), "forward", Action.NEW),
            Command(_("Slower"), partial(self._change_speed, -1), "minus", Action.ZOOM_OUT),
            Command(_("Faster"), partial(self._change_speed, 1), "plus", Action.ZOOM_IN),
            Command(
                _("Save replay"),
                partial(sharing.save_replay, self.context, self.played),
                "save",
                Action.CONFIRM,
            ),
            self.back,
            Command("", partial(sharing.copy_code, self.context, self.played), key=Action.COPY),
        ]

    def draw_controls(self, page: Page, box: Box) -> None:
        commands = self.commands()
        for line in commands[5:7], commands[3:5], commands[:3]:
            widgets.tile_buttons(page, cut_bottom(box, 47, 6), line)
        self.bar = cut_bottom(box, 30, 0).inflate(-16, 0)
        share = self.playback.elapsed_ms / (self.playback.duration_ms or 1)
        widgets.progress_bar(page, self.bar.inflate(0, -20), share)
        knob = Box(0, 0, 20, 20).move_to(
            center=(self.bar.x + self.bar.width * share, self.bar.centery)
        )
        page.fill(knob, theme.colours.text)
        strip, muted = cut_bottom(box, 18, 4), theme.colours.muted
        times = f"{clock(self.playback.elapsed_ms)} / {clock(self.playback.duration_ms)}"
        page.text(times, strip.midleft, theme.SMALL, muted, anchor="midleft")
        page.text(f"{self.speed:g}×", strip.midright, theme.SMALL, muted, anchor="midright")

    def handle(self, event: Event) -> None:
        match event:
            case Steer("L" | "R" as way):
                self._step(1 if way == "R" else -1)
            case Steer(way):
                self._change_speed(1 if way == "U" else -1)
            case PointerDown(position) | PointerMove(position) if self.page:
                x, y = self.page.to_units(position)
                if isinstance(event, PointerDown):
                    self.scrubbing = self.bar.inflate(24, 0).collidepoint(x, y)
                if self.scrubbing:
                    self._seek(min(1, max(0, (x - self.bar.x) / self.bar.width)))
            case PointerUp():
                self.scrubbing = False
        super().handle(event)

    def wants_hand(self) -> bool:
        return super().wants_hand() or bool(self.page and self.bar.collidepoint(self.page.pointer))

    def _toggle(self) -> None:
        self.paused = not (self.paused or self.playback.at_end)
        if self.playback.at_end:
            self._seek(0)

    def _change_speed(self, by: int) -> None:
        self.speed = SPEEDS[min(max(0, SPEEDS.index(self.speed) + by), len(SPEEDS) - 1)]

    def _seek(self, share: float) -> None:
        self.position_ms = round(share * self.playback.duration_ms)
        self.board.jump(self.playback.seek(round(self.position_ms)))

    def _step(self, by: int) -> None:
        self.paused, record = True, self.playback.record
        if by < 0:
            self.board.jump(self.playback.seek_turn(max(0, record.cursor - 1)))
        elif record.cursor < len(record.turns):
            self.board.animate(self.playback.step_forward())
        self.position_ms = self.playback.elapsed_ms

    def update(self, dt: float) -> bool:
        resting = self.paused or self.scrubbing or self.playback.at_end
        running = not resting and self.context.focused and self.context.scenes.top is self
        if running:
            self.position_ms += dt * self.speed * 1000
            for steps in (
                self.playback.run_to(round(self.position_ms)) if self.position_ms >= 0 else ()
            ):
                self.board.animate(steps)
        return super().update(dt * (self.speed if running else 1)) or running
