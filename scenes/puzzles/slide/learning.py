"""The lessons and drills, as cards to pick from."""

from functools import partial

import pygame

from game.core.code import new_seed
from game.core.language import _
from game.slide.lessons import DRILLS, LESSONS, SIDE, Lesson, LessonRules
from scenes.render import surfaces
from scenes.render.art import art
from scenes.shell import requests
from scenes.shell.picker import PickerScreen
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui import shapes, text
from scenes.ui.cards import Card
from scenes.ui.colours import GOLD, INK

DONE, OTHER = "#58c878", "#8f9ad0"


def lessons(nav: Nav, player: Player) -> PickerScreen:
    def card(title: str, lesson: Lesson) -> Card:
        is_done, begin = _key(lesson) in player.settings.taught, lambda: nav.ask(_exercise(lesson))
        return Card(title, "", partial(_diagram, lesson), begin, is_done)

    def cards() -> list[Card]:
        return [
            *(card(f"{n}. {_(lesson.title)}", lesson) for n, lesson in enumerate(LESSONS, 1)),
            *(card(_("Drill: {}").format(_(drill.title)), drill) for drill in DRILLS),
        ]

    return PickerScreen(nav, _("Learn to solve"), cards)


def _key(lesson: Lesson) -> str:
    return "" if lesson.is_drill else f"slide-lesson{LESSONS.index(lesson) + 1}"


def _exercise(lesson: Lesson) -> requests.Lesson:
    def following() -> requests.Lesson | None:
        if lesson.is_drill:
            return _exercise(lesson)
        return next(map(_exercise, LESSONS[LESSONS.index(lesson) + 1 :]), None)

    return requests.Lesson(
        LessonRules(lesson, new_seed()), _key(lesson), following, lesson == LESSONS[0]
    )


@art
def _diagram(lesson: Lesson, side: int) -> pygame.Surface:
    """Its board, with the tiles that it is about in gold."""
    image, pitch = surfaces.clear((side, side)), side * 0.9 / SIDE
    for index, name in enumerate(lesson.board.replace("/", " ").split()):
        if name != "0":
            tile, (y, x) = int(name) if name.isdigit() else 0, divmod(index, SIDE)
            colour = GOLD if tile in lesson.goal else DONE if 0 < tile < min(lesson.goal) else OTHER
            place = pygame.Rect(
                side * 0.05 + x * pitch, side * 0.02 + y * pitch, pitch - 2, pitch - 2
            )
            image.blit(shapes.lozenge(place.size, colour, round(pitch / 14), INK).surface(), place)
            label = text.render(name, round(pitch * 0.46), INK)
            image.blit(label, label.get_rect(center=place.move(0, -pitch / 20).center))
    return image
