"""What every screen can reach."""

from dataclasses import replace
from typing import Any, Protocol

from game import catalog
from game.core.session import AnySession, Session
from game.settings import Settings
from game.store import Store
from scenes.engine.audio import Audio
from scenes.engine.events import Action
from scenes.engine.manager import SceneManager
from scenes.engine.window import Window
from scenes.ui.toasts import Toasts
from scenes.ui.widgets import Command


class Launcher(Protocol):
    """Opens screens that stand above the one that asks for them."""

    def play(self, session: AnySession, ask: bool = True) -> None:
        """Start a game. If it would end one in progress, ask first."""

    def resume(self, game_id: str) -> None: ...


class Context:
    launch: Launcher

    def __init__(self, store: Store) -> None:
        self.store, self.settings = store, Settings.restored(store.settings())
        self.window = Window((self.settings.window_width, self.settings.window_height))
        self.scenes, self.audio, self.toasts = SceneManager(), Audio(), Toasts()
        self.focused = self.running = True

    def play_kind(self, kind: str) -> None:
        """Go on with the game of this kind that is in progress, or deal one."""
        if (saved := self.store.in_progress(kind)) and saved.turns:
            self.launch.resume(saved.id)
        else:
            self.launch.play(Session(catalog.new_game(kind)))

    def change(self, **values: Any) -> None:
        """Change settings, with effect at once."""
        settings = self.settings = replace(self.settings, **values)
        self.store.save_settings(values)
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
