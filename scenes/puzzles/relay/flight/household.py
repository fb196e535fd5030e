"""What players' stored flights tell: the farthest, the gifts found, and the week's table."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from game.core.code import join_code
from game.player import players
from game.player.records import can_be_best
from game.relay.puzzle import FLIGHT
from game.store import Store, store_path
from game.store.glance import glance_at
from game.store.summary import Summary
from scenes.shell.player import Player


class Standing(NamedTuple):
    """One row of the week's table."""

    profile: players.Profile
    best: Summary | None


def weekly_code(day: date) -> str:
    """The code of the flight that is the same for everyone, from a Monday to its Sunday."""
    year, week, _weekday = day.isocalendar()
    return join_code(str(FLIGHT), f"W{year}{week:02}")


def farthest(results: Iterable[Summary]) -> Summary | None:
    """The farthest flight among some results. Of equals, it is the first."""
    flights = (game for game in results if game.kind == str(FLIGHT) and can_be_best(game))
    return max(flights, key=boards_of, default=None)


def boards_of(flight: Summary | None) -> int:
    return flight.score or 0 if flight else 0


def found_gifts(store: Store) -> set[str]:
    """The names of the charms and tools that the player has taken, in any flight."""
    moves = store.turns_like(str(FLIGHT), "take-*") | store.turns_like(str(FLIGHT), "trade-*")
    return {move.rpartition("-")[2] for move in moves}


def weekly_table(player: Player, day: date) -> list[Standing]:
    """Each player's best in that week's flight, the farthest first."""
    code = weekly_code(day)
    table = []
    for profile in players.present():
        if profile.id == player.profile.id:
            results = player.store.results(str(FLIGHT))
        else:
            results = glance_at(store_path(profile.id), str(FLIGHT)).results
        table.append(Standing(profile, farthest(game for game in results if game.code == code)))
    return sorted(table, key=lambda row: (row.best is None, -boards_of(row.best)))
