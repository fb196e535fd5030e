"""What every screen can reach."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol, TypeVar

from game import catalog
from game.core import language
from game.core.errors import BadInput
from game.core.language import _
from game.core.session import AnySession, Session
from game.launch import Launch
from game.settings import Settings
from game.store import Store
from scenes.engine.audio import Audio
from scenes.engine.background import Background, Errands
from scenes.engine.events import Action
from scenes.engine.manager import SceneManager
from scenes.engine.window import Window, system_languages
from scenes.ui import theme
from scenes.ui.fonts import chinese_font_file
from scenes.ui.toasts import Toasts
from scenes.ui.widgets import Command

T = TypeVar("T")
NO_CHINESE_FONT = (
    "Chinese needs a font: install Noto Sans CJK SC (Debian and Ubuntu: fonts-noto-cjk)."
)


class Launcher(Protocol):
    """Opens screens that stand above the one that asks for them."""

    def open(self, launch: Launch) -> None: ...

    def play(self, session: AnySession, ask: bool = True) -> None:
        """Start a game. If it would end one in progress, ask first."""

    def resume(self, game_id: str) -> None: ...

    def replay(self, game_id: str) -> None: ...

    def watch(self, session: AnySession) -> None: ...

    def open_file(self, path: Path) -> None:
        """A picture, a game or a replay. Until it has loaded, nothing changes."""


class Context:
    def __init__(self, store: Store, make_launcher: Callable[["Context"], Launcher]) -> None:
        self._make_launcher = make_launcher
        self.errands = Errands()
        self.finished: list[AnySession] = []
        self.store, self.settings = store, Settings.restored(store.settings())
        self.window = Window((self.settings.window_width, self.settings.window_height))
        self.scenes, self.audio, self.toasts = SceneManager(), Audio(), Toasts()
        self.focused = self.running = True
        theme.use(self.settings.theme)
        self._speak()

    @cached_property
    def launch(self) -> Launcher:
        return self._make_launcher(self)

    def in_background(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """`then` is called between frames. Bad input becomes a notice instead."""

        def finish(done: Background[T]) -> None:
            try:
                then(done.result())
            except BadInput as error:
                self.toasts.add(str(error))

        self.errands.start(work, finish)

    def chosen_kind(self, mode: str, default: str) -> str:
        try:
            return catalog.new_game(str(self.settings.kinds[mode])).kind
        except (KeyError, BadInput):
            return default

    def play_kind(self, kind: str) -> None:
        """Go on with the game of this kind that is in progress, or deal one."""
        if (saved := self.store.in_progress(kind)) and saved.turns:
            self.launch.resume(saved.id)
        else:
            self.launch.play(Session(catalog.new_game(kind)))

    def change(self, **values: Any) -> None:
        """Change settings, with effect at once."""
        self.settings = replace(self.settings, **values)
        self.store.save_settings(values)
        self.apply_volumes()
        theme.use(self.settings.theme)
        if "language" in values:
            self._speak()

    def apply_volumes(self) -> None:
        loudness = 0 if self.settings.muted or not self.focused else 0.1
        self.audio.set_volumes(self.settings.effects * loudness, self.settings.music * loudness)

    def _speak(self) -> None:
        wanted = self.settings.language or language.preferred(system_languages())
        if wanted == "zh" and not chinese_font_file():
            wanted = "en"
            self.toasts.add(NO_CHINESE_FONT)
        language.use(wanted)

    def toggle(self, name: str) -> None:
        self.change(**{name: not getattr(self.settings, name)})

    def window_commands(self) -> list[Command]:
        """Mute and fullscreen, which work on every screen."""
        speaker = "muted" if self.settings.muted else "sound"
        return [
            Command(_("Mute"), lambda: self.toggle("muted"), speaker, Action.MUTE),
            Command(
                _("Fullscreen"), self.window.toggle_fullscreen, "fullscreen", Action.FULLSCREEN
            ),
        ]

    def quit(self) -> None:
        self.running = False
