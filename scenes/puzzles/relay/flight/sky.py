"""The night sky behind a flight, and the colours of its gifts."""

from game.relay.flight.charms import CHARMS, TIES
from game.relay.flight.routes import SET_PIECE_EVERY
from scenes.ui.look import WORLDS, World

NIGHT_SKY = WORLDS[-1]._replace(sky="night")
TIE_COLOUR = "#9a4cf0"
CHARM_COLOUR = "#1c84f0"
TOOL_COLOUR = "#12a098"


def world_of_board(number: int) -> World:
    """The world of the board that follows that many. Each set piece leads on to the next."""
    return WORLDS[number // SET_PIECE_EVERY % len(WORLDS)]._replace(sky=NIGHT_SKY.sky)


def gift_colour(name: str) -> str:
    if name not in CHARMS:
        return TOOL_COLOUR
    return TIE_COLOUR if CHARMS[name] in TIES else CHARM_COLOUR
