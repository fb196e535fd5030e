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
from scenes.devices.bindings import Bindings
from scenes.devices.events import Point
from scenes.devices.keymap import IN_A_GAME, Action
from scenes.puzzles import ui_of
from scenes.render.canvas import CENTRE
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui import shapes, text
from scenes.ui.cards import place_picture, place_stand
from scenes.ui.form import Form, Tabs, form_panel
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_top
from scenes.ui.page import LEFT, LINE_SPACING, Page
from scenes.ui.pager import Pager
from scenes.ui.widgets import Command

MOST_TOPICS_ON_A_LEAF = 4
TOPIC_HEIGHT = 334
"""The height of a topic that has its text under its picture."""
TEXT_SIZE = text.BODY + 1
STAND_SIDE = 140
"""The side of a topic's stand on a tall page, where the text is beside it."""
TITLE_HEIGHT = 40
TOPIC_GAP = 18
PAGER_HEIGHT = 48


class Leaf(NamedTuple):
    """The topics that are shown at once, with the title of the chapter that they are from."""

    chapter: str
    topics: Sequence[Topic]


class HelpScreen(Screen):
    """How to play: a tab for each puzzle and one for the keys, with a few topics on each leaf."""

    scroll_height = 1300

    def __init__(self, nav: Nav, player: Player, uis: Sequence[PuzzleUI[Any]] = ()) -> None:
        """Show the help of the puzzles in `uis`, or with none, of every puzzle."""
        super().__init__(nav)
        self.caption = _("How to play")
        if not uis:
            uis = [ui_of(mode) for mode in PUZZLES]
        books = {_(ui.puzzle.title): ui.help_chapters(player.keys) for ui in uis}
        books[_("Keys")] = {_("In any game"): _key_topics(player.keys)}
        self.tabs = Tabs()
        self._rows_by_tab = {
            title: partial(_add_open_leaf, _leaves_of(chapters), Pager())
            for title, chapters in books.items()
            if chapters
        }

    def commands(self) -> list[Command]:
        """Back, on its usual key and also on the key that opens the help."""
        return [self.back, replace(self.back, action=Action.HELP)]

    def lay_out(self, page: Page) -> None:
        add_rows = partial(self.tabs.add_to, tabs=self._rows_by_tab)
        form_panel(page, self.lay_out_heading(page), add_rows, at_top=True)


def _leaves_of(chapters: Mapping[str, Sequence[Topic]]) -> list[Leaf]:
    """Each chapter's topics, shared evenly among as few leaves as hold them."""
    leaves = []
    for chapter, topics in chapters.items():
        length = math.ceil(len(topics) / math.ceil(len(topics) / MOST_TOPICS_ON_A_LEAF))
        leaves += [Leaf(chapter, topics[n : n + length]) for n in range(0, len(topics), length)]
    return leaves


def _add_open_leaf(leaves: Sequence[Leaf], pager: Pager, form: Form) -> None:
    """Add the open leaf's topics, with its chapter's title and the buttons that turn it."""
    page = form.page
    if page.is_portrait:  # the buttons come first, where topics of any height leave them in place
        leaf = _place_pager(page, form.row(height=PAGER_HEIGHT), leaves, pager)
        for topic in leaf.topics:
            _add_topic_row(form, topic)
    else:
        room = form.row(height=TOPIC_HEIGHT)
        leaf = _place_pager(page, form.row(height=PAGER_HEIGHT), leaves, pager)
        room.height -= TOPIC_GAP / 2
        boxes = columns(room, len(leaf.topics), TOPIC_GAP)
        words_height = max(_words_height(topic, boxes[0].width) for topic in leaf.topics)
        for box, topic in zip(boxes, leaf.topics, strict=True):
            _place_words(page, cut_bottom(box, words_height, 4), topic, CENTRE)
            _place_stand(page, box, topic)


def _place_pager(page: Page, row: Box, leaves: Sequence[Leaf], pager: Pager) -> Leaf:
    """Lay out the pager, and on its left the open leaf's chapter. Returns that leaf."""
    title = cut_left(row, row.width / 4)
    if not page.is_portrait:
        row.width -= title.width
    (leaf,) = pager.lay_out(page, row, leaves, 1)
    accent = page.palette.accent
    page.text(leaf.chapter, title.midleft, text.LARGE, accent, anchor=LEFT, width=title.width)
    return leaf


def _add_topic_row(form: Form, topic: Topic) -> None:
    """Add a row as tall as the topic needs, with its title and text beside its picture."""
    words_height = _words_height(topic, form.rest.width - STAND_SIDE - TOPIC_GAP)
    row = form.row(height=max(STAND_SIDE, words_height))
    _place_stand(form.page, cut_left(row, STAND_SIDE, TOPIC_GAP), topic)
    _place_words(form.page, row.inflate(0, min(0, words_height - row.height)), topic, LEFT)


def _words_height(topic: Topic, width: float) -> float:
    """The height that a topic's title and text need at this width."""
    return TITLE_HEIGHT + len(text.wrapped(topic.text, TEXT_SIZE, width)) * TEXT_SIZE * LINE_SPACING


def _place_words(page: Page, box: Box, topic: Topic, anchor: Point) -> None:
    """Lay out a topic's title, and under it its text."""
    title = cut_top(box, TITLE_HEIGHT, 0)
    at = title.x + title.width * anchor[0], title.centery
    page.text(topic.title, at, text.HEADING - 2, anchor=anchor, width=title.width)
    page.paragraph(topic.text, box, TEXT_SIZE, anchor=anchor)


def _place_stand(page: Page, box: Box, topic: Topic) -> None:
    """Lay out a topic's picture on a stand. An icon is shown on a medal."""
    place_stand(page, box)
    side = min(box.size)
    if isinstance(topic.picture, str) and "/" not in topic.picture:  # a sprite's name has a folder
        colour = page.palette.button if page.look.high_contrast else page.look.world.banner
        page.image(shapes.medal(page.px(side * 0.72), colour), box.center)
        page.icon(topic.picture, box.center, side * 0.38, rim=shapes.rim_of(colour))
    else:
        place_picture(page, topic.picture, box.inflate(-side / 7, -side / 7))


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
