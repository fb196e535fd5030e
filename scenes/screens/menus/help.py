"""The help screen: each puzzle's topics, and the keys that always work."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.language import _
from scenes.board.puzzle_ui import PuzzleUI, Topic
from scenes.devices import keyboard
from scenes.devices.bindings import Bindings
from scenes.devices.keymap import IN_A_GAME, Action
from scenes.puzzles import ui_of
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui import selectors, shapes, text, widgets
from scenes.ui.cards import place_block, place_toy, toy_colour
from scenes.ui.form import Form, Tabs
from scenes.ui.form_layouts import place_form
from scenes.ui.layout import box_at, columns, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.page import LEFT, LINE_SPACING, Page
from scenes.ui.pager import Pager
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command

MOST_TOPICS_ON_A_LEAF = 4
TOPIC_HEIGHT = 334
"""The height of a topic that has its text under its picture."""
TEXT_SIZE = text.BODY + 1
TEXT_MARGIN = 16
STAND_SIDE = 140
"""The side of a topic's stand on a tall page, where the text is beside it."""
PICTURE_SHARE = 0.92
TITLE_HEIGHT = 40
TITLE_WIDTH_IN_SIZES = 7
"""A card is at least this many times wider than the size of its title."""
TOPIC_GAP = 14
PAGER_HEIGHT = 54
CHAPTER_SHARE = 0.24
"""The share of the pager's row that the chapter's title takes."""


class Leaf(NamedTuple):
    """The topics that are shown at once, with the title of the chapter that they are from."""

    chapter: str
    topics: Sequence[Topic]


class HelpScreen(Screen):
    """How to play: a tab for each puzzle and one for the keys, with a few topics on each leaf."""

    def __init__(
        self, nav: Nav, player: Player, uis: Sequence[PuzzleUI[Any]] = (), topic: str = ""
    ) -> None:
        """Show the help of the puzzles in `uis`, or else of all. It opens at any such `topic`."""
        super().__init__(nav)
        self.caption = _("How to play")
        if not uis:
            uis = [ui_of(mode) for mode in PUZZLES]
        books = {_(ui.puzzle.title): ui.help_chapters(player.keys) for ui in uis}
        books[_("Keys")] = {_("In any game"): _key_topics(player.keys)}
        self.tabs = Tabs()
        self._rows_by_tab = {
            title: partial(self._add_open_leaf, _leaves_of(chapters), _pager_at(topic, chapters))
            for title, chapters in books.items()
            if chapters
        }

    def commands(self) -> list[Command]:
        """Back, on its usual key and also on the key that opens the help."""
        return [self.back, replace(self.back, action=Action.HELP)]

    def lay_out(self, page: Page) -> None:
        tabs = self._rows_by_tab
        panel = TitledPanel(self.caption, self.back, self.tabs.header(tabs))
        place_form(page, panel, panel.largest_box(page), self.tabs.rows(tabs))

    def _add_open_leaf(self, leaves: Sequence[Leaf], pager: Pager, form: Form) -> None:
        """Add the open leaf's topics, with its chapter's title and the buttons that turn it."""
        page = form.page
        if page.is_portrait:  # the buttons come first, where topics of any height leave them be
            leaf = _place_pager(page, form.row(PAGER_HEIGHT), leaves, pager)
            for index, topic in enumerate(leaf.topics):
                _add_topic_row(form, topic, toy_colour(index))
            return
        room = form.row(TOPIC_HEIGHT)
        footer = form.control_row(height=PAGER_HEIGHT)
        close = cut_right(footer, footer.width * CHAPTER_SHARE)
        leaf = _place_pager(page, footer, leaves, pager)
        widgets.button(page, close, Command(_("Got it"), self.nav.pop, highlighted=True))
        boxes = columns(room, len(leaf.topics), TOPIC_GAP)
        width = boxes[0].width - 2 * TEXT_MARGIN
        text_height = max(_text_height(topic, width) for topic in leaf.topics)
        for index, (box, topic) in enumerate(zip(boxes, leaf.topics, strict=True)):
            _place_topic_card(page, box, topic, text_height, toy_colour(index))


def _leaves_of(chapters: Mapping[str, Sequence[Topic]]) -> list[Leaf]:
    """Each chapter's topics, shared evenly among as few leaves as hold them."""
    leaves = []
    for chapter, topics in chapters.items():
        length = math.ceil(len(topics) / math.ceil(len(topics) / MOST_TOPICS_ON_A_LEAF))
        leaves += [Leaf(chapter, topics[n : n + length]) for n in range(0, len(topics), length)]
    return leaves


