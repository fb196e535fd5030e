"""The screen that offers to race or to watch a replay from a file."""

from game.core.clock import format_duration
from game.core.language import _, format_number
from game.core.session import AnySession
from scenes.puzzles import ui_for
from scenes.render.art import Art
from scenes.screens.play.replay import ReplayScreen
from scenes.shell.player import Player
from scenes.shell.requests import RaceAgainst
from scenes.shell.screen import Nav, Screen
from scenes.ui import hero, text, widgets
from scenes.ui.layout import columns, cut_bottom
from scenes.ui.page import Page
from scenes.ui.showcase import place_showcase
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command, Figure

PANEL_SIZE = (620, 520)
BUTTON_HEIGHT = 66


class ChallengeScreen(Screen):
    """Asks whether to race or watch. It comes before the deal is seen, so a race can be fair."""

    def __init__(self, nav: Nav, player: Player, replay: AnySession, name: str) -> None:
        """`name` is whose replay it is, or "" if that is not known."""
        super().__init__(nav)
        self.name = name
        self.player = player
        self.replay = replay
        self.ui = ui_for(replay.rules)

    def _start_race(self) -> None:
        self.nav.pop()
        self.nav.ask(RaceAgainst(self.replay, self.name))

    def _watch_replay(self) -> None:
        self.nav.replace(ReplayScreen(self.nav, self.player, self.replay, self.name))

    def lay_out(self, page: Page) -> None:
        replay = self.replay
        rules = replay.rules
        self.caption = _("{} challenges you!").format(self.name) if self.name else _("A challenge!")
        panel = TitledPanel(self.caption, self.back)
        box = panel.place(page, panel.centred_box(page, *PANEL_SIZE))
        race = Command(_("Race"), self._start_race, "flag", highlighted=True)
        watch = Command(_("Watch"), self._watch_replay, "eye")
        widgets.buttons(page, columns(cut_bottom(box, BUTTON_HEIGHT), 2, 12), [race, watch])
        message = _("Race its ghost on the same board. Watching first counts as help.")
        page.paragraph(message, cut_bottom(box, 50 if page.is_narrow else 34, 0), text.BODY)
        facts = [
            _(self.ui.puzzle.title),
            self.ui.name_of(rules.typed_kind),
            self.ui.count_moves(replay.rules.counted_length(replay.state)),
        ]
        page.text(" · ".join(facts), cut_bottom(box, 44, 6).center, text.HEADING, width=box.width)
        score = rules.score(replay.state)
        if score is None:
            to_beat = Figure(_("Time to beat"), format_duration(replay.elapsed_ms, rules.is_timed))
        else:
            to_beat = Figure(_("Score to beat"), format_number(score))
        place_showcase(page, box, _ghost, to_beat)


def _ghost(side: int) -> Art:
    return hero.ghostly(hero.portrait("wave", "", side))
