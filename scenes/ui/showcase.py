"""A showcase: one large picture and one huge figure, on a stand in the world's colour."""

from pygame import FRect as Box

from scenes.ui import shapes, text
from scenes.ui.cards import Picture, place_picture, place_stand
from scenes.ui.layout import cut_bottom, cut_left
from scenes.ui.page import Page
from scenes.ui.widgets import Figure

PADDING = 14
FIGURE_HEIGHT = 92
PICTURE_SHARE = 0.5
"""The most of a wide showcase's width that its picture takes."""
FIGURE_SHARE = 0.5
"""The share of a wide showcase's height that its figure takes, with its label."""
MOST_FIGURE_SHARE = 0.38
"""The most of any other showcase's height that they take."""
LABEL_SHARE = 0.28
"""The share of that height that the label takes."""
WIDE_ASPECT = 1.5


def place_showcase(page: Page, box: Box, picture: Picture, figure: Figure) -> None:
    """Fill the box with a showcase. The figure is under the picture, or beside it if it is wide."""
    place_stand(page, box)
    room = box.inflate(-2 * PADDING, -2 * PADDING)
    if box.width > box.height * WIDE_ASPECT:
        stage = cut_left(room, room.width * PICTURE_SHARE, 0)
        words = room.inflate(0, max(FIGURE_HEIGHT, room.height * FIGURE_SHARE) - room.height)
    else:
        words = cut_bottom(room, min(FIGURE_HEIGHT, room.height * MOST_FIGURE_SHARE), 0)
        stage = room
    if not page.look.high_contrast:
        page.sprite("effects/rays", stage.center, min(stage.size) + 2 * PADDING)
    place_picture(page, picture, stage)
    rim = shapes.rim_of(page.palette.button)
    label = cut_bottom(words, max(text.HEADING, words.height * LABEL_SHARE), 0)
    fitting = (
        text.HUGE * (words.width - 2 * PADDING) / max(1, text.width_of(figure.value, text.HUGE))
    )
    size = min(words.height * 0.9, words.width / 2.6, fitting)
    page.text(figure.value, words.center, size, width=words.width, rim=rim)
    page.text(figure.label, label.center, label.height * 0.75, width=label.width, rim=rim)
