"""Renders the emblems."""

from assets import ASSETS
from assets.source.emblems import (
    arrows,
    controls,
    cups,
    devices,
    lights,
    optics,
    playthings,
    post,
    stationery,
    tokens,
)
from assets.source.emblems.staging import FACING, Toy, View, save_toy

FOLDER = ASSETS / "emblems"
SIDE = 256
LARGE_SIDE = 384
ON_SHELF = View(-8, 10)
BOOKISH = View(-24, 14, 7)
UPRIGHT = View(-10, 8)
LARGE_EMBLEMS = {
    "star": Toy(tokens.star, FACING),
    "star-empty": Toy(tokens.star_socket, FACING, keyline_tint="#c8a47c", shadow_opacity=0),
    "cup-slide": Toy(cups.slide_cup, ON_SHELF, stands=True),
    "cup-match": Toy(cups.match_cup, ON_SHELF, stands=True),
    "cup-maze": Toy(cups.maze_cup, ON_SHELF, stands=True),
    "cup-roads": Toy(cups.roads_cup, ON_SHELF, stands=True),
    "cup-relay": Toy(cups.relay_cup, ON_SHELF, stands=True),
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
    "dice": Toy(playthings.die, View(-22, 24, -8)),
    "players": Toy(playthings.pawns, ON_SHELF),
    "letters": Toy(playthings.letters, UPRIGHT),
    "home": Toy(playthings.cottage, View(-15, 9)),
    "globe": Toy(playthings.globe, UPRIGHT),
    "flag": Toy(playthings.flag, View(-10, 12, 5)),
    "feather": Toy(playthings.feather, View(0, 8, -40)),
    "restart": Toy(arrows.circular_arrow, UPRIGHT),
    "redo": Toy(arrows.curved_arrow, UPRIGHT),
    "harder": Toy(arrows.stairs, View(-15, 9)),
    "see-all": Toy(arrows.outward_arrows, UPRIGHT),
    "eye": Toy(optics.eye, UPRIGHT),
    "film": Toy(optics.clapperboard),
    "chart": Toy(optics.chart, UPRIGHT),
    "zoom-in": Toy(optics.zoom_in, UPRIGHT),
    "zoom-out": Toy(optics.zoom_out, UPRIGHT),
    "contrast": Toy(optics.contrast_disc, UPRIGHT),
    "screen": Toy(optics.monitor),
    "bulb": Toy(optics.bulb, UPRIGHT),
    "share": Toy(post.paper_plane, UPRIGHT),
    "ticket": Toy(post.ticket, View(-10, 12, 24)),
    "copy": Toy(post.cards, UPRIGHT),
    "save": Toy(post.envelope),
    "folder": Toy(post.folder),
    "quit": Toy(controls.power_button, UPRIGHT),
    "music": Toy(controls.notes, UPRIGHT),
    "speaker": Toy(controls.speaker, UPRIGHT),
    "keys": Toy(controls.keycaps, View(-10, -12, 4)),
    "oil": Toy(lights.oil_lantern, View(0, 9)),
    "oil-drop": Toy(lights.oil_drop, FACING),
    "beacon": Toy(lights.beacon, ON_SHELF),
    "lens": Toy(lights.lens, View(-18, 8)),
    "gift": Toy(playthings.gift, View(-26, 16, 4)),
}
PARTS = (*LARGE_EMBLEMS, *EMBLEMS)


def make(name: str) -> None:
    path = FOLDER / f"{name}.webp"
    if name in LARGE_EMBLEMS:
        save_toy(LARGE_EMBLEMS[name], LARGE_SIDE, path)
    else:
        save_toy(EMBLEMS[name], SIDE, path)
