"""The choices between two boards: what is offered, and the moves that take it."""

from game.core.rng import Random
from game.relay.flight.charms import CHARMS
from game.relay.flight.lamp import Lamp
from game.relay.flight.routes import draw_routes
from game.relay.flight.state import Perch
from game.relay.flight.tools import TOOLS

CHARMS_OFFERED = 2
"""Beside them, one tool is offered."""


def draw_perch(seed: str, flown: int, lamp: Lamp, rolls: int = 0) -> Perch:
    """The gifts and routes after that many boards. Players of one seed are offered alike.

    Only a gift that would add nothing to a player's lamp is passed over for the next.
    """
    random = Random.from_seed(f"{seed} perch {flown} {rolls}")
    routes = draw_routes(flown, random)
    tools = list(TOOLS)
    random.shuffle(tools)
    tool = next((name for name in tools if lamp.room_for(name)), tools[0])
    charms = [charm for charm in CHARMS.values() if charm.found_from <= flown]
    random.shuffle(charms)
    new = [charm.name for charm in charms if charm not in lamp.charms]
    return Perch((*new[:CHARMS_OFFERED], tool), routes, rolls)


def rolled_again(perch: Perch, seed: str, flown: int, lamp: Lamp) -> Perch:
    """The perch with other gifts; or once a gift has been taken, with other routes."""
    other = draw_perch(seed, flown, lamp, perch.rolls + 1)
    if perch.gifts:
        return other._replace(routes=perch.routes)
    return other._replace(gifts=())


def lamps_after_gifts(perch: Perch, lamp: Lamp) -> dict[str, Lamp]:
    """The lamp after each move that takes a gift: `take-anvil`, or `trade-yarn-anvil` for it."""
    lamps = {}
    for gift in perch.gifts:
        if gift in TOOLS:
            lamps[take_move(gift)] = lamp.with_more(gift, TOOLS[gift].per_gift)
        elif lamp.is_full:
            for old in lamp.charms:
                lamps[trade_move(old.name, gift)] = lamp.with_charm(gift, instead_of=old.name)
        else:
            lamps[take_move(gift)] = lamp.with_charm(gift)
    return lamps


def take_move(gift: str) -> str:
    return f"take-{gift}"


def trade_move(old: str, new: str) -> str:
    return f"trade-{old}-{new}"


def fly_move(puzzle: str) -> str:
    return f"fly-{puzzle}"
