"""Making a board playable: no match standing, and at least one move."""

from collections.abc import Iterator

from game.core.grid import DIRECTIONS, Cell, toward
from game.core.rng import Random
from game.match.pieces import GEMS, SWAPPABLE, Pieces
from game.match.runs import Colours, colours_of, find_matches, has_move, in_run

ATTEMPTS = 60


def is_playable(pieces: Pieces) -> bool:
    return not find_matches(pieces, pieces) and has_move(pieces)


def made_playable(pieces: Pieces, colour_count: int, random: Random) -> Pieces:
    """The same gems in new places or, failing that, in new colours.

    If the shape has no room for any move, the result has no match and no move.
    """
    for _ in range(ATTEMPTS):
        if is_playable(shuffled := _rearranged(pieces, random)):
            return shuffled
    return recoloured(pieces, colour_count, random)


def recoloured(pieces: Pieces, colour_count: int, random: Random) -> Pieces:
    """New colours, around one planted move."""
    colours: Colours = {}
    if places := list(_places_for_a_move(pieces)):
        colours = dict.fromkeys(random.choice(places), 1 + random.below(colour_count))
    fill(colours, sorted(colours_of(pieces).keys() - colours.keys()), colour_count, random)
    return {cell: piece._replace(value=colours.get(cell, 0)) for cell, piece in pieces.items()}


def fill(colours: Colours, cells: list[Cell], colour_count: int, random: Random) -> None:
    """Colour the cells in turn, avoiding runs.

    In sorted order, the cells to the left, those above and a planted move can each rule out
    one colour, so four colours are always enough.
    """
    for cell in cells:
        options = list(range(1, colour_count + 1))
        while options:
            colours[cell] = options.pop(random.below(len(options)))
            if not in_run(colours, cell):
                break


def _rearranged(pieces: Pieces, random: Random) -> Pieces:
    cells = sorted(cell for cell, piece in pieces.items() if piece.type in GEMS)
    bag = [pieces[cell] for cell in cells]
    random.shuffle(bag)
    placed = {cell: piece for cell, piece in pieces.items() if piece.type not in GEMS}
    colours = colours_of(placed)
    for cell in cells:
        for gem in bag:
            colours[cell] = gem.value
            if not in_run(colours, cell):
                break
        placed[cell] = gem
        bag.remove(gem)
    return placed


def _places_for_a_move(pieces: Pieces) -> Iterator[list[Cell]]:
    """Three cells that, given one colour, are a swap away from a run."""
    coloured = colours_of(pieces)
    for target in sorted(cell for cell, piece in pieces.items() if piece.type in SWAPPABLE):
        for axis in "RD":
            for offsets in (-2, -1), (-1, 1), (1, 2):
                pair = [toward(target, axis, offset) for offset in offsets]
                for source in (toward(target, direction) for direction in DIRECTIONS):
                    trio = [*pair, source]
                    usable = source not in pair and all(cell in coloured for cell in trio)
                    if usable and pieces[source].type in SWAPPABLE:
                        yield trio
