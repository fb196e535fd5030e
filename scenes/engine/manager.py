"""The stack of scenes, and the cross-fade between them."""

import pygame

from scenes.engine.events import Event

FADE_SECONDS = 0.18


class Scene:
    overlay = False
    """The scene beneath stays in view, and goes on updating."""
    caption = ""
    """For the window's title."""
    fades = True
    stale = False
    """It must be drawn before it can take another event."""

    @property
    def times_input(self) -> bool:
        """Presses are being timed more finely than frames come."""
        return False

    def handle(self, event: Event) -> None:
        """Only the top scene is sent events."""

    def update(self, dt: float) -> bool:
        """Let time pass. True if the scene needs to be drawn again."""
        return False

    def draw(self, surface: pygame.Surface) -> None:
        raise NotImplementedError

    def enter(self) -> None:
        """It has become the top scene."""

    def leave(self) -> None:
        """It has been covered or closed."""

    def wants_hand(self) -> bool:
        """The pointer is over something that can be pressed or moved."""
        return False


class SceneManager:
    def __init__(self) -> None:
        self.stack: list[Scene] = []
        self.changed = False
        """The top scene has not been drawn yet."""
        self._old_frame: pygame.Surface | None = None
        self._fade = 0.0
        self._drawn = False

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    def push(self, scene: Scene) -> None:
        self._become([*self.stack, scene])

    def pop(self) -> None:
        self._become(self.stack[:-1])

    def replace(self, scene: Scene) -> None:
        self._become([*self.stack[:-1], scene])

    def go_home(self, *scenes: Scene) -> None:
        """Close all but the first scene, and put these on it."""
        self._become([self.stack[0], *scenes])

    def update(self, dt: float) -> bool:
        fading = self._old_frame is not None
        self._fade -= dt
        updates = [scene.update(dt) for scene in self._visible()]
        return any(updates) or fading or self.changed

    def draw(self, surface: pygame.Surface) -> None:
        if self.changed and self._drawn and self.top.fades:
            self._old_frame, self._fade = surface.copy(), FADE_SECONDS * 0.9
        self.changed, self._drawn = False, True
        for scene in self._visible():
            scene.draw(surface)
        if self._old_frame and self._fade > 0 and self._old_frame.size == surface.size:
            self._old_frame.set_alpha(round(255 * self._fade / FADE_SECONDS))
            surface.blit(self._old_frame)
        else:
            self._old_frame = None

    def _become(self, stack: list[Scene]) -> None:
        if self.stack:
            self.top.leave()
        self.stack, self.changed = stack, True
        self.top.enter()

    def _visible(self) -> list[Scene]:
        lowest = max(index for index, scene in enumerate(self.stack) if not scene.overlay)
        return self.stack[lowest:]
