"""A scene with buttons, which works by mouse alone and by keyboard alone."""

import math
from collections.abc import Iterable

import pygame
from pygame import FRect as Box

from game.core.grid import DIRECTIONS
from game.core.language import _
from scenes import sharing
from scenes.context import Context
from scenes.engine.events import (
    Action,
    Event,
    Point,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    Steer,
)
from scenes.engine.inputs import OUTSIDE
from scenes.engine.manager import Scene
from scenes.ui import theme, widgets
from scenes.ui.page import Page, Spot, cut_top
from scenes.ui.widgets import Command

DEAF_SECONDS = 0.5


class Screen(Scene):
    accent = "violet"
    has_focus_ring = True

    def __init__(self, context: Context) -> None:
        self.context = context
        self.page: Page | None = None
        self.pointer = OUTSIDE
        self.pressed: Box | None = None
        self.focus: Point | None = None
        """A place, not an index, so that it stays put when buttons come and go."""

    def compose(self, page: Page) -> None:
        """Draw the screen, and so declare its buttons."""
        raise NotImplementedError

    def commands(self) -> Iterable[Command]:
        """What the keys do here."""
        return [self.back]

    @property
    def back(self) -> Command:
        return Command(_("Back"), self.context.scenes.pop, "back", Action.BACK)

    def stage(self, size: tuple[int, int]) -> Point:
        return theme.STAGE[::-1] if size[1] > size[0] else theme.STAGE

    def draw(self, surface: pygame.Surface) -> None:
        pressing, self.stale = self.pressed is not None, False
        page = self.page = Page(
            surface, self.stage(surface.size), self.accent, self.pointer, pressing
        )
        if not self.overlay:
            page.backdrop()
        self.compose(page)
        if self.has_focus_ring and self.context.scenes.top is self and (spot := self._focused()):
            page.outline(spot.box.inflate(7, 7), theme.colours.text)

    def sheet(self, page: Page, title: str) -> Box:
        """The usual heading with a Back button. Gives the room below it."""
        box = page.stage.inflate(-48, -40)
        header = cut_top(box, 42, 14)
        page.text(
            title,
            header.center,
            theme.HEADING + 4,
            page.accent,
            weight=theme.BLACK,
            width=box.width - 280,
        )
        widgets.button(page, Box(header.topleft, (128, 42)), self.back)
        return box

    def dialog(self, page: Page, title: str, size: Point) -> Box:
        """A panel in the middle, over a dimmed scene. Gives the room below its title."""
        if self.overlay:
            page.surface.fill((90, 88, 110), special_flags=pygame.BLEND_RGB_MULT)
        box = Box((0, 0), size)
        box.center = page.stage.center
        page.panel(box)
        box.inflate_ip(-48, -44)
        at = cut_top(box, 40, 12).center
        page.text(title, at, theme.HEADING, page.accent, width=box.width, weight=theme.BLACK)
        return box

    def leave(self) -> None:
        self.pointer, self.pressed = OUTSIDE, None

    def wants_hand(self) -> bool:
        return self._under_pointer() is not None

    def handle(self, event: Event) -> None:
        match event:
            case PointerMove() | PointerDown() | PointerUp():
                self._point(event)
            case Steer(direction) if self.has_focus_ring:
                self._steer(direction)
            case Press(action):
                self._press(action)

    def _point(self, event: PointerMove | PointerDown | PointerUp) -> None:
        self.pointer = event.position
        spot = self._under_pointer()
        if isinstance(event, PointerDown):
            self.pressed = spot.box if spot else None
            self.focus = spot.box.center if spot else self.focus
        elif isinstance(event, PointerUp):
            pressed, self.pressed = self.pressed, None
            if spot and spot.box == pressed:
                self._activate(spot)

    def _press(self, action: Action) -> None:
        paste = Command("", lambda: sharing.paste_code(self.context), key=Action.PASTE)
        commands = [*self.commands(), *self.context.window_commands(), paste]
        command = next((command for command in commands if command.key == action), None)
        spot = self._focused() if self.has_focus_ring else None
        if command:
            if command.enabled:
                command.run()
        elif spot and action in (Action.CONFIRM, Action.SELECT):
            self._activate(spot)
        elif spot and action == Action.NEXT:
            following = (self._spots.index(spot) + 1) % len(self._spots)
            self.focus = self._spots[following].box.center

    def _activate(self, spot: Spot) -> None:
        self.context.audio.play("click")
        spot.press()
        self.stale = True

    def _steer(self, direction: str) -> None:
        """Move the focus to the nearest spot that way, preferring those in line."""
        if not (focused := self._focused()):
            return
        here, (dx, dy) = focused.box, DIRECTIONS[direction]
        self.pointer = OUTSIDE

        def gaps(box: Box) -> tuple[float, float]:
            across = max(box.left - here.right, here.left - box.right)
            down = max(box.top - here.bottom, here.top - box.bottom)
            return (across, down) if dx else (down, across)

        def cost(box: Box) -> float:
            along, aside = gaps(box)
            return along + (aside * 3 + 200) * (aside > 0) + math.dist(box.center, here.center) / 20

        ahead = [
            box
            for box, *_rest in self._spots
            if (box.centerx - here.centerx) * dx + (box.centery - here.centery) * dy > 0
            and gaps(box)[0] > -1
        ]
        self.focus = min(ahead, key=cost, default=here).center

    @property
    def _spots(self) -> list[Spot]:
        return [spot for spot in self.page.spots if spot.focusable] if self.page else []

    def _focused(self) -> Spot | None:
        if (focus := self.focus) is None:
            return max(self._spots, key=lambda spot: spot.default, default=None)
        return min(self._spots, key=lambda spot: math.dist(spot.box.center, focus), default=None)

    def _under_pointer(self) -> Spot | None:
        if not (page := self.page):
            return None
        place = page.to_units(self.pointer)
        return next((spot for spot in reversed(page.spots) if spot.box.collidepoint(place)), None)


class Interruption(Screen):
    """It comes up over a game, so at first it ignores the keys that were meant for the board."""

    overlay = True
    age = 0.0

    def handle(self, event: Event) -> None:
        steers = isinstance(event, Steer)
        too_soon = self.age < DEAF_SECONDS and (steers or event == Press(Action.SELECT))
        if not (too_soon or (isinstance(event, Steer) and event.repeat)):
            super().handle(event)

    def update(self, dt: float) -> bool:
        self.age += dt
        return False
