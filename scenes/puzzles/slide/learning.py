"""The screen that offers the lessons and drills, as cards to pick from."""

from functools import partial

import pygame

from game.core.code import new_seed
from game.core.language import _
from game.slide.lessons import DRILLS, LESSONS, SIDE, Lesson, LessonRules
from scenes.render.art import art
from scenes.shell import requests
from scenes.shell.picker import PickerScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui import shapes, text
from scenes.ui.cards import Card
from scenes.ui.colours import BROWN, GREEN

FINISHED_TILE_COLOUR = "#8ee36b"
GOAL_TILE_COLOUR = "#ffc21f"
OTHER_TILE_COLOUR = "#fff3dc"
FLOOR_COLOUR = "#1f2560"
LESSON_COLOUR = "#1c9cf0"
DRILL_COLOUR = "#9a4cf0"


def open_lessons(nav: Nav, player: Player) -> None:
    """Open the screen of lessons and drills. The next lesson to take is green."""

    def card(title: str, lesson: Lesson) -> Card:
        def begin() -> None:
            nav.ask(_request_for(lesson))

        is_done = _taught_key(lesson) in player.settings.taught
        colour = DRILL_COLOUR if lesson.is_drill else LESSON_COLOUR
        untaught = [each for each in LESSONS if _taught_key(each) not in player.settings.taught]
        if lesson in untaught[:1]:
            colour = GREEN
        return Card(title, "", partial(_diagram, lesson), begin, is_done, colour=colour)

    def cards() -> list[Card]:
        lessons = [card(f"{n}. {_(lesson.title)}", lesson) for n, lesson in enumerate(LESSONS, 1)]
        drills = [card(_("Drill: {}").format(_(drill.title)), drill) for drill in DRILLS]
        return lessons + drills

    nav.push(PickerScreen(nav, _("Learn to solve"), cards))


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


def _request_after(lesson: Lesson) -> requests.Lesson | None:
    """The request for the next lesson, or for the same drill again. None after the last lesson."""
    if lesson.is_drill:
        return _request_for(lesson)
    if lesson == LESSONS[-1]:
        return None
    return _request_for(LESSONS[LESSONS.index(lesson) + 1])


@art
def _diagram(lesson: Lesson, side: int) -> pygame.Surface:
    """A picture of a lesson's board, with the tiles that it is about in gold."""
    image = shapes.rounded_rectangle((side, side), side // 9, FLOOR_COLOUR).surface()
    pitch = side * 0.9 / SIDE
    for index, name in enumerate(lesson.board.replace("/", " ").split()):
        if name == "0":
            continue
        y, x = divmod(index, SIDE)
        place = pygame.Rect(side * 0.05 + x * pitch, side * 0.05 + y * pitch, pitch, pitch)
        colour = _tile_colour(lesson, name)
        lip = round(pitch / 11)
        tile = shapes.slab(place.size, round(pitch / 5), colour, lip, shapes.rim_of(colour))
        image.blit(tile.surface(), place)
        if name != "?":
            label = text.render(name, round(pitch * 0.48), BROWN)
            image.blit(label, label.get_rect(center=place.move(0, -lip / 2).center))
    return image


def _tile_colour(lesson: Lesson, name: str) -> str:
    """The colour in a lesson's diagram of the tile whose `name` is its number, or "?"."""
    if name == "?":
        return OTHER_TILE_COLOUR
    if int(name) in lesson.goal:
        return GOAL_TILE_COLOUR
    if int(name) < min(lesson.goal):
        return FINISHED_TILE_COLOUR
    return OTHER_TILE_COLOUR
