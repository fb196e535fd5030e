"""Scatters a world's props round a maze, with none that hides any of it."""

import math
import random
from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import product

from pygame import FRect

from game.core.grid import Cell, Grid
from scenes.board.dioramas import Index
from scenes.devices.events import Point
from scenes.puzzles.maze.camera import CELLS_PER_ROOM
from scenes.puzzles.maze.diorama.kit import PROP_SIZES
from scenes.puzzles.maze.diorama.walls import Standing

BLOCK_CELLS = 12
"""The side of the squares that are filled at one time, before the props are enlarged."""
REACH_CELLS = 6
"""The farthest that a prop or its shadow shows from where it stands, before it is enlarged."""
TRIES = {"large": 110, "medium": 80, "small": 50}
"""How many places in a square are tried for the props of each size."""
SPACING = {"large": 0.72, "medium": 0.9, "small": 2}
"""The room that a prop keeps from those of its size at their thickest, as a share of its width."""
TWIN_SPACING = 3.4
"""The room that it keeps from another that is just like it, as a multiple of that."""
CORE_SHARE = 0.62
"""How much of its picture's width and height no other prop's may overlap."""
WALL_CELLS = (0.3, 0.5, 0.3, 0.1)
BANK_CELLS = (0.55, 1.2, 0.55, 0.4)
"""The cells that are kept clear of rooms to the left of a prop, above, to the right and below:
for the outer wall, and for a bank under it."""

USUAL_ROOMS = (8, 7)
"""Props have their own size round a maze of this many rooms each way, and grow with a larger."""
PROP_GROWTH = 0.35
FOLLOWED_PROP_SCALE = 1.3


def prop_scale(rooms: tuple[int, int], is_seen_whole: bool) -> float:
    """How much the ground and props round a maze are enlarged, so that they do not look tiny."""
    if not is_seen_whole:
        return FOLLOWED_PROP_SCALE
    return math.pow(max(rooms[0] / USUAL_ROOMS[0], rooms[1] / USUAL_ROOMS[1], 0.8), PROP_GROWTH)


class Surroundings:
    """The props round one maze. Each square of ground is filled when it is first asked for."""

    def __init__(self, grid: Grid, index: Index, size: float) -> None:
        self.index = index
        self.size = size
        """How much the props are enlarged."""
        self._grid = grid
        self._block_cells = BLOCK_CELLS * size
        self._blocks: dict[Cell, list[Standing]] = {}
        self._clearance = BANK_CELLS if "base" in index.variants else WALL_CELLS
        self._cores: list[FRect] = []
        self._spaces: defaultdict[str, list[FRect]] = defaultdict(list)
        """The room that is kept round the props of each size, and round those of each name."""
        self._decks = {role: deque(index.variants.get(role, ())) for role in PROP_SIZES}
        """The sprites of each size, which take turns."""
        self._chance = random.Random(grid.width * grid.height)
        for deck in self._decks.values():
            deck.rotate(self._chance.randrange(len(deck) + 1))

    def near(self, cells: FRect) -> list[Standing]:
        """The props that may show in a rectangle of cells."""
        reach = cells.inflate([2 * REACH_CELLS * self.size] * 2)
        left, top, right, bottom = (
            math.floor(edge / self._block_cells) for edge in (*reach.topleft, *reach.bottomright)
        )
        props = []
        for key in product(range(left, right + 1), range(top, bottom + 1)):
            if key not in self._blocks:
                self._blocks[key] = list(self._fill(key))
            props += [prop for prop in self._blocks[key] if reach.collidepoint(prop.place)]
        return props

    def _fill(self, key: Cell) -> Iterator[Standing]:
        """Find room in a square for props: the largest first, and the nearest to the maze."""
        xs, ys = ([(along + side) * self._block_cells for side in (0, 1)] for along in key)
        if all(map(self._is_on_maze, product(xs, ys))):
            return
        for role, deck in self._decks.items():
            if not deck:
                continue
            places = [self._random_place(key) for _try in range(TRIES[role])]
            for place in sorted(places, key=self._distance_from_maze):
                if self._is_on_maze(place):
                    continue
                if self._claim_room(role, deck[0], place):
                    yield Standing(place[1], deck[0], place)
                deck.rotate()

    def _random_place(self, key: Cell) -> Point:
        x, y = ((along + self._chance.random()) * self._block_cells for along in key)
        return x, y

    def _distance_from_maze(self, place: Point) -> float:
        width, height = self._grid.width, self._grid.height
        return max(abs(place[0] - width / 2) - width / 2, abs(place[1] - height / 2) - height / 2)

    def _claim_room(self, role: str, name: str, place: Point) -> bool:
        """Keep the room that a prop needs at this place. Returns False if it is not free."""
        body = self.index.sprites[name].body
        across, down = (cells * self.size for cells in CELLS_PER_ROOM)
        picture = FRect(body.x * across, body.y * down, body.width * across, body.height * down)
        picture.move_ip(place)
        core = picture.scale_by(CORE_SHARE)
        side = picture.width * SPACING[role] / math.sqrt(self.index.crowding[role])
        space = FRect(0, 0, side, side).move_to(center=place)
        own_space = space.scale_by(TWIN_SPACING)
        if (
            core.collidelist(self._cores) >= 0
            or space.collidelist(self._spaces[role]) >= 0
            or own_space.collidelist(self._spaces[name]) >= 0
            or self._is_too_near_maze(picture)
        ):
            return False
        self._cores.append(core)
        self._spaces[role].append(space)
        self._spaces[name].append(own_space)
        return True

    def _is_on_maze(self, place: Point) -> bool:
        return self._grid.is_open((_room_along(place[0]), _room_along(place[1])))

    def _is_too_near_maze(self, picture: FRect) -> bool:
        left, above, right, below = self._clearance
        xs = range(_room_along(picture.left - left), _room_along(picture.right + right) + 1, 2)
        ys = range(_room_along(picture.top - above), _room_along(picture.bottom + below) + 1, 2)
        return any(map(self._grid.is_open, product(xs, ys)))


def _room_along(cells: float) -> int:
    """The column or the row of the room that reaches over this x or y."""
    return 2 * math.floor(cells / 2) + 1
