"""What Slide sets into the HUD. Each is a value, so that the HUD can tell when it has changed."""

from dataclasses import dataclass

from pygame import FRect as Box

from game.core.language import _
from scenes.puzzles.slide.view import SlideView
from scenes.ui import pictures, text
from scenes.ui.page import Page


@dataclass(frozen=True)
class SmallPicture:
    """Lays out the finished picture, small. The player holds it to peek at the whole one."""

    view: SlideView

    def __call__(self, page: Page, box: Box) -> None:
        view = self.view
        rect = page.rect(Box((0, 0), view.shape).fit(box))
        view.place_small_picture(rect)
        page.image(pictures.rounded_picture(view.picture, view.shape, rect.size), box.center)


@dataclass(frozen=True)
class SideNote:
    """Lays out a lesson's note, translated."""

    message: str

    def __call__(self, page: Page, box: Box) -> None:
        translated = _(self.message)
        line_count = len(text.wrapped(translated, text.BODY, box.width))
        room = box.inflate(0, min(0, line_count * text.BODY * 1.25 - box.height))
        page.paragraph(translated, room, text.BODY, page.palette.text)
