"""Adds bridges to a draft."""

from game.maze.dealing.draft import Draft, DraftRejected

ROOMS_PER_BRIDGE = 16
ROOMS_PER_BRIDGE_IF_CROWDED = 50


def add_bridges(draft: Draft, crowded: bool) -> None:
    """Make rooms of straight corridors into decks, and join their two sides by a tunnel.

    Each tunnel makes a cycle, which the caller must break. Raises DraftRejected if no bridge fits.
    """
    linked = draft.linked
    straight = [
        room for room in draft.rooms if len(linked[room]) == 2 and sum(linked[room]) == 2 * room
    ]
    draft.random.shuffle(straight)
    rooms_per_bridge = ROOMS_PER_BRIDGE_IF_CROWDED if crowded else ROOMS_PER_BRIDGE
    wanted = 1 + len(draft.rooms) // rooms_per_bridge
    for room in straight:
        if room not in draft.plain_rooms or len(linked[room]) != 2:
            continue
        sides = draft.plain_rooms_beside(room)
        if len(sides) == 4:
            first, second = (side for side in sides if side not in linked[room])
            draft.add_bridge(room, tunnel=(first, second))
            if len(draft.bridges) == wanted:
                return
    if not draft.bridges:
        raise DraftRejected
