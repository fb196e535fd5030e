"""Each instrument plays a MIDI note that is held for so many seconds, and may ring on after."""

from collections.abc import Callable

import numpy as np

from assets.source.sounds.synth import Mode, Wave, decay, fade, hertz, hold, noise, ring, times

Instrument = Callable[[float, float], Wave]


def _string(lasting: float, dullness: float, plucked_at: float) -> list[Mode]:
    """A string lacks the harmonics that have a node where it is plucked."""
    return [
        (n, np.sin(np.pi * n * plucked_at) / n**dullness, lasting / n**0.8) for n in range(1, 13)
    ]


def guitar(note: float, seconds: float) -> Wave:
    return ring(note, seconds + 0.35, _string(0.7, 1.5, 0.19))


def harp(note: float, seconds: float) -> Wave:
    return ring(note, seconds + 1.2, _string(0.7, 1.8, 0.3))


def pizzicato(note: float, seconds: float) -> Wave:
    """Two players, not quite in tune with each other."""
    first, second = (
        ring(note + apart, min(seconds, 0.5) + 0.4, _string(0.19, 1.6, 0.23), scoop=0.2)
        for apart in (-0.04, 0.04)
    )
    return fade(first + 0.7 * second, 0.008, 0.1)


def koto(note: float, seconds: float) -> Wave:
    """Plucked near the bridge. A long note is pressed into a slow waver."""
    string = ring(note, seconds + 1, _string(0.75, 1.7, 0.13), scoop=0.3)
    t = times(seconds + 1)
    lag = 0.0003 * np.clip(t - 0.4, 0, 1) * np.sin(2 * np.pi * 4.5 * t)
    return fade(np.interp(t + lag, t, string), 0.002, 0.05)


def upright_bass(note: float, seconds: float) -> Wave:
    return fade(ring(note, seconds + 0.12, _string(0.8, 1.4, 0.2)), 0.012, 0.1)


def celesta(note: float, seconds: float) -> Wave:
    modes = (1, 1, 0.7), (1.002, 0.2, 0.9), (2, 0.16, 0.35), (4, 0.14, 0.16), (6.27, 0.05, 0.05)
    return ring(note, min(seconds, 1.2) + 1.1, modes)


def marimba(note: float, seconds: float) -> Wave:
    modes = (1, 1, 0.26), (4, 0.22, 0.05), (9.9, 0.05, 0.015)
    return ring(note, min(seconds, 0.5) + 0.5, modes)


def droplet(note: float, seconds: float) -> Wave:
    """A round synthesiser's pluck."""
    return ring(note, seconds + 0.5, [(n, n**-1.5, 0.3 / n) for n in range(1, 9)])


def flute(note: float, seconds: float) -> Wave:
    length = seconds + 0.06
    tone = hold(note, length, (1, 0.28, 0.13, 0.04, 0.02), vibrato=0.13)
    breath = noise(length, hertz(note), 4000)
    return fade(decay(tone + 0.025 * breath + 0.12 * decay(breath, 0.05), 3), 0.05, 0.12)


def bamboo_flute(note: float, seconds: float) -> Wave:
    length = seconds + 0.12
    tone = hold(note, length, (1, 0.1, 0.16, 0.02, 0.03), vibrato=0.2)
    breath = noise(length, hertz(note), 3000)
    return fade(decay(tone + 0.05 * breath + 0.25 * decay(breath, 0.09), 3), 0.11, 0.22)


def concertina(note: float, seconds: float) -> Wave:
    """Two reeds that beat slowly."""
    reed = 1, 0.42, 0.4, 0.15, 0.13, 0.05, 0.04, 0.015
    length = seconds + 0.03
    reeds = hold(note, length, reed) + 0.35 * hold(note + 0.08, length, reed)
    return fade(decay(reeds, 2.5), 0.04, 0.1)


def clarinet(note: float, seconds: float) -> Wave:
    tone = hold(note, seconds + 0.05, (1, 0.05, 0.38, 0.05, 0.13, 0.02, 0.03), vibrato=0.04)
    return fade(decay(tone, 3), 0.045, 0.12)


def horn(note: float, seconds: float) -> Wave:
    """Its overtones bloom just after the note starts."""
    length = seconds + 0.08
    body = hold(note, length, (1, 0.5, 0.15), vibrato=0.05)
    brass = hold(note, length, (0, 0.2, 0.3, 0.22, 0.12, 0.06, 0.03), vibrato=0.05)
    return fade(decay(body + fade(decay(brass, 1.2), 0.09, 0.2), 4), 0.035, 0.14)


def organ(note: float, seconds: float) -> Wave:
    stops = 1, 0.4, 0.12, 0.12, 0, 0.03, 0, 0.015
    length = seconds + 0.12
    return fade(hold(note, length, stops) + 0.2 * hold(note + 0.05, length, stops), 0.09, 0.22)


def pad(note: float, seconds: float) -> Wave:
    """A slow, warm section of strings."""
    harmonics = [1 / n / (1 + (n * hertz(note) / 1300) ** 2) for n in range(1, 11)]
    length = seconds + 0.45
    section = [
        level * hold(note + apart, length, harmonics, vibrato=apart)
        for apart, level in ((0, 1), (-0.07, 0.4), (0.09, 0.35))
    ]
    return fade(np.sum(section, axis=0), 0.5, 0.7)


def glow(note: float, seconds: float) -> Wave:
    """A soft synthesiser's lead, which starts like a bell and is then held."""
    length = seconds + 0.25
    held = decay(hold(note, length, (1, 0.3, 0.12, 0.05), vibrato=0.1), 2.2)
    return fade(
        held + ring(note, length, ((2, 0.3, 0.3), (3, 0.2, 0.2), (5, 0.06, 0.1))), 0.03, 0.4
    )


def deep_bass(note: float, seconds: float) -> Wave:
    """With enough overtones to be heard on a laptop."""
    return fade(decay(hold(note, seconds + 0.06, (1, 0.45, 0.2, 0.07)), 3), 0.05, 0.16)
