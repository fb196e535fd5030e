"""Reviewing a walk. In fog, only a stretch that showed nothing new is held against the player."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple, TypeVar

from game.core.grid import DIRECTIONS, OPPOSITE, toward
from game.core.language import N_, _, ngettext
from game.core.review import (
    Detour,
    Moment,
    Review,
    Reviewing,
    losses,
    verdict_on,
    worst_detours,
)
from game.maze.distances import Distances
from game.maze.graph import NOWHERE
from game.maze.layout import Layout, Spot
from game.maze.sight import in_sight

WAY_ON = {
    "U": N_("The best way was up."),
    "D": N_("The best way was down."),
    "L": N_("The best way was left."),
    "R": N_("The best way was right."),
}

MOVES_SHOWN = 6

T = TypeVar("T")


class Position(NamedTuple):
    spot: Spot
    held: int
    seen: int
    """How many rooms the lamp has shown. Without fog, 0."""


def review(layout: Layout, moves: Sequence[str], foggy: bool) -> Reviewing:
    table, walk, distances = Distances(layout), list[Position](), list[int]()
    yield from _reporting(0, table.build())
    for position in _positions(table, moves, foggy):
        walk.append(position)
        search = table.to_win(table.graph.number(position.spot), position.held)
        distances.append((yield from _reporting(len(walk) / (len(moves) + 1), search)))
    last_visits = {position: number for number, position in enumerate(walk)}
    blamed = worst_detours(distances, lambda n: not foggy or last_visits[walk[n]] > n)
    moments = []
    for detour in blamed or worst_detours(distances)[:1]:
        better, *sequel = yield from _reporting(1, _best_way(table, walk[detour.start]))
        words = _cause(layout, walk, moves, detour)
        if foggy and blamed:
            words += " " + _("Your lamp had shown it all before.")
        elif foggy:
            words = ngettext(
                "This turn cost {} step, but nobody could have known.",
                "This turn cost {} steps, but nobody could have known.",
                detour.cost,
            )
        words += " " + _(WAY_ON[better])
        moments.append(Moment(detour.start + 1, better, words, detour.cost, sequel))
    lost = losses(distances)
    verdict = verdict_on(sum(d.cost for d in blamed) if foggy else sum(lost), distances[0])
    if moments and not blamed:
        verdict = _("Well explored: the fog hid every wrong turn.")
    return Review(lost, moments, verdict, distances, distances[0], exact=True)


def _reporting(done: float, work: Generator[None, None, T]) -> Generator[float, None, T]:
    try:
        while True:
            yield done
            next(work)
    except StopIteration as finished:
        result: T = finished.value
        return result


def _positions(table: Distances, moves: Sequence[str], foggy: bool) -> Iterator[Position]:
    layout, held = table.graph.layout, 0
    seen = set(in_sight(layout.grid, layout.start) if foggy else ())
    yield Position(Spot(layout.start), held, len(seen))
    for rooms, spot in layout.strides(Spot(layout.start), moves):
        held |= table.errand.prizes.get(table.graph.number(spot), 0)
        for room in {*rooms, spot.room} if foggy else ():
            seen.update(in_sight(layout.grid, room))
        yield Position(spot, held, len(seen))


def _best_way(table: Distances, position: Position) -> Generator[None, None, list[str]]:
    """Its first few moves."""
    here, held, errand, moves = table.graph.number(position.spot), position.held, table.errand, []
    for _move in range(min(MOVES_SHOWN, (yield from table.to_win(here, held)))):
        choices = []
        for way, there in zip(DIRECTIONS, table.graph.links[here], strict=True):
            if there != NOWHERE and not errand.locks.get((here, there), 0) & ~held:
                onward = there, held | errand.prizes.get(there, 0)
                choices.append(((yield from table.to_win(*onward)), way, onward))
        _left, way, (here, held) = min(choices)
        moves.append(way)
    return moves


def _cause(layout: Layout, walk: list[Position], moves: Sequence[str], detour: Detour) -> str:
    (start, end, cost), made = detour, moves[detour.start]
    here, steps = walk[start], list(zip(walk[start:end], moves[start:end], strict=True))
    if (
        start
        and made == OPPOSITE[moves[start - 1]]
        and walk[start + 1].spot == walk[start - 1].spot
    ):
        return ngettext("Turning back here cost {} step.", "Turning back here cost {} steps.", cost)
    if any(position.spot.room in layout.portals for position in walk[start + 1 : end + 1]):
        return ngettext("This way’s portal cost {} step.", "This way’s portal cost {} steps.", cost)
    if any(toward(position.spot.room, move) in layout.winds for position, move in steps):
        return ngettext("This way’s wind cost {} step.", "This way’s wind cost {} steps.", cost)
    if not layout.ice.isdisjoint(layout.stride(here.spot, made).rooms):
        return ngettext("This glide cost {} step.", "This glide cost {} steps.", cost)
    if walk[end][:2] == here[:2] and walk[end - 1].spot == walk[start + 1].spot:
        return ngettext("This dead end cost {} step.", "This dead end cost {} steps.", cost)
    return ngettext(
        "This way round was {} step longer.", "This way round was {} steps longer.", cost
    )
