"""What Slide sets into the HUD is large, and is never under Pip's bubble."""

import pytest

from game.slide.lessons import LESSONS
from scenes.puzzles.slide.insets import INSET_WIDTH
from scenes.ui import bubbles, text

SIZES = [(1200, 750), (640, 480), (750, 1100)]


def top_of_bubble(player, message):
    """The row of pixels at which the bubble with this message begins."""
    assert player.reads(message)
    page = player.scene.page
    height = bubbles.speech_bubble(page.blank(), page.notice_area, message)
    return page.to_pixels((0, page.notice_area.bottom - height))[1]


@pytest.mark.parametrize("code", ["slide1-4x4-A", "slide1-3x3-swap-A", "slide1-level14-A"])
def test_the_small_picture_fills_the_panel(player, code):
    player.start(code)
    player.painted()
    assert player.view.small_picture_rect.width == pytest.approx(
        player.scene.page.px(INSET_WIDTH), abs=1
    )


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("size", SIZES)
def test_a_hint_hides_neither_the_small_picture_nor_par(player, size, text_size):
    player.resize(*size)
    player.data.change(text_size=text_size)
    player.start("slide1-level5-A")
    player.tap("h")
    player.until(lambda: player.view.hint)
    top = top_of_bubble(player, player.seat.speech)
    picture = player.view.small_picture_rect
    assert max(picture.bottom, dict(player.words())["Par"][1]) < top
    assert picture.height > player.scene.page.px(60)


@pytest.mark.parametrize("size", SIZES)
def test_every_lessons_note_is_whole_and_above_the_bubble_in_large_text(player, size):
    player.resize(*size)
    player.start("slide1-4x4-A")
    player.tap("l", "return")
    player.data.change(text_size=200, theme="contrast")
    for lesson in LESSONS:
        while player.session.playing:
            player.until(lambda: player.view.stage)
            assert player.reads(lesson.note)
            foot = max(at[1] for words, at in player.words() if _ends(lesson.note, words))
            top = top_of_bubble(player, player.view.stage.text)
            assert foot + player.scene.page.px(text.SMALL / 2) < top
            player.tap(*player.view.stage.moves)
        player.press("Next")


def _ends(note, line):
    """Whether a line is the last of the note."""
    return bool(line) and note.endswith(line)
