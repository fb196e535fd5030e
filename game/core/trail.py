"""A puzzle's levels in Journey, in order."""

from collections.abc import Iterable

from game.core.kind import Kind

WORLD_COUNT = 6


class Trail:
    """Any number of levels, of any rules versions, shared out evenly among the worlds."""

    def __init__(self, levels: Iterable[Kind] = (), retired: Iterable[Kind] = ()) -> None:
        self.levels = tuple(levels)
        self.retired = tuple(retired)
        """The levels that were this trail in an earlier release, in order.

        They are off the map, but they still earn stars, open the trail as far as the world that
        was reached on them, and lead to the ending.
        """
        self._worlds = _share_among_worlds(self.retired) | _share_among_worlds(self.levels)

    @classmethod
    def of_version(
        cls, mode: str, version: int, length: int, replaces: "Trail | None" = None
    ) -> "Trail":
        """The trail of one rules version's levels, from level 1 to `length`.

        The levels of the trail that it `replaces` become its retired ones.
        """
        levels = [Kind(mode, version, level=number) for number in range(1, length + 1)]
        return cls(levels, replaces.levels if replaces else ())

    @property
    def finales(self) -> tuple[Kind, ...]:
        """The levels on which a star opens the ending: the last, and the last that is retired."""
        return self.levels[-1:] + self.retired[-1:]

    def world_of(self, level: Kind) -> int | None:
        """The number of a level's world, counted from 0. None if it was never on this trail."""
        return self._worlds.get(level)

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


def _share_among_worlds(levels: tuple[Kind, ...]) -> dict[Kind, int]:
    """The number of each level's world."""
    return {level: index * WORLD_COUNT // len(levels) for index, level in enumerate(levels)}
