"""What every sound is built from: oscillators, noise, envelopes, filters, a mixer and a room."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Cue = tuple[float, Wave]
"""A sound, and the second at which it starts."""
Cues = Iterator[Cue]
Mode = tuple[float, float, float]
"""One way that a body rings: its multiple of the pitch, its level, and its decay time."""

RATE = 22050
HIGHEST_HERTZ = 0.46 * RATE
"""Partials above this are left out, since they would fold back out of tune."""
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch(name: str) -> int:
    """The MIDI number of a white key: C4 is 60."""
    return SEMITONES[name[0]] + 12 * (int(name[1:]) + 1)


def hertz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def fade(wave: Wave, attack: float, release: float) -> Wave:
    """Rises from silence and returns to it, so that it cannot click."""
    t = np.arange(len(wave)) / RATE
    rise, fall = np.minimum(1, t / attack), np.minimum(1, t[::-1] / release)
    return np.asarray(wave * (np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2)) ** 2)


def decay(wave: Wave, seconds: float) -> Wave:
    """Falls to 1/e every so many seconds."""
    return np.asarray(wave * np.exp(-np.arange(len(wave)) / (seconds * RATE)))


def phase(note: float, bend: Wave) -> Wave:
    """Of a note that is bent by so many semitones at each sample."""
    return np.asarray(2 * np.pi * np.cumsum(hertz(note) * 2 ** (bend / 12)) / RATE)


def ring(note: float, seconds: float, modes: Iterable[Mode], scoop: float = 0) -> Wave:
    """A struck or plucked body, which starts `scoop` semitones away and settles at once."""
    angle = phase(note, scoop * np.exp(-times(seconds) / 0.025))
    total = np.zeros(len(angle))
    for ratio, level, lasting in modes:
        if ratio * hertz(note) < HIGHEST_HERTZ:
            total += level * decay(np.sin(ratio * angle), lasting)
    return fade(total, 0.003, seconds / 3)


def hold(note: float, seconds: float, harmonics: Iterable[float], vibrato: float = 0) -> Wave:
    """A blown or bowed note, not yet faded. Its vibrato grows as it is held."""
    t = times(seconds)
    angle = phase(note, vibrato * np.minimum(1, t / 0.7) * np.sin(2 * np.pi * 5 * t))
    total = np.zeros(len(angle))
    for number, level in enumerate(harmonics, 1):
        if level and number * hertz(note) < HIGHEST_HERTZ:
            total += level * np.sin(number * angle)
    return total


def glide(first: float, last: float, seconds: float) -> Wave:
    """A sine that slides from one note to another, not yet faded."""
    return np.sin(phase(first, (last - first) * times(seconds) / seconds))


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keeps what lies between two frequencies, with gentle slopes. Treats the wave as a loop."""
    frequencies = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-6)
    gain = ((1 + (low / frequencies) ** 6) * (1 + (frequencies / high) ** 6)) ** -0.5
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """Between two frequencies, and about as strong as a sine's peaks."""
    hiss = band(np.random.default_rng(seed).normal(size=round(seconds * RATE)), low, high)
    return np.asarray(0.4 * hiss / hiss.std())


def whoosh(first: float, last: float, seconds: float, seed: int) -> Wave:
    """Noise that slides from around one note to around another, not yet faded."""
    return glide(first, last, seconds) * noise(seconds, 30, hertz(min(first, last)) / 2, seed)


def mix(cues: Iterable[Cue], seconds: float, loop: bool = False) -> Wave:
    """What rings past the end is cut off, or in a loop sounds at the start."""
    total = np.zeros(round(seconds * RATE))
    for start, wave in cues:
        places = round(start * RATE) + np.arange(len(wave))
        heard = loop | ((places >= 0) & (places < len(total)))
        total[places[heard] % len(total)] += wave[heard]
    return total


def reverb(wave: Wave, seconds: float, wet: float, loop: bool = False) -> Wave:
    """In a room that takes `seconds` to fall by 60 dB, and in which the treble dies first."""
    body = decay(noise(seconds, 220, 2200, seed=1), seconds / 6.9)
    air = decay(noise(seconds, 2200, 7000, seed=2), seconds / 12)
    room = fade(body + air, 0.03, seconds / 4)
    room /= np.abs(np.fft.rfft(room)).max() / 3
    length = len(wave) if loop else len(wave) + len(room)
    echo = np.fft.irfft(np.fft.rfft(wave, length) * np.fft.rfft(room, length), length)
    return np.asarray(wave + wet * echo[: len(wave)])


def pcm(wave: Wave) -> bytes:
    """As 16-bit little-endian samples."""
    return (wave * 32767).round().astype("<i2").tobytes()
