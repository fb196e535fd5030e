"""What Night flight's gifts, rewards and routes are called, and their pictures."""

from game.core.language import N_, _
from game.match import twists as match_twists
from game.relay.flight.charms import CHARMS
from game.relay.flight.routes import Route
from game.relay.flight.tools import FLASK_OIL, TOOLS
from scenes.board.hud import OIL_DROP

POSTERS = {
    "slide": "cards/slide",
    "match": "cards/moves",
    "maze": "cards/maze",
    "roads": "cards/roads",
}
SPECIALS = {
    "row": ("pieces/row-0", N_("Rockets for the next Match")),
    "bomb": ("pieces/bomb-0", N_("Bombs for the next Match")),
    "prism": ("pieces/prism-0", N_("Prisms for the next Match")),
}
FREE_MOVES = {
    "slide": N_("Free moves in Slide"),
    "maze": N_("Free steps in a maze"),
    "roads": N_("Free slides in Roads"),
}
TWIST_TITLES = {
    "slide": {"stars": N_("Starred tiles"), "nails": N_("A nail"), "picture": N_("Many stars")},
    "match": {name: twist.title for name, twist in match_twists.TWISTS.items()},
    "maze": {
        "gems": N_("Gem hunt"),
        "bridges": N_("Bridges"),
        "wind": N_("Wind"),
        "portals": N_("Portals"),
        "ice": N_("Ice"),
        "doors": N_("Keys and doors"),
    },
    "roads": {"gate": N_("To the gate"), "gems": N_("A gem"), "treasure": N_("Two gems")},
}


def picture_of(name: str) -> str:
    """The picture of a charm, of oil, or of anything that the lamp can have in stock."""
    if name == "oil":
        return OIL_DROP
    if name in SPECIALS:
        return SPECIALS[name][0]
    return POSTERS.get(name, f"charms/{name}")


def title_of(gift: str) -> str:
    return _((CHARMS.get(gift) or TOOLS[gift]).title)


def line_of(gift: str) -> str:
    """What a charm or a tool does."""
    if gift in TOOLS:
        return _(TOOLS[gift].line).format(FLASK_OIL)
    charm = CHARMS[gift]
    amounts = [*(earning.amount for earning in charm.earnings), *charm.prices.values()]
    return _(charm.line).format(*map(abs, amounts))


def tooltip_of(name: str) -> str:
    """What a charm, or anything in stock, is."""
    if name in SPECIALS:
        return _(SPECIALS[name][1])
    if name in FREE_MOVES:
        return _(FREE_MOVES[name])
    return f"{title_of(name)}  ·  {line_of(name)}"


def twist_title(route: Route) -> str:
    return _(TWIST_TITLES[route.puzzle][route.twist])
