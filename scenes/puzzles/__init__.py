"""The one list of puzzles. Each has its view, controls, HUD and own screens in its folder."""

from scenes.puzzles.match import MATCH
from scenes.puzzles.maze import MAZE
from scenes.puzzles.slide import SLIDE

PUZZLES = {puzzle.first_kind.mode: puzzle for puzzle in (SLIDE, MATCH, MAZE)}
