"""Chooses the level that the map puts forward."""

from game.catalog import PUZZLES
from game.core.kind import Kind
from game.player.progress import Progress, beacon_of, is_beacon, levels_in
from game.store import Store


def level_to_open_at(progress: Progress, store: Store) -> Kind:
    """The level at which the map opens from a menu.

    It is one in progress, or a beacon that has just been reached, or the next on the trail that
    was last played. Failing those, it is one in the furthest world.
    """
    reached = progress.world_reached
    candidates = [Kind.parse(game.kind) for game in reversed(store.unfinished()) if not game.daily]
    if not progress.is_lit(max(0, reached - 1)):
        candidates.append(beacon_of(max(0, reached - 1)))
    for game in store.results("*-level*", 1):
        if game.mode in PUZZLES:
            candidates.append(progress.next_on(game.mode))
    on_the_map = {level for world in range(reached + 1) for level in levels_in(world)}
    for level in candidates:
        if level and level in on_the_map and progress.is_open(level):
            return level
    return next(level for level in levels_in(reached) if progress.is_open(level))


def level_after(progress: Progress, world: int, last: Kind) -> Kind:
    """The level of a world to put forward, once Pip has been at `last` in this world or another.

    It is the next on the same trail, or else the beacon, or else the next on any trail. A beacon
    that has just been played stays chosen.
    """
    levels = levels_in(world)
    if last in levels and (is_beacon(last) or not progress.is_finished(last)):
        return last
    to_play = [level for level in levels if progress.is_next(level)]
    same_trail = [level for level in to_play if level.mode == last.mode]
    beacon = [level for level in to_play if is_beacon(level)]
    is_open = [level for level in levels if progress.is_open(level)]
    return [*same_trail, *beacon, *to_play, *reversed(is_open), *levels][0]
