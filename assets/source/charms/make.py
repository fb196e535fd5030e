"""Renders the charms."""

from assets import ASSETS
from assets.source.charms import (
    garden,
    household,
    kitchen,
    luck,
    outdoors,
    sky,
    toys,
    voyage,
    workshop,
)
from assets.source.emblems.make import LARGE_SIDE, SIDE, UPRIGHT
from assets.source.emblems.staging import FACING, Toy, View, save_toy

FOLDER = ASSETS / "charms"
CHARMS = {
    "anvil": Toy(workshop.anvil, View(-14, 14)),
    "feather": Toy(garden.peacock_feather, View(0, 6, -38)),
    "toadstool": Toy(garden.toadstool, View(0, 4, -7)),
    "pail": Toy(outdoors.pail, View(0, 18, 7)),
    "firework": Toy(sky.firework, View(0, 6, -38)),
    "yarn": Toy(household.yarn, FACING),
    "soap": Toy(household.soap, FACING),
    "compass": Toy(voyage.compass, View(-10, 8, -14)),
    "rainbow": Toy(sky.rainbow, View(0, 6)),
    "boot": Toy(outdoors.boot, View(-12, 14, 6)),
    "bell": Toy(household.bell, View(0, -12, 14)),
    "domino": Toy(toys.domino, View(-16, 10, -32)),
    "drum": Toy(toys.toy_drum, View(0, 26)),
    "pinwheel": Toy(toys.pinwheel, View(-6, 6, -14)),
    "clover": Toy(luck.clover, View(0, 6, -12)),
    "honey": Toy(kitchen.honey_pot, View(0, 16)),
    "teapot": Toy(kitchen.teapot, View(0, 12, 5)),
    "palette": Toy(household.palette, View(-8, -10, 10)),
    "skate": Toy(outdoors.roller_skate, View(-14, 9, 9)),
    "shears": Toy(garden.shears, View(-6, 6, -32)),
    "loaf": Toy(kitchen.loaf, View(-42, 18)),
    "horseshoe": Toy(luck.horseshoe, View(-12, 8, -10)),
    "hourglass": Toy(voyage.hourglass, View(0, 10, -12)),
    "coin": Toy(luck.coin, View(-26, 8, 10)),
    "comet": Toy(sky.comet, View(0, 0, -45)),
    "umbrella": Toy(outdoors.umbrella, View(0, 4, -18)),
}
TOOLS = {
    "hammer": Toy(workshop.hammer, View(12, 8, 36)),
    "magnet": Toy(workshop.magnet, View(-12, 10, 40)),
    "spring": Toy(workshop.spring, View(0, 14, -20)),
    "spade": Toy(garden.spade, View(-10, 6, -42)),
    "kite": Toy(toys.kite, View(0, 0, -30)),
    "dice": Toy(luck.dice, FACING),
    "flask": Toy(voyage.flask, View(0, 8, -12)),
}
BADGES = {"storm": Toy(sky.storm, FACING)}
POSTERS = {"flight": Toy(voyage.night_flight, UPRIGHT)}
TOYS = CHARMS | TOOLS | BADGES | POSTERS
PARTS = tuple(TOYS)


def make(name: str) -> None:
    side = LARGE_SIDE if name in POSTERS else SIDE
    save_toy(TOYS[name], side, FOLDER / f"{name}.webp")
