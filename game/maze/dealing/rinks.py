"""Adds rinks to a draft: open floors of ice, each a small puzzle of where to stop."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from game.core.grid import OPEN, SOLID
from game.maze.dealing.draft import Draft, DraftRejected
from game.maze.dealing.tree import Tree

ROOMS_PER_RINK = 120
ROOMS_PER_RINK_IF_CROWDED = 240
TRIES_PER_RINK = 12
ROOMS_PER_FIRST_WALL = 3
"""A rink begins with about one random wall for this many rooms."""
CHANGES_PER_MAZE = 300
"""How many changes are tried in search of a longer crossing. A maze's rinks share them."""
FEWEST_CHANGES_PER_RINK = 4
CHANGES_PER_STOP = 3
"""When walls alone have not mended a rink, one change in this many tries a stop."""
PATIENCE = 100
"""After this many extra changes, a stop is kept even if it does not help. Enough always do."""


def add_open_rinks(draft: Draft, crowded: bool) -> None:
    """Add rectangles of ice with no walls inside. Raises DraftRejected if none fits.

    They make cycles, which the caller must break.
    """
    random = draft.random
    rooms_per_rink = ROOMS_PER_RINK_IF_CROWDED if crowded else ROOMS_PER_RINK
    wanted = 1 + len(draft.rooms) // rooms_per_rink
    width, heights = _rink_size(len(draft.rooms), crowded)
    down = 2 * draft.row_length
    for _ in range(wanted * TRIES_PER_RINK):
        height = random.choice(heights)
        corner = random.choice(draft.rooms)
        rink = [corner + 2 * x + down * y for y in range(height) for x in range(width)]
        if draft.plain_rooms.issuperset(rink) and not _touches_ice(draft, rink):
            draft.add_rink(rink)
            if len(draft.rinks) == wanted:
                return
    if not draft.rinks:
        raise DraftRejected


def _rink_size(room_count: int, crowded: bool) -> tuple[int, Sequence[int]]:
    """The width of the rinks in a maze of that many rooms, and the heights to choose from."""
    rooms_for_large = 200 if crowded else 100
    rooms_for_medium = 99 if crowded else 33
    if room_count >= rooms_for_large:
        return 5, [4, 5]
    if room_count >= rooms_for_medium:
        return 4, [3]
    return 3, [3]


def _touches_ice(draft: Draft, rooms: Sequence[int]) -> bool:
    return any(room + 2 * offset in draft.ice for room in rooms for offset in draft.offsets)


