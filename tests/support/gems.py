"""Boards for testing Match, and checks by brute force that share no code with its rules."""

import random
from itertools import pairwise

from game.core.notation import cell_name, parse_cell
from game.core.steps import apply
from game.match.events import Acted, Tally
from game.match.notation import move_cells
from game.match.state import DOWN

SPECIALS = {"row", "column", "bomb", "prism", "dragonfly"}
GEMS = SPECIALS | {"gem"}
LOOSE = GEMS | {"key", "stone"}
"""The types of the pieces that fall."""
BOSSES = ("octopus", "stump", "catfish", "storm", "peacock", "saucer")
"""The bosses, in the order of their worlds."""
MATCH2_LEVELS = range(1, 61)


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


def has_square(pieces):
    """Whether four pieces of one colour stand two by two."""
    colour = {cell: piece.value for cell, piece in pieces.items()}.get
    return any(
        colour((x, y))
        and colour((x, y)) == colour((x + 1, y)) == colour((x, y + 1)) == colour((x + 1, y + 1))
        for x, y in pieces
    )


def uncovered_pieces(grid):
    return {cell: piece for cell, piece in grid.pieces.items() if cell not in grid.cover}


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


def every_legal_match2_move(grid):
    """The set of legal moves in `match2`, found by trying each swap on a copy of the board."""
    pieces = uncovered_pieces(grid)
    moves = set()
    for (x, y), first in pieces.items():
        if first.type in SPECIALS:
            moves.add(cell_name((x, y)))
        for letter, other in ("R", (x + 1, y)), ("D", (x, y + 1)):
            if second := pieces.get(other):
                types = {first.type, second.type}
                swapped = {**pieces, (x, y): second, other: first}
                if types <= GEMS | {"key"} and (
                    types & SPECIALS or has_run(swapped) or has_square(swapped)
                ):
                    moves.add(cell_name((x, y)) + letter)
    return moves


def play_at_random(rules, most):
    """Play up to `most` random moves, asserting that no board is broken. Returns how many."""
    choices = random.Random(rules.code)
    state, steps = rules.deal()
    empty = state.grid._replace(pieces={}, floor={}, cover=frozenset())
    check_steps(rules, empty, DOWN, steps, state)
    check_position(rules, state)
    while state.status == "playing" and state.length < most:
        before = state
        move = choices.choice(rules.legal(before))
        state, steps = rules.play(before, move)
        check_steps(rules, before.grid, before.gravity, steps, state)
        check_position(rules, state)
    return state.length


def check_position(rules, state):
    """Assert that a board is at rest and whole, and that its game can go on until it ends."""
    grid = state.grid
    where = f"{rules.code}, after {state.length} moves"
    ids = [piece.id for piece in grid.pieces.values()]
    assert len(set(ids)) == len(ids), f"an id is used twice in {where}"
    assert all(map(grid.is_open, [*grid.pieces, *grid.cover])), f"a hole is filled in {where}"
    assert not has_run(uncovered_pieces(grid)), f"a run stands in {where}"
    if state.status == "playing":
        assert rules.legal(state), f"there is no move in {where}"
    if rules.version == 1:
        assert grid.pieces.keys() == set(grid.open_cells()), f"a cell is empty in {where}"
        return
    assert not has_square(uncovered_pieces(grid)), f"a square stands in {where}"
    assert not cells_still_to_fill(rules.level, state), f"a piece could still fall in {where}"
    assert is_boss_whole(rules.level, state), f"the boss is broken in {where}"
    is_won = rules.level.is_won(state.tally)
    assert is_won == (state.status == "won"), f"the goals and the status disagree in {where}"
    if state.status == "over":
        assert state.length == rules.level.moves, f"the game ends early in {where}"


def feeder_of(level, gravity, cell):
    """The cell whose pieces fall straight into this one, or None if new gems enter here."""
    links = [portal[::gravity] for portal in level.portals]
    for mouth, outlet in links:
        if outlet == cell:
            return mouth
    x, y = cell[0], cell[1] - gravity
    while 0 <= y < level.grid.height:
        if level.grid.is_open((x, y)):
            return None if any(mouth == (x, y) for mouth, _outlet in links) else (x, y)
        y -= gravity
    return None


def corners_of(cell, gravity):
    """The two cells from which a piece can slide diagonally into this one."""
    x, y = cell
    return [(x - 1, y - gravity), (x + 1, y - gravity)]


def cells_still_to_fill(level, state):
    """The empty cells into which a new gem could enter, or a piece fall or slide."""
    loose = {cell for cell, piece in state.grid.pieces.items() if piece.type in LOOSE}
    cells = []
    for cell in set(state.grid.open_cells()) - state.grid.pieces.keys():
        feeder = feeder_of(level, state.gravity, cell)
        if feeder is None or loose.intersection([feeder, *corners_of(cell, state.gravity)]):
            cells.append(cell)
    return cells


def is_boss_whole(level, state):
    """Whether a level's boss is one square of four cells until it is beaten, and then is gone."""
    cells = {cell for cell, piece in state.grid.pieces.items() if piece.type in BOSSES}
    if state.status == "won" or not any(p.type in BOSSES for p in level.grid.pieces.values()):
        return not cells
    x, y = min(cells)
    return cells == {(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)}


def check_steps(rules, grid, gravity, steps, end):
    """Assert that steps rebuild a state's grid and tally, and that each fits the grid it meets."""
    where = f"{rules.code}, move {end.length}"
    for step in steps:
        leaving = [(t.origin, t.piece.id) for t in step.travels if not t.is_new]
        leaving += [(cell, piece.id) for cell, piece in step.removed]
        assert all(grid.pieces[cell].id == its_id for cell, its_id in leaving), where
        staying = grid.pieces.keys() - {cell for cell, _id in leaving}
        destinations = {travel.destination for travel in step.travels}
        assert len(destinations - staying) == len(step.travels), where
        assert all(grid.floor.get(c.cell) == c.before for c in step.floor_changes), where
        routed = [travel for travel in step.travels if travel.route]
        assert all((t.route[0], t.route[-1]) == (t.origin, t.destination) for t in routed), where
        if step.falls and routed:
            check_routes(rules.level, gravity, routed, staying, where)
        if any(event.act == "turn" for event in events_of_type([step], Acted)):
            gravity = -gravity
        grid = apply(grid, step)
    assert (grid, gravity) == (end.grid, end.gravity), where
    assert events_of_type(steps, Tally)[-1] == end.tally, where


def check_routes(level, gravity, travels, occupied, where):
    """Assert that falling pieces go only where they can, and that no two are ever in one cell."""
    for travel in travels:
        hops = [(start, end) for start, end in pairwise(travel.route) if start != end]
        assert not occupied.intersection(end for _start, end in hops), where
        assert all(level.grid.is_open(end) for _start, end in hops), where
        if travel.is_new:
            _outside, entry = hops.pop(0)
            assert feeder_of(level, gravity, entry) is None, where
        for start, end in hops:
            assert start in (feeder_of(level, gravity, end), *corners_of(end, gravity)), where
    for beat in range(max(len(travel.route) for travel in travels)):
        cells = [travel.route[min(beat, len(travel.route) - 1)] for travel in travels]
        inside = [cell for cell in cells if level.grid.is_open(cell)]
        assert len(set(inside)) == len(inside), where


def area(columns, rows):
    """The names of the cells where the columns and the rows cross."""
    return {column + row for column in columns for row in rows}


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
