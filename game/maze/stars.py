"""What a walk earns. The figures for fog come from a simulated explorer: see docs/figures.md."""

import math

WANDERING, MOST_WANDERING = 1 / 50, 0.7
"""The steps that an explorer wastes for each room: this times a square maze's side, up to that."""
MORE_IF_BUSHY, MORE_WITH_ERRANDS, LESS_IF_GUIDED = 1.15, 1.4, 0.2
LARGEST_IN_VIEW = 40


def wandering(rooms: int, bushy: bool, errands: bool, guided: bool) -> float:
    """About the median. `guided` corridors were carved from the start, and lead on to the exit."""
    share = WANDERING * math.sqrt(rooms) * MORE_IF_BUSHY**bushy * MORE_WITH_ERRANDS**errands
    return rooms * min(MOST_WANDERING, share) * LESS_IF_GUIDED**guided


def stars_for(length: int, par: int, unavoidable: float) -> int:
    """Three allow for a slip or two, or else for the wrong turns that nobody could foresee."""
    extra, allowance = length - par, max(unavoidable, 2 + par // 8)
    return 3 if extra <= allowance else 2 if extra <= 3 * allowance + 4 else 1
