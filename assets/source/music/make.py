"""Writes each tune as NAME.ogg."""

import subprocess

from assets import ASSETS
from assets.source.music.tunes import TUNES
from assets.source.sounds.synth import RATE, pcm

# Without a serial number oggenc picks one at random, and the same tune makes a different file.
OGGENC = f"oggenc --quiet --quality 5 --serial 1 --raw --raw-chan 1 --raw-rate {RATE}".split()
FOLDER = ASSETS / "music"
PARTS = tuple(TUNES)


def make(name: str) -> None:
    command = [*OGGENC, "--output", str(FOLDER / f"{name}.ogg"), "-"]
    subprocess.run(command, input=pcm(TUNES[name].render()), check=True)
