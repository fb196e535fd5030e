"""What Match declares about itself."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.core.kind import Kind
from game.core.language import N_
from game.core.puzzle import TWISTS_SINCE, DailySchedule, Puzzle
from game.core.trail import Trail

if TYPE_CHECKING:
    from game.core.rules import AnyRules
    from game.match.level import Level

WEEK_OF_TWISTS = (
    "match2-7x7-crabs",
    "match2-8x8-crates",
    "match2-8x8-acorns",
    "match2-8x8-ice",
    "match2-9x9-ivy",
    "match2-9x9-lilies",
    "match2-9x9-stump",
)


class Match(Puzzle):
    """The match-3."""

    title = N_("Match")
    first_kind = Kind("match", 2, (8, 8))
    colour = "#9a45ee"
    world = 4
    trail = Trail.of_version(
        "match", 2, length=60, replaces=Trail.of_version("match", 1, length=30)
    )
    dailies = (
        DailySchedule(["match1-8x8"] * 7),
        DailySchedule(WEEK_OF_TWISTS, since=TWISTS_SINCE),
    )
    versus_kinds = tuple(Kind("match", 2, (side, side), ("dash",)) for side in (5, 7, 8))

    def rules_versions(self) -> "Sequence[type[AnyRules]]":
        from game.match.rules import Match2Rules, MatchRules

        return [MatchRules, Match2Rules]

    def is_endless(self, kind: Kind) -> bool:
        return "zen" in kind.options

    def is_hard(self, level: Kind) -> bool:
        return _load(level).is_hard

    def boss_of(self, level: Kind) -> str | None:
        setup = _load(level)
        types = (setup.table[piece.type] for piece in setup.grid.pieces.values())
        return next((piece_type.name for piece_type in types if piece_type.is_boss), None)


def _load(level: Kind) -> "Level":
    """What the file of one of the trail's levels holds. Each is read only once."""
    from game.match.level_files import load_level
    from game.match.match2_pieces import MATCH2_TABLE

    return load_level(level.versioned_mode, level.level, MATCH2_TABLE)
