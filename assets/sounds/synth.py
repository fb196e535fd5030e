"""A few soft instruments. Every sound starts and ends at zero, so none clicks."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 22050
BELL = (1, 0.3, 0.12, 0.04)
WOOD = (1, 0, 0, 0.18)
FLUTE = (1, 0.12)


def hertz(note: float) -> float:
    """Of a MIDI note."""
    return float(440 * 2 ** ((note - 69) / 12))


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _envelope(seconds: float, attack: float, decay: float) -> Wave:
    t = _times(seconds)
    rise, fall = np.minimum(1, t / attack), np.minimum(1, (t[-1] - t) / (seconds / 4))
    return np.asarray(np.sin(rise * np.pi / 2) ** 2 * fall * np.exp(-decay * t / seconds))


def tone(note: float, seconds: float, partials: Iterable[float] = BELL, glide: float = 0) -> Wave:
    """A struck note that slides by `glide` semitones. Its overtones die first."""
    t = _times(seconds)
    phase = 2 * np.pi * np.cumsum(hertz(note) * 2 ** (glide * t / seconds / 12)) / RATE
    waves = [
        level * np.sin(number * phase) * _envelope(seconds, 0.006, 2 + 2 * number)
        for number, level in enumerate(partials, 1)
    ]
    return np.asarray(np.sum(waves, axis=0))


def swell(note: float, seconds: float) -> Wave:
    """A slow pad of two voices, slightly apart."""
    phase = 2 * np.pi * hertz(note) * _times(seconds)
    voices = np.sin(phase) + 0.6 * np.sin(phase * 1.004) + 0.15 * np.sin(2 * phase)
    return voices * _envelope(seconds, seconds / 3, 0.6)


def breath(seconds: float, dullness: int, attack: float = 0.01) -> Wave:
    """Noise, smoothed over `dullness` samples."""
    noise = np.random.default_rng(1).uniform(-1, 1, len(_times(seconds)))
    smooth = np.convolve(noise, np.hanning(dullness), "same")
    return np.asarray(smooth / np.abs(smooth).max() * _envelope(seconds, attack, 4))


def mix(parts: Iterable[tuple[float, Wave]], loop_seconds: float | None = None) -> Wave:
    """Each part at its start time. In a loop, what rings past the end sounds at the start."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    length = round(loop_seconds * RATE) if loop_seconds else max(s + len(w) for s, w in placed)
    total = np.zeros(length)
    for start, wave in placed:
        total[(start + np.arange(len(wave))) % length] += wave
    return total


def arpeggio(notes: Iterable[float], gap: float, seconds: float) -> Wave:
    return mix((index * gap, tone(note, seconds)) for index, note in enumerate(notes))
