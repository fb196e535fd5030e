"""Reviews a walk: finds the detours that cost the most, and says what caused each.

In fog, only a detour that showed nothing new is held against the player.
"""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple, TypeVar

from game.core.grid import DIRECTIONS, OPPOSITE, Cell, toward
from game.core.language import N_, _, ngettext
from game.core.review import (
    Detour,
    Moment,
    Review,
    Reviewing,
    moves_wasted,
    verdict_on,
    worst_detours,
)
from game.maze.distances import Distances
from game.maze.graph import NOWHERE
from game.maze.layout import Layout, Spot
from game.maze.sight import rooms_in_sight

BEST_DIRECTION_MESSAGES = {
    "U": N_("The best way was up."),
    "D": N_("The best way was down."),
    "L": N_("The best way was left."),
    "R": N_("The best way was right."),
}
MOVES_SHOWN = 6
"""How many moves of the better route each moment shows."""

T = TypeVar("T")


class Position(NamedTuple):
    """Where a walk stands between two moves."""

    spot: Spot
    held: int
    """The bits, in the maze's `Goal`, of the gems and keys that have been taken."""
    rooms_seen: int
    """How many rooms the lamp has shown. It is 0 without fog."""


def review_walk(layout: Layout, moves: Sequence[str], foggy: bool) -> Reviewing:
    """Returns the review of these moves from the start, and yields the share that is done."""
    table = Distances(layout)
    yield from _with_progress(0, table.build())
    walk: list[Position] = []
    distances: list[int] = []
    for position in _positions_along(table, moves, foggy):
        walk.append(position)
        search = table.moves_to_win(table.graph.number_of(position.spot), position.held)
        distance = yield from _with_progress(len(walk) / (len(moves) + 1), search)
        distances.append(distance)

    blamed = _avoidable_detours(walk, distances, foggy)
    # If the fog excuses every detour, the worst is still shown.
    shown = blamed or worst_detours(distances)[:1]
    moments = []
    for detour in shown:
        route = yield from _with_progress(1, _first_best_moves(table, walk[detour.start]))
        if foggy and not blamed:
            sentences = [_excuse_for_detour(detour)]
        else:
            sentences = [_cause_of_detour(layout, walk, moves, detour)]
            if foggy:
                sentences.append(_("Your lamp had shown it all before."))
        sentences.append(_(BEST_DIRECTION_MESSAGES[route[0]]))
        message = " ".join(sentences)
        moments.append(Moment(detour.start + 1, route[0], message, detour.cost, route[1:]))

    lost = moves_wasted(distances)
    par = distances[0]
    if shown and not blamed:
        verdict = _("Well explored: the fog hid every wrong turn.")
    elif foggy:
        verdict = verdict_on(sum(detour.cost for detour in blamed), par)
    else:
        verdict = verdict_on(sum(lost), par)
    return Review(lost, moments, verdict, distances, par, exact=True)


def _with_progress(share_done: float, work: Generator[None, None, T]) -> Generator[float, None, T]:
    """Run `work` to its end and return its result, yielding `share_done` before each slice."""
    try:
        while True:
            yield share_done
            next(work)
    except StopIteration as finished:
        result: T = finished.value
        return result


def _positions_along(table: Distances, moves: Sequence[str], foggy: bool) -> Iterator[Position]:
    """The position at the start, and after each move."""
    layout = table.graph.layout
    held = 0
    seen: set[Cell] = set()
    if foggy:
        seen.update(rooms_in_sight(layout.grid, layout.start))
    yield Position(Spot(layout.start), held, len(seen))
    for rooms, spot in layout.strides(Spot(layout.start), moves):
        held |= table.goal.prizes.get(table.graph.number_of(spot), 0)
        if foggy:
            for room in {*rooms, spot.room}:
                seen.update(rooms_in_sight(layout.grid, room))
        yield Position(spot, held, len(seen))


def _avoidable_detours(walk: list[Position], distances: list[int], foggy: bool) -> list[Detour]:
    """The worst detours. In fog, only those that came back with nothing new seen or held."""
    if not foggy:
        return worst_detours(distances)
    last_visits = {position: number for number, position in enumerate(walk)}
    return worst_detours(distances, lambda start: last_visits[walk[start]] > start)


def _first_best_moves(table: Distances, position: Position) -> Generator[None, None, list[str]]:
    """A search that returns the first MOVES_SHOWN moves of a shortest route from here."""
    goal = table.goal
    here = table.graph.number_of(position.spot)
    held = position.held
    route_length = yield from table.moves_to_win(here, held)
    moves = []
    for _move in range(min(MOVES_SHOWN, route_length)):
        choices = []
        for direction, there in zip(DIRECTIONS, table.graph.links[here], strict=True):
            is_locked = goal.locks.get((here, there), 0) & ~held
            if there != NOWHERE and not is_locked:
                held_there = held | goal.prizes.get(there, 0)
                distance = yield from table.moves_to_win(there, held_there)
                choices.append((distance, direction, there, held_there))
        _distance, direction, here, held = min(choices)
        moves.append(direction)
    return moves


def _excuse_for_detour(detour: Detour) -> str:
    """The sentence for a detour that the fog made unavoidable."""
    return ngettext(
        "This turn cost {} step, but nobody could have known.",
        "This turn cost {} steps, but nobody could have known.",
        detour.cost,
    )


def _cause_of_detour(
    layout: Layout, walk: list[Position], moves: Sequence[str], detour: Detour
) -> str:
    """The sentence that says what made a detour, such as a dead end, and what it cost."""
    start, end, cost = detour
    first_move = moves[start]
    turned_back = (
        start > 0
        and first_move == OPPOSITE[moves[start - 1]]
        and walk[start + 1].spot == walk[start - 1].spot
    )
    if turned_back:
        return ngettext("Turning back here cost {} step.", "Turning back here cost {} steps.", cost)
    if any(position.spot.room in layout.portals for position in walk[start + 1 : end + 1]):
        return ngettext("This way’s portal cost {} step.", "This way’s portal cost {} steps.", cost)
    doorways = (toward(walk[number].spot.room, moves[number]) for number in range(start, end))
    if any(doorway in layout.winds for doorway in doorways):
        return ngettext("This way’s wind cost {} step.", "This way’s wind cost {} steps.", cost)
    if not layout.ice.isdisjoint(layout.stride(walk[start].spot, first_move).rooms):
        return ngettext("This glide cost {} step.", "This glide cost {} steps.", cost)
    came_back_empty_handed = (
        walk[end].spot == walk[start].spot and walk[end].held == walk[start].held
    )
    if came_back_empty_handed and walk[end - 1].spot == walk[start + 1].spot:
        return ngettext("This dead end cost {} step.", "This dead end cost {} steps.", cost)
    return ngettext(
        "This way round was {} step longer.", "This way round was {} steps longer.", cost
    )
