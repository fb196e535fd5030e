"""Works out which rooms the lamp shows in fog."""

from game.core.grid import DIRECTIONS, Cell, Grid, toward

LAMP_REACH = 6
"""The distance, in rooms, of the farthest room that the lamp shows."""


def rooms_in_sight(grid: Grid, room: Cell) -> dict[Cell, int]:
    """The rooms that the lamp shows from `room`, each with its distance in rooms.

    It shines down each straight corridor, and one room round each corner.
    """
    seen = {room: 0}
    for direction in _directions_without_wall(grid, room):
        here = room
        for distance in range(1, LAMP_REACH):
            here = toward(here, direction, 2)
            seen[here] = distance
            openings = _directions_without_wall(grid, here)
            for opening in openings:
                seen.setdefault(toward(here, opening, 2), distance + 1)
            if direction not in openings:
                break
    return seen


def _directions_without_wall(grid: Grid, room: Cell) -> list[str]:
    return [direction for direction in DIRECTIONS if grid.is_open(toward(room, direction))]
