"""Repaint the posters: `python -m assets.cards [NAME...]`."""

import argparse
from pathlib import Path

from . import ideas, match, maze, slide

POSTERS = {
    "journey": match.journey,
    "moves": match.moves,
    "blitz": match.blitz,
    "zen": match.zen,
    "custom": match.custom,
    "slide": slide.slide,
    "swap": slide.swap,
    "speed": slide.speed,
    "learn": slide.learn,
    "album": slide.album,
    "photo": slide.photo,
    "maze": maze.maze,
    "hunt": maze.hunt,
    "night": maze.night,
    "giant": maze.giant,
    "print": maze.printed,
}
IDEAS = {
    "doors": ideas.doors,
    "bridges": ideas.bridges,
    "wind": ideas.wind,
    "ice": ideas.ice,
    "portals": ideas.portals,
    "shapes": ideas.shapes,
    "tricks": ideas.tricks,
}
"""Saved a little smaller: their busy tiles cost the most, and hide the loss."""
POSTERS |= IDEAS


def main() -> None:
    parser = argparse.ArgumentParser(description="Repaint the posters.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="a poster (default: all)")
    names = parser.parse_args().names or list(POSTERS)
    if unknown := [name for name in names if name not in POSTERS]:
        parser.error(f"no poster named {unknown[0]!r}; choose from {', '.join(POSTERS)}")
    for name in names:
        path = Path(__file__).with_name(f"{name}.webp")
        POSTERS[name]().picture().save(path, quality=82 if name in IDEAS else 90)
        print(path)


if __name__ == "__main__":
    main()
