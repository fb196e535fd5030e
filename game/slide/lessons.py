"""Lessons and drills in the method. Each is a 4×4 that is won when a part of it is finished."""

from typing import NamedTuple

from game.core.grid import Grid
from game.core.language import N_
from game.core.rng import Random
from game.core.rules import State
from game.slide.classic import ClassicRules
from game.slide.method import finished_tiles
from game.slide.notation import parse_board
from game.slide.tiles import Tiles, is_solvable, to_grid

SIDE = 4
ALL_TILES = tuple(range(1, SIDE * SIDE))


class Lesson(NamedTuple):
    """A board for learning one part of the method. A drill is one that is dealt at random."""

    title: str
    note: str
    """The side note. It stays up throughout, so it says nothing that a move could make false."""
    goal: tuple[int, ...]
    """The tiles that the method must finish."""
    board: str
    """The typed board. A drill has a ? wherever a tile, or the gap, is dealt at random."""

    @property
    def is_drill(self) -> bool:
        return "?" in self.board


LESSONS = (
    Lesson(
        N_("Steer a tile"),
        N_(
            "Slide a tile with a click or an arrow key. To steer a tile, take the gap round "
            "in front of it, slide it, and repeat."
        ),
        (1, 2),
        "7 12 9 4/14 5 1 10/3 0 13 2/11 6 8 15",
    ),
    Lesson(
        N_("End a row"),
        N_(
            "If 3 goes home alone, 4 cannot get in. So the two line up, and turn in "
            "together. Row 2 ends the same way."
        ),
        (3, 4),
        "1 2 9 12/14 5 3 10/7 0 13 4/11 6 8 15",
    ),
    Lesson(
        N_("The trap"),
        N_(
            "Whenever 3 and 4 are in each other’s places, 4 is shut in. The cure is to take it "
            "away, and begin the pair again."
        ),
        (3, 4),
        "1 2 4 3/14 5 9 0/7 10 13 12/11 6 15 8",
    ),
    Lesson(
        N_("Two rows left"),
        N_(
            "Row 3 cannot be finished alone. So do the last two rows in columns: 9 and 13 "
            "are a pair, as 3 and 4 were."
        ),
        (9, 13),
        "1 2 3 4/5 6 7 8/14 12 9 11/10 0 15 13",
    ),
    Lesson(
        N_("The finish"),
        N_("A column can be trapped too. After it, the last three tiles only need turning round."),
        (10, 14, 11, 12, 15),
        "1 2 3 4/5 6 7 8/9 14 15 12/13 10 0 11",
    ),
    Lesson(
        N_("A whole board"),
        N_(
            "Finish one row at a time, from the top. Do the last two rows together, from left to "
            "right. This solves any board."
        ),
        ALL_TILES,
        "6 1 12 4/13 0 2 8/3 10 7 15/9 5 11 14",
    ),
)
DRILLS = (
    Lesson(
        N_("Row ends"),
        N_(
            "The goal is the top row. The usual way is to park 3 in the corner, bring 4 under "
            "it, and turn them in."
        ),
        (3, 4),
        "1 2 ? ?/? ? ? ?/? ? ? ?/? ? ? ?",
    ),
    Lesson(
        N_("Traps"),
        N_(
            "The goal is the top row, and 4 starts out trapped. The cure is to take 4 away, "
            "park 3, bring 4 under it, and turn them in."
        ),
        (3, 4),
        "1 2 4 3/? ? ? ?/? ? ? ?/? ? ? ?",
    ),
    Lesson(
        N_("Columns"),
        N_("First 9 and 13, then 10 and 14, and then turn the last three."),
        ALL_TILES[2 * SIDE :],
        "1 2 3 4/5 6 7 8/? ? ? ?/? ? ? ?",
    ),
)
STEERING = LESSONS[0]
ROW_ENDS, TRAPS, COLUMNS = DRILLS


class LessonRules(ClassicRules):
    """One game of a lesson or a drill. It is won when the lesson's goal is finished.

    Its code is the bare board, and it is never stored.
    """

    has_par = False
    picture = "rows"

    def __init__(self, lesson: Lesson, seed: str = "") -> None:
        self.lesson = lesson
        if lesson.is_drill:
            tiles = self._deal_drill(seed)
        else:
            tiles, _width = parse_board(lesson.board)
        super().__init__(tiles, SIDE, variant=None, seed=None)

    def _deal_drill(self, seed: str) -> Tiles:
        """The drill's board with each ? filled at random, so that it is solvable and not won."""
        random = Random.from_seed(seed)
        cells = self.lesson.board.replace("/", " ").split()
        loose_tiles = [tile for tile in range(SIDE * SIDE) if str(tile) not in cells]
        while True:
            random.shuffle(loose_tiles)
            dealt = iter(loose_tiles)
            tiles = tuple(next(dealt) if cell == "?" else int(cell) for cell in cells)
            if is_solvable(tiles, SIDE) and not self._is_goal_finished(to_grid(tiles, SIDE)):
                return tiles

    def _is_goal_finished(self, grid: Grid) -> bool:
        """Whether the lesson's tiles are home, with all that the method places before them."""
        return set(self.lesson.goal) <= set(finished_tiles(grid))

    def _make_state(self, grid: Grid, length: int) -> State:
        """The state after `length` moves. It is won if the lesson's goal is finished."""
        return State(grid, "won" if self._is_goal_finished(grid) else "playing", length)

    def stars(self, state: State, par: int) -> int:
        return 0
