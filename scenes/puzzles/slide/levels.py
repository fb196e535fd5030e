"""What a Journey level shows beside its board and at its end, and the ideas that it brings."""

from collections.abc import Iterator

from game.core.grid import Grid
from game.core.kind import Kind
from game.core.language import _, ngettext
from game.core.session import AnySession
from game.slide.level import Level
from game.slide.level_files import load_level
from game.slide.rules import LevelRules
from game.slide.tiles import home_of
from scenes.board.hud import Block, Ending, Goal, Hud, Tip, par, time_taken
from scenes.devices.events import Point
from scenes.puzzles.slide.level_view import LevelView
from scenes.ui.widgets import Figure

FEW_MOVES, NEAR = 3, 4
SMALL_PICTURE = 0.64
"""It leaves room for par above a tip. With no numbers, the picture matters more."""


def _strays(level: Level, grid: Grid) -> list[int]:
    """The goal's tiles that are not home."""
    cells = grid.cells_by_id()
    return [tile for tile in level.goal if cells[tile] != home_of(tile, grid)]


def _goal(level: Level, grid: Grid | None = None) -> Goal:
    done = len(level.goal) - len(_strays(level, grid)) if grid else 0
    picture, words = "pieces/tile-picture", _("Tiles to place")
    if level.is_partial:
        picture, words = "pieces/tile-star", _("Bring home")
    if level.moves:
        words = ngettext("Place in {} move", "Place in {} moves", level.moves)
    return Goal(picture, done, len(level.goal), words)


def level_hud(kind: Kind) -> Hud:
    level = load_level(kind.versioned_mode, kind.level)
    return Hud(_(level.name), goals=(_goal(level),))


def hud(session: AnySession, view: LevelView, picture: Block) -> Hud:
    level, made, left = view.level, view.state.length, view.rules.moves_left(view.state)
    dial = Figure(ngettext("move", "moves", made), str(made))
    if left is not None:
        dial = Figure(_("left"), str(left), left <= FEW_MOVES and not view.won)
    return Hud(
        _("Level {}").format(view.rules.typed_kind.level),
        dial,
        (_goal(level, view.grid),),
        (par(session),) if level.numbers else (),
        inset=picture,
        inset_height=min(SMALL_PICTURE if level.numbers else 1, level.height / level.width),
    )


def ending(session: AnySession, rules: LevelRules) -> Ending:
    state, note = session.state, ""
    figures = Figure(_("Moves"), str(state.length)), par(session), time_taken(session)
    if state.status == "won":
        if session.stars in (1, 2) and session.record.par:
            most = rules.star_limits(session.record.par)[2 - session.stars]
            note = ngettext("Next star at {} move", "Next star at {} moves", most)
        return Ending(_("Level complete!"), figures, note)
    away = rules.distance(state.grid)
    note = ngettext("The tiles were {} step from home.", "The tiles were {} steps from home.", away)
    verdict = _("So close!") if away <= NEAR else _("Out of moves")
    return Ending(verdict, figures, note, (_goal(rules.level, state.grid),))


def tips(view: LevelView) -> Iterator[Tip]:
    level, grid = view.level, view.grid
    cells = grid.cells_by_id()
    if level.is_partial:
        stray = _strays(level, grid)[0]
        words = _("Slide each starred tile to its empty star. The rest can go anywhere.")
        yield Tip("slide-star", words, (cells[stray],))
    if level.nails:
        words = _("A nailed tile never moves. Take the others round it.")
        yield Tip("slide-nail", words, (cells[level.nails[0]],))
    if level.moves and (dial := view.counters.get("dial")):
        words = _("Your moves are counted now. Finish before they run out!")
        yield Tip("slide-limit", words, (_place_of(view, dial),))
    if not level.numbers:
        words = _("No numbers! Hold the small picture to see it whole.")
        picture = _place_of(view, view.reference.center)
        yield Tip("slide-no-numbers", words, (picture, picture))
    if level.tip:
        yield Tip(view.rules.kind, _(level.tip))


def _place_of(view: LevelView, pixel: Point) -> Point:
    """In cells, as a tip's hand takes it, though it lies off the board."""
    x, y = view.centre_of((0, 0))
    return (pixel[0] - x) / view.cell_size, (pixel[1] - y) / view.cell_size
