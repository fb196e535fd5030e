"""Small hand-made boards of `match2`, on which a move has one plain outcome.

A sketch is written as a level's board is, with ` / ` between its rows. It is never dealt, so a `.`
stays a gem with no colour, which matches nothing. New gems have no colour either.
"""

import json
import tempfile
from dataclasses import replace
from pathlib import Path

from game.core.notation import cell_name, parse_cell
from game.core.rng import Random
from game.match.board import first_state
from game.match.bot import ForeseenBoard
from game.match.cascade import Cascade
from game.match.events import Acted, Cleared
from game.match.hiding import with_picture_hidden
from game.match.level_files import read_level
from game.match.notation import board_tokens, move_cells
from game.match.rules import Match2Rules
from game.match.state import DOWN
from game.match.swaps import check_swap
from tests.support.gems import events_of_type

DEFAULT_FIELDS = {"name": "Sketch", "moves": 20, "colours": 6, "goals": {"score": 1_000_000}}


def toml_value(value):
    if isinstance(value, dict):
        entries = [f"{key} = {toml_value(entry)}" for key, entry in value.items()]
        return "{" + ", ".join(entries) + "}"
    return json.dumps(value)


def level_rules(board, seed="A", rules_class=Match2Rules, **fields):
    """The rules of a level whose file has that board and those fields. Raises BadInput."""
    fields = DEFAULT_FIELDS | fields | {"board": board}
    lines = [f"{key} = {toml_value(value)}" for key, value in fields.items()]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sketch.toml")
        path.write_text("\n".join(lines), encoding="utf-8")
        level = read_level(path, rules_class.table)
    return rules_class(with_picture_hidden(level, seed), "journey", "match2-level1", seed)


def blank_board(**tokens):
    """A 7×7 sketch of gems that match nothing, but for the tokens given by cell: `c4="r"`."""
    rows = [["."] * 7 for _row in range(7)]
    for name, token in tokens.items():
        x, y = parse_cell(name)
        rows[y][x] = str(token)
    return " / ".join(map(" ".join, rows))


def names_of(cells):
    return {cell_name(cell) for cell in cells}


class Sketch:
    """A sketch in play. It keeps the state that it has come to, and the last move's steps."""

    def __init__(self, board, gravity=DOWN, **fields):
        self.rules = level_rules(board, **fields)
        self.level = self.rules.level
        self.state = replace(first_state(self.level.grid, Random(0)), gravity=gravity)
        self.steps = []

    def aim(self, **cells):
        """Aim each act that is named at some cells: `throw="a1 b2"`."""
        aims = {act: tuple(map(parse_cell, names.split())) for act, names in cells.items()}
        self.state = replace(self.state, aims=aims)
        return self

    def fall(self):
        """Let the pieces fall into the empty cells, with no move."""
        cascade = self._cascade()
        cascade.fall()
        cascade.settle(cascade.board.pieces)
        return self._keep(cascade, self.state.length)

    def play(self, moves):
        """Make moves, with all that follows from each. Nothing is reshuffled or takes aim."""
        for move in moves.split():
            check_swap(self.state.grid, *move_cells(move), self.level.table)
            cascade = self._cascade()
            cascade.resolve_move(*move_cells(move), self.state.length + 1)
            self._keep(cascade, self.state.length + 1)
        return self

    def _cascade(self):
        return Cascade(ForeseenBoard(self.level, self.state), self.state.aims)

    def _keep(self, cascade, length):
        self.state = cascade.state("playing", length)
        self.steps = cascade.steps
        return self

    @property
    def board(self):
        """The board as it is now, written as a sketch."""
        return " / ".join(map(" ".join, board_tokens(self.state.grid, self.level.table)))

    @property
    def removed(self):
        """The names of the cells that the last move's first round emptied."""
        waves = self.events(Cleared)[0].waves
        return names_of(removal.cell for wave in waves for removal in wave.removals)

    @property
    def blasts(self):
        """The blasts of the last move's first round, in order."""
        return [blast for wave in self.events(Cleared)[0].waves for blast in wave.blasts]

    @property
    def acts(self):
        """The names of the acts that did something in the last move, in order."""
        return [event.act for event in self.events(Acted)]

    @property
    def progress(self):
        """How much of the level's first goal is done."""
        return self.level.goals[0].progress(self.state.tally)

    def events(self, event_type):
        return events_of_type(self.steps, event_type)

    def cells_of(self, type_name):
        """The names of the cells that hold a piece of one type."""
        pieces = self.state.grid.pieces
        return names_of(cell for cell in pieces if pieces[cell].type == type_name)
