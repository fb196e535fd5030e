"""A position in Match as the command line shows it: in JSON, and as text."""

from game.core.grid import Cell, Grid
from game.core.notation import cell_name, format_rows
from game.match.level import Level
from game.match.match1_pieces import ICE
from game.match.notation import board_tokens
from game.match.state import DOWN, MatchState


def as_json(level: Level, state: MatchState, moves_left: int | None) -> dict[str, object]:
    """The keys of `show --json`. Those for a thing of `match2` appear only if the level has it."""
    grid = state.grid
    contents = [[_colour_and_kind(grid, cell) for cell in row] for row in grid.rows()]
    description: dict[str, object] = {
        "grid": [[colour for colour, _kind in row] for row in contents],
        "kinds": [[kind for _colour, kind in row] for row in contents],
    }
    floors = [*level.grid.floor.values(), *grid.floor.values()]
    for name in dict.fromkeys([ICE.name, *(floor.type for floor in floors)]):
        description[name] = [[_layers(grid, cell, name) for cell in row] for row in grid.rows()]
    if level.grid.cover or grid.cover:
        description["clouds"] = [[int(cell in grid.cover) for cell in row] for row in grid.rows()]
    if level.portals:
        description["portals"] = level.portals
    if level.acts:
        description["gravity"] = _gravity_name(state)
        description["acts"] = [
            {
                "act": act.name,
                "after": act.moves_until(state.length),
                "cells": state.aims.get(act.name, ()),
            }
            for act in level.acts
        ]
    description["moves_left"] = moves_left
    description["goals"] = [
        {
            "kind": goal.type.name,
            "colour": goal.colour or None,
            "target": goal.target,
            "progress": goal.progress(state.tally),
        }
        for goal in level.goals
    ]
    return description


def as_text(level: Level, state: MatchState, moves_left: int | None) -> str:
    """The board in the tokens of a level's file, over what comes next and the goals."""
    lines = [format_rows(board_tokens(state.grid, level.table))]
    lines += [f"portal: {cell_name(mouth)} {cell_name(outlet)}" for mouth, outlet in level.portals]
    if state.gravity != DOWN:
        lines.append(f"gravity: {_gravity_name(state)}")
    for act in level.acts:
        if not act.is_reaction:
            cells = [cell_name(cell) for cell in state.aims.get(act.name, ())]
            lines.append(" ".join([f"in {act.moves_until(state.length)}:", act.name, *cells]))
    for goal in level.goals:
        name = f"colour {goal.colour}" if goal.colour else goal.type.name
        lines.append(f"goal: {name} {goal.progress(state.tally)}/{goal.target}")
    if level.moves:
        lines.append(f"moves left: {moves_left}")
    return "\n".join(lines)


def _gravity_name(state: MatchState) -> str:
    return "down" if state.gravity == DOWN else "up"


def _colour_and_kind(grid: Grid, cell: Cell) -> tuple[int | None, str | None]:
    """What a cell holds. A hole has neither a colour nor a kind."""
    if piece := grid.pieces.get(cell):
        return piece.value, piece.type
    return (0, "empty") if grid.is_open(cell) else (None, None)


def _layers(grid: Grid, cell: Cell, floor_type: str) -> int:
    """How many layers of one type of floor a cell has, which is 0 if it has another or none."""
    floor = grid.floor.get(cell)
    if floor is None or floor.type != floor_type:
        return 0
    return floor.layers
