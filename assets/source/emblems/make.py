"""Renders the emblems."""

from assets import ASSETS
from assets.source.emblems import cups, devices, stationery, tokens
from assets.source.emblems.staging import FACING, Toy, View, save_toy

FOLDER = ASSETS / "emblems"
SIDE = 256
LARGE_SIDE = 384
ON_SHELF = View(-8, 10)
BOOKISH = View(-24, 14, 7)
LARGE_EMBLEMS = {
    "star": Toy(tokens.star, FACING),
    "star-empty": Toy(tokens.star_socket, FACING),
    "cup-slide": Toy(cups.slide_cup, ON_SHELF, stands=True),
    "cup-match": Toy(cups.match_cup, ON_SHELF, stands=True),
    "cup-maze": Toy(cups.maze_cup, ON_SHELF, stands=True),
    "cup-daily": Toy(cups.daily_cup, ON_SHELF, stands=True),
    "cup-journey": Toy(cups.journey_cup, ON_SHELF, stands=True),
}
EMBLEMS = {
    "trophy": Toy(cups.trophy, ON_SHELF),
    "book": Toy(stationery.book, BOOKISH),
    "album": Toy(stationery.album, BOOKISH),
    "calendar": Toy(stationery.calendar),
    "map": Toy(stationery.folded_map, View(-4, -14, 7)),
    "camera": Toy(devices.camera),
    "clock": Toy(devices.stopwatch),
    "gear": Toy(devices.gear),
    "lock": Toy(devices.padlock, View(-15, 9)),
    "jewel": Toy(tokens.jewel, View(0, 12)),
    "tile-nail": Toy(tokens.nail, FACING),
    "tile-picture": Toy(tokens.picture_tile),
    "tile-star": Toy(tokens.star_tile),
}
PARTS = (*LARGE_EMBLEMS, *EMBLEMS)


def make(name: str) -> None:
    path = FOLDER / f"{name}.webp"
    if name in LARGE_EMBLEMS:
        save_toy(LARGE_EMBLEMS[name], LARGE_SIDE, path)
    else:
        save_toy(EMBLEMS[name], SIDE, path)