def _pager_at(title: str, chapters: Mapping[str, Sequence[Topic]]) -> Pager:
    """A pager that is open at the leaf with the topic of that title, or else at the first."""
    for index, leaf in enumerate(_leaves_of(chapters)):
        if any(topic.title == title for topic in leaf.topics):
            return Pager(index)
    return Pager()


def _place_pager(page: Page, row: Box, leaves: Sequence[Leaf], pager: Pager) -> Leaf:
    """Lay out the pager, and on its left the open leaf's chapter. Returns that leaf."""
    title = cut_left(row, row.width * CHAPTER_SHARE / (1 - CHAPTER_SHARE))
    (leaf,) = pager.lay_out(page, row, leaves, 1)
    if not page.is_narrow:
        selectors.place_emblem(page, title, "emblems/book")
    page.text(leaf.chapter, title.midleft, text.LARGE + 2, anchor=LEFT, width=title.width)
    return leaf


def _place_topic_card(page: Page, box: Box, topic: Topic, text_height: float, colour: str) -> None:
    """Lay out a topic on a block of colour: its picture, its title, and its text on cream."""
    room = place_block(page, box, colour)
    words = cut_bottom(room, text_height + TEXT_MARGIN, 0)
    page.fill(words, page.palette.panel)
    height = _text_height(topic, box.width - 2 * TEXT_MARGIN)
    lines = box_at(words.center, box.width - 2 * TEXT_MARGIN, height)
    page.paragraph(topic.text, lines, TEXT_SIZE, page.palette.text)
    title = cut_bottom(room, TITLE_HEIGHT + 4, 0)
    place_toy(page, topic.picture, room.scale_by(PICTURE_SHARE), colour)
    size = min(text.HEADING, title.width / TITLE_WIDTH_IN_SIZES)
    page.text(topic.title, title.center, size, width=title.width, rim=shapes.rim_of(colour))


def _add_topic_row(form: Form, topic: Topic, colour: str) -> None:
    """Add a row as tall as the topic needs, with its title and text beside its picture."""
    page = form.page
    height = TITLE_HEIGHT + _text_height(topic, form.rest.width - STAND_SIDE - TOPIC_GAP)
    row = form.row(max(STAND_SIDE, height))
    block = cut_left(row, STAND_SIDE, TOPIC_GAP)
    place_toy(page, topic.picture, place_block(page, block, colour), colour)
    words = row.inflate(0, min(0, height - row.height))
    title = cut_top(words, TITLE_HEIGHT, 0)
    page.text(topic.title, title.midleft, text.HEADING - 2, anchor=LEFT, width=title.width)
    page.paragraph(topic.text, words, TEXT_SIZE, anchor=LEFT)


def _text_height(topic: Topic, width: float) -> float:
    """The height that a topic's text needs at this width."""
    return len(text.wrapped(topic.text, TEXT_SIZE, width)) * TEXT_SIZE * LINE_SPACING


def _key_topics(keys: Bindings) -> list[Topic]:
    """The topics of the Keys tab, which name the keys as the player has bound them."""

    def topic(picture: str, explanation: str, *actions: Action) -> Topic:
        """A topic whose title is the first key of each action."""
        labels = [keys.label(IN_A_GAME[action][0]) for action in actions]
        return Topic(picture, "  ·  ".join(labels), explanation)

    pad_buttons = [
        keyboard.printed_label(keys.own(f"Pad {button}").removeprefix("Pad ")) for button in "ABXY"
    ]
    return [
        topic(
            "emblems/clock",
            _("Pause, or go back. The pause menu has every other command."),
            Action.BACK,
        ),
        topic("emblems/bulb", _("A hint. Hints and undo mark a game as assisted."), Action.HINT),
        topic("emblems/redo", _("Undo and redo."), Action.UNDO, Action.REDO),
        topic(
            "emblems/dice",
            _("Try the same board again, or deal a new one."),
            Action.RESTART,
            Action.NEW,
        ),
        topic(
            "emblems/copy",
            _("Copy this game’s code to share it, or paste one to play it."),
            Action.COPY,
            Action.PASTE,
        ),
        topic("emblems/screen", _("Fullscreen, and mute."), Action.FULLSCREEN, Action.MUTE),
        Topic(
            "emblems/keys",
            _("Gamepad"),
            _("Pad or stick moves. {} chooses, {} goes back, {} undoes and {} hints.").format(
                *pad_buttons
            ),
        ),
        topic("emblems/book", _("This help."), Action.HELP),
    ]
