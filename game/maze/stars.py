"""Works out the stars that a walk earns.

The figures for fog come from a simulated explorer: see docs/figures.md.
"""

import math

from game.core.grid import Size

WASTE_PER_ROOM_PER_SIDE = 1 / 50
"""For each room, an explorer wastes this many moves times the side of a square maze as large."""
MOST_WASTE_PER_ROOM = 0.7
BUSHY_FACTOR = 1.15
DETOURS_FACTOR = 1.4
GUIDED_FACTOR = 0.2
LONGEST_SIDE_IN_VIEW = 40
"""A maze with a longer side, in rooms, does not fit the window."""


def expected_wasted_moves(room_count: int, bushy: bool, has_detours: bool, guided: bool) -> float:
    """About the median of the moves that a sensible explorer wastes, in fog, on wrong turns.

    A `bushy` maze has many short dead ends. One that `has_detours` has gems, keys, wind or bridges.
    `guided` corridors were carved from the start, and lead on to the exit.
    """
    per_room = WASTE_PER_ROOM_PER_SIDE * math.sqrt(room_count)
    if bushy:
        per_room *= BUSHY_FACTOR
    if has_detours:
        per_room *= DETOURS_FACTOR
    wasted = room_count * min(MOST_WASTE_PER_ROOM, per_room)
    if guided:
        wasted *= GUIDED_FACTOR
    return wasted


def share_unseen(size: Size, fog: bool) -> float:
    """How much of a maze is hidden: all in fog, half if it is larger than the window, else none."""
    if fog:
        return 1
    if max(size) > LONGEST_SIDE_IN_VIEW:
        return 0.5
    return 0


def stars_for(length: int, par: int, unavoidable: float) -> int:
    """The stars, from 1 to 3, for a win in `length` moves.

    Three allow for a slip or two, or else for the `unavoidable` moves that are lost on wrong turns
    which nobody could foresee.
    """
    extra = length - par
    allowance = max(unavoidable, 2 + par // 8)
    if extra <= allowance:
        return 3
    if extra <= 3 * allowance + 4:
        return 2
    return 1
