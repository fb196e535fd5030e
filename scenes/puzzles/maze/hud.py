"""What is shown beside a maze, and on its result screen."""

from game.catalog import PUZZLES
from game.core.kind import Kind
from game.core.language import N_, _, ngettext
from game.core.session import AnySession
from game.maze.layout import Layout, key_piece
from game.maze.level_files import load_level
from scenes.board.dioramas import GEM_PICTURE, gate_picture
from scenes.board.hud import Ending, Goal, Hud, Token, par_figure, time_figure
from scenes.puzzles.maze import art
from scenes.puzzles.maze.minimap import Minimap
from scenes.puzzles.maze.tricks import TRICKS
from scenes.puzzles.maze.view import MazeView
from scenes.ui.look import WORLDS
from scenes.ui.widgets import Figure

TALLEST_MAP = 1.2
"""The map's greatest height, as a multiple of its width."""
TITLES = {name: trick.title for name, trick in TRICKS.items()} | {"gems": N_("Gem hunt")}
"""The title of a maze that has just one of these options."""


def hud(view: MazeView) -> Hud:
    """The HUD of a game: its moves, gems, keys and par, and a map if the maze does not fit."""
    state = view.state
    kind = view.rules.typed_kind
    gems_left = sum(piece.type == "gem" for piece in view.uncounted_pieces)
    goals = _goals(view.rules.layout, kind, gems_left, won=view.is_home)
    keys = _key_tokens(view)
    minimap = None if view.framing.fits else Minimap(view)
    has_room_for_par = minimap is None or not (goals or keys)
    return Hud(
        _title(kind),
        dial=Figure(ngettext("step", "steps", state.length), str(state.length)),
        goals=goals,
        figures=(par_figure(view.game),) if has_room_for_par else (),
        tokens=keys,
        inset=minimap,
        inset_height=min(TALLEST_MAP, view.grid.height / view.grid.width),
    )


def level_hud(kind: Kind) -> Hud:
    """The name and the goal of a level that has not been begun."""
    level = load_level(kind.versioned_mode, kind.level)
    gem_count = len(level.layout.pieces("gem"))
    return Hud(_(level.name), goals=_goals(level.layout, kind, gem_count, won=False))


def ending(game: AnySession) -> Ending:
    """What the result screen says of a maze that has been won."""
    verdict = _("Level complete!") if game.rules.typed_kind.level else _("You made it!")
    figures = Figure(_("Steps"), str(game.state.length)), par_figure(game), time_figure(game)
    if game.state.length == game.record.par:
        note = _("That was the shortest way!")
    else:
        note = _("Grey footprints show your dead ends. Any pink ones show a shorter way.")
    return Ending(verdict, figures, note)


def _title(kind: Kind) -> str:
    """The HUD's heading: the level, the night walk, the maze's one trick, or else just Maze."""
    if kind.level:
        return _("Level {}").format(kind.level)
    if "fog" in kind.options:
        return _("Night walk")
    titles = [TITLES[option] for option in kind.options if option in TITLES]
    return _(titles[0]) if len(titles) == 1 else _("Maze")


def _goals(layout: Layout, kind: Kind, gems_left: int, won: bool) -> tuple[Goal, ...]:
    """The goal of collecting the gems, if the maze has any.

    A level opens on a card with its goal, so a level without gems shows its world's gate instead.
    """
    if gem_count := len(layout.pieces("gem")):
        return (Goal(GEM_PICTURE, gem_count - gems_left, gem_count, _("Collect")),)
    if not kind.level:
        return ()
    world = WORLDS[PUZZLES[kind.mode].trail.world_of(kind) or 0]
    return (Goal(gate_picture(world.name), int(won), 1, _("Reach the gate"), caption=_("Goal")),)


def _key_tokens(view: MazeView) -> tuple[Token, ...]:
    """A token for each of the maze's keys, which says whether it has been picked up."""
    keys = [key_piece(shape) for shape in sorted(view.rules.layout.pieces("key").values())]
    return tuple(Token(art.picture_of(key), key not in view.uncounted_pieces) for key in keys)
