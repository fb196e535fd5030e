"""The screen of lessons, or of drills: a path of stops, and a large picture of the chosen one."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect as Box

from game import catalog
from game.core.code import new_seed
from game.core.language import _
from game.slide.lessons import DRILLS, LESSONS, Lesson, LessonRules
from scenes.puzzles.slide.diagram import (
    FINISHED_COLOUR,
    GOAL_COLOUR,
    OTHER_COLOUR,
    colours_of,
    diagram,
)
from scenes.shell import requests
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui import selectors, shapes, text, widgets
from scenes.ui.cards import place_stand, place_toy
from scenes.ui.colours import GREEN, lighter
from scenes.ui.form_layouts import panel_beside_hero
from scenes.ui.layout import box_at, cut_bottom, cut_left, cut_top, spread
from scenes.ui.page import LEFT, Page
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command

STAND_COLOUR = "#8438e0"
STOP_SIDE = 54
CHOSEN_STOP_SIDE = 68
STOP_PITCH = 98
PATH_HEIGHT = 14
GAP = 14
TITLE_HEIGHT = 54
BUTTON_HEIGHT = 60
DRILLS_SHARE = 0.36
"""The share of the buttons' row that Drills takes."""
BOARD_SHARE = 0.56
"""The share of the stand's width that the board takes, where its key is beside it."""
KEY_TILE_SIDE = 40
KEY_ROW_HEIGHT = 46


class LessonsScreen(Screen):
    """Offers the lessons or the drills, one at a time. It opens on the next lesson to take."""

    def __init__(self, nav: Nav, player: Player, title: str, lessons: Sequence[Lesson]) -> None:
        super().__init__(nav)
        self.caption = title
        self.player = player
        self.lessons = lessons
        self.chosen = lessons[0]

    def enter(self) -> None:
        untaught = [lesson for lesson in self.lessons if not self.is_done(lesson)]
        if untaught and self.is_done(self.chosen):
            self.chosen = untaught[0]

    def is_done(self, lesson: Lesson) -> bool:
        return _taught_key(lesson) in self.player.settings.taught

    def _choose(self, lesson: Lesson) -> None:
        self.chosen = lesson

    def _play(self) -> None:
        self.nav.ask(_request_for(self.chosen))

    def _open_drills(self) -> None:
        self.nav.push(LessonsScreen(self.nav, self.player, _("Drills"), DRILLS))

    def lay_out(self, page: Page) -> None:
        panel = TitledPanel(self.caption, self.back, self._place_path)
        if self.chosen.is_drill:
            words = _("A drill deals one hard part, again and again.")
        else:
            words = _("Six short lessons, and you can solve any board!")
        room = panel_beside_hero(page, panel, "talk", words)
        row = cut_bottom(room, BUTTON_HEIGHT, GAP)
        _place_lesson(page, room, self.chosen)
        if not self.chosen.is_drill:
            drills = Command(_("Drills"), self._open_drills)
            widgets.button(page, cut_left(row, row.width * DRILLS_SHARE, GAP), drills)
        play = Command(_("Play"), self._play, "play", highlighted=True)
        widgets.button(page, row, play, default=True)

    def _place_path(self, page: Page, strip: Box) -> None:
        """Lay out a numbered stop for each lesson: gold if it is chosen, and ticked once done."""
        pitch = min(STOP_PITCH, strip.width / len(self.lessons))
        places = spread(strip.centerx, len(self.lessons), pitch)
        selectors.place_groove(page, box_at(strip.center, places[-1] - places[0], PATH_HEIGHT))
        for number, (x, lesson) in enumerate(zip(places, self.lessons, strict=True), 1):
            at = x, strip.centery
            side = min(STOP_SIDE, pitch)
            is_hovered = page.add_hotspot(box_at(at, side, side), partial(self._choose, lesson))
            colour = GREEN if self.is_done(lesson) else STAND_COLOUR
            if lesson == self.chosen:
                side = CHOSEN_STOP_SIDE
                colour = selectors.CHOSEN
            page.image(shapes.medal(page.px(side), lighter(colour, 0.18 if is_hovered else 0)), at)
            page.text(str(number), (x, at[1] - 1), side / 2, rim=shapes.rim_of(colour))
            if self.is_done(lesson):
                widgets.done_mark(page, (x + side * 0.38, at[1] + side * 0.3), STOP_SIDE / 2)


