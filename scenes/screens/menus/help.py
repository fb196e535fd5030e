"""The help screen: each puzzle's topics, and the keys that always work."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.language import _
from scenes.board.puzzle_ui import PuzzleUI, Topic
from scenes.devices.bindings import Bindings
from scenes.devices.keymap import IN_A_GAME, Action
from scenes.puzzles import ui_of
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui import text, widgets
from scenes.ui.cards import place_picture
from scenes.ui.colours import GOLD
from scenes.ui.layout import cut_left, cut_top, table
from scenes.ui.page import LEFT, Page
from scenes.ui.widgets import Command

TABS_ACROSS, PICTURE, TITLE, AIR = 4, 68, 28, 6


class HelpScreen(Screen):
    length = 1300

    def __init__(self, nav: Nav, player: Player, uis: Sequence[PuzzleUI[Any]] = ()) -> None:
        """The help of those puzzles, or with none, of all."""
        super().__init__(nav)
        self.tabs: dict[str, Sequence[Topic]] = {}
        for ui in uis or [ui_of(mode) for mode in PUZZLES]:
            self.tabs.update(ui.help_tabs(player.keys))
        self.tabs[_("Keys")] = _key_topics(player.keys)
        self.tab = next(iter(self.tabs))

    def commands(self) -> list[Command]:
        return [self.back, replace(self.back, action=Action.HELP)]

    def lay_out(self, page: Page) -> None:
        box = self.sheet(page, _("How to play")).move(0, -12)
        tabs = [
            Command(name, partial(setattr, self, "tab", name), lit=name == self.tab)
            for name in self.tabs
        ]
        first = TABS_ACROSS if page.tall else len(tabs)
        for line in filter(None, (tabs[:first], tabs[first:])):
            strip = cut_top(box, 40)
            strip.inflate_ip(min(0, 160 * len(line) - strip.width), 0)
            widths = [text.width_of(tab.label, text.BODY) + 36 for tab in line]
            stretch = (strip.width - 6 * (len(line) - 1)) / sum(widths)
            widgets.buttons(page, [cut_left(strip, w * stretch, 6) for w in widths], line)
        panel = box.inflate(0, -8).move(0, 12)
        topics, across = self.tabs[self.tab], 1 if page.tall else 2
        inner, size = panel.inflate(-28, -18), text.BODY
        if page.is_enlarged:  # it scrolls, so each takes only the room that it needs
            cards = [cut_top(inner, _height_of(topic, inner, size), 4) for topic in topics]
            panel.height = inner.top + 9 - panel.top
        else:
            cards = table(inner, across, max(6, len(topics) + across - 1) // across, 4)
            size = _largest_size(topics, _words_in(cards[0]))
        page.panel(panel)
        for card, topic in zip(cards, topics, strict=False):
            _place_topic(page, card, topic, size)


def _words_in(card: Box) -> Box:
    """Beside the picture, and under the title."""
    return Box(
        card.x + PICTURE + 12, card.y + TITLE, card.width - PICTURE - 14, card.height - TITLE - AIR
    )


def _height_of(topic: Topic, card: Box, size: int) -> float:
    lines = len(text.wrapped(topic.text, size, _words_in(card).width))
    return max(PICTURE, TITLE + lines * size * 1.25) + AIR


def _largest_size(topics: Sequence[Topic], room: Box) -> int:
    def fits(size: int) -> bool:
        lines = max(len(text.wrapped(topic.text, size, room.width)) for topic in topics)
        return lines * size * 1.25 <= room.height

    return next(filter(fits, range(text.LARGE + 1, text.TINY, -1)), text.TINY)


def _place_topic(page: Page, card: Box, topic: Topic, size: int) -> None:
    side, well = PICTURE, Box(card.x, card.y + 4, PICTURE, PICTURE)
    page.fill(well, page.palette.floor, 18)
    if isinstance(topic.picture, str) and "/" not in topic.picture:
        page.icon(topic.picture, well.center, side * 0.6, GOLD)
    else:
        place_picture(page, topic.picture, well.inflate(-10, -10))
    words = _words_in(card)
    at = words.x, card.y + TITLE / 2
    page.text(topic.title, at, size + 1, page.palette.accent, anchor=LEFT, width=words.width)
    page.paragraph(topic.text, words, size, page.palette.text, LEFT)


def _key_topics(keys: Bindings) -> list[Topic]:
    def topic(icon: str, words: str, *actions: Action) -> Topic:
        return Topic(icon, "  ·  ".join(keys.label(IN_A_GAME[a][0]) for a in actions), words)

    return [
        topic(
            "pause", _("Pause, or go back. The pause menu has every other command."), Action.BACK
        ),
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
            _("Pad or stick moves. {} chooses, {} goes back, {} undoes and {} hints.").format(
                *(keys.label(f"Pad {button}").removeprefix("Pad ") for button in "ABXY")
            ),
        ),
        topic("help", _("This help."), Action.HELP),
    ]
