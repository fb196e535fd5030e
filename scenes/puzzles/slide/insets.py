"""What Slide sets into the HUD. Each is a value, so that the HUD can tell when it has changed."""

from dataclasses import dataclass

from pygame import FRect as Box

from game.core.language import _, ngettext
from scenes.board.hud_layout import HUD_WIDTH, PADDING
from scenes.puzzles.slide.view import SlideView
from scenes.ui import pictures, text
from scenes.ui.page import LINE_SPACING, Page
from scenes.ui.widgets import Figure

INSET_WIDTH = HUD_WIDTH - 2 * PADDING
NOTE_SIZE = text.BODY + 1
NOTE_MARGIN = 10
"""The room above and below a lesson's note."""


def moves_figure(view: SlideView) -> Figure:
    """The figure for the moves whose tiles have landed."""
    length = view.landed.length
    return Figure(ngettext("move made", "moves made", length), str(length))


def picture_height(view: SlideView) -> float:
    """The height of the small picture's inset, as a multiple of its width."""
    width, height = view.shape
    return min(1, height / width)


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

    @property
    def height(self) -> float:
        """The height that the note needs in a wide window, as a multiple of the inset's width."""
        return (self._text_height(INSET_WIDTH) + 2 * NOTE_MARGIN) / INSET_WIDTH

    def _text_height(self, width: float) -> float:
        return len(text.wrapped(_(self.message), NOTE_SIZE, width)) * NOTE_SIZE * LINE_SPACING

    def __call__(self, page: Page, box: Box) -> None:
        if page.is_enlarged and not page.is_portrait:
            page.paragraph(_(self.message), box, text.SMALL, page.palette.text)
        else:
            room = box.inflate(0, min(0, self._text_height(box.width) - box.height))
            page.paragraph(_(self.message), room, NOTE_SIZE, page.palette.text)
