"""What a Journey level shows before it begins, beside its board, and at its end."""

from game.core.grid import Grid
from game.core.kind import Kind
from game.core.language import _, ngettext
from game.core.session import AnySession
from game.slide.level import Level
from game.slide.level_files import load_level
from game.slide.level_rules import LevelRules
from game.slide.tiles import home_of
from scenes.board.hud import Ending, Goal, Hud, par_figure, time_figure
from scenes.puzzles.slide.insets import SmallPicture, moves_figure, picture_height
from scenes.puzzles.slide.level_view import LevelView
from scenes.ui.widgets import Figure

FEW_MOVES = 3
"""With at most this many moves left, the dial turns urgent."""
NEAR_MISS = 4
"""A lost level is "So close!" if its tiles were at most this many steps from home."""


def level_hud(kind: Kind) -> Hud:
    """A level's name and goal, before any game of it has been dealt."""
    level = load_level(kind.versioned_mode, kind.level)
    return Hud(_(level.name), goals=(_goal(level, done=0),))


def hud(view: LevelView) -> Hud:
    """The HUD of a level in play: its moves made or left, its goal and the small picture.

    Where moves are limited, par is left out, since it would be taken for the limit.
    """
    level, number = view.level, view.rules.typed_kind.level
    moves_left = view.rules.moves_left(view.landed)
    if moves_left is None:
        dial = moves_figure(view)
    else:
        is_urgent = moves_left <= FEW_MOVES and view.landed.status != "won"
        dial = Figure(
            ngettext("move left", "moves left", moves_left), str(moves_left), urgent=is_urgent
        )
    return Hud(
        _("Level {}").format(number) if number else _("Slide"),
        dial,
        goals=(_goal(level, _count_goal_tiles_at_home(level, view.landed.grid)),),
        figures=() if level.move_limit else (par_figure(view.game),),
        inset=SmallPicture(view),
        inset_height=picture_height(view),
    )


def ending(game: AnySession, rules: LevelRules) -> Ending:
    """What the result screen says of a level: how to earn the next star, or how near a loss was."""
    state = game.state
    figures = Figure(_("Moves"), str(state.length)), par_figure(game), time_figure(game)
    if state.status == "won":
        verdict = _("Level complete!") if rules.typed_kind.level else _("Solved!")
        return Ending(verdict, figures, _next_star_note(game, rules))
    away = rules.distance_to_goal(state.grid)
    note = ngettext("The tiles were {} step from home.", "The tiles were {} steps from home.", away)
    verdict = _("So close!") if away <= NEAR_MISS else _("Out of moves")
    goal = _goal(rules.level, _count_goal_tiles_at_home(rules.level, state.grid))
    return Ending(verdict, figures, note, missed=(goal,))


def _next_star_note(game: AnySession, rules: LevelRules) -> str:
    """A note of the moves that would earn another star, or "" unless the game has one or two."""
    if game.stars not in (1, 2) or not game.record.par:
        return ""
    three_star_limit, two_star_limit = rules.star_limits(game.record.par)
    limit = three_star_limit if game.stars == 2 else two_star_limit
    return ngettext("Next star at {} move", "Next star at {} moves", limit)


def _count_goal_tiles_at_home(level: Level, grid: Grid) -> int:
    cells = grid.cells_by_id()
    return sum(cells[tile] == home_of(tile, grid) for tile in level.goal)


def _goal(level: Level, done: int) -> Goal:
    """The level's goal as the HUD shows it, with `done` of its tiles at home."""
    picture = "emblems/tile-star" if level.is_partial else "emblems/tile-picture"
    if level.move_limit:
        caption = ngettext("Place in {} move", "Place in {} moves", level.move_limit)
    elif level.is_partial:
        caption = _("Bring home")
    else:
        caption = _("Tiles to place")
    return Goal(picture, done, len(level.goal), caption, counts_up=True)
