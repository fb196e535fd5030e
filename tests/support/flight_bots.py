"""Players of Night flight. All but chance play its boards as people do, and differ in choosing."""

import random
from itertools import combinations

from game.core.grid import DIRECTIONS, toward
from game.match.bot import ForeseenBoard, worth
from game.match.cascade import Cascade
from game.match.events import Explosion
from game.match.hits import Detonation
from game.relay.flight import perch, tools
from game.relay.flight.charms import ANY
from game.relay.flight.dealing import usual_moves
from game.relay.flight.lamp import Lamp
from game.relay.flight.playing import BONUS_OIL
from game.relay.flight.routes import PUZZLES, Route
from game.relay.legs import OIL_PER_MOVE
from game.roads import solver as roads_solver
from game.slide.tiles import home_of
from tests.support import solution
from tests.support.mazes import explored_moves
from tests.support.relay_bots import match_one_move_ahead
from tests.support.slide_bots import tile_by_tile

FALSE_START = 0.035
"""How often the Roads bot slides at random, for each slide that it is from the gate."""
LEAST_STEPS_SAVED = 5

# Playing a board


def play_slide(flight, state):
    rules = state.visit.leg.rules
    grid = state.grid
    if state.lamp.count("magnet"):

        def distance(cell):
            home = home_of(grid.pieces[cell].value, grid)
            return abs(home[0] - cell[0]) + abs(home[1] - cell[1])

        uses = tools.uses_of_tool(rules, state.board)
        return [max(uses, key=lambda move: distance(uses[move]))]
    return tile_by_tile(rules, state.board)


def play_match(flight, state):
    rules, board = state.visit.leg.rules, state.board
    if not state.lamp.count("hammer"):
        return match_one_move_ahead(rules, board)

    def worth_of_smashing(cell):
        cascade = Cascade(ForeseenBoard(rules.level, board), board.aims)
        cascade.clear(detonation=Detonation("move", (), [[Explosion(cell, 1, 0)]]))
        return worth(cascade.board, board)

    uses = tools.uses_of_tool(rules, board)
    return [max(uses, key=lambda move: worth_of_smashing(uses[move]))]


def play_maze(flight, state):
    """The explorer's walk, in which a spring cuts out any stretch that fetches nothing."""
    rules = state.visit.leg.rules
    moves = explored_moves(rules, rules.code)
    boards = [state.board, *rules.states_along(state.board, moves)]
    for _spring in range(state.lamp.count("spring")):
        shortcuts = [
            (end - start, start, end)
            for start, end in combinations(range(len(boards)), 2)
            if end - start > LEAST_STEPS_SAVED and _hop_between(rules, boards[start], boards[end])
        ]
        if shortcuts:
            _saved, start, end = max(shortcuts)
            moves[start:end] = [_hop_between(rules, boards[start], boards[end])]
            del boards[start + 1 : end]
    return moves


def _hop_between(rules, board, later):
    if all(toward(board.player, way, 2) != later.player for way in DIRECTIONS):
        return None
    for move in tools.uses_of_tool(rules, board):
        if tools.play_on_board(rules, board, move)[0].grid == later.grid:
            return move
    return None


def play_roads(flight, state):
    """The fewest slides, with a false start now and then. A spade goes where it saves the most."""
    rules, board = state.visit.leg.rules, state.board
    best = solution(rules, board).moves
    slides = rules.count(best)
    if state.lamp.count("spade"):
        for saved in (4, 3, 2):
            for move in tools.uses_of_tool(rules, board) if slides >= saved else ():
                dug = rules.position(tools.play_on_board(rules, board, move)[0])
                if roads_solver.can_win_within(rules.tray, *dug, slides - saved):
                    return [move]
    chance = random.Random(f"{flight.code} {state.length}")
    for index, move in enumerate(best):
        if rules.is_counted(move) and chance.random() < FALSE_START * rules.count(best[index:]):
            legal = rules.legal(rules.after(board, best[:index]))
            return [*best[:index], chance.choice(list(filter(rules.is_counted, legal)))]
    return best


PLAYERS = {"slide": play_slide, "match": play_match, "maze": play_maze, "roads": play_roads}


def play_board(flight, state):
    """The next moves on the board. A kite is flown when the board would take most of the oil."""
    route = state.visit.route
    is_short = state.oil < 2 * expected_cost(route, state.lamp)
    if is_short and not state.board.length and "kite" in flight.legal(state):
        return ["kite"]
    return PLAYERS[route.puzzle](flight, state)


# Choosing well, by what a player learns in a few flights

