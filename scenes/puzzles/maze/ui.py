"""What Maze declares to the shared screens."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from game.core.kind import Kind
from game.core.language import N_, _, ngettext
from game.core.record import Record
from game.core.search import best_solution
from game.core.session import AnySession
from scenes.board.controls import MakeMoves
from scenes.board.ghost import Ghost
from scenes.board.hud import Ending, Hud, Tip
from scenes.board.puzzle_ui import KeyUse, PuzzleUI, Topic
from scenes.devices.bindings import Bindings
from scenes.devices.keymap import Action
from scenes.puzzles.maze import help, hud, options, tips, variants
from scenes.puzzles.maze.actions import MazeAction
from scenes.puzzles.maze.controls import MazeControls
from scenes.puzzles.maze.ghost import GhostWalker
from scenes.puzzles.maze.view import MazeView
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui.cards import Card
from scenes.ui.form import AddRows
from scenes.ui.look import Look
from scenes.ui.timeline import Timeline
from scenes.ui.widgets import Command


class MazeUI(PuzzleUI[MazeView]):
    """Maze's view, controls and menus."""

    poster = "cards/maze"
    cup = "emblems/cup-maze"
    option_labels = options.OPTION_LABELS
    sides = options.SIDES
    keys = (KeyUse(N_("See all"), "T", "Pad Back"), KeyUse(N_("Print"), "P"))

    def view(self, game: AnySession, look: Look, timeline: Timeline) -> MazeView:
        return MazeView(game, look, timeline)

    def controls(self, view: MazeView, make_moves: MakeMoves) -> MazeControls:
        return MazeControls(view, make_moves)

    def hud(self, view: MazeView) -> Hud:
        return hud.hud(view)

    def ending(self, game: AnySession) -> Ending:
        return hud.ending(game)

    def tips(self, view: MazeView) -> Iterable[Tip]:
        return tips.tips(view)

    def commands(self, view: MazeView, nav: Nav, player: Player) -> list[Command]:
        framing = view.framing
        can_see_more = not framing.fits or framing.zoom > 0
        return [
            Command(
                _("See all"),
                framing.toggle_see_all,
                "fullscreen",
                MazeAction.SEE_ALL,
                enabled=can_see_more,
                highlighted=framing.see_all,
            ),
            Command(_("Zoom in"), partial(framing.zoom_by, 1), "emblems/zoom-in", Action.ZOOM_IN),
            Command(
                _("Zoom out"), partial(framing.zoom_by, -1), "emblems/zoom-out", Action.ZOOM_OUT
            ),
        ]

    def share_commands(self, view: MazeView, nav: Nav, player: Player) -> list[Command]:
        print_maze = partial(variants.open_worksheets, nav, player, view.rules)
        return [Command(_("Print"), print_maze, "print", MazeAction.PRINT)]

    def ghost(self, rival: AnySession, beside: MazeView) -> Ghost:
        return GhostWalker(rival, beside)

    def harder_kind(self, kind: Kind) -> Kind | None:
        width, height = (side + 1 + side // 6 for side in kind.size)
        if max(width, height) > self.sides[-1]:
            return None
        return replace(kind, size=(width, height))

    def demo(self) -> Record:
        return Record("maze1-4x4-DEMO")

    def demo_turn(self, game: AnySession) -> Sequence[str]:
        return best_solution(game.rules.solve(game.state)).moves[:1]

    def variant_cards(self, nav: Nav, player: Player, kind: Kind) -> list[Card]:
        return variants.variant_cards(nav, player, kind)

    def option_tabs(self, player: Player, kind: Kind) -> Mapping[str, AddRows]:
        return options.option_tabs(player, kind)

    def count_moves(self, count: int) -> str:
        return ngettext("{} step", "{} steps", count)

    def help_chapters(self, keys: Bindings) -> Mapping[str, Sequence[Topic]]:
        return help.help_chapters(keys)

    def level_hud(self, level: Kind) -> Hud:
        return hud.level_hud(level)
