"""What relays declare about themselves."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.core.kind import Kind
from game.core.language import N_
from game.core.puzzle import Lobby, Puzzle
from game.core.trail import WORLD_COUNT, Role, Trail

if TYPE_CHECKING:
    from game.core.rules import AnyRules

FLIGHT = Kind("relay", 1, options=("flight",))


class Relay(Puzzle):
    """The games in which the puzzles meet: Journey's beacons, and Night flight."""

    title = N_("Beacon")
    first_kind = Kind("relay", 1, level=1)
    colour = "#2088f0"
    is_on_title = False
    trail = Trail.of_version("relay", 1, length=WORLD_COUNT, role=Role.BEACONS)
    lobby = Lobby(N_("Night flight"), "charms/flight")

    def rules_versions(self) -> "Sequence[type[AnyRules]]":
        from game.relay.beacon_rules import BeaconRules

        return [BeaconRules]

    def is_endless(self, kind: Kind) -> bool:
        return kind == FLIGHT
