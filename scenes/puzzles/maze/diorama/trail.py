"""Paints what the walk leaves in the corridors: footprints, and on ice the scrape of each glide."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from pygame import Rect, Surface

from game.core.grid import DIRECTIONS, Cell, toward
from game.maze.footprints import WALKED, WALKED_BACK
from scenes.puzzles.maze.camera import FLOOR_LIFT, ROOM_DEPTH, Scale
from scenes.puzzles.maze.exploration import SHORTER_ROUTE, Exploration
from scenes.render.art import Art, art
from scenes.ui import svg

MARK_COLOURS = {WALKED: "#dc6820", WALKED_BACK: "#94849c", SHORTER_ROUTE: "#ff3cb4"}
MARK_SIZES = {WALKED: 1.25, WALKED_BACK: 1, SHORTER_ROUTE: 1.25}
ICE_COLOURS = MARK_COLOURS | {WALKED: "#ffffff", WALKED_BACK: "#78b0e8"}
GROOVE = "#3c88dc"
RIM = "#fff0c8"
DEGREES = {"R": 0, "D": 90, "L": 180, "U": 270}
SPLAY_DEGREES = 5
SIDE_CELLS = 3
"""The side of the picture of one doorway's prints."""

# These lengths are in hundredths of a room.
BOOT = "M-1-3.4Q9-6 9 0Q9 6-1 3.4zM-4-3.1Q-9-3.6-9 0Q-9 3.6-4 3.1z"
"""A sole and a heel, which point to the right."""
STEPS = ((-25, -1), (25, 1))
"""How far along each print is from the middle of a doorway, and to which side."""
STRADDLE = 3
SCRAPE = "M-42 0Q10-2 36-7a7 7 0 0 1 0 14Q10 2-42 0z"
SMALL_ROOM = 64
"""In rooms of fewer pixels than this, prints are drawn larger than their share."""
MOST_ENLARGED = 1.25


def prints_svg(mark: int, heading: str, scale: Scale, lift: Callable[[float], float]) -> str:
    """The prints through a doorway. `lift` gives how high the floor is, that far right or down."""
    size = MARK_SIZES[mark] * min(MOST_ENLARGED, max(1, SMALL_ROOM / scale.room))
    dx, dy = DIRECTIONS[heading]
    body = ""
    for along, side in STEPS:
        x = dx * along - dy * side * STRADDLE * size
        y = (dy * along + dx * side * STRADDLE * size) * ROOM_DEPTH - lift((dx + dy) * along)
        turn = DEGREES[heading] + SPLAY_DEGREES * side
        placed = f'transform="translate({x} {y}) rotate({turn}) scale({size})"'
        body += f'<path d="{BOOT}" fill="{RIM}" {svg.outline(RIM, 1.8)} opacity="0.7" {placed}/>'
        body += f'<path d="{BOOT}" fill="{MARK_COLOURS[mark]}" {placed}/>'
    return body


def doorway_picture(body: str, scale: Scale) -> Surface:
    """Render SVG that is in hundredths of a room from the middle of a doorway."""
    return svg.render(body, scale.pixel_of((SIDE_CELLS, SIDE_CELLS)), "-75 -60 150 120")


@art
def prints(mark: int, heading: str, scale: Scale) -> Surface:
    """The prints through one doorway, from room to room, on a flat floor."""
    return doorway_picture(prints_svg(mark, heading, scale, lift=lambda _along: 0), scale)


@art
def _scrape(mark: int, heading: str, scale: Scale) -> Surface:
    """The scrape that a glide leaves through one doorway. It swells the way that he went."""
    length = 1 if heading in "LR" else ROOM_DEPTH
    turned = f'transform="rotate({DEGREES[heading]}) scale({length} 1)"'
    edge = svg.outline(GROOVE, 3)
    body = f'<path d="{SCRAPE}" fill="{GROOVE}" {edge} {turned}/>'
    return doorway_picture(
        body + f'<path d="{SCRAPE}" fill="{ICE_COLOURS[mark]}" {turned}/>', scale
    )


_surface_of = lru_cache(maxsize=2 * len(DIRECTIONS) * len(MARK_COLOURS))(Art.surface)


def paint_trail(picture: Surface, area: Rect, exploration: Exploration, scale: Scale) -> None:
    """Paint the prints on a picture of that area of the scene."""
    ice = exploration.layout.ice
    cells = scale.cells_in(area, 1)
    for x, y in _doorways_in(cells):
        if mark := exploration.mark_at((x, y)):
            left, top = scale.pixel_of((x - SIDE_CELLS / 2, y - SIDE_CELLS / 2 - FLOOR_LIFT))
            heading = exploration.heading_at((x, y))
            is_icy = toward((x, y), heading) in ice or toward((x, y), heading, -1) in ice
            recipe = _scrape if is_icy else prints
            image = _surface_of(recipe(mark, heading, scale))
            picture.blit(image, (left - area.x, top - area.y))


def _doorways_in(cells: Rect) -> Iterator[Cell]:
    for y in range(cells.top, cells.bottom):
        first = cells.left + (cells.left + y + 1) % 2
        yield from ((x, y) for x in range(first, cells.right, 2))
