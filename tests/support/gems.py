"""Match-3 by brute force, sharing no code with the game."""

import random

from game.core.steps import apply

SPECIALS = {"row", "column", "bomb", "prism"}
GEMS = SPECIALS | {"gem"}


def has_run(pieces):
    colour = {cell: piece.value for cell, piece in pieces.items()}.get
    return any(
        colour((x, y))
        and colour((x, y)) == colour((x + dx, y + dy)) == colour((x + 2 * dx, y + 2 * dy))
        for x, y in pieces
        for dx, dy in ((1, 0), (0, 1))
    )


def every_legal_swap(pieces):
    moves = set()
    for (x, y), first in pieces.items():
        for letter, other in ("R", (x + 1, y)), ("D", (x, y + 1)):
            if second := pieces.get(other):
                kinds = {first.type, second.type}
                paired = kinds <= SPECIALS or ("prism" in kinds and kinds <= GEMS)
                swapped = {**pieces, (x, y): second, other: first}
                if paired or (kinds <= GEMS | {"key"} and has_run(swapped)):
                    moves.add(f"{'abcdefghijkl'[x]}{y + 1}{letter}")
    return moves


def play_at_random(rules, most):
    """Random legal moves, checking that the board is never broken. Gives how many were made."""
    choices, (state, _) = random.Random(rules.code), rules.deal()
    while state.status == "playing" and state.length < most:
        legal, grid = rules.legal(state), state.grid
        assert legal, rules.code
        state, steps = rules.play(state, choices.choice(legal))
        for step in steps:
            grid = apply(grid, step)
        assert grid == state.grid, rules.code
        assert not has_run(grid.pieces), rules.code
        assert grid.pieces.keys() == set(grid.open_cells()), rules.code
        assert len({piece.id for piece in grid.pieces.values()}) == len(grid.pieces), rules.code
    return state.length


def pairing(first, second):
    """An 8×8 board with no match, on which d5R swaps these two."""
    special = {(3, 4): first, (4, 4): second}
    rows = ((special.get((x, y), str(1 + (x + 2 * y) % 5)) for x in range(8)) for y in range(8))
    return "match:" + "/".join(map(" ".join, rows))
