"""What a maze shows beside it, and at its end."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.grid import Cell, toward
from game.core.kind import Kind
from game.core.language import N_, _, ngettext
from game.core.session import AnySession
from game.maze.layout import Layout, key, pieces_of
from game.maze.level_files import load_level
from scenes.board.hud import Ending, Goal, Hud, Tip, Token, par, time_taken
from scenes.devices.events import Point
from scenes.puzzles.maze import art
from scenes.puzzles.maze.art import JEWEL
from scenes.puzzles.maze.tricks import TRICKS
from scenes.puzzles.maze.view import MazeView
from scenes.ui import hero
from scenes.ui.colours import WHITE
from scenes.ui.look import WORLDS
from scenes.ui.page import Page
from scenes.ui.widgets import Figure

MAP_HEIGHT, CROWDED_MAP_HEIGHT = 0.78, 0.6
"""At most, as a share of its width. It leaves room for Pip's words."""
TITLES = {name: trick.title for name, trick in TRICKS.items()}
TITLES |= {"fog": N_("Night walk"), "gems": N_("Gem hunt")}


@dataclass(frozen=True)
class Map:
    """For a maze too large for the window. A click on it shows the maze whole."""

    view: MazeView

    def __call__(self, page: Page, box: Box) -> None:
        view, grid = self.view, self.view.grid
        place = Box(0, 0, grid.width, grid.height).fit(box.inflate(-8, -8))
        rect, scale = page.rect(place), place.width / grid.width
        page.image(art.chart(page.rect(box.inflate(2, 4)).size), box.center)
        page.spot(box, lambda: setattr(view, "whole_view", not view.whole_view))
        page.paints.append(lambda canvas: view.terrain.plan.paint(canvas, rect, view.is_night))

        def on_map(cell: Cell) -> Point:
            return place.x + (cell[0] + 0.5) * scale, place.y + (cell[1] + 0.5) * scale

        gate = art.gate(page.look.world.name, page.px(22))
        page.image(gate, on_map(view.rules.exit), frame=not view.state.gems)
        if not (view.whole_view or view.rules.fog):
            seen = view.camera.cells_in_view()
            size = seen.width * scale, seen.height * scale
            page.outline(Box(on_map(seen.topleft), size).inflate(6, 6), WHITE, 2)
        for room, portal in view.rules.layout.portals.items():
            if view.land.has_seen(room):
                page.sprite(art.portal(portal.sign), on_map(room), 13)
        for cell, piece in grid.pieces.items():
            if piece.type in ("gem", "key") or (piece.type == "door" and view.land.has_seen(cell)):
                page.sprite(art.picture_of(piece), on_map(cell), 16)
        walker = hero.walker(page.look.hat, page.px(22))
        page.image(walker, on_map(view.state.player), frame=art.FACINGS.index("D"))


def _goals(layout: Layout, level: Kind, gems_left: int, won: bool) -> tuple[Goal, ...]:
    """The gems. A level opens on its goal, so one without any shows its world's gate."""
    if total := len(layout.pieces("gem")):
        return (Goal(JEWEL, total - gems_left, total, _("Collect")),)
    if not level.level:
        return ()
    world = WORLDS[PUZZLES[level.mode].trail.world_of(level) or 0]
    return (Goal(f"materials/{world.name}-goal", int(won), 1, _("Reach the gate")),)


def level_hud(kind: Kind) -> Hud:
    level = load_level(kind.versioned_mode, kind.level)
    gems = len(level.layout.pieces("gem"))
    return Hud(_(level.name), goals=_goals(level.layout, kind, gems, won=False))


def _title(kind: Kind) -> str:
    if kind.level:
        return _("Level {}").format(kind.level)
    ways = [TITLES[option] for option in kind.options if option in TITLES]
    if "fog" in kind.options:
        return _(TITLES["fog"])
    return _(ways[0]) if len(ways) == 1 else _("Maze")


def hud(view: MazeView) -> Hud:
    session = view.game
    layout, left = view.rules.layout, view.grid.pieces.values()
    level = view.rules.typed_kind
    goals = _goals(layout, level, len(view.state.gems), view.state.status == "won")
    keys = map(key, sorted(layout.pieces("key").values()))
    tokens = tuple(Token(art.picture_of(piece), piece not in left) for piece in keys)
    dial = Figure(ngettext("step", "steps", view.state.length), str(view.state.length))
    inset = None if view.fits else Map(view)
    return Hud(
        _title(view.rules.typed_kind),
        dial,
        goals,
        (par(session),) * (not ((goals or tokens) and inset)),
        tokens=tokens,
        inset=inset,
        inset_height=min(
            CROWDED_MAP_HEIGHT if goals and tokens else MAP_HEIGHT,
            view.grid.height / view.grid.width,
        ),
    )


def ending(session: AnySession) -> Ending:
    figures = Figure(_("Steps"), str(session.state.length)), par(session), time_taken(session)
    perfect = session.state.length == session.record.par
    note = (
        _("That was the shortest way!")
        if perfect
        else _("Grey dots show your dead ends. Any pink ones show a shorter way.")
    )
    verdict = _("Level complete!") if session.rules.typed_kind.level else _("You made it!")
    return Ending(verdict, figures, note)


def tips(view: MazeView) -> Iterator[Tip]:
    state, layout = view.state, view.rules.layout

    def nearest(cells: Iterable[Cell]) -> tuple[Cell, ...]:
        shown = [cell for cell in cells if view.board_rect.collidepoint(view.centre_of(cell))]
        return tuple(sorted(shown, key=partial(math.dist, state.player))[:1])

    way = view.rules.legal(state)[0]
    hand = toward(state.player, way), toward(state.player, way, 2)  # clear of Pip
    yield Tip("maze", _("Walk me to the gate! Use the arrow keys, or trace a corridor."), hand)
    places = pieces_of(view.grid, "key"), layout.bridges, layout.winds, layout.ice, layout.portals
    for (name, trick), cells in zip(TRICKS.items(), places, strict=True):
        if f"maze-{name}" not in view.look.settings.taught and (
            first := nearest(filter(view.land.has_seen, cells))
        ):
            yield Tip(f"maze-{name}", _(trick.rule), first)
    if state.gems:
        yield Tip("maze-gems", _("Collect every gem to open the gate."), nearest(state.gems))
    if view.rules.fog:
        yield Tip("maze-fog", _("My lamp lights the way, and I remember where we have been."))
    if (number := view.rules.typed_kind.level) and (
        words := load_level(view.rules.versioned_mode(), number).tip
    ):
        yield Tip(f"maze-level{number}", _(words))
    if not view.fits:
        yield Tip("maze-map", _("Click the map to see the whole maze. The wheel zooms."))
    else:  # the map may take par's place
        yield Tip(
            "maze-par", _("Par is the fewest steps that it can be done in."), explains_par=True
        )
