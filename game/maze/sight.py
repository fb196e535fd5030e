"""What the lamp shows."""

from game.core.grid import DIRECTIONS, Cell, Grid, toward

LAMP_REACH = 6


def open_ways(grid: Grid, room: Cell) -> list[str]:
    return [way for way in DIRECTIONS if grid.is_open(toward(room, way))]


def in_sight(grid: Grid, room: Cell) -> dict[Cell, int]:
    """Rooms down each straight corridor, and one round each corner, with their distances."""
    seen = {room: 0}
    for way in open_ways(grid, room):
        here = room
        for distance in range(1, LAMP_REACH):
            here = toward(here, way, 2)
            seen[here] = distance
            sides = open_ways(grid, here)
            for side in sides:
                seen.setdefault(toward(here, side, 2), distance + 1)
            if way not in sides:
                break
    return seen
