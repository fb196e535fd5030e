"""The help screen: a mode's topics, and the keys that always work."""

from functools import partial

from pygame import FRect as Box

from game.core.language import _
from scenes.boards.mode import Mode, Topic
from scenes.context import Context
from scenes.engine import keyboard
from scenes.engine.events import Action
from scenes.screen import Screen
from scenes.ui import theme, widgets
from scenes.ui.page import Page, columns, cut_top, rows
from scenes.ui.widgets import Command


class Help(Screen):
    def __init__(self, context: Context, *modes: Mode, tab: str = "") -> None:
        super().__init__(context)
        self.caption = _("Help")
        self.tabs = [
            (mode.accent, name, topics)
            for mode in modes
            for name, topics in mode.view().help().items()
        ]
        self.tabs.append((self.accent, _("Keys"), _keys()))
        self._open(
            next((i for i, (_accent, name, _topics) in enumerate(self.tabs) if name == tab), 0)
        )

    def _open(self, tab: int) -> None:
        self.tab, self.accent = tab, self.tabs[tab][0]

    def commands(self) -> list[Command]:
        return [self.back, self.back._replace(key=Action.HELP)]

    def compose(self, page: Page) -> None:
        box = self.sheet(page, _("How to play"))
        tabs = [
            Command(name, partial(self._open, index), lit=index == self.tab)
            for index, (_accent, name, _topics) in enumerate(self.tabs)
        ]
        for line in (tabs[:5], tabs[5:]) if page.tall and len(tabs) > 5 else (tabs,):
            strip = cut_top(box, 40, 10)
            strip.inflate_ip(min(0, 170 * len(line) - strip.width), 0)
            widgets.buttons(page, columns(strip, len(line)), line)
        topics, across = self.tabs[self.tab][2], 1 if page.tall else 2
        lines = rows(box, max(6, len(topics) + across - 1) // across, 10)
        cards = [card for line in lines for card in columns(line, across, 10)]
        for card, topic in zip(cards, topics, strict=False):
            _draw_topic(page, card, topic)


def _draw_topic(page: Page, card: Box, topic: Topic) -> None:
    page.panel(card)
    side = min(84, card.height - 14)
    well = Box(0, 0, side, side).move_to(midleft=(card.x + 16, card.centery))
    page.fill(well, radius=16)
    if isinstance(topic.picture, str):
        page.icon(topic.picture, well.center, 44, page.accent)
    else:
        page.image(topic.picture(page.px(side - 10)), well.center)
    words = Box(well.right + 16, well.y - 2, card.right - well.right - 30, side + 8)
    page.text(
        topic.title,
        cut_top(words, 26, 2).midleft,
        theme.LARGE - 2,
        anchor="midleft",
        width=words.width,
    )
    page.paragraph(topic.text, words, theme.SMALL + 1, anchor="midleft")


def _keys() -> list[Topic]:
    def topic(icon: str, words: str, *actions: Action) -> Topic:
        return Topic(icon, "  ·  ".join(map(keyboard.label, actions)), words)

    return [
        topic("pause", _("Pause, or go back."), Action.BACK),
        topic("hint", _("A hint. Hints and undo mark a game as assisted."), Action.HINT),
        topic("undo", _("Undo and redo."), Action.UNDO, Action.REDO),
        topic("restart", _("Restart this deal, or start a new one."), Action.RESTART, Action.NEW),
        topic(
            "copy",
            _("Copy this game’s code to share it, or paste one to play it."),
            Action.COPY,
            Action.PASTE,
        ),
        topic("fullscreen", _("Fullscreen, and mute."), Action.FULLSCREEN, Action.MUTE),
        Topic(
            "keys",
            _("Gamepad"),
            _("Pad or stick moves. A chooses, B goes back, X undoes and Y hints."),
        ),
        topic("help", _("This help."), Action.HELP),
    ]
