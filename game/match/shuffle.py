"""Making a board playable, when it is dealt and when it is dead: no match standing, and a move."""

from collections.abc import Iterator

from game.core.grid import DIRECTIONS, Cell, Grid, toward
from game.core.rng import Random
from game.match.level import Level
from game.match.piece_types import Pieces, PieceTable
from game.match.runs import Colours, colours_of, find_matches, in_match
from game.match.swaps import has_move

DEAL_ATTEMPTS = 50
SHUFFLE_ATTEMPTS = 60


def dealt_grid(level: Level, random: Random) -> Grid:
    """The level's grid with a colour dealt to each piece that needs one.

    It can still be unplayable, if the level's own colours make a match or leave no move.
    """
    layout = level.grid.pieces
    undealt = sorted(
        cell
        for cell, piece in layout.items()
        if level.table[piece.type].has_colour and not piece.value
    )
    for _attempt in range(DEAL_ATTEMPTS):
        colours = colours_of(layout)
        _colour_without_matches(colours, undealt, level.table, level.colours, random)
        pieces = {
            cell: piece._replace(value=colours.get(cell, 0)) for cell, piece in layout.items()
        }
        if not undealt or _is_playable(pieces, level.table):
            break
    return level.grid.with_pieces(pieces)


def made_playable(pieces: Pieces, table: PieceTable, colour_count: int, random: Random) -> Pieces:
    """The same gems in new places or, failing that, in new colours, with a move and no match.

    If the board's shape has no room for any move, the result has no match and no move.
    """
    for _attempt in range(SHUFFLE_ATTEMPTS):
        shuffled = _rearranged(pieces, table, random)
        if _is_playable(shuffled, table):
            return shuffled
    return _recoloured(pieces, table, colour_count, random)


def _is_playable(pieces: Pieces, table: PieceTable) -> bool:
    """Whether no match is standing, and some swap is legal."""
    return not find_matches(pieces, pieces, table.squares_match) and has_move(pieces, table)


def _rearranged(pieces: Pieces, table: PieceTable, random: Random) -> Pieces:
    """The pieces with the gems shuffled among their cells, avoiding runs where that is possible."""
    cells = sorted(cell for cell, piece in pieces.items() if piece.type in table.gems)
    bag = [pieces[cell] for cell in cells]
    random.shuffle(bag)
    placed = {cell: piece for cell, piece in pieces.items() if piece.type not in table.gems}
    colours = colours_of(placed)
    for cell in cells:
        # The cell takes the first gem in the bag that makes no run, or else the last.
        for gem in bag:
            colours[cell] = gem.value
            if not in_match(colours, cell, table.squares_match):
                break
        placed[cell] = gem
        bag.remove(gem)
    return placed


def _recoloured(pieces: Pieces, table: PieceTable, colour_count: int, random: Random) -> Pieces:
    """The pieces in their places with new colours, around one planted move if there is room."""
    colours: Colours = {}
    places = list(_places_for_a_move(pieces, table))
    if places:
        planted = random.choice(places)
        colours = dict.fromkeys(planted, 1 + random.below(colour_count))
    others = sorted(colours_of(pieces).keys() - colours.keys())
    _colour_without_matches(colours, others, table, colour_count, random)
    return {cell: piece._replace(value=colours.get(cell, 0)) for cell, piece in pieces.items()}


def _colour_without_matches(
    colours: Colours, cells: list[Cell], table: PieceTable, colour_count: int, random: Random
) -> None:
    """Add a random colour for each cell to `colours`, in turn, avoiding matches.

    In sorted order, the cells to the left, those above and a planted move can each rule out
    one colour, so four colours are always enough.
    """
    for cell in cells:
        options = list(range(1, colour_count + 1))
        while options:
            colours[cell] = options.pop(random.below(len(options)))
            if not in_match(colours, cell, table.squares_match):
                break


def _places_for_a_move(pieces: Pieces, table: PieceTable) -> Iterator[list[Cell]]:
    """Each set of three cells that, given one colour, would be one swap away from a run."""
    coloured = colours_of(pieces)
    swappable = {cell for cell, piece in pieces.items() if piece.type in table.swappable}
    for target in sorted(swappable):
        for pair in _pairs_in_line_with(target):
            for direction in DIRECTIONS:
                source = toward(target, direction)
                trio = [*pair, source]
                can_move_in = source in swappable and source not in pair
                if can_move_in and all(cell in coloured for cell in trio):
                    yield trio


def _pairs_in_line_with(cell: Cell) -> Iterator[list[Cell]]:
    """The six pairs of cells that make a line of three with a cell, on the board or off it."""
    for direction in "RD":
        for offsets in (-2, -1), (-1, 1), (1, 2):
            yield [toward(cell, direction, offset) for offset in offsets]
