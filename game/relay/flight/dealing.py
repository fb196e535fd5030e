"""Dealing the board of a route. Each is about a minute long at first, and grows with its height."""

from collections.abc import Sequence
from functools import lru_cache

from game.core.code import Code
from game.core.kind import Kind
from game.core.rng import Random
from game.core.search import best_solution
from game.match import twists as match_twists
from game.match.level import Level as MatchLevel
from game.match.rules import Match2Rules
from game.maze.rules2 import SIDES as MAZE_SIDES
from game.maze.rules2 import Maze2Rules
from game.relay.flight.routes import Route
from game.relay.legs import Leg
from game.roads import dealing as roads_dealing
from game.roads.rules import RoadsRules
from game.slide.level_rules import LevelRules
from game.slide.twists import starred_level

PICTURES = ("harbour", "balloons", "koi", "glass", "fox", "rocket")
"""Slide's pictures: those that are no prize."""
MATCH_COLOURS = 5


@lru_cache(maxsize=8)  # opening a game deals its first board several times
def deal_leg(route: Route, seed: str, colours_removed: int, specials: tuple[str, ...]) -> Leg:
    """The board of a route. A Match board has that many fewer colours, and those specials."""
    height = route.height
    match route.puzzle:
        case "slide":
            return _slide_leg(route.twist, height, seed)
        case "match":
            return _match_leg(route.twist, height, seed, MATCH_COLOURS - colours_removed, specials)
        case "maze":
            return _maze_leg(route.twist, height, seed)
        case _:
            return _roads_leg(route.twist, height, seed)


def _slide_leg(twist: str, height: int, seed: str) -> Leg:
    """Starred tiles. At least two have no star, so that no magnet can make a board unsolvable."""
    stars = 2 + height // 11
    side = 3 if height < 7 else 4 if height < 60 else 5
    distance = 4 + height // 4
    if twist == "picture":
        stars += 1
        side = 3 if stars <= 4 else side
    elif twist == "nails":
        stars = max(2, stars - 1)
    random = Random.from_seed(seed)
    level = starred_level((side, side), min(stars, 20), distance, twist == "nails", random)
    level = level._replace(picture=random.choice(PICTURES))
    rules = LevelRules(level, LevelRules.kind_of((side, side)), seed)
    dealt_distance = rules.distance_to_goal(rules.start)
    return Leg(
        rules, dealt_distance, bonus_moves=2 * dealt_distance + 3 * stars + 4 * len(level.nails) - 2
    )


def _match_leg(twist: str, height: int, seed: str, colours: int, specials: Sequence[str]) -> Leg:
    is_boss = match_twists.TWISTS[twist].goal == "boss"
    size = (8, 8) if is_boss or height >= 12 else (7, 7)
    bonus_moves = 6 + height // 3
    amount = 4 + height // 3 if is_boss else 6 + height // 3
    recipe = match_twists.Recipe(twist, size, colours, amount, gems=10 + height, moves=bonus_moves)
    random = Random.from_seed(seed)
    level = _with_specials(match_twists.twisted_level(recipe, random), specials, random)
    rules = Match2Rules(level._replace(moves=None), "journey", Match2Rules.kind_of(size), seed)
    return Leg(rules, 1, bonus_moves)


def _with_specials(level: MatchLevel, specials: Sequence[str], random: Random) -> MatchLevel:
    """The level with those specials in place of some of its gems."""
    pieces = dict(level.grid.pieces)
    gems = [cell for cell, piece in pieces.items() if piece.type in level.table.gems]
    random.shuffle(gems)
    for cell, special in zip(gems, specials, strict=False):
        pieces[cell] = pieces[cell]._replace(type=special)
    return level._replace(grid=level.grid.with_pieces(pieces))


def _maze_leg(twist: str, height: int, seed: str) -> Leg:
    """A maze with gems and loops, so that the order in which to fetch them has to be planned."""
    half_way_round = 11 + height // 4
    if twist != "gems":
        half_way_round = max(half_way_round, 13)  # a trick needs 7x6
    depth = min(half_way_round // 2, MAZE_SIDES[-1])
    width = min(half_way_round - depth, MAZE_SIDES[-1])
    rules = Maze2Rules(Code((f"{width}x{depth}", "kruskal", "loops", "gems", twist), seed))
    shortest = len(best_solution(rules.solve(rules.deal()[0])).moves)  # it is always proven
    return Leg(rules, shortest, bonus_moves=shortest + 2)


def _roads_leg(twist: str, height: int, seed: str) -> Leg:
    """A road that is undone by a known number of slides, which is the bonus count."""
    size = (3, 3) if height < 12 else (4, 3)
    least_par = min(3 + height // 3, 11)
    recipe = roads_dealing.Recipe(
        road_length=5 if size == (3, 3) else 7,
        slides=least_par + 2,
        least_par=least_par,
        gems={"gate": 0, "gems": 1, "treasure": 2}[twist],
    )
    rules = RoadsRules(Kind(RoadsRules.mode, RoadsRules.version, size), seed, recipe)
    return Leg(rules, least_par, bonus_moves=recipe.slides)
