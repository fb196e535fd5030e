"""How far Journey has got. It derives from results, so it cannot disagree with them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.core.kind import Kind
from game.core.levels import LEVELS
from game.store import Store
from game.store.summary import Summary

TRAILS = {
    mode: [Kind(mode, version, level=number) for number in LEVELS]
    for mode, version in (("slide", 1), ("match", 1), ("maze", 2))
}
MOST_STARS = 3 * sum(map(len, TRAILS.values()))


class Prize(NamedTuple):
    stars: int
    kind: Literal["hat", "picture"]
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
HATS = tuple(prize.name for prize in PRIZES if prize.kind == "hat")


class Progress:
    def __init__(self, results: Iterable[Summary]) -> None:
        """A daily that borrows a level's board is no part of Journey."""
        best: dict[str, int] = {}
        self._won: set[str] = set()
        for game in results:
            if not game.daily:
                best[game.kind] = max(best.get(game.kind, 0), game.stars or 0)
                if game.status == "won":
                    self._won.add(game.kind)
        levels = (level for trail in TRAILS.values() for level in trail)
        self.stars = {level: best.get(str(level), 0) for level in levels}
        self.total = sum(self.stars.values())

    @classmethod
    def of(cls, store: Store) -> "Progress":
        return cls(level_results(store))

    def is_finished(self, level: Kind) -> bool:
        """Whether the level has been won, even if with so much help that it earned no star."""
        return str(level) in self._won

    def next_on(self, mode: str) -> Kind | None:
        """The trail's first level that is unfinished, or else its first that has no star."""
        starless = [level for level in TRAILS.get(mode, ()) if not self.stars[level]]
        return min(starless, key=self.is_finished, default=None)

    def is_open(self, level: Kind) -> bool:
        """Each trail opens on its own, and also beyond a level that was won by its code."""
        trail = TRAILS[level.mode]
        if level == trail[0] or self.is_finished(level):
            return True
        return self.is_finished(trail[level.level - 2])

    @property
    def has_ended(self) -> bool:
        return any(self.stars[trail[-1]] for trail in TRAILS.values())

    @property
    def prizes(self) -> list[Prize]:
        return [prize for prize in PRIZES if prize.stars <= self.total]

    @property
    def next_prize(self) -> Prize | None:
        return next((prize for prize in PRIZES if prize.stars > self.total), None)

    def stars_to_open(self, name: str) -> int:
        """How many more a hat or a picture takes; 0 if it is open."""
        return max([0, *(prize.stars - self.total for prize in PRIZES if prize.name == name)])


def level_results(store: Store) -> list[Summary]:
    """Asked for by kind, so that a long history of other games is not read."""
    kinds = (f"{trail[0].mode}{trail[0].version}-level*" for trail in TRAILS.values())
    return [game for pattern in kinds for game in store.results(pattern)]


def level_after(level: Kind) -> Kind | None:
    return next(iter(TRAILS[level.mode][level.level :]), None)
