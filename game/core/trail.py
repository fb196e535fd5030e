"""A puzzle's levels in Journey, in order."""

from collections.abc import Iterable

from game.core.kind import Kind

WORLD_COUNT = 6


class Trail:
    """Any number of levels, of any rules versions, shared out evenly among the worlds."""

    def __init__(self, levels: Iterable[Kind] = ()) -> None:
        self.levels = tuple(levels)

    @classmethod
    def of_version(cls, mode: str, version: int, length: int) -> "Trail":
        """The trail of one rules version's levels, from level 1 to `length`."""
        return cls(Kind(mode, version, level=number) for number in range(1, length + 1))

    def world_of(self, level: Kind) -> int | None:
        """The number of a level's world, counted from 0. None if it is not on this trail."""
        if level not in self.levels:
            return None
        return self.levels.index(level) * WORLD_COUNT // len(self.levels)

    def levels_in(self, world: int) -> list[Kind]:
        return [level for level in self.levels if self.world_of(level) == world]

    def before(self, level: Kind) -> Kind | None:
        """The level that opens this one. None for the first, or one that is not on this trail."""
        if level not in self.levels[1:]:
            return None
        return self.levels[self.levels.index(level) - 1]

    def after(self, level: Kind) -> Kind | None:
        """The level that this one opens. None for the last, or one that is not on this trail."""
        if level not in self.levels[:-1]:
            return None
        return self.levels[self.levels.index(level) + 1]
