"""What is shown beside a board of Roads, and on its result screen."""

from game.core.kind import Kind
from game.core.language import _, ngettext
from game.core.session import AnySession
from game.roads.level import load_level
from game.roads.rules import most_slides_for_stars
from game.roads.tiles import TYPE, Tiles, TileType, has_any
from scenes.board import dioramas
from scenes.board.hud import Ending, Goal, Hud, Token, par_figure, time_figure
from scenes.puzzles.roads.art import KEY_PICTURE
from scenes.puzzles.roads.view import RoadsView
from scenes.ui.widgets import Figure


def hud(view: RoadsView) -> Hud:
    """The HUD of a game: its slides, any gems and key, par, and the stars still to be had."""
    kind, level = view.rules.typed_kind, view.rules.level
    tiles = level.tray.tiles_of(view.shown)
    slides = view.state.slides
    label = _("stuck: undo") if view.is_stuck else ngettext("slide", "slides", slides)
    tokens = []
    if has_any(level.tiles, TileType.KEY):
        tokens.append(Token(KEY_PICTURE, found=not has_any(tiles, TileType.KEY)))
    return Hud(
        _("Level {}").format(kind.level) if kind.level else _("Roads"),
        Figure(label, str(slides), view.is_stuck),
        _goals(level.tiles, tiles),
        (par_figure(view.game),),
        tokens=tuple(tokens),
        stars=view.game.stars_in_reach,
    )


def level_hud(kind: Kind) -> Hud:
    """The name and the goal of a level that has not been begun."""
    level = load_level(kind.versioned_mode, kind.level)
    return Hud(_(level.name), goals=_goals(level.tiles, level.tiles))


def ending(game: AnySession) -> Ending:
    """What the result screen says of a game that has been won."""
    verdict = _("Level complete!") if game.rules.typed_kind.level else _("You made it!")
    slides, par = game.state.slides, game.record.par
    figures = Figure(_("Slides"), str(slides)), par_figure(game), time_figure(game)
    note = ""
    if slides == par:
        note = _("It cannot be done in fewer slides!")
    elif par and game.stars in (1, 2):
        most = most_slides_for_stars(par)[game.stars - 1]
        note = ngettext("Next star at {} slide", "Next star at {} slides", most)
    return Ending(verdict, figures, note)


def _goals(first: Tiles, now: Tiles) -> tuple[Goal, ...]:
    """The goal of collecting the gems, if the board began with any."""
    if gems := _gems_on(first):
        return (Goal(dioramas.GEM_PICTURE, gems - _gems_on(now), gems, _("Collect")),)
    return ()


def _gems_on(tiles: Tiles) -> int:
    return sum(tile & TYPE == TileType.GEM for tile in tiles)
