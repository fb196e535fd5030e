"""The tools, as data, and what those that work on a board do to it. Using one burns no oil."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.core.errors import IllegalMove
from game.core.grid import DIRECTIONS, Cell, straight_line, toward
from game.core.language import N_, _
from game.core.notation import cell_name
from game.core.rules import AnyRules, State
from game.core.steps import Step
from game.match.rules import MatchRules
from game.match.state import MatchState
from game.maze.rules import MazeRules, MazeState
from game.relay.notation import check_is_move_of
from game.roads.rules import RoadsRules
from game.roads.state import RoadsState
from game.roads.tiles import OPENINGS
from game.slide.level_rules import LevelRules
from game.slide.tiles import home_of

FLASK_OIL = 15


class Tool(NamedTuple):
    """Something that is used once. Each has a picture in assets/charms."""

    name: str
    title: str
    line: str
    per_gift: int
    """How many of it one gift holds."""
    most: int
    """How many Pip can carry. Any more that he earns are lost, so they are there to be used."""


class BoardTool(NamedTuple):
    """How the tool of one puzzle is used on a board."""

    name: str
    targets: Callable[[Any, Any], dict[str, Cell]]
    """Given rules and a state, returns each cell that it can be used on, by its name in a move."""
    use: Callable[[Any, Any, Cell], tuple[Any, list[Step]]]


TOOLS = {
    tool.name: tool
    for tool in (
        Tool("hammer", N_("Hammer"), N_("Smashes nine cells in Match."), 2, 4),
        Tool("magnet", N_("Magnet"), N_("Pulls a starred tile home in Slide."), 1, 2),
        Tool("spring", N_("Spring"), N_("Hops over a wall in a maze."), 2, 3),
        Tool("spade", N_("Spade"), N_("Digs a tile in Roads into a crossroads."), 1, 2),
        Tool("kite", N_("Kite"), N_("Flies over a board, which counts but gives no oil."), 1, 1),
        Tool("dice", N_("Dice"), N_("Roll again for other gifts or other boards."), 2, 4),
        Tool("flask", N_("Flask"), N_("Pours in {} oil when the lamp runs dry."), 1, 2),
    )
}


def _any_piece(_rules: MatchRules, state: MatchState) -> dict[str, Cell]:
    return {cell_name(cell): cell for cell in sorted(state.grid.pieces)}


def _stray_stars(rules: LevelRules, state: State) -> dict[str, Cell]:
    """The starred tiles that are not at home."""
    grid = state.grid
    return {
        cell_name(cell): cell
        for cell, tile in sorted(grid.pieces.items())
        if tile.value in rules.level.goal and cell != home_of(tile.value, grid)
    }


def _rooms_over_walls(rules: MazeRules, state: MazeState) -> dict[str, Cell]:
    """The rooms that are one wall away, by direction, unless Pip would be shut in there."""
    rooms = {}
    for direction in DIRECTIONS:
        wall, room = toward(state.player, direction), toward(state.player, direction, 2)
        has_bridge = {state.player, room} & rules.layout.bridges.keys()
        if state.grid.is_solid(wall) and state.grid.is_open(room) and not has_bridge:
            landed, _steps = rules.go(state, direction)
            if any(rules.solve(landed)):
                rooms[direction] = room
    return rooms


def _hop(rules: MazeRules, state: MazeState, room: Cell) -> tuple[MazeState, list[Step]]:
    return rules.go(state, straight_line(state.player, room)[0])


def _tiles_to_dig(rules: RoadsRules, state: RoadsState) -> dict[str, Cell]:
    pieces = sorted(state.grid.pieces.items())
    return {
        cell_name(cell): cell
        for cell, tile in pieces
        if tile.value != OPENINGS and cell != rules.gate
    }


BOARD_TOOLS = {
    "match": BoardTool("hammer", _any_piece, MatchRules.smash),
    "slide": BoardTool("magnet", _stray_stars, LevelRules.send_home),
    "maze": BoardTool("spring", _rooms_over_walls, _hop),
    "roads": BoardTool("spade", _tiles_to_dig, RoadsRules.dig),
}
"""Each puzzle's own tool."""


def uses_of_tool(rules: AnyRules, board: State) -> dict[str, Cell]:
    """Each move that the puzzle's tool could make, such as `hammer-c4`, with its cell."""
    tool = BOARD_TOOLS[rules.mode]
    return {f"{tool.name}-{name}": cell for name, cell in tool.targets(rules, board).items()}


def is_use_of_tool(rules: AnyRules, move: str) -> bool:
    return move.startswith(BOARD_TOOLS[rules.mode].name)


def play_on_board(rules: AnyRules, board: State, move: str) -> tuple[State, list[Step]]:
    """Make one of a puzzle's own moves, or use its tool. Raises IllegalMove."""
    if not is_use_of_tool(rules, move):
        check_is_move_of(rules, move)
        return rules.advance(board, move)
    cell = uses_of_tool(rules, board).get(move)
    if cell is None:
        raise IllegalMove(_("the tool cannot be used there"))
    return BOARD_TOOLS[rules.mode].use(rules, board, cell)
