"""A puzzle's levels in Journey, in order."""

from collections.abc import Iterable
from enum import Enum, auto

from game.core.kind import Kind

WORLD_COUNT = 6


class Role(Enum):
    """What a puzzle's levels are on the map."""

    PATH = auto()
    """They lie along a path of their own, which leads to each world's beacon."""
    CROSSINGS = auto()
    """They stand where the paths cross."""
    BEACONS = auto()
    """Each is its world's beacon, and opens once any path reaches it."""


class Trail:
    """Any number of levels, of any rules versions, shared out evenly among the worlds."""

    def __init__(
        self, levels: Iterable[Kind] = (), retired: Iterable[Kind] = (), role: Role = Role.PATH
    ) -> None:
        self.levels = tuple(levels)
        self.retired = tuple(retired)
        """The levels that were this trail in an earlier release, in order.

        They are off the map, but they still earn stars, and open the trail as far as the world
        that was reached on them.
        """
        self.role = role
        self._worlds = _share_among_worlds(self.retired) | _share_among_worlds(self.levels)

    @classmethod
    def of_version(
        cls,
        mode: str,
        version: int,
        length: int,
        replaces: "Trail | None" = None,
        role: Role = Role.PATH,
    ) -> "Trail":
        """The trail of one rules version's levels, from level 1 to `length`.

        The levels of the trail that it `replaces` become its retired ones.
        """
        levels = [Kind(mode, version, level=number) for number in range(1, length + 1)]
        return cls(levels, replaces.levels if replaces else (), role)

    def world_of(self, level: Kind) -> int | None:
        """The number of a level's world, counted from 0. None if it was never on this trail."""
        return self._worlds.get(level)

    def levels_in(self, world: int) -> list[Kind]:
        return [level for level in self.levels if self.world_of(level) == world]

    def before(self, level: Kind) -> Kind | None:
        """The level before this one. None for the first, or one that is not on this trail."""
        if level not in self.levels[1:]:
            return None
        return self.levels[self.levels.index(level) - 1]

    def after(self, level: Kind) -> Kind | None:
        """The level after this one. None for the last, or one that is not on this trail."""
        if level not in self.levels[:-1]:
            return None
        return self.levels[self.levels.index(level) + 1]


def _share_among_worlds(levels: tuple[Kind, ...]) -> dict[Kind, int]:
    """The number of each level's world."""
    return {level: index * WORLD_COUNT // len(levels) for index, level in enumerate(levels)}
