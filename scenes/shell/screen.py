"""The base class of every screen, which makes its buttons work by mouse, keyboard and gamepad."""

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
from scenes.shell.scrolling import SCROLL_STEP, Scrolling
from scenes.ui import bubbles
from scenes.ui.focus_ring import place_focus_ring
from scenes.ui.look import Look, World
from scenes.ui.page import Hotspot, Page
from scenes.ui.scenery import Lighting
from scenes.ui.timeline import Timeline
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command

Nav = Navigator["Screen"]
FOCUS_ACTIONS = Action.CONFIRM, Action.SELECT, Action.NEXT, Action.PREVIOUS


class Screen:
    """One scene on the navigator's stack: the title, a menu, a game being played.

    In each frame, the app's loop calls three methods, in this order:

    1. `handle(event)` for each thing that the player did, on the top screen only.
    2. `update(dt)`, to let time pass.
    3. `lay_out(page)`, if anything changed, to list on a fresh page what is shown.

    Only `lay_out` must be written. A screen keeps no button objects. It puts its buttons on each
    new page, where each becomes a hotspot: a box, and a function to call when it is pressed. This
    class owns the pointer, the keyboard's focus and the scrolling, and presses them. So this
    is a whole screen, which `nav.push(HelloScreen(nav))` opens:

        class HelloScreen(Screen):
            caption = "Hello"

            def lay_out(self, page: Page) -> None:
                room = place_heading(page, self.caption, self.back)
                widgets.button(page, cut_top(room, 60), Command("Goodbye", self.nav.pop))

    The attributes below are defaults, which a subclass may change.
    """

    overlay = False
    """Whether the screen beneath stays in view, and goes on updating."""
    keymap = EVERYWHERE
    """The keys of each action while this screen is on top."""
    caption = ""
    """The screen's name, for the window's title bar."""
    world: World | None = None
    """The world whose scenery and tune are used. None keeps that of the screen beneath."""
    tune = ""
    """The name of a tune in assets/music to play in place of the world's."""
    lighting = Lighting.CALM
    """How the scenery behind the screen is lit."""
    fades_in = True
    """Whether the screen fades in, or else is cut to, when it comes into view."""
    has_focus_ring = True
    """Whether the arrows and Tab move a focus among the buttons. On a board, the arrows play."""
    shows_key_labels = False
    """Whether buttons show their keys to a player at the keyboard, since they take no focus."""
    times_input = False
    """Whether presses are being timed, so that input must be read more often than frames come."""
    may_scroll = True
    """Whether the page scrolls in large text. If not, its layout must fit in fewer units."""
    wants_raw_keys = False
    """Whether keys arrive by name, as `Key` events, instead of as the actions that they mean."""
    typing_area: Rect | None = None
    """Where text is being typed, in pixels, so that an input method can open beside it."""
    page: Page
    """The screen as it was last laid out. There is none before the first `arrange`."""

    def __init__(self, nav: Nav) -> None:
        self.nav = nav
        self.timeline = Timeline()
        """The screen's clock. While one of its tweens runs, every frame is painted."""
        self.pointer = OUTSIDE
        """Where the mouse is, in pixels."""
        self.focus: Point | None = None
        """Where the keyboard's focus is, or None for the page's default spot.

        It is a place, not an index, so that it stays put when buttons come and go.
        """
        self.arrivals = 0
        """How many times the screen has asked to be faded in afresh."""
        self._pressed_box: Box | None = None
        """The box of the spot on which the mouse button went down, while it is held."""
        self._scrolling = Scrolling()
        self._scale = 0.0
        """The last page's pixels per design unit, or 0 before the first page."""

    # What a subclass writes

    def lay_out(self, page: Page) -> None:
        """Put on the page all that is shown or can be pressed.

        This may be called several times in a frame, or not at all, so it should change no state.
        """
        raise NotImplementedError

    def handle(self, event: Event) -> None:
        """Respond to one event. A subclass passes those that it does not use on to this method."""
        match event:
            case Pointer():
                self._handle_pointer(event)
            case Steer(direction):
                self._move_focus(direction)
            case Scroll(amount):
                self._scrolling.scroll_by(-amount * SCROLL_STEP)
            case Press(action):
                self._handle_action(action)

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass. The timeline has already been advanced.

        A still window is not repainted. So if this changes what is shown, other than by a tween,
        it must call `self.timeline.mark_changed()`.
        """

    def commands(self) -> Iterable[Command]:
        """The commands that keys and gamepad buttons run here, whether or not they are shown."""
        return [self.back]

    def enter(self) -> None:
        """Called whenever the screen comes to the top: on opening, and on being uncovered."""

    def leave(self) -> None:
        """Called whenever the screen is covered or closed. A subclass must call this one too."""
        self.pointer = OUTSIDE
        self._pressed_box = None

    @property
    def is_loaded(self) -> bool:
        """Whether all that the screen shows is there. Until then, the last one stays in view."""
        return True

    @property
    def is_laid_out(self) -> bool:
        """Whether the screen has a `page` yet."""
        return bool(self._scale)

    def wants_hand(self) -> bool:
        """Whether the mouse cursor should be a hand, because it is over something to press."""
        return self._spot_under_pointer() is not None

    @property
    def back(self) -> Command:
        """The command that closes this screen, for its Back button and for Esc."""
        return Command(_("Back"), self.nav.pop, "back", Action.BACK)

    def fade_in_afresh(self) -> None:
        """Have the screen arrive as a new one does, because all that it shows has changed."""
        self.arrivals += 1

    def lay_out_dialog(self, page: Page, title: str, width: float, height: float) -> Box:
        """Lay out a `TitledPanel` in the middle, over whatever is dimmed. Returns its inside."""
        if self.overlay:
            page.dim_background()
        panel = TitledPanel(title)
        return panel.place(page, panel.centred_box(page, width, height))

    # Making the page

    def arrange(self, size: Size, look: Look, shows_focus: bool) -> None:
        """Make `self.page` for a window of that size. The presenter calls this.

        It calls `lay_out`, and adds what any screen may have: scroll bar, focus ring and tooltip.
        """
        is_rescaled = self._lay_out_new_page(size, look)
        page = self.page
        if page.scrolls:
            has_scrolled = self._scrolling.fit_to_content(page)
            if is_rescaled and self.focus and self._scroll_to_focus():
                has_scrolled = True
            if has_scrolled:  # the page was made for the old position
                self.arrange(size, look, shows_focus)
                return
            page.set_notice_area(page.window.inflate(-80, -12))
            self._scrolling.lay_out(page, self._command_for(Action.BACK))
        if shows_focus and (spot := self._focused_spot()):
            place_focus_ring(page, spot)
        if shows_focus and self.shows_key_labels:
            bubbles.show_shortcuts(page)
        if page.tooltip:
            bubbles.tooltip(page, *page.tooltip)

    def _lay_out_new_page(self, size: Size, look: Look) -> bool:
        """Replace `self.page`, and return whether the new page has a different scale.

        A new scale moves the buttons, so the focus is then moved along with its button.
        """
        scrolled = self._scrolling.top if self.may_scroll else None
        is_pressing = self._pressed_box is not None
        page = Page(size, look, self.keymap, self.pointer, is_pressing, scrolled)
        is_rescaled = self._scale != page.scale
        old_focused = None
        old_spots = []
        if is_rescaled and self._scale and self.focus:
            old_focused = self._focused_spot()
            old_spots = self._focusable_spots()

        self.page = page
        self._scale = page.scale
        self.lay_out(page)

        if old_focused:
            spots = self._focusable_spots()
            if len(spots) == len(old_spots):  # they are the same buttons, in other places
                self.focus = spots[old_spots.index(old_focused)].box.center
        return is_rescaled

    # The mouse

    def _handle_pointer(self, event: Pointer) -> None:
        """Follow the mouse, and press a spot if the button went both down and up on it."""
        self.pointer = event.position
        spot = self._spot_under_pointer()
        if isinstance(event, PointerDown):
            self._pressed_box = None
            if spot:
                self._pressed_box = spot.box
                self.focus = spot.box.center
        elif isinstance(event, PointerUp):
            pressed_box = self._pressed_box
            self._pressed_box = None
            if spot and pressed_box and spot.box.collidepoint(pressed_box.center):
                self._press_spot(spot)
        self._drag_slider()

    def _drag_slider(self) -> None:
        """If the button went down on a slider and is held, move its knob to the pointer."""
        for spot in self.page.hotspots:
            if spot.sliding and spot.box == self._pressed_box:
                spot.sliding.drag_to(self.page.to_units(self.pointer)[0])

    def _spot_under_pointer(self) -> Hotspot | None:
        """The spot that the mouse is over. Where spots overlap, the last laid out is on top."""
        place = self.page.to_units(self.pointer)
        for spot in reversed(self.page.hotspots):
            if spot.box.collidepoint(place):
                return spot
        return None

    def _press_spot(self, spot: Hotspot) -> None:
        """Call a spot's function, with the sound of a click."""
        self.nav.play_sound("click")
        spot.press()

    # The keyboard and gamepad

    def _handle_action(self, action: Enum) -> None:
        """Run the screen's command for an action. With none, help and the focus's keys work."""
        spot = self._focused_spot()
        if command := self._command_for(action):
            if command.enabled:
                command.run()
        elif action == Action.HELP:
            self.nav.ask(Action.HELP)
        elif action in FOCUS_ACTIONS and self._reveal_first_focus():
            return
        elif spot and action in (Action.CONFIRM, Action.SELECT):
            self._press_spot(spot)
        elif spot and action in (Action.NEXT, Action.PREVIOUS):
            spots = self._focusable_spots()
            step = 1 if action == Action.NEXT else -1
            self.focus = spots[(spots.index(spot) + step) % len(spots)].box.center
            self._scroll_to_focus()

    def _command_for(self, action: Enum) -> Command | None:
        """The first of the screen's commands that has this action, if any."""
        for command in self.commands():
            if command.action == action:
                return command
        return None

    def _move_focus(self, direction: str) -> None:
        """Move the focus to the nearest spot in a direction, or move the slider that has it.

        With no spot close above or below, the page scrolls instead, so that all of it can be read.
        """
        focused = self._focused_spot()
        if focused is None or self._reveal_first_focus():
            return
        self.pointer = OUTSIDE
        if focused.sliding and direction in "LR":
            focused.sliding.step(1 if direction == "R" else -1)
            return
        boxes = [spot.box for spot in self._focusable_spots()]
        target = focus.nearest_box(focused.box, direction, boxes)
        window = self.page.window
        is_far = not window.inflate(0, window.height).colliderect(target)
        if direction in "UD" and (target == focused.box or is_far):
            self._scrolling.scroll_by(SCROLL_STEP if direction == "D" else -SCROLL_STEP)
        else:
            self.focus = target.center
            self._scroll_to_focus()

    def _reveal_first_focus(self) -> bool:
        """Scroll to the default spot if it has the focus unseen, and return whether it had.

        A page opens at its heading, so its first key may be needed to show where the focus is.
        """
        spot = self._focused_spot()
        if self.focus or spot is None or self.page.window.collidepoint(spot.box.center):
            return False
        self.focus = spot.box.center
        return self._scroll_to_focus()

    def _scroll_to_focus(self) -> bool:
        """Bring the focused spot into view, and return whether that took any scrolling."""
        spot = self._focused_spot()
        return spot is not None and self._scrolling.scroll_to_show(self.page, spot.box)

    def _focusable_spots(self) -> list[Hotspot]:
        """The page's spots that can have the focus, in the order in which Tab visits them."""
        if not self.has_focus_ring:
            return []
        return [spot for spot in self.page.hotspots if spot.focusable]

    def _focused_spot(self) -> Hotspot | None:
        """The spot nearest to `self.focus`. With no focus, the default spot, or else the first."""
        spots = self._focusable_spots()
        if not spots:
            return None
        place = self.focus
        if place is None:
            return next((spot for spot in spots if spot.default), spots[0])
        return min(spots, key=lambda spot: math.dist(spot.box.center, place))
