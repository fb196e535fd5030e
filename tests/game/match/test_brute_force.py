"""The matches and the legal moves of `match2`, against a search that tries everything."""

import random

import pytest

from game.core.errors import IllegalMove
from game.core.notation import cell_name
from game.match.match2_pieces import MATCH2_TABLE
from game.match.notation import move_cells, move_name, parse_board
from game.match.runs import Shape, find_matches
from game.match.swaps import check_swap, legal_moves
from tests.support.gems import every_legal_match2_move, has_run, has_square, uncovered_pieces

ACROSS = [(0, 0), (1, 0), (2, 0)]
DOWN = [(0, 0), (0, 1), (0, 2)]
SQUARE = [(0, 0), (1, 0), (0, 1), (1, 1)]


def random_grid(chance, tokens):
    width, height = chance.randint(3, 7), chance.randint(3, 7)
    rows = [" ".join(chance.choices(tokens, k=width)) for _row in range(height)]
    return parse_board("/".join(rows), MATCH2_TABLE)


def places_of(pattern, pieces):
    """Each set of cells in that pattern whose pieces have one colour."""
    places = [{(x + dx, y + dy) for dx, dy in pattern} for x, y in pieces if pieces[x, y].value]
    return [
        place
        for place in places
        if place <= pieces.keys() and len({pieces[cell].value for cell in place}) == 1
    ]


def every_match(pieces):
    """The shape of each match by its cells, found by joining the threes and squares that meet."""
    groups = []
    for place in [p for pattern in (ACROSS, DOWN, SQUARE) for p in places_of(pattern, pieces)]:
        joined = place.union(*(group for group in groups if group & place))
        groups = [group for group in groups if not group & place] + [joined]
    return {frozenset(group): shape_of({cell: pieces[cell] for cell in group}) for group in groups}


def shape_of(pieces):
    def has_across(length):
        return places_of([(x, 0) for x in range(length)], pieces)

    def has_down(length):
        return places_of([(0, y) for y in range(length)], pieces)

    if has_across(5) or has_down(5):
        return Shape.FIVE
    if has_across(3) and has_down(3):
        return Shape.CROSSING
    if has_across(4):
        return Shape.FOUR_ACROSS
    if has_down(4):
        return Shape.FOUR_DOWN
    return Shape.SQUARE if places_of(SQUARE, pieces) else Shape.THREE


def is_allowed(grid, move):
    try:
        check_swap(grid, *move_cells(move), MATCH2_TABLE)
    except IllegalMove:
        return False
    return True


def test_the_matches_are_the_lines_and_squares_that_a_search_finds():
    chance = random.Random(1)
    shapes = set()
    for _board in range(400):
        pieces = random_grid(chance, ["1", "1", "1", "2", "2", "3", "1l", "b", "-"]).pieces
        found = find_matches(pieces, pieces, squares=True)
        assert {frozenset(match.cells): match.shape for match in found} == every_match(pieces)
        shapes.update(match.shape for match in found)
    assert shapes == set(Shape)


@pytest.mark.parametrize("seed", range(3))
def test_the_legal_moves_are_those_found_by_trying_every_swap(seed):
    chance = random.Random(seed)
    tokens = [*"1234" * 5, "1l", "1~", "2~", "r", "p", "d~", "k", "s", "x", "y1", "_", "-"]
    grids = [random_grid(chance, tokens) for _board in range(120)]
    still = [
        g for g in grids if not (has_run(uncovered_pieces(g)) or has_square(uncovered_pieces(g)))
    ]
    assert len(still) > 30
    for grid in still:
        expected = every_legal_match2_move(grid)
        assert sorted(move_name(*move) for move in legal_moves(grid, MATCH2_TABLE)) == sorted(
            expected
        )
        tried = [cell_name(cell) + way for cell in grid.open_cells() for way in ("", "R", "D")]
        assert {move for move in tried if is_allowed(grid, move)} == expected
