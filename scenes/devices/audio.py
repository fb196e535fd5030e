"""Effects and each world's tune. With no sound card, the game plays on in silence."""

import ctypes
import os
import random
import sys
import time

import pygame

from assets import ASSETS
from scenes.devices.quiet import quiet_stderr

SAMPLE_RATE = 22050
"""The rate of the sound files, so that the mixer need not resample."""
CHANNELS = 6
"""How many effects can sound at once."""
TAKES = 3
"""How many recordings each effect has. One is picked at random."""
SHORTEST_GAP_SECONDS = 0.04
"""The least time between two plays of an effect, so ten at once are not ten times as loud."""
FADE_IN_MS = 900
SILENCE_SECONDS = 60.0
"""The device is closed after this much silence, since an open one can keep the machine awake."""
RETRY_SECONDS = 10.0
"""The least time from a failure to open the device to the next attempt."""


class Audio:
    """Plays the effects and the music. It owns the mixer, and only the app calls it.

    After `start`, it opens the sound device whenever there is something to play.
    """

    def __init__(self) -> None:
        self.available = False
        """Whether the sound device is open."""
        self.tune = ""
        self._effects_volume = 0.0
        self._music_volume = 0.0
        self._sounds: dict[str, pygame.Sound] = {}
        self._last_played_at: dict[str, float] = {}
        self._may_open = False
        self._failed = False
        self._until_retry = 0.0
        self._silent_for = 0.0

    def start(self) -> None:
        """Open the sound device for the first time. Nothing is heard before this is called."""
        self._may_open = True
        self._open_if_allowed()

    def allow_retry(self) -> None:
        """Let the next sound try again to open a device that failed, unless it failed lately.

        A failed attempt takes about 0.1 s, so the caller picks a moment that hides it.
        """
        if self._failed and self._until_retry <= 0:
            self._may_open = True

    def close(self) -> None:
        """Close the sound device. The next sound opens it again."""
        self._sounds.clear()
        pygame.mixer.quit()
        self.available = False
        self.tune = ""

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass, and close the device if it has long been silent."""
        self._until_retry -= dt
        if self.available and not self._music_volume:
            self._silent_for += dt
            if self._silent_for > SILENCE_SECONDS:
                self.close()

    def set(self, tune: str, effects: float, music: float) -> None:
        """Choose the tune to loop, and the volumes of effects and music, from 0 to 1."""
        self._effects_volume = effects
        if music:
            self._silent_for = 0
            self._open_if_allowed()
        if not self.available or (tune, music) == (self.tune, self._music_volume):
            return
        pygame.mixer.music.set_volume(music)
        if tune != self.tune:
            pygame.mixer.music.load(ASSETS / "music" / f"{tune}.ogg")
            pygame.mixer.music.play(loops=-1, fade_ms=FADE_IN_MS)
        if music:
            pygame.mixer.music.unpause()
        else:
            pygame.mixer.music.pause()
        self.tune = tune
        self._music_volume = music

    def play(self, name: str) -> None:
        """Play an effect from assets/sounds, unless effects are off or it has only just played."""
        if not self._effects_volume:
            return
        self._silent_for = 0
        self._open_if_allowed()
        now = time.monotonic()
        if self.available and now > self._last_played_at.get(name, 0) + SHORTEST_GAP_SECONDS:
            take = f"{name}-{random.randint(1, TAKES)}"
            if take not in self._sounds:
                self._sounds[take] = pygame.Sound(ASSETS / "sounds" / f"{take}.wav")
            self._last_played_at[name] = now
            self._sounds[take].set_volume(self._effects_volume)
            self._sounds[take].play()

    def _open_if_allowed(self) -> None:
        """Open the device if it is closed. After a failure, none is tried until `allow_retry`."""
        if self.available or not self._may_open:
            return
        self.available = _start_mixer()
        self._failed = not self.available
        if self._failed:
            self._may_open = False
            self._until_retry = RETRY_SECONDS


def _start_mixer() -> bool:
    """Start pygame's mixer. Returns whether a sound device could be opened."""
    if sys.platform == "win32" and not (
        ctypes.windll.winmm.waveOutGetNumDevs() or os.environ.get("SDL_AUDIODRIVER")
    ):
        return False  # SDL would go on trying for eight seconds, and freeze the window
    try:
        with quiet_stderr():
            pygame.mixer.init(SAMPLE_RATE, channels=1, buffer=512, allowedchanges=0)
        pygame.mixer.set_num_channels(CHANNELS)
    except pygame.error:
        return False
    return True
