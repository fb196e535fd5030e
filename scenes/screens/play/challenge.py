"""The screen that offers to race or to watch a replay from a file."""

from game.core.clock import format_seconds
from game.core.language import _
from game.core.session import AnySession
from scenes.board.ghost import place_ghost_portrait
from scenes.puzzles import ui_of
from scenes.screens.play.replay import ReplayScreen
from scenes.shell.player import Player
from scenes.shell.requests import RaceAgainst
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.layout import columns, cut_bottom
from scenes.ui.page import Page
from scenes.ui.widgets import Command, Figure


class ChallengeScreen(Screen):
    """Asks whether to race or watch. It comes before the deal is seen, so a race can be fair."""

    scroll_height = 640

    def __init__(self, nav: Nav, player: Player, replay: AnySession) -> None:
        super().__init__(nav)
        self.player = player
        self.replay = replay
        self.ui = ui_of(replay.rules.mode)

    def _start_race(self) -> None:
        self.nav.pop()
        self.nav.ask(RaceAgainst(self.replay))

    def _watch_replay(self) -> None:
        self.nav.replace(ReplayScreen(self.nav, self.player, self.replay))

    def lay_out(self, page: Page) -> None:
        replay = self.replay
        rules = replay.rules
        self.caption = _("A challenge!")
        box = self.lay_out_dialog(page, self.caption, 500, 430)
        widgets.round_button(page, (page.stage.x + 50, page.stage.y + 43), 58, self.back)
        race = Command(_("Race"), self._start_race, "flag", highlighted=True)
        watch = Command(_("Watch"), self._watch_replay, "eye")
        widgets.buttons(page, columns(cut_bottom(box, 58), 2, 12), [race, watch])
        score = rules.score(replay.state)
        if score is None:
            to_beat = Figure(_("Time"), format_seconds(replay.elapsed_ms))
            rule = _("The shorter time wins.")
        else:
            to_beat = Figure(_("Score"), f"{score:,}")
            rule = _("The higher score wins.")
        message = _("Race its ghost on the same board. {} Watching first counts as help.")
        page.paragraph(message.format(rule), cut_bottom(box, 44), text.BODY, page.palette.text)
        figures = [to_beat, Figure(_("Moves"), str(replay.state.length))]
        widgets.figures(page, cut_bottom(box, 62, 10).inflate(-100, 0), figures)
        name = f"{_(self.ui.puzzle.title)} · {self.ui.name_of(rules.typed_kind)}"
        page.text(
            name, cut_bottom(box, 28).center, text.LARGE, page.palette.accent, width=box.width
        )
        place_ghost_portrait(page, box)
