"""Reviewing Roads, by the slides that were still needed after each move. Walks cost nothing."""

from collections.abc import Generator, Sequence

from game.core.grid import DIRECTIONS
from game.core.language import _, ngettext
from game.core.review import MOST_MOMENTS, Moment, Review, Reviewing, verdict_on
from game.core.search import Solution
from game.roads import solver
from game.roads.tiles import Tiles
from game.roads.tray import Tray

MOST_POSITIONS = 20_000
"""The most that a search may meet to prove a distance. The deal's is proven whatever it takes."""


def review_game(
    tray: Tray, positions: Sequence[tuple[Tiles, int]], moves: Sequence[str]
) -> Reviewing:
    """Review the moves between these positions, each of which is the tiles and Pip's place."""
    routes = yield from _routes_from(tray, positions)
    winnable = [route for route in routes if route.moves]
    distances = _distances_along(winnable, moves)

    lost = [0] * len(moves)
    for index in range(len(distances) - 1):
        lost[index] = _slides_in([moves[index]]) + distances[index + 1] - distances[index]
    moments = sorted(_detours(lost, routes), key=lambda moment: moment.cost, reverse=True)
    verdict = verdict_on(sum(lost), distances[0])
    if len(winnable) < len(routes):
        verdict = _("After this there was no way to the gate.")
        moments.insert(0, _moment(len(winnable) - 1, routes, verdict, cost=1))
        distances += distances[-1:] * (len(routes) - len(winnable))
    return Review(
        lost,
        moments[:MOST_MOMENTS],
        verdict,
        distances,
        par=distances[0],
        exact=all(route.optimal for route in winnable),
        free_moves=len(moves) - _slides_in(moves),
    )


def _routes_from(
    tray: Tray, positions: Sequence[tuple[Tiles, int]]
) -> Generator[float, None, list[Solution]]:
    """The best way to the gate from each position. Yields the share that is done."""
    routes: dict[tuple[Tiles, int], Solution] = {}
    for index, (tiles, pip) in enumerate(positions):
        if (tiles, pip) in routes:
            continue
        most_positions = MOST_POSITIONS if index else float("inf")
        for solution in solver.solve(tray, tiles, pip, most_positions):
            if solution:
                routes[tiles, pip] = solution
            yield index / len(positions)
    return [routes[position] for position in positions]


def _distances_along(routes: Sequence[Solution], moves: Sequence[str]) -> list[int]:
    """The slides needed from each position, where the player's own moves may beat a guess.

    Only free play is large enough for guesses, and there every move can be taken back.
    """
    distances = [_slides_in(route.moves) for route in routes]
    costs = [_slides_in([move]) for move in moves[: len(routes) - 1]]
    for index, cost in enumerate(costs):
        if not routes[index + 1].optimal:
            distances[index + 1] = min(distances[index + 1], distances[index] + cost)
    for index, cost in reversed(list(enumerate(costs))):
        distances[index] = min(distances[index], distances[index + 1] + cost)
    return distances


def _slides_in(moves: Sequence[str]) -> int:
    return sum(move in DIRECTIONS for move in moves)


def _detours(lost: Sequence[int], routes: Sequence[Solution]) -> list[Moment]:
    """A moment for each run of wasteful moves, at its first."""
    costs: dict[int, int] = {}
    start = 0
    for index, slides in enumerate(lost):
        if not slides:
            start = index + 1
        else:
            costs[start] = costs.get(start, 0) + slides
    moments = []
    for index, cost in costs.items():
        if routes[index].moves[0] in DIRECTIONS:
            cause = _("Another slide would have done more.")
        else:
            cause = _("Pip should have walked to the marked tile first.")
        effect = ngettext("That cost {} slide.", "That cost {} slides.", cost)
        moments.append(_moment(index, routes, f"{cause} {effect}", cost))
    return moments


def _moment(index: int, routes: Sequence[Solution], text: str, cost: int) -> Moment:
    better, *sequel = routes[index].moves
    return Moment(index + 1, better, text, cost, sequel)
