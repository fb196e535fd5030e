"""Light percussion. For noise, the note is the middle of its band."""

from assets.source.sounds.synth import Wave, decay, fade, hertz, noise, ring


def frame_drum(note: float, seconds: float) -> Wave:
    modes = (1, 1, 0.11), (1.59, 0.4, 0.06), (2.14, 0.25, 0.04), (3.6, 0.1, 0.02)
    return ring(note, seconds + 0.2, modes, scoop=5)


def woodblock(note: float, seconds: float) -> Wave:
    return ring(note, seconds, ((1, 1, 0.03), (2.6, 0.3, 0.012)), scoop=1)


def water_drop(note: float, seconds: float) -> Wave:
    return ring(note, seconds, [(1, 1, 0.05)], scoop=-10)


def finger_cymbal(note: float, seconds: float) -> Wave:
    return ring(note, seconds + 1.5, ((1, 1, 0.5), (1.003, 0.5, 0.6), (2.4, 0.25, 0.2)))


def shaker(note: float, seconds: float) -> Wave:
    return fade(decay(noise(seconds, hertz(note) * 0.7, hertz(note) * 1.4), 0.035), 0.02, 0.05)


def surf(note: float, seconds: float) -> Wave:
    """A wave that gathers and draws back."""
    return fade(noise(seconds, hertz(note) / 3, hertz(note) * 2), 0.4 * seconds, 0.6 * seconds)
