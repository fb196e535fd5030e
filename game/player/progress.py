"""How far Journey has got. It derives from results, so it cannot disagree with them."""

from collections.abc import Iterable

from game.catalog import PUZZLES
from game.core.fairness import MOST_STARS
from game.core.kind import Kind
from game.core.trail import WORLD_COUNT, Role, Trail
from game.player.prizes import LENSES, PRIZES, THING_PRICES, Prize
from game.store import Store
from game.store.summary import Summary


def trails() -> dict[str, Trail]:
    """The trail of each puzzle that has one, by its mode."""
    return {mode: puzzle.trail for mode, puzzle in PUZZLES.items() if puzzle.trail.levels}


def levels_in(world: int) -> list[Kind]:
    """The levels on a world's map, trail by trail."""
    return [level for trail in trails().values() for level in trail.levels_in(world)]


def beacon_of(world: int) -> Kind:
    """The level that lights a world's beacon."""
    return next(level for level in levels_in(world) if is_beacon(level))


def is_beacon(level: Kind) -> bool:
    return PUZZLES[level.mode].trail.role is Role.BEACONS


def level_results(store: Store, without: str = "") -> list[Summary]:
    """The results of levels that progress rests on, but for the game whose id is `without`."""
    patterns = (f"{mode}[0-9]*-level*" for mode in trails())
    return [game for pattern in patterns for game in store.best_results(pattern, without)]


class Progress:
    """One player's stars, open levels and prizes, worked out from the results of their levels.

    Stars from a level that is no longer on a trail stay in the total, and a trail stands open to
    the world that was reached on its retired levels. So pointing a trail at new rules takes nothing
    away. A daily that borrows a level's board is no part of Journey.
    """

    def __init__(self, results: Iterable[Summary]) -> None:
        self._best: dict[Kind, int] = {}
        self._won: set[Kind] = set()
        self._solved_pictures: set[str | None] = set()
        for game in results:
            level = Kind.parse(game.kind)
            if level and level.level and not game.daily:
                self._best[level] = max(self.stars_of(level), game.stars or 0)
                if game.status == "won":
                    self._won.add(level)
                    self._solved_pictures.add(game.picture)
        self.total = sum(self._best.values())

    @classmethod
    def of(cls, store: Store) -> "Progress":
        return cls(level_results(store))

    # Levels

    def stars_of(self, level: Kind) -> int:
        """The most stars that any game of the level has earned."""
        return self._best.get(level, 0)

    def is_finished(self, level: Kind) -> bool:
        """Whether the level has been won, even if with so much help that it earned no star."""
        return level in self._won

    def is_open(self, level: Kind) -> bool:
        """Whether the map lets a level be played.

        A beacon opens once any path is crossed to its end in that world, and any other level
        once the one before it is crossed.
        """
        trail = PUZZLES[level.mode].trail
        if self.is_finished(level):
            return True
        if trail.role is Role.BEACONS:
            return self._has_path_to_beacon(trail.world_of(level) or 0)
        before = trail.before(level)
        return before is None or self._is_crossed(before)

    def is_next(self, level: Kind) -> bool:
        """Whether a level is open and unfinished, and is first in its world or follows a win."""
        if not self.is_open(level) or self.is_finished(level):
            return False
        trail = PUZZLES[level.mode].trail
        before = trail.before(level)
        if before is None or trail.world_of(before) != trail.world_of(level):
            return True
        return self.is_finished(before)

    def _has_path_to_beacon(self, world: int) -> bool:
        paths = (trail.levels_in(world) for trail in trails().values() if trail.role is Role.PATH)
        return any(self._is_crossed(levels[-1]) for levels in paths if levels)

    def _is_crossed(self, level: Kind) -> bool:
        """Whether a level is finished, or need not be: its world was crossed on retired levels."""
        trail = PUZZLES[level.mode].trail
        return self.is_finished(level) or (trail.world_of(level) or 0) < self._worlds_crossed(trail)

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

    # Worlds and beacons

    @property
    def has_begun(self) -> bool:
        """Whether any level has been played to its end."""
        return bool(self._best)

    @property
    def world_reached(self) -> int:
        """The number of the furthest world that has an open level. Those after it are a secret."""
        worlds = reversed(range(WORLD_COUNT))
        return next(world for world in worlds if any(map(self.is_open, levels_in(world))))

    def is_lit(self, world: int) -> bool:
        return self.is_finished(beacon_of(world))

    @property
    def beacons_lit(self) -> int:
        return sum(self.is_lit(world) for world in range(WORLD_COUNT))

    @property
    def has_ended(self) -> bool:
        """Whether every beacon is lit, which is Journey's ending."""
        return self.beacons_lit == WORLD_COUNT

    @property
    def has_reached_a_beacon(self) -> bool:
        return any(self.is_open(beacon_of(world)) for world in range(WORLD_COUNT))

    @property
    def waiting_beacon(self) -> Kind | None:
        """The first beacon that is open and not yet lit, if there is one."""
        beacons = (beacon_of(world) for world in range(WORLD_COUNT) if not self.is_lit(world))
        return next(filter(self.is_open, beacons), None)

    # Stars

    def stars_in(self, world: int) -> int:
        """The stars that the levels on a world's map have earned."""
        return sum(map(self.stars_of, levels_in(world)))

    def stars_on(self, mode: str) -> int:
        """The part of the total that a puzzle's levels have earned, on its trail or retired."""
        return sum(stars for level, stars in self._best.items() if level.mode == mode)

    def most_stars_on(self, mode: str) -> int:
        """What `stars_on` will be once every level on that trail has all its stars."""
        levels = PUZZLES[mode].trail.levels
        return self.stars_on(mode) + sum(MOST_STARS - self.stars_of(level) for level in levels)

    @property
    def most_stars(self) -> int:
        """What the total will be once every level on the trails has all its stars."""
        return sum(self.most_stars_on(mode) for mode in trails())

    # Prizes

    def things_in(self, world: int) -> int:
        """How many of a world's things have come to its map."""
        stars = self.stars_in(world)
        return sum(price <= stars for price in THING_PRICES)

    def owns(self, name: str) -> bool:
        """Whether a hat or a picture is the player's: it is free or paid for, or they solved it."""
        if name in LENSES:
            return self.is_lit(LENSES.index(name))
        return not self.stars_to_open(name)

    @property
    def next_prize(self) -> Prize | None:
        return next((prize for prize in PRIZES if not self.owns(prize.name)), None)

    def stars_to_open(self, name: str) -> int:
        """How many more stars a hat or a picture takes. One solved in a level takes none."""
        if name in self._solved_pictures:
            return 0
        price = next((prize.stars for prize in PRIZES if prize.name == name), 0)
        return max(0, price - self.total)
