"""The main loop's routine jobs: sound, language, the window's place, memory and stalls."""

from collections.abc import Iterable, Iterator

from game.core import language, table_cache
from game.core.language import _
from game.player import players
from scenes.devices import memory
from scenes.devices.audio import Audio
from scenes.devices.events import Event
from scenes.devices.pacing import StallWatch
from scenes.devices.window import Window, system_languages
from scenes.shell.player import Player
from scenes.shell.presenter import Presenter
from scenes.shell.screen import Nav
from scenes.ui import text

VOLUME_STEP = 0.1
"""The share of full volume that each step of a volume setting adds."""


class SoundSync:
    """Keeps the audio device in line with the settings, the world and the screens' sounds."""

    def __init__(self, audio: Audio, nav: Nav, player: Player, presenter: Presenter) -> None:
        self._audio = audio
        self._nav = nav
        self._player = player
        self._presenter = presenter
        self._last_screen: object = None

    def sync(self) -> None:
        """Set the tune and the volumes, and play the sounds that were asked for.

        The game is silent while it is muted, or while its window is not focused. A device that has
        failed is tried again at each change of screen, where the pause is not seen.
        """
        if self._nav.top is not self._last_screen:
            self._last_screen = self._nav.top
            self._audio.allow_retry()
        settings = self._player.settings
        step = VOLUME_STEP if self._nav.focused and not settings.muted else 0
        tune = self._nav.top.tune or self._presenter.look.world.backdrop
        self._audio.set(tune, settings.effects * step, settings.music * step)
        for sound in self._nav.take_sounds():
            self._audio.play(sound)


class LanguageSync:
    """Keeps the window's language in line with the player's setting."""

    def __init__(self, nav: Nav, player: Player) -> None:
        self._nav = nav
        self._player = player
        self._setting_in_use: str | None = None

    def sync(self) -> None:
        """Switch language if the setting has changed. With no font for it, English is used."""
        setting = self._player.settings.language
        if setting == self._setting_in_use:
            return
        self._setting_in_use = setting
        wanted = setting or system_language()
        language.use(wanted)
        text.choose_fonts_afresh()
        if not text.can_draw(language.native_name(wanted)):
            # Each catalogue has this message in English, with the name of a font that would do.
            self._nav.notices.add(_("This language needs a font that is not installed."))
            language.use("en")
        # A player who has no name is "Player 1" in the new language.
        for profile in players.everyone():
            if profile.id == self._player.profile.id:
                self._player.become(profile)


def system_language() -> str:
    """The code of the language that the system prefers, among those that the game has."""
    return language.preferred_language(system_languages())


class WindowSync:
    """Keeps the window's size and place in the player's settings."""

    def __init__(self, window: Window, player: Player) -> None:
        self._window = window
        self._player = player
        self._saved_for = player.profile.id
        self._saved = window.as_settings()

    def sync(self) -> None:
        """Store the window's size and place, if they have changed or the player has."""
        profile_id = self._player.profile.id
        placement = self._window.as_settings()
        if profile_id != self._saved_for or placement != self._saved:
            self._saved_for = profile_id
            self._saved = placement
            self._player.change(**placement)


class MemoryReleaser:
    """Gives memory back to the system, at moments when the pause will not be seen."""

    def __init__(self, nav: Nav, presenter: Presenter) -> None:
        self._nav = nav
        self._presenter = presenter
        self._last_screen: object = None
        self._was_resting = False

    def release_if_due(self) -> None:
        """Release memory once after a screen has opened, and again when it comes to rest.

        It waits while art is being made or input is being timed. A resting window also drops the
        solvers' tables.
        """
        screen = self._nav.top
        if self._presenter.canvas.textures.busy or screen.times_input:
            return
        is_resting = self._presenter.is_resting
        has_come_to_rest = is_resting and not self._was_resting
        is_new_screen = screen is not self._last_screen
        self._last_screen = screen  # first, so that the closed screen is no longer held here
        self._was_resting = is_resting
        if is_new_screen or has_come_to_rest:
            if is_resting:
                table_cache.drop_all()
            memory.release()


def with_stalls(events: Iterable[Event], stalls: StallWatch) -> Iterator[Event]:
    """Those events, with a `Stalled` event wherever the loop was held up before or after one.

    It checks after each is polled, since Windows holds the loop inside the poll for input.
    """
    for event in events:
        yield from stalls.check()
        yield event
        stalls.reset()  # a game that was slow to open should not begin paused
    yield from stalls.check()
