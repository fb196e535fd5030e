"""How far Journey has got. It derives from results, so it cannot disagree with them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.catalog import PUZZLES
from game.core.kind import Kind
from game.core.trail import WORLD_COUNT, Trail
from game.store import Store
from game.store.summary import Summary

STARS_PER_LEVEL = 3


class Prize(NamedTuple):
    """A hat or a picture, and how many stars open it."""

    stars: int
    type: Literal["hat", "picture"]
    name: str


PRIZES = (
    Prize(3, "hat", "sailor"),
    Prize(9, "picture", "whale"),
    Prize(16, "hat", "acorn"),
    Prize(24, "picture", "owl"),
    Prize(34, "hat", "lotus"),
    Prize(45, "picture", "panda"),
    Prize(58, "hat", "aviator"),
    Prize(72, "picture", "train"),
    Prize(90, "picture", "peacock"),
    Prize(115, "hat", "crown"),
    Prize(145, "picture", "robot"),
    Prize(180, "hat", "helmet"),
)
HATS = tuple(prize.name for prize in PRIZES if prize.type == "hat")


def trails() -> dict[str, Trail]:
    """The trail of each puzzle that has one, by its mode."""
    return {mode: puzzle.trail for mode, puzzle in PUZZLES.items() if puzzle.trail.levels}


def level_results(store: Store) -> list[Summary]:
    """The results of levels, in every rules version. A long history of other games is not read."""
    return [game for mode in trails() for game in store.results(f"{mode}[0-9]*-level*")]


class Progress:
    """One player's stars, open levels and prizes, worked out from the results of their levels.

    Stars from a level that is no longer on a trail stay in the total, and a trail stands open to
    the world that was reached on its retired levels. So pointing a trail at new rules takes nothing
    away. A daily that borrows a level's board is no part of Journey.
    """

    def __init__(self, results: Iterable[Summary]) -> None:
        self._best: dict[Kind, int] = {}
        self._won: set[Kind] = set()
        for game in results:
            level = Kind.parse(game.kind)
            if level and level.level and not game.daily:
                self._best[level] = max(self.stars_of(level), game.stars or 0)
                if game.status == "won":
                    self._won.add(level)
        self.total = sum(self._best.values())

    @classmethod
    def of(cls, store: Store) -> "Progress":
        return cls(level_results(store))

    def stars_of(self, level: Kind) -> int:
        """The most stars that any game of the level has earned."""
        return self._best.get(level, 0)

    def is_finished(self, level: Kind) -> bool:
        """Whether the level has been won, even if with so much help that it earned no star."""
        return level in self._won

    def is_open(self, level: Kind) -> bool:
        """Whether the map lets a level be played.

        It does once that level or the one before is finished, or if the one before is excused.
        """
        trail = PUZZLES[level.mode].trail
        before = trail.before(level)
        if before is None or self.is_finished(before) or self.is_finished(level):
            return True
        return before in self._excused_on(trail)

    def _excused_on(self, trail: Trail) -> list[Kind]:
        """The levels that need not be won, since their worlds were crossed on retired levels."""
        crossed = range(self._worlds_crossed(trail))
        return [level for world in crossed for level in trail.levels_in(world)]

    def _worlds_crossed(self, trail: Trail) -> int:
        """How many worlds lie before the first of a trail's retired levels that is unfinished."""
        for level in trail.retired:
            if not self.is_finished(level):
                return trail.world_of(level) or 0
        return WORLD_COUNT if trail.retired else 0

    def next_on(self, mode: str) -> Kind | None:
        """The trail's first level that is unfinished, or else its first that has no star.

        The search begins in the world that was reached on retired levels, and then wraps round.
        """
        trail = PUZZLES[mode].trail
        reached = min(self._worlds_crossed(trail), WORLD_COUNT - 1)
        worlds = [*range(reached, WORLD_COUNT), *range(reached)]
        levels = [level for world in worlds for level in trail.levels_in(world)]
        starless = [level for level in levels if not self.stars_of(level)]
        return min(starless, key=self.is_finished, default=None)

    @property
    def has_ended(self) -> bool:
        """Whether a finale of any trail has a star, which opens the ending."""
        return any(self.stars_of(level) for trail in trails().values() for level in trail.finales)

    def stars_on(self, mode: str) -> int:
        """The part of the total that a puzzle's levels have earned, on its trail or retired."""
        return sum(stars for level, stars in self._best.items() if level.mode == mode)

    def most_stars_on(self, mode: str) -> int:
        """What `stars_on` will be once every level on that trail has all its stars."""
        levels = PUZZLES[mode].trail.levels
        return self.stars_on(mode) + sum(STARS_PER_LEVEL - self.stars_of(level) for level in levels)

    @property
    def most_stars(self) -> int:
        """What the total will be once every level on the trails has all its stars."""
        return sum(self.most_stars_on(mode) for mode in trails())

    @property
    def prizes(self) -> list[Prize]:
        """The prizes that have been won."""
        return [prize for prize in PRIZES if prize.stars <= self.total]

    @property
    def next_prize(self) -> Prize | None:
        return next((prize for prize in PRIZES if prize.stars > self.total), None)

    def stars_to_open(self, name: str) -> int:
        """How many more stars a hat or a picture takes. 0 if it is open."""
        price = next((prize.stars for prize in PRIZES if prize.name == name), 0)
        return max(0, price - self.total)
