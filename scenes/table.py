"""The layout that playing and watching share: the board as the hero, and one panel."""

from pygame import FRect as Box

from game.core.language import _
from game.core.session import AnySession
from scenes.coach import Coach
from scenes.context import Context
from scenes.engine.events import Point
from scenes.modes import MODES
from scenes.screen import Screen
from scenes.ui import theme, widgets
from scenes.ui.page import Page, columns, cut_bottom, cut_top

PANEL_WIDTH, PANEL_HEIGHT = 272, 304
"""Its width beside the board, and its height above it."""


class Table(Screen):
    has_focus_ring = False
    tip = ""

    def __init__(self, context: Context, session: AnySession) -> None:
        super().__init__(context)
        self.session, self.mode = session, MODES[session.rules.mode]
        self.accent, self.caption = self.mode.accent, _(self.mode.title)
        self.board = self.mode.view().board(context, session)
        self.board.open()
        self.coach = Coach(self.board)
        self.panel = Box()

    def draw_controls(self, page: Page, box: Box) -> None:
        """Fill `box` from the bottom, shrinking it to what is left."""
        raise NotImplementedError

    def footnote(self) -> tuple[str, str] | None:
        if (own := self.board.footnote()) or not self.session.rules.has_par:
            return own
        if not (par := self.coach.par):
            return _("Par"), str(self.session.record.par or "…")
        return _("Par (shortest)") if par.optimal else _("Par"), str(len(par.moves))

    def update(self, dt: float) -> bool:
        return self.board.update(dt) | (self.context.focused and self.coach.update(dt))

    def stage(self, size: tuple[int, int]) -> Point:
        width, height = theme.STAGE
        return (height, width) if size[1] > size[0] else (width - 100, height)

    def compose(self, page: Page) -> None:
        area = self._lay_out(page)
        if self._has_strip:
            words = self.tip if self.session.playing else self.board.legend()
            page.text(words, cut_bottom(area, 22, 6).center, theme.BODY, width=area.width)
        page.panel(self.panel)
        facts, controls = self.halves(self.panel)
        self.draw_controls(page, controls)
        header = cut_top(facts, 30)
        title = _(self.mode.title)
        page.text(
            title, header.midleft, theme.HEADING, page.accent, anchor="midleft", weight=theme.BLACK
        )
        room = header.width - page.text_width(title, theme.HEADING, theme.BLACK) - 10
        caption = _("Daily") if self.session.record.daily else self.board.caption()
        page.text(
            caption, header.midright, theme.BODY, theme.colours.muted, anchor="midright", width=room
        )
        widgets.stats(page, cut_top(facts, 62, 6), self.board.stats())
        if footnote := self.footnote():
            widgets.fact(page, cut_top(facts, 26, 6), *footnote)
        self.board.draw_goal(page, facts.inflate(0, -4))
        self.board.draw(page.surface, page.rect(area))

    @property
    def _has_strip(self) -> bool:
        """A line under the board. Its room is kept throughout, so that the board stays put."""
        return bool(self.tip or self.board.legend())

    @staticmethod
    def halves(panel: Box) -> tuple[Box, Box]:
        """Room for facts, and for controls. In a panel beside the board they are one box."""
        inner = panel.inflate(-28, -26)
        if panel.width > panel.height:
            facts, controls = columns(inner, 2, 20)
            return facts, controls
        return inner, inner

    def _lay_out(self, page: Page) -> Box:
        """Place the panel, and give the board's area. The two are centred as a pair."""
        area, gap = page.bounds.inflate(-2 * theme.MARGIN, -2 * theme.MARGIN), theme.MARGIN
        if page.tall:
            self.panel = cut_top(area, PANEL_HEIGHT, gap)
            return area
        width, height = area.width - PANEL_WIDTH - gap, area.height - 28 * self._has_strip
        if aspect := self.board.aspect:
            width = min(width, max(height * aspect, 480))
        left = area.centerx - (width + gap + PANEL_WIDTH) / 2
        self.panel = Box(
            left + width + gap, page.stage.y + gap, PANEL_WIDTH, page.stage.height - 2 * gap
        )
        return Box(left, area.y, width, area.height)
