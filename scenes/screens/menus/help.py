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

FIRST_ROW_TABS = 4
"""How many tabs are in the first row in a tall window. The rest go in a second."""
PICTURE_SIDE = 68
TITLE_HEIGHT = 28
TOPIC_GAP = 6
LINE_SPACING = 1.25


class HelpScreen(Screen):
    """How to play: a row of tabs, and the topics of the chosen tab. Puzzles supply the topics."""

    scroll_height = 1300

    def __init__(self, nav: Nav, player: Player, uis: Sequence[PuzzleUI[Any]] = ()) -> None:
        """Show the help of the puzzles in `uis`, or with none, of every puzzle."""
        super().__init__(nav)
        self.caption = _("How to play")
        if not uis:
            uis = [ui_of(mode) for mode in PUZZLES]
        self.tabs: dict[str, Sequence[Topic]] = {}
        for ui in uis:
            self.tabs.update(ui.help_tabs(player.keys))
        self.tabs[_("Keys")] = _key_topics(player.keys)
        self.tab = next(iter(self.tabs))

    def commands(self) -> list[Command]:
        """Back, on its usual key and also on the key that opens the help."""
        return [self.back, replace(self.back, action=Action.HELP)]

    def _show_tab(self, name: str) -> None:
        self.tab = name

    def lay_out(self, page: Page) -> None:
        box = self.lay_out_heading(page).move(0, -12)
        self._place_tabs(page, box)
        panel = box.inflate(0, -8).move(0, 12)
        inner = panel.inflate(-28, -18)
        topics = self.tabs[self.tab]
        if page.is_enlarged:  # the page scrolls, so each topic takes only the room that it needs
            size = text.BODY
            cards = [cut_top(inner, _topic_height(topic, inner, size), 4) for topic in topics]
            panel.height = inner.top + 9 - panel.top
        else:
            across = 1 if page.is_portrait else 2
            cards = table(inner, across, max(6, len(topics) + across - 1) // across, 4)
            size = _largest_text_size(topics, _paragraph_box(cards[0]))
        page.panel(panel)
        for card, topic in zip(cards, topics, strict=False):
            _place_topic(page, card, topic, size)

    def _place_tabs(self, page: Page, box: Box) -> None:
        """Lay out the tabs in one or two rows, which are cut off the top of `box`."""
        tabs = [
            Command(name, partial(self._show_tab, name), highlighted=name == self.tab)
            for name in self.tabs
        ]
        rows = [tabs]
        if page.is_portrait and len(tabs) > FIRST_ROW_TABS:
            rows = [tabs[:FIRST_ROW_TABS], tabs[FIRST_ROW_TABS:]]
        for row in rows:
            strip = cut_top(box, 40)
            strip.inflate_ip(min(0, 160 * len(row) - strip.width), 0)
            widths = [text.width_of(tab.label, text.BODY) + 36 for tab in row]
            stretch = (strip.width - 6 * (len(row) - 1)) / sum(widths)
            widgets.buttons(page, [cut_left(strip, width * stretch, 6) for width in widths], row)


def _paragraph_box(card: Box) -> Box:
    """The part of a topic's card that holds its text: beside the picture, and under the title."""
    return Box(
        card.x + PICTURE_SIDE + 12,
        card.y + TITLE_HEIGHT,
        card.width - PICTURE_SIDE - 14,
        card.height - TITLE_HEIGHT - TOPIC_GAP,
    )


def _topic_height(topic: Topic, card: Box, text_size: int) -> float:
    """The height that a topic needs on a card of this width."""
    lines = len(text.wrapped(topic.text, text_size, _paragraph_box(card).width))
    return max(PICTURE_SIDE, TITLE_HEIGHT + lines * text_size * LINE_SPACING) + TOPIC_GAP


def _largest_text_size(topics: Sequence[Topic], room: Box) -> int:
    """The largest size at which each topic's text fits the room, or else the smallest size."""
    for size in range(text.LARGE + 1, text.TINY, -1):
        lines = max(len(text.wrapped(topic.text, size, room.width)) for topic in topics)
        if lines * size * LINE_SPACING <= room.height:
            return size
    return text.TINY


def _place_topic(page: Page, card: Box, topic: Topic, text_size: int) -> None:
    """Lay out a topic's picture or icon, with its title and text beside it."""
    well = Box(card.x, card.y + 4, PICTURE_SIDE, PICTURE_SIDE)
    page.fill(well, page.palette.floor, 18)
    if isinstance(topic.picture, str) and "/" not in topic.picture:  # a sprite's name has a folder
        page.icon(topic.picture, well.center, PICTURE_SIDE * 0.6, GOLD)
    else:
        place_picture(page, topic.picture, well.inflate(-10, -10))
    room = _paragraph_box(card)
    at = room.x, card.y + TITLE_HEIGHT / 2
    page.text(topic.title, at, text_size + 1, page.palette.accent, anchor=LEFT, width=room.width)
    page.paragraph(topic.text, room, text_size, page.palette.text, LEFT)


def _key_topics(keys: Bindings) -> list[Topic]:
    """The topics of the Keys tab, which name the keys as the player has bound them."""

    def topic(icon: str, explanation: str, *actions: Action) -> Topic:
        """A topic whose title is the first key of each action."""
        labels = [keys.label(IN_A_GAME[action][0]) for action in actions]
        return Topic(icon, "  ·  ".join(labels), explanation)

    pad_buttons = [keys.label(f"Pad {button}").removeprefix("Pad ") for button in "ABXY"]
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
                *pad_buttons
            ),
        ),
        topic("help", _("This help."), Action.HELP),
    ]
