"""Boards for testing Match, and checks by brute force that share no code with its rules."""

import random
from dataclasses import replace

from game.core.notation import parse_cell
from game.core.steps import apply
from game.match.notation import move_cells
from game.match.pieces import MATCH1_TABLE, STRONG_CRATE
from game.match.rules import MatchRules

SPECIALS = {"row", "column", "bomb", "prism"}
GEMS = SPECIALS | {"gem"}
TRIPLE_CRATE = replace(
    STRONG_CRATE,
    name="triple_crate",
    letters="xxx",
    swap_refusal="a triple crate cannot be swapped",
    becomes=STRONG_CRATE.name,
    worth=-200,
)


class RulesWithTripleCrates(MatchRules):
    """Rules that differ from `match1` by one more entry in their table of piece types."""

    table = MATCH1_TABLE.with_types(TRIPLE_CRATE)


def level_kind(number):
    """The kind of a level of `match1`."""
    return f"match1-level{number}"


def events_of_type(steps, event_type):
    """The steps' events that are of one class, in order."""
    return [event for step in steps for event in step.events if isinstance(event, event_type)]


def has_run(pieces):
    """Whether three pieces of one colour stand in a line."""
    colour = {cell: piece.value for cell, piece in pieces.items()}.get
    return any(
        colour((x, y))
        and colour((x, y)) == colour((x + dx, y + dy)) == colour((x + 2 * dx, y + 2 * dy))
        for x, y in pieces
        for dx, dy in ((1, 0), (0, 1))
    )


def every_legal_swap(pieces):
    """The set of legal moves, found by trying each swap on a copy of the board."""
    moves = set()
    for (x, y), first in pieces.items():
        for letter, other in ("R", (x + 1, y)), ("D", (x, y + 1)):
            if second := pieces.get(other):
                types = {first.type, second.type}
                paired = types <= SPECIALS or ("prism" in types and types <= GEMS)
                swapped = {**pieces, (x, y): second, other: first}
                if paired or (types <= GEMS | {"key"} and has_run(swapped)):
                    moves.add(f"{'abcdefghijkl'[x]}{y + 1}{letter}")
    return moves


def play_at_random(rules, most):
    """Play up to `most` random moves, asserting that no board is broken. Returns how many."""
    choices = random.Random(rules.code)
    state, _ = rules.deal()
    while state.status == "playing" and state.length < most:
        legal = rules.legal(state)
        grid = state.grid
        assert legal, rules.code
        state, steps = rules.play(state, choices.choice(legal))
        for step in steps:
            grid = apply(grid, step)
        assert grid == state.grid, rules.code
        assert not has_run(grid.pieces), rules.code
        assert grid.pieces.keys() == set(grid.open_cells()), rules.code
        assert len({piece.id for piece in grid.pieces.values()}) == len(grid.pieces), rules.code
    return state.length


def board_with(**tokens):
    """A typed 7×7 board with no move anywhere, but for the tokens given by cell: `c4="1r"`."""
    rows = [[str(2 + (x + 2 * y) % 6) for x in range(7)] for y in range(7)]
    for name, token in tokens.items():
        x, y = parse_cell(name)
        rows[y][x] = str(token)
    return "match:" + "/".join(map(" ".join, rows))


def pairing(first, second):
    """A typed 8×8 board with no match, on which d5R swaps the pieces with these two tokens."""
    special = {(3, 4): first, (4, 4): second}
    rows = ((special.get((x, y), str(1 + (x + 2 * y) % 5)) for x in range(8)) for y in range(8))
    return "match:" + "/".join(map(" ".join, rows))


PAIRING_BOARDS = [
    pairing(*pair.split()) for pair in ("2r 3c", "2r 3b", "2b 3b", "p 3r", "p 3b", "p p")
]
"""A board for each of the six pairings of two specials."""


def swap(player, move):
    """Make a move by dragging with the mouse."""
    player.drag(*(player.view.centre_of(cell) for cell in move_cells(move)))
