"""Open floors of ice, each a small puzzle of where to stop."""

from collections.abc import Container, Mapping, Sequence
from itertools import count

from game.core.grid import OPEN, SOLID
from game.maze.dealing.draft import Draft, Unfit
from game.maze.dealing.tree import Tree

ROOMS_PER_RINK, SPACIOUS = 120, 100
TRIES_PER_RINK = 12
CHANGES, FEWEST_CHANGES = 300, 4
"""Tried in search of a longer crossing: shared by a maze's rinks, and for each."""
CHANGES_PER_STOP, PATIENCE = 3, 100
"""After that many more, a stop is kept even if it does not help. Enough of them always do."""


def place(draft: Draft, crowded: bool) -> None:
    """For now, each is one open room."""
    rooms, random, down = len(draft.rooms), draft.random, 2 * draft.stride
    wanted = 1 + rooms // (ROOMS_PER_RINK * (1 + crowded))
    growth = (rooms >= SPACIOUS * (1 + crowded)) + (rooms >= SPACIOUS // 3 * (1 + 2 * crowded))
    for _ in range(wanted * TRIES_PER_RINK):
        width, height = 3 + growth, 3 + growth // 2 + random.below(1 + growth // 2)
        corner = random.choice(draft.rooms)
        rink = [corner + 2 * x + down * y for y in range(height) for x in range(width)]
        if draft.plain.issuperset(rink) and not any(
            room + 2 * way in draft.ice for room in rink for way in draft.ways
        ):
            draft.rinks.append(rink)
            draft.ice.update(rink)
            draft.plain.difference_update(rink)
            links = [(room, room + gap) for room in rink for gap in (2, down) if room + gap in rink]
            draft.fixed += links
            for first, second in links:
                if second not in draft.near[first]:
                    draft.link(first, second)
            if len(draft.rinks) == wanted:
                return
    if not draft.rinks:
        raise Unfit


def furnish(draft: Draft, tree: Tree, route: Sequence[int]) -> None:
    on_route = set(route)
    for rink in draft.rinks:
        gates = [other for room in rink for other in draft.near[room] if other not in rink]
        gates.sort(key=lambda gate: (gate not in on_route, tree.depth[gate]))
        _improve(draft, rink, gates, max(FEWEST_CHANGES, CHANGES // len(draft.rinks) ** 2))


def _improve(draft: Draft, rink: Sequence[int], gates: Sequence[int], changes: int) -> None:
    """Put up and take down short walls, keeping each change that does no harm.

    Where walls alone leave a gate cut off, a room is given plain floor to stop on.
    """
    terrain, inside = draft.terrain, set(rink)
    doorways = [
        room + way for room in rink for way in (1, draft.stride) if room + 2 * way in inside
    ]
    for _ in range(len(rink) // 3):
        _flip(draft, draft.random.choice(doorways), doorways)
    # The way out stays ice, or a walk could cross without touching any.
    sites = [room for room in rink if gates[1 % len(gates)] not in draft.near[room]]
    best, stops = _merit(draft, gates, inside), list[int]()
    for tried in count(1):
        if best[0] == 0 and tried > changes:
            break
        if best[0] < 0 and tried > changes // 2 and tried % CHANGES_PER_STOP == 0:
            draft.ice.discard(stop := draft.random.choice(sites))
            if (merit := _merit(draft, gates, inside)) > best or tried > changes + PATIENCE:
                best, stops = merit, [*stops, stop]
            elif stop not in stops:
                draft.ice.add(stop)
        elif _flip(draft, doorway := draft.random.choice(doorways), doorways):
            if (merit := _merit(draft, gates, inside)) >= best:
                best = merit
            else:
                terrain[doorway] ^= SOLID


def _flip(draft: Draft, doorway: int, doorways: Container[int]) -> bool:
    """A wall may touch no other in the rink, so that none shuts a room off."""
    aside = draft.stride if doorway // draft.stride % 2 else 1
    touching = (post + way for post in (doorway - aside, doorway + aside) for way in draft.ways)
    if draft.terrain[doorway] == OPEN and any(d in doorways and draft.terrain[d] for d in touching):
        return False
    draft.terrain[doorway] ^= SOLID
    return True


def _merit(draft: Draft, gates: Sequence[int], rink: Container[int]) -> tuple[int, int]:
    """Minus the gates cut off and the stops with no way out; then the moves across."""
    terrain, ice, moves, queue = draft.terrain, draft.ice, {gates[0]: 0}, [gates[0]]
    sources: dict[int, list[int]] = {gates[0]: []}
    for here in queue:
        for way in draft.ways:
            if not terrain[here + way] and (here in rink or here + 2 * way in rink):
                there = here + 2 * way
                while there in ice and not terrain[there + way]:
                    there += 2 * way
                if there not in moves:
                    moves[there], sources[there] = moves[here] + 1, []
                    queue.append(there)
                sources[there].append(here)
    faults = sum(gate not in moves for gate in gates) + len(moves) - _leading_to(gates[0], sources)
    return -faults, 0 if faults else moves[gates[1 % len(gates)]]


def _leading_to(goal: int, sources: Mapping[int, Sequence[int]]) -> int:
    queue, found = [goal], {goal}
    for here in queue:
        for source in sources[here]:
            if source not in found:
                found.add(source)
                queue.append(source)
    return len(found)
