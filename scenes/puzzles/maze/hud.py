"""What a maze shows beside it, and at its end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pygame
from pygame import FRect as Box

from game.core.grid import Cell, toward
from game.core.language import _, ngettext
from game.core.session import AnySession
from game.store.summary import Summary
from scenes.board.hud import Ending, Goal, Hud, Tip, par, time_taken
from scenes.devices.events import Point
from scenes.puzzles.maze import art
from scenes.puzzles.maze.view import JEWEL, MazeView
from scenes.ui.colours import WHITE
from scenes.ui.page import Page
from scenes.ui.widgets import Figure


@dataclass(frozen=True)
class Map:
    """For a maze too large for the window. A click on it shows the maze whole."""

    view: MazeView

    def __call__(self, page: Page, box: Box) -> None:
        view, grid = self.view, self.view.grid
        place = Box(0, 0, grid.width, grid.height).fit(box)
        rect = pygame.Rect(page.rect(place))
        page.fill(place.inflate(6, 6), art.FLAT_WALL, 5)
        page.spot(box, lambda: setattr(view, "whole_view", not view.whole_view))
        page.paints.append(lambda canvas: view.terrain.plan.paint(canvas, rect, view.is_night))

        def on_map(cell: Cell) -> Point:
            return place.x + (cell[0] + 0.5) * place.width / grid.width, place.y + (
                cell[1] + 0.5
            ) * place.height / grid.height

        page.image(
            art.gate(page.look.world.name, page.px(22)),
            on_map(view.rules.exit),
            frame=not view.state.gems,
        )
        if not (view.whole_view or view.rules.fog):
            seen = view.camera.cells_in_view()
            size = seen.width * place.width / grid.width, seen.height * place.height / grid.height
            page.outline(Box(on_map(seen.topleft), size).inflate(6, 6), WHITE, 2)
        for gem in view.state.gems:
            page.sprite(JEWEL, on_map(gem), 16)
        page.image(art.walker(page.px(22)), on_map(view.state.player), frame=art.FACINGS.index("D"))


def hud(session: AnySession, view: MazeView, earlier: Sequence[Summary]) -> Hud:
    total = len(view.rules.start.pieces) - 1
    goals = (Goal(JEWEL, total - len(view.state.gems), total),) * view.rules.has_gems
    dial = Figure(ngettext("step", "steps", view.state.length), str(view.state.length))
    inset = None if view.fits else Map(view)
    return Hud(
        _("Night walk") if view.rules.fog else _("Maze"),
        dial,
        goals,
        (par(session),) * (not (goals and inset)),
        inset=inset,
    )


def ending(session: AnySession) -> Ending:
    figures = Figure(_("Steps"), str(session.state.length)), par(session), time_taken(session)
    perfect = session.state.length == session.record.par
    note = (
        _("That was the shortest way!")
        if perfect
        else _("Your way is gold. Pink marks a shorter one.")
    )
    return Ending(_("You made it!"), figures, note)


def tips(view: MazeView) -> Iterator[Tip]:
    state = view.state
    hand = state.player, toward(state.player, view.rules.legal(state)[0], 2)
    yield Tip("maze", _("Walk me to the gate! Use the arrow keys, or trace a corridor."), hand)
    if state.gems:
        seen = [gem for gem in state.gems if view.cells.collidepoint(view.centre_of(gem))]
        yield Tip("maze-gems", _("Collect every gem to open the gate."), tuple(seen[:1]))
    if view.rules.fog:
        yield Tip("maze-fog", _("My lamp lights the way, and I remember where we have been."))
    if not view.fits:
        yield Tip("maze-map", _("Click the map to see the whole maze. The wheel zooms."))
    yield Tip("maze-par", _("Par is the fewest steps that it can be done in."))
