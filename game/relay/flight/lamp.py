"""What Pip carries besides the oil: his charms, and all that they and the gifts have given him."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from game.relay.flight.charms import ANY, CHARMS, Charm, Deed
from game.relay.flight.tools import TOOLS
from game.relay.legs import OIL_PER_MOVE

MOST_CHARMS = 4
SPECIALS = ("prism", "bomb", "row")
"""The rewards that wait for the next Match board."""
MOST_OF_A_SPECIAL = 4
MOST_FREE_MOVES = {"slide": 15, "maze": 30, "roads": 8}


class Gain(NamedTuple):
    """Something that a move has earned."""

    source: str
    """The name of a charm, or else "fare", "bonus" or "flask"."""
    amount: int
    reward: str


class Lamp(NamedTuple):
    """The charms and the stock. It never changes: each method that would returns a new one."""

    charms: tuple[Charm, ...] = ()
    stock: Mapping[str, int] = {}
    """How many there are of each tool, of free moves in each puzzle, and of each special."""

    def count(self, name: str) -> int:
        return self.stock.get(name, 0)

    def room_for(self, name: str) -> int:
        """How much more of something the stock can take."""
        if name in TOOLS:
            return TOOLS[name].most - self.count(name)
        return (MOST_OF_A_SPECIAL if name in SPECIALS else MOST_FREE_MOVES[name]) - self.count(name)

    def with_more(self, name: str, amount: int) -> "Lamp":
        """The lamp with that much more of something in stock, or with a negative amount, less."""
        stock = Counter(self.stock)
        stock[name] += min(amount, self.room_for(name))
        return self._replace(stock=dict(+stock))

    @property
    def is_full(self) -> bool:
        return len(self.charms) == MOST_CHARMS

    def with_charm(self, name: str, instead_of: str = "") -> "Lamp":
        kept = (charm for charm in self.charms if charm.name != instead_of)
        return self._replace(charms=(*kept, CHARMS[name]))

    def price_of(self, puzzle: str) -> int:
        """The oil that a move burns in a puzzle, unless it is free."""
        return OIL_PER_MOVE[puzzle] + sum(charm.prices.get(puzzle, 0) for charm in self.charms)

    def gains_from(self, puzzle: str, deeds: Mapping[Deed, int]) -> list[Gain]:
        """What the charms give for those deeds, each of which was done that many times."""
        return [
            Gain(charm.name, earning.amount * deeds[earning.deed], earning.reward)
            for charm in self.charms
            for earning in charm.earnings
            if earning.puzzle in (puzzle, ANY) and deeds.get(earning.deed)
        ]

    def specials_for_a_board(self) -> list[str]:
        return [name for name in SPECIALS for _ in range(self.count(name))]
