"""What relays declare about themselves."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.core.kind import Kind
from game.core.language import N_
from game.core.puzzle import Puzzle
from game.core.trail import WORLD_COUNT, Role, Trail

if TYPE_CHECKING:
    from game.core.rules import AnyRules


class Relay(Puzzle):
    """The game in which the puzzles meet. Its levels are Journey's beacons."""

    title = N_("Beacon")
    first_kind = Kind("relay", 1, level=1)
    colour = "#2088f0"
    is_on_title = False
    trail = Trail.of_version("relay", 1, length=WORLD_COUNT, role=Role.BEACONS)

    def rules_versions(self) -> "Sequence[type[AnyRules]]":
        from game.relay.rules import RelayRules

        return [RelayRules]
