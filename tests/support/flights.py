"""Flights that have been flown to some moment, or given what a test needs."""

from dataclasses import replace

from game.relay.flight import playing
from game.relay.flight.charms import CHARMS
from game.relay.flight.lamp import Lamp
from game.relay.flight.routes import TWISTS, Route
from tests.support import session
from tests.support.flight_bots import bot_that_chooses, choose_well

BOT = bot_that_chooses(choose_well)


def flown_until(seed, condition):
    """A session that the bot has played until its state meets the condition, or it has ended."""
    game = session(f"relay1-flight-{seed}")
    while game.playing and not condition(game.state):
        for move in game.rules.one_turn_of(game.state, BOT(game.rules, game.state)):
            game.play([move])
    return game


def first_flight_to(condition):
    """The flight of the lowest seed that comes to such a state, at that state."""
    games = (flown_until(seed, condition) for seed in range(100))
    return next(game for game in games if game.playing)


def about_to_end(seed):
    """A flight one move from its end, and that move."""
    whole = flown_until(seed, lambda state: False)
    *moves, last = whole.record.moves
    return session(whole.rules.code, " ".join(moves)), last


def on_board(puzzle, charms=(), oil=500, number=1, seed="A", twist=None, **stock):
    """A state at the start of a board of that puzzle, with those charms and that stock."""
    lamp = Lamp(tuple(CHARMS[name] for name in charms), stock)
    route = Route(puzzle, twist or next(iter(TWISTS[puzzle])), number)
    return playing.begin_board(seed, route, oil, lamp, way=(), length=0)[0]


def with_stock(state, **stock):
    return replace(state, lamp=state.lamp._replace(stock=stock))