DEEDS = {
    "slide": {"quick": 0.5},
    "match": {"quick": 0.6, "cascade": 1.3, "spare": 1.3, "special": 5.5},
    "maze": {"quick": 0.6, "gem": 3.2},
    "roads": {"quick": 0.6, "spare": 0.8},
}
"""How often each deed is done on one board."""
WORTH = {
    "hammer": ("match", 6),
    "row": ("match", 3),
    "bomb": ("match", 5),
    "prism": ("match", 8),
    "magnet": ("slide", 18),
    "spring": ("maze", 8),
    "spade": ("roads", 18),
    "kite": (ANY, 25),
    "flask": (ANY, 15),
    "dice": (ANY, 2),
    "oil": (ANY, 1),
} | {puzzle: (puzzle, price) for puzzle, price in OIL_PER_MOVE.items()}
"""The puzzle in which each reward is spent, and the oil that it saves."""
COLOUR_SAVING = 0.45
RETRACED = 0.25
BOARDS_AHEAD = 8
SPENT_LATER = 0.8
"""The share of what is earned for later that is ever spent."""


def expected_deeds(route, lamp, way):
    deeds = {"begun": 1, "won": 1, "stormy": route.is_stormy} | DEEDS[route.puzzle]
    if any(charm.extra_bonus_percent for charm in lamp.charms):
        deeds["spare"] = deeds.get("spare", 0) + 2.5
        deeds["quick"] += 0.8 * (1 - deeds["quick"])
    puzzles = [stop.route.puzzle for stop in way]
    return deeds | {
        "slow": 1 - deeds["quick"],
        "streak": deeds["quick"] * (way[-1].had_bonus if way else 0.5),
        "change": route.puzzle not in puzzles[-2:] if way else 0.6,
        "round": len({route.puzzle, *puzzles[-3:]}) == len(PUZZLES) if way else 0.2,
    }


def expected_cost(route, lamp):
    moves = usual_moves(route)
    for charm in lamp.charms:
        if route.puzzle == "match":
            moves *= 1 - COLOUR_SAVING * charm.colours_removed
        if route.puzzle == "maze":
            moves *= 1 - RETRACED * charm.frees_retracing
    return moves * lamp.price_of(route.puzzle)


def worth_of_route(route, lamp, way=()):
    """The oil that a route should leave, counting what it earns for later."""
    deeds = expected_deeds(route, lamp, way)
    total = route.fare + BONUS_OIL * deeds["quick"] - expected_cost(route, lamp)
    for _charm, amount, reward in lamp.gains_from(route.puzzle, deeds):
        if reward == "oil":
            total += amount
        else:
            room = (lamp if way else Lamp()).room_for(reward)
            total += min(amount, room) * WORTH[reward][1] * SPENT_LATER
    return total


def stock_for(puzzle, lamp):
    return sum(n * WORTH[name][1] for name, n in lamp.stock.items() if WORTH[name][0] == puzzle)


def worth_of_lamp(lamp, state):
    """What the stock saves, and what the next boards leave if the better of each two is chosen."""
    number = state.leg // 5 * 5 + 5
    calm = {p: worth_of_route(Route(p, "gems", number), lamp) for p in PUZZLES}
    stormy = {p: worth_of_route(Route(p, "gems", number, is_stormy=True), lamp) for p in PUZZLES}
    choices = [
        max(calm[first], weather[second])
        for first in PUZZLES
        for second in PUZZLES
        if first != second
        for weather in (calm, stormy)
    ]
    boards = min(BOARDS_AHEAD, 1 + state.oil / 15)
    stock = SPENT_LATER * sum(stock_for(puzzle, lamp) for puzzle in (*PUZZLES, ANY))
    return boards * sum(choices) / len(choices) + stock


def choose_well(flight, state):
    lamp = state.lamp
    if lamps := perch.lamps_after_gifts(state.perch, lamp):
        return max(lamps, key=lambda move: worth_of_lamp(lamps[move], state))

    def worth_now(route):
        saved = min(stock_for(route.puzzle, lamp), expected_cost(route, lamp))
        is_short = state.oil < 2 * expected_cost(route, lamp)
        return worth_of_route(route, lamp, state.way) + saved * (1 if is_short else 0.5)

    return perch.fly_move(max(state.perch.routes, key=worth_now).puzzle)


def choose_at_random(flight, state):
    """Any of the three gifts, for any charm if the lamp is full; and either route."""
    chance = random.Random(f"{flight.code} {state.length}")
    gift = chance.choice(state.perch.gifts or [""])
    return chance.choice([m for m in flight.legal(state) if m.endswith(gift) and m != "dice"])


def bot_that_chooses(choose):
    """A bot for `play_relay`."""
    return lambda flight, state: (
        [choose(flight, state)] if state.perch else play_board(flight, state)
    )
