"""Paints the posters."""

from assets import ASSETS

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
FOLDER = ASSETS / "cards"
PARTS = tuple(POSTERS)


def make(name: str) -> None:
    POSTERS[name]().picture().save(FOLDER / f"{name}.webp", quality=82 if name in IDEAS else 90)
