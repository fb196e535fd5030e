"""Turns the navigator's visible screens into a frame: update, lay out, paint."""

import math

from scenes.render.canvas import Canvas
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.shell.transition import Transition
from scenes.ui import scenery
from scenes.ui.look import WORLDS, Look, World
from scenes.ui.puppet.puppeteer import Puppeteer

AWAKE_SECONDS = 8.0
"""How long the scenery and Pip go on moving after the last input."""


class Presenter:
    """Shows the visible screens, over the scenery and under the notices.

    After it has handed out a frame's events, the app's loop calls three methods:

    1. `update(dt)` lets time pass, and returns whether anything moved.
    2. `lay_out()` has each screen make a `Page`, a list of what to paint and what can be pressed.
    3. `paint()` draws the scenery, and then those pages, on the canvas.

    The loop skips the last two when nothing has changed, so a game that is waiting for its player
    costs almost nothing. They are separate steps because input needs a page without a painting:
    of two clicks in one frame, the second must find the buttons where the first one left them.

    The presenter owns what belongs to no one screen: the scenery's clock, Pip and the transition.
    """

    def __init__(self, canvas: Canvas, nav: Nav, player: Player) -> None:
        self.canvas = canvas
        self.nav = nav
        self.player = player
        self.idle_seconds = 0.0
        """The seconds since the last input."""
        self.by_keys = False
        """Whether the last input was not the pointer's. The focus ring shows only then."""
        self._scenery_clock = 0.0
        """The seconds for which the scenery has moved. It stops while the scenery is still."""
        self._puppeteer = Puppeteer(canvas.accelerated)
        self.transition = Transition(canvas)
        self._painted_screens: list[Screen] = []
        self._painted_arrivals = 0
        self._laid_out_screens: list[Screen] = []

    @property
    def look(self) -> Look:
        """The world and the settings that this frame is drawn with."""
        settings = self.player.settings
        is_awake = not (self.is_resting or settings.reduced_motion)
        return Look(self._current_world(), settings, self._scenery_clock, is_awake, self._puppeteer)

    def _current_world(self) -> World:
        """The world of the highest screen that has one, as the title has."""
        for screen in reversed(self.nav.stack):
            if screen.world:
                return screen.world
        return WORLDS[0]

    @property
    def is_resting(self) -> bool:
        """Whether the player has been idle for so long that the scenery has stopped."""
        return self.idle_seconds >= AWAKE_SECONDS

    @property
    def is_stale(self) -> bool:
        """Whether a screen has opened, closed or asked to arrive afresh since the last `paint`."""
        has_changed_scene = self._painted_arrivals != self.nav.top.arrivals
        return has_changed_scene or self._painted_screens != self.nav.visible

    @property
    def is_arriving(self) -> bool:
        """Whether a screen has opened or closed, and the window does not show that yet."""
        return self.is_stale or self.transition.is_waiting

    @property
    def needs_layout(self) -> bool:
        """Whether a screen has opened or closed since the last `lay_out`."""
        return self._laid_out_screens != self.nav.visible

    def note_input(self, by_keys: bool) -> None:
        """Note that the player has done something, and whether by keys or by the pointer."""
        self.by_keys = by_keys
        self.wake()

    def wake(self) -> None:
        """Set the scenery moving for a while, or if the window is not focused, stop it."""
        self.idle_seconds = 0 if self.nav.focused else math.inf

    def update(self, dt: float) -> bool:
        """Let `dt` seconds pass for all that is in view. Returns whether to paint again.

        No time passes for a screen that is not yet shown, so none of its opening is missed.
        """
        is_changing = self.transition.is_under_way
        self.transition.update(dt)
        has_new_art = self.canvas.update(dt)
        has_moved = self._move(0 if self.is_arriving else dt)
        return is_changing or has_new_art or has_moved

    def _move(self, dt: float) -> bool:
        """Let time pass for scenery, Pip, screens and notices. Returns whether any changed."""
        is_awake = self.look.is_animated
        self.idle_seconds += dt
        if is_awake:
            self._scenery_clock += dt
        self._puppeteer.update(dt, AWAKE_SECONDS - self.idle_seconds if is_awake else 0)

        screens = self.nav.visible
        for screen in screens:
            screen.timeline.advance(dt)
        for screen in screens:
            screen.update(dt)

        # Every one of these must be called, so `or`, which stops at the first True, would not do.
        changes = [screen.timeline.take_change() for screen in screens]
        changes.append(self.nav.notices.update(dt))
        return is_awake or any(changes)

    def lay_out(self) -> None:
        """Have each visible screen make a new page, and add the notices to the top one."""
        self._laid_out_screens = self.nav.visible
        for screen in self._laid_out_screens:
            shows_focus = self.by_keys and screen is self.nav.top
            screen.arrange(self.canvas.size, self.look, shows_focus)
        self.nav.notices.lay_out(self.nav.top.page)

    def paint(self) -> None:
        """Paint the screens that are in view, or while a new one loads, the last frame again."""
        screens = self.nav.visible
        top = screens[-1]
        if self.is_stale:
            self.transition.begin(fades=top.fades_in and self.look.allows_motion)
        self._painted_screens = screens
        self._painted_arrivals = top.arrivals
        self.transition.paint(self._draw_screens, top.is_loaded, self.look.palette.floor)

    def _draw_screens(self) -> None:
        """Draw the scenery, and over it the pages that `lay_out` made."""
        screens = self._painted_screens
        lighting = screens[-1].lighting
        ground = next((screen.page.ground for screen in screens if screen.page.ground), None)
        if not any(screen.page.covers_scenery for screen in screens):
            scenery.paint_backdrop(self.canvas, self.look, lighting, ground)
            if lighting == scenery.Lighting.CLEAR:
                scenery.paint_flyers(self.canvas, self.look)
        for screen in screens:
            screen.page.paint(self.canvas)
