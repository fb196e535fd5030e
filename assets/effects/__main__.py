"""Repaint the effects: `python -m assets.effects`."""

from pathlib import Path

from assets.illustrations.sprite import save_sprite

from .bursts import blast, confetti
from .light import beam, comet, flare, rays, ring, spark


def main() -> None:
    for paint in (ring, rays, flare, beam, comet, spark, blast, confetti):
        path = Path(__file__).with_name(f"{paint.__name__}.webp")
        save_sprite(paint(), path)
        print(path)


if __name__ == "__main__":
    main()
