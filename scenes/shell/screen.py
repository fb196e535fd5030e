"""A screen is laid out, takes events, and lets time pass. It works by mouse or keyboard alone."""

import math
from collections.abc import Iterable
from enum import Enum

from pygame import FRect as Box
from pygame import Rect

from game.core.grid import Size
from game.core.language import _
from scenes.devices.events import (
    OUTSIDE,
    Event,
    Point,
    Pointer,
    PointerDown,
    PointerUp,
    Press,
    Scroll,
    Steer,
)
from scenes.devices.keymap import EVERYWHERE, Action
from scenes.shell import focus
from scenes.shell.navigator import Navigator
from scenes.shell.scrolling import STEP, Scrolling
from scenes.ui import text, widgets
from scenes.ui.layout import box_at, cut_top
from scenes.ui.look import Look, World
from scenes.ui.page import Page, Spot
from scenes.ui.scenery import Lighting
from scenes.ui.timeline import Timeline
from scenes.ui.widgets import Command

Nav = Navigator["Screen"]


class Screen:
    """One scene of the game. A subclass gives `lay_out`, and any of `handle`, `update`, `commands`.

    This base makes whatever the page declares as pressable work by mouse, keyboard and gamepad.
    """

    overlay = False
    """Whether the screen beneath stays in view, and goes on updating."""
    keymap = EVERYWHERE
    caption = ""
    """For the window's title."""
    world: World | None = None
    """None to stay in the world of the screen beneath."""
    lighting = Lighting.MENU
    has_focus_ring = fades_in = True
    names_keys = False
    """Its buttons take no focus, so they show their keys to a player at the keyboard."""
    times_input = False
    """Presses are being timed more finely than frames come."""
    length = 960
    """The most that its page needs in large text, when that scrolls. 0 if it never does."""
    takes_keys = False
    """It is sent them by name, whatever they usually do."""
    typing_area: Rect | None = None
    page: Page

    def __init__(self, nav: Nav) -> None:
        self.nav = nav
        self.timeline = Timeline()
        self.pointer = OUTSIDE
        self._pressed: Box | None = None
        self._scrolling, self._scale = Scrolling(), 0.0
        self.focus: Point | None = None
        """A place, not an index, so that it stays put when buttons come and go."""

    def lay_out(self, page: Page) -> None:
        raise NotImplementedError

    def commands(self) -> Iterable[Command]:
        """What the keys do here."""
        return [self.back]

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass. The timeline has already been advanced."""

    def enter(self) -> None:
        """Called whenever the screen comes to the top."""

    def leave(self) -> None:
        """Called whenever the screen is covered or closed."""
        self.pointer, self._pressed = OUTSIDE, None

    def wants_hand(self) -> bool:
        return self._under_pointer() is not None

    @property
    def back(self) -> Command:
        return Command(_("Back"), self.nav.pop, "back", Action.BACK)

    def arrange(self, size: Size, look: Look, shows_focus: bool) -> None:
        top, pressing = self._scrolling.top if self.length else None, self._pressed is not None
        page = Page(size, look, self.keymap, self.pointer, pressing, top, self.length)
        is_rescaled = self._scale != page.scale
        held = self._focused() if is_rescaled and self._scale and self.focus else None
        before = self._spots if held else []
        self.page, self._scale = page, page.scale
        self.lay_out(page)
        if held and len(before) == len(self._spots):  # the same buttons, in other places
            self.focus = self._spots[before.index(held)].box.center
        if page.is_enlarged and self.length:
            if self._scrolling.fit(page) | (is_rescaled and self._reveal_focus()):
                self.arrange(size, look, shows_focus)
                return
            page.notice_room = page.window.inflate(-80, -12)
            back = next((c for c in self.commands() if c.action == Action.BACK), None)
            self._scrolling.lay_out(page, back)
        if shows_focus and (spot := self._focused()):
            widgets.focus_ring(page, spot)
        if shows_focus and self.names_keys:
            widgets.name_keys(page)
        if page.tooltip:
            widgets.tooltip(page, *page.tooltip)

    def sheet(self, page: Page, title: str) -> Box:
        """The usual heading with a Back button. Gives the room below it."""
        self.caption, box = title, page.stage.inflate(-72, -40).move(0, -8)
        header = cut_top(box, 62, 22)
        width = min(box.width - 130, text.width_of(title, text.HEADING) + 150)
        widgets.ribbon(page, box_at(header.center, width, header.height), title)
        widgets.round_button(page, (header.x + 14, header.centery), 58, self.back)
        return box

    def dialog(self, page: Page, title: str, width: float, height: float) -> Box:
        """A panel in the middle, under a ribbon. Gives the room in it."""
        if self.overlay:
            page.veil()
        box = box_at(page.stage.center, width := min(width, page.bounds.width - 48), height).move(
            0, 14
        )
        page.panel(box, 44)
        widgets.ribbon(page, box_at((box.centerx, box.y - 8), min(width, 420), 66), title)
        return box.inflate(-44, -56).move(0, 8)

    def handle(self, event: Event) -> None:
        match event:
            case Pointer():
                self._point(event)
            case Steer(direction) if spot := self._focused():
                self._steer(spot.box, direction)
            case Scroll(amount):
                self._scrolling.move(-amount * STEP)
            case Press(action):
                self._press(action)

    def _steer(self, here: Box, direction: str) -> None:
        """With no button near that way, the page scrolls, so that all of it can be read."""
        page, there = self.page, focus.nearest(here, direction, (spot.box for spot in self._spots))
        is_far = not page.window.inflate(0, page.window.height).colliderect(there)
        self.pointer = OUTSIDE
        if direction in "UD" and (there == here or is_far):
            self._scrolling.move(STEP if direction == "D" else -STEP)
        else:
            self.focus = there.center
            self._reveal_focus()

    def _reveal_focus(self) -> bool:
        return bool((spot := self._focused()) and self._scrolling.reveal(self.page, spot.box))

    def _point(self, event: Pointer) -> None:
        self.pointer = event.position
        spot = self._under_pointer()
        if isinstance(event, PointerDown):
            self._pressed = spot.box if spot else None
            self.focus = spot.box.center if spot else self.focus
        elif isinstance(event, PointerUp):
            pressed, self._pressed = self._pressed, None
            if spot and pressed and spot.box.collidepoint(pressed.center):
                self._activate(spot)

    def _press(self, action: Enum) -> None:
        spot = self._focused()
        if command := next((c for c in self.commands() if c.action == action), None):
            if command.enabled:
                command.run()
        elif action == Action.HELP:
            self.nav.ask(Action.HELP)
        elif spot and action in (Action.CONFIRM, Action.SELECT):
            self._activate(spot)
        elif spot and action in (Action.NEXT, Action.PREVIOUS):
            index = self._spots.index(spot) + (1 if action == Action.NEXT else -1)
            self.focus = self._spots[index % len(self._spots)].box.center
            self._reveal_focus()

    def _activate(self, spot: Spot) -> None:
        self.nav.play_sound("click")
        spot.press()

    @property
    def _spots(self) -> list[Spot]:
        return [spot for spot in self.page.spots if spot.focusable and self.has_focus_ring]

    def _focused(self) -> Spot | None:
        if (place := self.focus) is None:
            return max(self._spots, key=lambda spot: spot.default, default=None)
        return min(self._spots, key=lambda spot: math.dist(spot.box.center, place), default=None)

    def _under_pointer(self) -> Spot | None:
        place = self.page.to_units(self.pointer)
        return next((s for s in reversed(self.page.spots) if s.box.collidepoint(place)), None)
