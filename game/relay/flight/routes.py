"""The routes that a flight offers: boards that are named, but not yet dealt."""

from typing import NamedTuple

from game.core.rng import Random

PUZZLES = ("slide", "match", "maze", "roads")
SET_PIECE_EVERY = 5
FIRST_FARE = 14
LEAST_FARE = 4
"""The oil that a board gives when it is finished, however slowly. Each gives one less."""
STORM_FARE = 10
SET_PIECE_FARE = 14
"""How much more those give."""
STORM_HEIGHT = 8
SET_PIECE_HEIGHT = 4
"""How much harder they are."""
FIRST_STORM = 2

TWISTS = {
    "slide": {"stars": 0, "nails": 9},
    "match": {"crates": 0, "ice": 1, "crabs": 2, "acorns": 4, "ivy": 7, "lilies": 10},
    "maze": {"gems": 0, "bridges": 6, "wind": 8, "portals": 11, "ice": 13},
    "roads": {"gate": 0, "gems": 6},
}
"""Each puzzle's twists, with the height from which each is offered."""
SET_PIECES = {
    "slide": {"picture": 0},
    "match": {"catfish": 0, "stump": 15, "octopus": 22},
    "maze": {"doors": 0},
    "roads": {"treasure": 0},
}


class Route(NamedTuple):
    """A board that can be chosen."""

    puzzle: str
    twist: str
    number: int
    """How many boards come before it."""
    is_stormy: bool = False
    """Whether it is harder than its number calls for, and pays more."""

    @property
    def is_set_piece(self) -> bool:
        return is_set_piece(self.number)

    @property
    def height(self) -> int:
        """How hard the board is. It grows without end."""
        height = self.number * 7 // 4
        if self.is_set_piece:
            return height + SET_PIECE_HEIGHT
        return height + STORM_HEIGHT if self.is_stormy else height

    @property
    def fare(self) -> int:
        fare = max(LEAST_FARE, FIRST_FARE - self.number)
        if self.is_set_piece:
            return fare + SET_PIECE_FARE
        return fare + STORM_FARE if self.is_stormy else fare


def is_set_piece(number: int) -> bool:
    """Whether the board that follows that many is a set piece."""
    return (number + 1) % SET_PIECE_EVERY == 0


def draw_routes(number: int, random: Random) -> tuple[Route, Route]:
    """Two boards of different puzzles, to follow that many. Half the time one is stormy."""
    puzzles = list(PUZZLES)
    random.shuffle(puzzles)
    has_storm = number >= FIRST_STORM and not is_set_piece(number) and random.below(2) == 0
    return _route(puzzles[0], number, False, random), _route(puzzles[1], number, has_storm, random)


def _route(puzzle: str, number: int, is_stormy: bool, random: Random) -> Route:
    route = Route(puzzle, "", number, is_stormy)
    heights = (SET_PIECES if route.is_set_piece else TWISTS)[puzzle]
    twists = [twist for twist, height in heights.items() if height <= route.height]
    return route._replace(twist=random.choice(twists))
