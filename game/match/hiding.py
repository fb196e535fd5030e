"""The picture that is hidden under the panes: where it can be, and what a player knows of that."""

from game.core.grid import Cell
from game.core.rng import Random
from game.match.board import Board
from game.match.level import Level
from game.match.state import MatchState

PANE = "pane"


def places_for_picture(level: Level) -> list[frozenset[Cell]]:
    """The cells of each place where the level's picture lies wholly under its panes."""
    if level.picture_size is None:
        return []
    width, height = level.picture_size
    panes = {cell for cell, floor in level.grid.floor.items() if floor.type == PANE}
    places = [
        frozenset((left + x, top + y) for x in range(width) for y in range(height))
        for left, top in sorted(panes)
    ]
    return [place for place in places if place <= panes]


def with_picture_hidden(level: Level, seed: str) -> Level:
    """The level with its picture, if it has one, in the place that the seed chooses."""
    places = places_for_picture(level)
    if not places:
        return level
    return level._replace(picture=Random.from_seed(f"picture {seed}").choice(places))


def with_picture_guessed(level: Level, state: MatchState) -> Level:
    """The level as a player may believe it to be. Any part of the picture shows where it all is.

    Until one is seen, the guess is the middle one of the places that no broken pane rules out.
    """
    panes = state.grid.floor.keys()
    if not level.picture or not level.picture <= panes:
        return level
    possible = [place for place in places_for_picture(level) if place <= panes]
    return level._replace(picture=possible[len(possible) // 2])


def panes_over_picture(board: Board) -> list[Cell]:
    return sorted(board.level.picture & board.floor.keys())
