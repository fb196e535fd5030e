"""The help screen: each puzzle's topics, and the keys that always work."""

from dataclasses import replace
from functools import partial

from pygame import FRect as Box

from game.core.language import _
from scenes.board.puzzle import Puzzle, Topic
from scenes.devices import keyboard
from scenes.devices.keymap import IN_A_GAME, Action
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.cards import place_picture
from scenes.ui.colours import GOLD
from scenes.ui.layout import box_at, columns, cut_top, table
from scenes.ui.page import LEFT, Page
from scenes.ui.widgets import Command

TABS_ACROSS = 4


class Help(Screen):
    def __init__(self, nav: Nav, *puzzles: Puzzle) -> None:
        super().__init__(nav)
        self.tabs = {name: topics for p in puzzles for name, topics in p.parts().help().items()}
        self.tabs[_("Keys")] = _keys()
        self.tab = next(iter(self.tabs))

    def commands(self) -> list[Command]:
        return [self.back, replace(self.back, action=Action.HELP)]

    def lay_out(self, page: Page) -> None:
        box = self.sheet(page, _("How to play")).move(0, -12)
        tabs = [
            Command(name, partial(setattr, self, "tab", name), lit=name == self.tab)
            for name in self.tabs
        ]
        for line in filter(
            None, (tabs[:TABS_ACROSS], tabs[TABS_ACROSS:]) if page.tall else (tabs,)
        ):
            strip = cut_top(box, 40)
            strip.inflate_ip(min(0, 160 * len(line) - strip.width), 0)
            widgets.buttons(page, columns(strip, len(line), 6), line)
        panel = box.inflate(0, -8).move(0, 12)
        page.panel(panel)
        topics, across = self.tabs[self.tab], 1 if page.tall else 2
        cards = table(
            panel.inflate(-32, -24), across, max(6, len(topics) + across - 1) // across, 10
        )
        for card, topic in zip(cards, topics, strict=False):
            _place_topic(page, card, topic)


def _place_topic(page: Page, card: Box, topic: Topic) -> None:
    side = min(88, card.height - 4)
    well = box_at((card.x + side / 2, card.centery), side, side)
    page.fill(well, page.palette.floor, 18)
    if isinstance(topic.picture, str) and "/" not in topic.picture:
        page.icon(topic.picture, well.center, side * 0.6, GOLD)
    else:
        place_picture(page, topic.picture, well.inflate(-10, -10))
    words = Box(well.right + 14, well.y, card.right - well.right - 20, side + 6)
    at = cut_top(words, 26, 2).midleft
    page.text(topic.title, at, text.LARGE - 2, page.palette.accent, anchor=LEFT, width=words.width)
    page.paragraph(topic.text, words, text.SMALL + 1, page.palette.text, LEFT)


def _keys() -> list[Topic]:
    def topic(icon: str, words: str, *actions: Action) -> Topic:
        return Topic(icon, "  ·  ".join(keyboard.label(IN_A_GAME[a][0]) for a in actions), words)

    return [
        topic("pause", _("Pause, or go back. The pause menu has every command."), Action.BACK),
        topic("hint", _("A hint. Hints and undo mark a game as assisted."), Action.HINT),
        topic("undo", _("Undo and redo."), Action.UNDO, Action.REDO),
        topic(
            "restart", _("Try the same board again, or deal a new one."), Action.RESTART, Action.NEW
        ),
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
