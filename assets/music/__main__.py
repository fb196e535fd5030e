"""Writes each world's tune as WORLD.ogg."""

import subprocess
from pathlib import Path

from assets.music.tunes import TUNES
from assets.sounds.synth import RATE, pcm

# Without a serial number oggenc picks one at random, and the same tune makes a different file.
OGGENC = f"oggenc --quiet --quality 5 --serial 1 --raw --raw-chan 1 --raw-rate {RATE}".split()


def main() -> None:
    for world, tune in TUNES.items():
        path = Path(__file__).with_name(f"{world}.ogg")
        subprocess.run([*OGGENC, "--output", path, "-"], input=pcm(tune.render()), check=True)


if __name__ == "__main__":
    main()