def open_lessons(nav: Nav, player: Player) -> None:
    nav.push(LessonsScreen(nav, player, _("Learn to solve"), LESSONS))


def practice_command(nav: Nav, title: str) -> Command:
    """The command with which a review opens the drill or the lesson of that untranslated title.

    A lesson then leads back to the review, and not on to the next.
    """
    lesson = next(each for each in (*DRILLS, *LESSONS) if each.title == title)

    def play() -> None:
        request = _request_for(lesson)
        nav.ask(request if lesson.is_drill else request._replace(following=lambda: None))

    label = _("Drill: {}") if lesson.is_drill else _("Lesson: {}")
    return Command(label.format(_(lesson.title)), play)


def _place_lesson(page: Page, box: Box, lesson: Lesson) -> None:
    """Put a lesson on a stand: its board, and beside that its title over a key to its colours."""
    place_stand(page, box, STAND_COLOUR)
    rim = shapes.rim_of(STAND_COLOUR)
    room = box.inflate(-3 * GAP, -3 * GAP)
    if page.is_portrait:
        title = cut_top(room, TITLE_HEIGHT / 2, 2 * GAP)
    side = min(room.height, room.width if page.is_narrow else room.width * BOARD_SHARE)
    place = room if page.is_narrow else cut_left(room, side, 2 * GAP)
    board = box_at(place.center, side, side)
    page.panel(board)
    page.image(diagram(lesson, page.rect(board).size), board.center)
    if not page.is_portrait:
        title = cut_top(room, TITLE_HEIGHT, 0)
    page.text(_(lesson.title), title.center, text.HEADING + 6, width=title.width, rim=rim)
    if not page.is_narrow:
        _place_key(page, room, lesson)


def _place_key(page: Page, box: Box, lesson: Lesson) -> None:
    """Put a tile of each colour that the lesson's board has, with what it means."""
    meanings = {
        GOAL_COLOUR: _("Bring home"),
        FINISHED_COLOUR: _("Already home"),
        OTHER_COLOUR: _("Free to move"),
    }
    for colour in colours_of(lesson)[::-1]:
        row = cut_bottom(box, KEY_ROW_HEIGHT, 0)
        side = page.px(KEY_TILE_SIDE)
        tile = shapes.slab((side, side), side // 4, colour, side // 14, shapes.rim_of(colour))
        page.image(tile, cut_left(row, KEY_TILE_SIDE).center)
        rim = shapes.rim_of(STAND_COLOUR)
        page.text(meanings[colour], row.midleft, text.LARGE, anchor=LEFT, width=row.width, rim=rim)
    place_toy(page, "cards/learn", box, STAND_COLOUR)


def _taught_key(lesson: Lesson) -> str:
    """The name under which the settings note that a lesson is done, or "" for a drill."""
    return "" if lesson.is_drill else f"slide-lesson{LESSONS.index(lesson) + 1}"


def _request_for(lesson: Lesson) -> requests.Lesson:
    """The request that plays a lesson, or a new deal of a drill."""
    return requests.Lesson(
        LessonRules(lesson, new_seed()),
        _taught_key(lesson),
        following=partial(_request_after, lesson),
        opens_on_a_hint=lesson == LESSONS[0],
    )


def _request_after(lesson: Lesson) -> requests.Lesson | requests.Deal:
    """The request for the next lesson, the same drill again, or after the last, a real game."""
    if lesson.is_drill:
        return _request_for(lesson)
    if lesson == LESSONS[-1]:
        return requests.Deal(catalog.newest_kind(LessonRules(lesson).kind))
    return _request_for(LESSONS[LESSONS.index(lesson) + 1])
