"""A maze that is too fine for dots and arrowheads to print gets a plain, darker answer."""

from game.catalog import open_game
from game.files.paper.drawing import Lines
from game.maze.printing.answer import Answer
from game.maze.printing.plan import ROUTE_GREY, Plan


def test_a_very_fine_answer_is_one_dark_line_with_no_dots():
    maze = open_game("maze1-30x30-gems-A")
    plan = Plan(maze, (10, 10), unit=0.3)
    lines = [mark for mark in plan.marks(solved=True) if isinstance(mark, Lines)]
    *route, _walls = lines
    assert [segment for mark in route for segment in mark.segments] == list(
        Answer(maze).segments(gates=True)
    )
    assert all(0 < mark.grey < ROUTE_GREY for mark in route)
