"""What every screen can reach."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from game.core.session import AnySession
from game.settings import Settings
from scenes.engine.audio import Audio
from scenes.engine.events import Action
from scenes.engine.manager import SceneManager
from scenes.engine.window import Window
from scenes.ui.toasts import Toasts
from scenes.ui.widgets import Command


@dataclass
class Context:
    window: Window
    settings: Settings
    play: Callable[[AnySession], None]
    """Open a game on the play screen."""
    scenes: SceneManager = field(default_factory=SceneManager)
    audio: Audio = field(default_factory=Audio)
    toasts: Toasts = field(default_factory=Toasts)
    focused: bool = True
    running: bool = True

    def change(self, **values: object) -> None:
        """Change settings, with effect at once."""
        settings = self.settings = replace(self.settings, **values)  # type: ignore[arg-type]
        loudness = 0 if settings.muted else 0.1
        self.audio.set_volumes(settings.effects * loudness, settings.music * loudness)

    def toggle(self, name: str) -> None:
        self.change(**{name: not getattr(self.settings, name)})

    def window_commands(self) -> list[Command]:
        """Mute and fullscreen, which work on every screen."""
        speaker = "muted" if self.settings.muted else "sound"
        return [
            Command("", lambda: self.toggle("muted"), speaker, Action.MUTE),
            Command("", self.window.toggle_fullscreen, "fullscreen", Action.FULLSCREEN),
        ]

    def quit(self) -> None:
        self.running = False
