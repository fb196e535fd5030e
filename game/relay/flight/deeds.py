"""Counting the deeds that charms answer to: those of one move, and those of a finished board."""

from collections.abc import Sequence
from itertools import takewhile

from game.core.steps import Step
from game.match.events import Cleared, Finale
from game.match.match2_pieces import MATCH2_TABLE
from game.relay.flight.charms import Deed
from game.relay.flight.routes import PUZZLES
from game.relay.flight.state import Stop

CASCADE_ROUNDS = 4


def deeds_of_move(puzzle: str, steps: Sequence[Step]) -> dict[Deed, int]:
    """The gems that a move took in a maze; or in Match, its cascade and its specials."""
    own = list(takewhile(lambda step: Finale() not in step.events, steps))
    removed = [piece.type for step in own for _cell, piece in step.removed]
    if puzzle == "maze":
        return {"gem": removed.count("gem")}
    rounds = sum(isinstance(event, Cleared) for step in own for event in step.events)
    return {
        "cascade": int(rounds >= CASCADE_ROUNDS),
        "special": sum(piece in MATCH2_TABLE.specials for piece in removed),
    }


def deeds_of_finish(way: Sequence[Stop], spare_moves: int) -> dict[Deed, int]:
    """The deeds of winning the last board of a way, with that many moves of its bonus left."""
    *earlier, last = way
    puzzles = [stop.route.puzzle for stop in way]
    return {
        "won": 1,
        "quick": int(last.had_bonus),
        "slow": int(not last.had_bonus),
        "spare": max(0, spare_moves),
        "streak": int(last.had_bonus and any(stop.had_bonus for stop in earlier[-1:])),
        "stormy": int(last.route.is_stormy),
        "change": int(puzzles[-1] not in puzzles[-3:-1]),
        "round": int(set(puzzles[-len(PUZZLES) :]) == set(PUZZLES)),
    }
