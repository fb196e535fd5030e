"""The tips that Pip gives in a maze."""

import math
from collections.abc import Iterable, Iterator

from game.core.grid import Cell, toward
from game.core.language import _
from game.maze.layout import pieces_of
from game.maze.level_files import load_level
from scenes.board.hud import Tip
from scenes.puzzles.maze.tricks import TRICKS
from scenes.puzzles.maze.view import MazeView

HAND_DIRECTIONS = "RDLU"
"""The directions in which the hand may drag, with those that suit its picture first."""


def tips(view: MazeView) -> Iterator[Tip]:
    """The tips that are true of the maze now, the most pressing first."""
    state = view.state
    rules = view.rules
    direction = min(rules.legal(state), key=HAND_DIRECTIONS.index)
    # The hand drags from the doorway, so that it is clear of Pip.
    hand = toward(state.player, direction), toward(state.player, direction, 2)
    yield Tip("maze", _("Walk me to the gate! Use the arrow keys, or trace a corridor."), hand)
    yield from _trick_tips(view)
    if state.gems:
        gem = _nearest_in_view(view, state.gems)
        yield Tip("maze-gems", _("Collect every gem to open the gate."), gem)
    if rules.fog:
        yield Tip("maze-fog", _("My lamp lights the way, and I remember where we have been."))
    if number := rules.typed_kind.level:
        level = load_level(rules.versioned_mode(), number)
        if level.tip:
            yield Tip(f"maze-level{number}", _(level.tip))
    if view.framing.fits:  # otherwise the map may take par's place
        message = _("Par is the fewest steps that it can be done in.")
        yield Tip("maze-par", message, explains_par=True)
    else:
        yield Tip("maze-map", _("Click the map to see the whole maze. The wheel zooms."))


def _trick_tips(view: MazeView) -> Iterator[Tip]:
    """A tip for each untaught trick that can be seen now, which points at its nearest place."""
    layout = view.rules.layout
    places: dict[str, Iterable[Cell]] = {
        "doors": pieces_of(view.grid, "key"),
        "bridges": layout.bridges,
        "wind": layout.winds,
        "ice": layout.ice,
        "portals": layout.portals,
    }
    for name, trick in TRICKS.items():
        tip_key = f"maze-{name}"
        if tip_key in view.look.settings.taught:
            continue
        if nearest := _nearest_in_view(view, filter(view.exploration.has_seen, places[name])):
            yield Tip(tip_key, _(trick.rule), nearest)


def _nearest_in_view(view: MazeView, cells: Iterable[Cell]) -> tuple[Cell, ...]:
    """Of these cells, the one on screen nearest to the player, as a tip's hand. Empty if none."""
    in_view = [cell for cell in cells if view.board_rect.collidepoint(view.centre_of(cell))]
    if not in_view:
        return ()
    return (min(in_view, key=lambda cell: math.dist(view.state.player, cell)),)
