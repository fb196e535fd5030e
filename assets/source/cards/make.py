"""Renders the cards' still lifes."""

from assets import ASSETS
from assets.source.cards import belongings, hedges, match, roads, scenery, slide, tricks
from assets.source.emblems.staging import FACING, Toy, View, save_toy

FOLDER = ASSETS / "cards"
SIDE = 448
FROM_ABOVE = View(-20, 20)
CARDS = {
    "slide": Toy(slide.tray, View(14, -19, 8)),
    "swap": Toy(slide.swap, View(-8, 8)),
    "speed": Toy(slide.speed, View(-14, 8)),
    "learn": Toy(slide.learn, View(-18, 14)),
    "album": Toy(slide.album),
    "moves": Toy(match.moves, FACING),
    "blitz": Toy(match.blitz, View(-12, 6)),
    "zen": Toy(match.zen, View(0, 24)),
    "maze": Toy(hedges.maze, View(-14, 50, 4)),
    "giant": Toy(hedges.giant, View(-12, 54, 4)),
    "shapes": Toy(hedges.shapes, View(0, 62, 6)),
    "roads": Toy(roads.tiles, View(-14, 48, 4)),
    "hunt": Toy(belongings.chest, FROM_ABOVE),
    "night": Toy(belongings.night, View(-10, 10)),
    "print": Toy(belongings.printer, View(-16, 18)),
    "tricks": Toy(tricks.magic_hat, View(0, 22, -8)),
    "doors": Toy(tricks.doors, View(-16, 10)),
    "bridges": Toy(tricks.bridge, View(-26, 28)),
    "wind": Toy(tricks.pinwheel, View(-8, 6)),
    "ice": Toy(tricks.ice, View(-22, 22)),
    "portals": Toy(tricks.portals, FACING),
    "journey": Toy(scenery.island, View(0, 32)),
}
PARTS = tuple(CARDS)


def make(name: str) -> None:
    save_toy(CARDS[name], SIDE, FOLDER / f"{name}.webp")
