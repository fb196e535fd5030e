"""Reading a beacon's files, and dealing its three legs. docs/beacons.md gives their form."""

from functools import cache
from typing import Any, NamedTuple

from game.core.code import Code, join_code
from game.core.errors import BadInput
from game.core.levels import level_path, read_level_file
from game.core.search import best_solution
from game.match import level_files as match_files
from game.match.hiding import with_picture_hidden
from game.match.level import Level as MatchLevel
from game.match.rules import Match2Rules
from game.maze.rules2 import Maze2Rules
from game.relay.legs import Course, Leg
from game.slide import level_files as slide_files
from game.slide.level import Level as SlideLevel
from game.slide.level_rules import LevelRules

FIELD_TYPES = {"name": str, "oil": int, "spare": list, "lens_moves": int, "maze": str}
SPARE_MAZE_STEPS = 4
"""How many more steps than the shortest way still earn a maze's bonus."""


class Beacon(NamedTuple):
    """A beacon's design, which is the same on every seed."""

    name: str
    oil: int
    """What the lamp holds at the start, besides the oil for the shortest way through the maze."""
    spares_for_stars: tuple[int, ...]
    """The oil left at the end that earns two stars, and three."""
    lens: SlideLevel
    lens_moves: int
    """The most moves that earn the lens's bonus."""
    charge: MatchLevel
    """The Match board. Its `moves` are no limit, but the most that earn its bonus."""
    maze: str
    """The maze's size and options, as in a `maze2` code: `9x7-doors`."""

    def deal(self, seed: str) -> Course:
        """The course for a seed: slide the lens together, charge it, and carry the light.

        A longer maze comes with more oil, so that every seed's stars are as hard to earn.
        """
        maze = Maze2Rules(Code.parse(join_code(self.maze, seed).split("-"), ()))
        shortest = len(best_solution(maze.solve(maze.deal()[0])).moves)  # it is always proven
        last = Leg(maze, shortest, shortest + SPARE_MAZE_STEPS)
        legs = self._lens_leg(seed), self._charge_leg(seed), last
        return Course(legs, self.oil + shortest * last.oil_per_move)

    def _lens_leg(self, seed: str) -> Leg:
        kind = LevelRules.kind_of((self.lens.width, self.lens.height))
        return Leg(LevelRules(self.lens, kind, seed), self.lens.distance, self.lens_moves)

    def _charge_leg(self, seed: str) -> Leg:
        grid = self.charge.grid
        kind = Match2Rules.kind_of((grid.width, grid.height))
        level = with_picture_hidden(self.charge._replace(moves=None), seed)
        return Leg(Match2Rules(level, "journey", kind, seed), 1, self.charge.moves or 0)


@cache
def load_beacon(versioned_mode: str, number: int) -> Beacon:
    """The beacon of that number, for a rules version such as `relay1`. Raises BadInput."""
    path = level_path(versioned_mode, number)
    boards = path.with_suffix("")

    def parse(fields: dict[str, Any]) -> Beacon:
        spares = tuple(fields["spare"])
        if [type(spare) for spare in spares] != [int, int] or not 0 < spares[0] < spares[1]:
            raise BadInput("'spare' must be two rising amounts of oil")
        return Beacon(
            name=fields["name"],
            oil=fields["oil"],
            spares_for_stars=spares,
            lens=slide_files.read_level(boards / "lens.toml"),
            lens_moves=fields["lens_moves"],
            charge=match_files.read_level(boards / "charge.toml", Match2Rules.table),
            maze=fields["maze"],
        )

    return read_level_file(path, FIELD_TYPES, {}, parse)