def make_rinks_into_puzzles(draft: Draft, tree: Tree, route: Sequence[int]) -> None:
    """Give each rink inner walls that make it long to cross, and that strand nobody."""
    on_route = set(route)
    for rink in draft.rinks:
        entrances = [other for room in rink for other in draft.linked[room] if other not in rink]
        entrances.sort(key=lambda room: (room not in on_route, tree.depth[room]))
        changes = max(FEWEST_CHANGES_PER_RINK, CHANGES_PER_MAZE // len(draft.rinks) ** 2)
        _RinkDesigner(draft, rink, entrances).design(changes)


class _Rating(NamedTuple):
    """How good a rink is as a puzzle."""

    faults: int
    """The entrances that are cut off, plus the places to stop that have no route back out."""
    crossing: int
    """The fewest moves across the rink. It is 0 while there are faults."""

    def beats(self, other: "_Rating") -> bool:
        if self.faults != other.faults:
            return self.faults < other.faults
        return self.crossing > other.crossing


class _RinkDesigner:
    """Improves one rink of a draft by random changes, for `make_rinks_into_puzzles`."""

    def __init__(self, draft: Draft, rink: Sequence[int], entrances: Sequence[int]) -> None:
        """`entrances` are the outside rooms that link to the rink.

        The rink is crossed from the first to the second, or back to the first if it is alone.
        """
        self._draft = draft
        self._rink = rink
        self._inside = set(rink)
        self._entrances = entrances
        self._entry = entrances[0]
        self._exit = entrances[1] if len(entrances) > 1 else entrances[0]
        self._doorways = [
            room + offset
            for room in rink
            for offset in (1, draft.row_length)
            if room + 2 * offset in self._inside
        ]
        self._stops: set[int] = set()
        """The rooms that have been given plain floor, on which a glide stops."""

    def design(self, changes: int) -> None:
        """Try `changes` random changes to the rink, and then more until it has no fault.

        A change is a short wall put up or taken down. Where walls alone leave a fault, a room is
        given plain floor to stop on.
        """
        for _ in range(len(self._rink) // ROOMS_PER_FIRST_WALL):
            self._toggle_wall_if_allowed(self._draft.random.choice(self._doorways))
        best = self._rate()
        for tried in count(1):
            if not best.faults and tried > changes:
                return
            if best.faults and tried > changes // 2 and tried % CHANGES_PER_STOP == 0:
                best = self._try_random_stop(best, keep_anyway=tried > changes + PATIENCE)
            else:
                best = self._try_random_wall(best)

    def _try_random_wall(self, before: _Rating) -> _Rating:
        """Toggle a wall, and undo that if it does harm. Returns the rink's rating afterwards."""
        doorway = self._draft.random.choice(self._doorways)
        if not self._toggle_wall_if_allowed(doorway):
            return before
        after = self._rate()
        if before.beats(after):
            self._draft.toggle_rink_wall(doorway)
            return before
        return after

    def _try_random_stop(self, before: _Rating, keep_anyway: bool) -> _Rating:
        """Thaw a room, and undo that unless it helps. Returns the rink's rating afterwards."""
        draft = self._draft
        # The room by the exit stays ice, or a walk could cross the rink without touching any.
        sites = [room for room in self._rink if self._exit not in draft.linked[room]]
        room = draft.random.choice(sites)
        draft.thaw(room)
        after = self._rate()
        if after.beats(before) or keep_anyway:
            self._stops.add(room)
            return after
        if room not in self._stops:
            draft.freeze(room)
        return before

    def _toggle_wall_if_allowed(self, doorway: int) -> bool:
        """Put up or take down the wall in a doorway. Returns whether that was allowed.

        A new wall may touch no other inside the rink, so that none shuts a room off.
        """
        draft = self._draft
        if draft.terrain[doorway] == OPEN:
            is_in_a_row_of_rooms = doorway // draft.row_length % 2 == 1
            to_post = draft.row_length if is_in_a_row_of_rooms else 1
            for post in (doorway - to_post, doorway + to_post):
                for offset in draft.offsets:
                    if post + offset in self._doorways and draft.terrain[post + offset] == SOLID:
                        return False
        draft.toggle_rink_wall(doorway)
        return True

    def _rate(self) -> _Rating:
        """Rate the rink as it stands, by searching every glide from its entry."""
        terrain = self._draft.terrain
        offsets = self._draft.offsets
        ice = self._draft.ice
        inside = self._inside
        moves_to = {self._entry: 0}
        sources: dict[int, list[int]] = {self._entry: []}
        queue = [self._entry]
        for here in queue:
            for offset in offsets:
                there = here + 2 * offset
                if not terrain[here + offset] and (here in inside or there in inside):
                    while there in ice and not terrain[there + offset]:
                        there += 2 * offset
                    if there not in moves_to:
                        moves_to[there] = moves_to[here] + 1
                        sources[there] = []
                        queue.append(there)
                    sources[there].append(here)
        cut_off = sum(entrance not in moves_to for entrance in self._entrances)
        traps = len(moves_to) - _count_rooms_leading_to(self._entry, sources)
        if cut_off or traps:
            return _Rating(faults=cut_off + traps, crossing=0)
        return _Rating(faults=0, crossing=moves_to[self._exit])


def _count_rooms_leading_to(goal: int, sources: Mapping[int, Sequence[int]]) -> int:
    """How many rooms have a route to the goal, itself included.

    `sources` holds, for each room, the rooms from which one move leads to it.
    """
    queue = [goal]
    found = {goal}
    for here in queue:
        for source in sources[here]:
            if source not in found:
                found.add(source)
                queue.append(source)
    return len(found)
