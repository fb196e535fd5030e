"""The plaque on the title that shows how far Journey has got."""

from game.player.progress import Progress
from scenes.devices.events import Point
from scenes.ui import plaques, sprites, text, widgets
from scenes.ui.layout import box_at, columns, cut_left
from scenes.ui.look import WORLDS
from scenes.ui.page import Page

SIZE = (216, 32)
TOTAL_WIDTH = 44
BEACON = "emblems/beacon"
BEACON_SIDE = 28


def place_progress(page: Page, top: Point, progress: Progress) -> None:
    """Hang a plaque from a point, with the player's stars and each beacon, lit or dark."""
    box = box_at(top, *SIZE).move(0, SIZE[1] / 2 - 2)
    plaques.place_plaque(page, box)
    box.inflate_ip(-12, 0)
    widgets.star(page, cut_left(box, box.height * 0.8, 0).move(0, -2).center, box.height, True)
    total = cut_left(box, TOTAL_WIDTH, 0).move(0, -1)
    page.text(str(progress.total), total.center, text.LARGE, width=total.width)
    for world, cell in enumerate(columns(box, len(WORLDS), 0)):
        at = cell.centerx, cell.centery - 2
        if progress.is_lit(world):
            page.sprite(BEACON, at, BEACON_SIDE)
        else:
            page.image(sprites.dulled(BEACON, (page.px(BEACON_SIDE),) * 2), at, opacity=0.6)
