"""Dealing the board of a route. Each is about a minute long at first, and grows with its height."""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from game.core.code import Code
from game.core.grid import Size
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
from game.slide.carrying import carried_deal
from game.slide.level_rules import LevelRules
from game.slide.twists import starred_level

PICTURES = ("harbour", "balloons", "koi", "glass", "fox", "rocket")
"""Slide's pictures: those that are no prize."""
MATCH_COLOURS = 5
MOST_REDEALS = 6
SPARE_MOVES = 2
MOST_PROVEN = 9
"""The most slides that a board of Roads is proven to need. To prove more would be slow."""


@lru_cache(maxsize=8)  # opening a game deals its first board several times
def deal_leg(route: Route, seed: str, colours_removed: int, specials: tuple[str, ...]) -> Leg:
    """The board of a route. A Match board has that many fewer colours, and those specials."""
    match route.puzzle:
        case "slide":
            return _slide_leg(route, seed)
        case "match":
            return _match_leg(route, seed, MATCH_COLOURS - colours_removed, specials)
        case "maze":
            return _maze_leg(route, seed)
        case _:
            return _roads_leg(route, seed)


def usual_moves(route: Route) -> int:
    """About how many moves a route's board takes if it is well played."""
    match route.puzzle:
        case "slide":
            return 10 + route.height * 3 // 4
        case "match":
            return 6 + route.height // 3
        case "maze":
            width, depth = _maze_size(route)
            return width * depth * 3 // 4
        case _:
            return 5 + min(route.height // 3, 8)


def _slide_leg(route: Route, seed: str) -> Leg:
    """Starred tiles. At least two have no star, so that no magnet can make a board unsolvable."""
    stars = min(2 + route.height // 11, 20)
    if route.is_set_piece:
        stars += 1
    elif route.twist == "nails":
        stars = max(2, stars - 1)
    side = 3 if route.height < 7 else 4 if route.height < 60 else 5
    random = Random.from_seed(seed)
    level = starred_level((side, side), stars, route.twist == "nails", random)
    tiles, moves = carried_deal(level, usual_moves(route), random)
    for _try in range(MOST_REDEALS):  # the stars may hem the gap in, and cut a deal short
        if moves < usual_moves(route):
            tiles, moves = max(
                (tiles, moves), carried_deal(level, usual_moves(route), random), key=itemgetter(1)
            )
    level = level._replace(picture=random.choice(PICTURES))
    rules = LevelRules(level, LevelRules.kind_of((side, side)), seed, tiles)
    return Leg(rules, level.distance_of(tiles), bonus_moves=moves)


def _match_leg(route: Route, seed: str, colours: int, specials: Sequence[str]) -> Leg:
    twist, height = route.twist, route.height
    is_boss = match_twists.TWISTS[twist].goal == "boss"
    size = (8, 8) if is_boss or height >= 12 else (7, 7)
    bonus_moves = usual_moves(route)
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


def _maze_size(route: Route) -> Size:
    half_way_round = 11 + route.height // 4
    if route.twist != "gems":
        half_way_round = max(half_way_round, 13)  # a trick needs 7x6
    depth = min(half_way_round // 2, MAZE_SIDES[-1])
    return min(half_way_round - depth, MAZE_SIDES[-1]), depth


def _maze_leg(route: Route, seed: str) -> Leg:
    """A maze with gems and loops, so that the order in which to fetch them has to be planned."""
    size = "{}x{}".format(*_maze_size(route))
    rules = Maze2Rules(Code((size, "kruskal", "loops", "gems", route.twist), seed))
    shortest = len(best_solution(rules.solve(rules.deal()[0])).moves)  # it is always proven
    return Leg(rules, shortest, bonus_moves=shortest + SPARE_MOVES)


def _roads_leg(route: Route, seed: str) -> Leg:
    """A road that is undone by a known number of slides, which is the bonus count."""
    size, road_length = ((3, 3), 5) if route.height < 12 else ((4, 3), 7)
    slides = usual_moves(route)
    gems = {"gate": 0, "gems": 1, "treasure": 2}[route.twist]
    recipe = roads_dealing.Recipe(road_length, slides, min(slides - SPARE_MOVES, MOST_PROVEN), gems)
    rules = RoadsRules(Kind(RoadsRules.mode, RoadsRules.version, size), seed, recipe)
    return Leg(rules, recipe.least_par, bonus_moves=slides)
