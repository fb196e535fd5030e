"""Still lifes of what a player brings or finds: a chest, a lamp, a printer and some controls."""

from assets.source.blender.materials import GOLD, WHITE
from assets.source.blender.solids import Solid, ball, box, group, place
from assets.source.cards.hedges import SMALL_PLAN, walls_of
from assets.source.emblems import paints
from assets.source.emblems.devices import keyhole, lantern
from assets.source.emblems.forms import arc, oblong, pad, rim, stroke
from assets.source.emblems.tokens import jewel, star


def chest() -> Solid:
    """An open chest of jewels."""
    gold = paints.POLISHED_GOLD

    def lip() -> Solid:
        return place(rim(oblong(0.58, 0.36, 0.1), 0.06, gold), turn=(90, 0, 0))

    lid = group(place(ball((0.58, 0.2, 0.36), paints.DARK_WOOD, 4), (0, 0.17, 0)), lip())
    return group(
        place(box((0.57, 0.27, 0.35), paints.DARK_WOOD, 0.08), (0, -0.27, 0)),
        *(place(box((0.065, 0.28, 0.375), gold), (x, -0.28, 0)) for x in (-0.38, 0.38)),
        lip(),
        ball((0.55, 0.1, 0.33), GOLD, 3),
        place(lid, (0, 0.38, -0.46), (-104, 0, 0)),
        place(pad((0.14, 0.16, 0.05), gold, 0.08), (0, -0.14, 0.39)),
        place(keyhole(), (0, -0.14, 0.435), scale=0.55),
        place(jewel(), (0, 0.36, 0.08), (-6, 0, 0), 0.7),
        place(jewel(), (-0.38, 0.14, 0.14), (0, 0, 24), 0.4),
        place(jewel(), (0.38, 0.14, 0.14), (0, 0, -24), 0.4),
    )


def night() -> Solid:
    """A lantern before the moon."""
    moon = stroke(arc(0.5, 70, 320), (0.03, 0.14, 0.2, 0.22, 0.2, 0.14, 0.03), paints.YELLOW)
    return group(
        place(moon, (-0.14, 0.56, -0.3), scale=0.85),
        place(lantern(paints.PURPLE), (0.3, -0.2, 0.25), (0, 0, -8), 1.05),
        place(star(), (0.5, 0.98, 0), (0, 0, -12), 0.28),
    )


def printer() -> Solid:
    paper = paints.matt(WHITE)
    ink = paints.matt(paints.NAVY)
    maze = group(*(stroke(wall, 0.33, ink) for wall in walls_of(SMALL_PLAN)))
    sheet = group(box((0.36, 0.36, 0.018), paper), place(maze, (0, -0.02, 0.02), scale=0.083))
    return group(
        ball((0.6, 0.29, 0.34), paints.PURPLE, 6),
        place(box((0.33, 0.24, 0.018), paper), (0, 0.42, -0.14), (-10, 0, 0)),
        place(box((0.42, 0.055, 0.04), ink), (0, -0.02, 0.32)),
        place(sheet, (0, -0.3, 0.56), (-38, 0, 0)),
        place(ball(0.055, paints.GREEN), (0.42, 0.16, 0.32)),
        place(ball(0.055, paints.YELLOW), (0.27, 0.16, 0.33)),
    )
