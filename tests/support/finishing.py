"""Each puzzle to its end in a real window, which fails if one of 40 or more keys is lost."""

from game.match.notation import move_cells
from game.slide.notation import format_board
from game.slide.tiles import from_grid
from tests.support import session, solution


def finish_slide(desktop):
    scramble = "D" + "RRRDLLLDRRRUUULLLDDDRRURULULDDRRUULLDDR"
    game = session("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12", scramble[1:])
    desktop.launch("play", format_board(from_grid(game.state.grid), 4))
    desktop.type(scramble[::-1].translate(str.maketrans("UDLR", "DURL")))
    desktop.await_title("Solved!")
    assert len(scramble) >= 40


def finish_maze(desktop):
    moves = solution(session("maze1-14x12-X").rules).moves
    desktop.launch("play", "maze1-14x12-X")
    desktop.type(moves)
    desktop.await_title("made it!")
    assert len(moves) >= 40


def finish_match(desktop):
    game = session("match1-8x8-X")
    moves = solution(game.rules).moves
    (desktop.folder / "game.txt").write_text(f"match1-8x8-X | {' '.join(moves[:-1])}")
    desktop.launch("play", "game.txt")
    (x, y), _ = move_cells(moves[-1])
    # The cursor never leans on an edge, so a lost key would leave it on another gem.
    keys = "RD" + "RDLU" * 10 + "R" * (x - 1) + "L" * (1 - x) + "D" * (y - 1) + "U" * (1 - y)
    desktop.type([*keys, "space", moves[-1][-1]])
    desktop.await_title("Out of moves")


FINISHES = finish_slide, finish_maze, finish_match
