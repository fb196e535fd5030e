"""Spreading one round's chain of blasts over time: when each goes off, and reaches each cell."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.core.grid import Cell, Grid
from game.match.blasts import WHOLE_BOARD, cells_reached
from game.match.events import Blast, Explosion, Flight, Lightning, Rocket, Wave

CHAIN_SECONDS = 0.15
"""The least time from one wave of a chain to the next."""
CALM_CHAIN_SECONDS = 0.35
"""The same in reduced motion, so that fewer than three blasts come in a second."""
LIGHTNING_SECONDS = 0.38
RIPPLE_SECONDS = 0.08
"""The time in which a blast that takes the whole board goes one cell farther."""
ROCKET_SECONDS = 0.04
"""The time in which a rocket crosses one cell."""
FLIGHT_SECONDS = 0.65
"""The time in which a dragonfly reaches its target."""


@dataclass
class Instant:
    """What happens at one time in a chain."""

    blasts: list[Blast] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)
    """The cells that are hit."""
    mirrors: list[Cell] = field(default_factory=list)
    """The cells in which a rocket turns."""
    seconds: float = 0
    """How long it is until the next instant."""


def instants_of(waves: Sequence[Wave], grid: Grid, gap: float) -> list[Instant]:
    """A chain's instants, in order. Waves are `gap` seconds apart, or wait to be reached."""
    instants: dict[float, Instant] = defaultdict(Instant)
    reached_at: dict[Cell, float] = {}

    def instant_at(seconds: float) -> Instant:
        return instants[round(seconds, 2)]

    earliest = 0.0
    for wave in waves:
        start = max(earliest, reached_at.get(wave.blasts[0].origin, 0))
        instant_at(start).blasts += wave.blasts
        delays = _delays(wave.blasts, grid)
        for cell, delay in delays.items():
            reached_at[cell] = min(start + delay, reached_at.get(cell, math.inf))
        for cell in sorted(wave.cells | {removal.cell for removal in wave.removals}):
            instant_at(start + delays.get(cell, 0)).cells.append(cell)
        for cell in _turning_cells(wave.blasts):
            instant_at(start + delays[cell]).mirrors.append(cell)
        is_lightning = isinstance(wave.blasts[0], Lightning)
        earliest = start + (LIGHTNING_SECONDS if is_lightning else gap)

    times = sorted(instants)
    end = max(earliest, times[-1] + CHAIN_SECONDS)
    for time, following in zip(times, [*times[1:], end], strict=True):
        instants[time].seconds = following - time
    return [instants[time] for time in times]


def _delays(blasts: Sequence[Blast], grid: Grid) -> dict[Cell, float]:
    """The seconds that the quickest of a wave's blasts takes to each cell that any reaches."""
    delays: dict[Cell, float] = {}
    for blast in blasts:
        for cell in cells_reached(blast, grid):
            delays[cell] = min(_delay(blast, cell), delays.get(cell, math.inf))
    return delays


def _delay(blast: Blast, cell: Cell) -> float:
    match blast:
        case Rocket(paths=paths):
            return ROCKET_SECONDS * min(path.index(cell) for path in paths if cell in path)
        case Flight(origin, target) if cell == target != origin:
            return FLIGHT_SECONDS
        case Explosion(origin, radius) if radius == WHOLE_BOARD:
            return CHAIN_SECONDS + RIPPLE_SECONDS * round(math.dist(cell, origin))
    return 0


def _turning_cells(blasts: Sequence[Blast]) -> list[Cell]:
    """The cells at which a wave's rockets change their heading."""
    paths = [path for blast in blasts if isinstance(blast, Rocket) for path in blast.paths]
    return [
        cell
        for path in paths
        for before, cell, after in zip(path, path[1:], path[2:], strict=False)
        if before[0] != after[0] and before[1] != after[1]
    ]
