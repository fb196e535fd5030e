"""The rules of Swap."""

from game import catalog
from game.slide.tiles import from_grid
from tests.support import solution


def test_swap_exchanges_any_two_tiles_and_solves_in_the_fewest():
    rules = catalog.open_game("slide1-3x2-swap-A1")
    start = rules.deal()[0]
    frontier = {from_grid(start.grid): start}
    fewest = 0
    while all(state.status != "won" for state in frontier.values()):
        after = (rules.play(s, move)[0] for s in frontier.values() for move in rules.legal(s))
        frontier = {from_grid(state.grid): state for state in after}
        fewest += 1
    moves = solution(rules).moves
    end = rules.after(start, moves)
    assert (len(rules.legal(start)), len(moves)) == (15, fewest)
    assert (end.status, rules.stars(end, 0)) == ("won", 3)
