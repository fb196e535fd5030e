"""Players' text in any script is drawn in order, joined, and from whichever font has it."""

import io
import shutil
import subprocess
import sys

import pygame
import pytest
from PIL import Image

from game import catalog
from game.files.paper import formats, lettering
from game.files.paper.header import Header
from game.maze.printing.worksheets import pages
from game.system import fonts
from game.system.text_order import display_order
from scenes.shell.typing import TypingScreen
from scenes.ui import text
from tests.support import ROOT

ALEF, BET, GIMEL, YOD, QAMATS = "\u05d0", "\u05d1", "\u05d2", "\u05d9", "\u05b8"
HEBREW, HEBREW_DRAWN = ALEF + BET + GIMEL, GIMEL + BET + ALEF
SALAM, SALAM_DRAWN = "\u0633\u0644\u0627\u0645", "\u0645\ufefc\ufeb3"
ZWNJ = "\N{ZERO WIDTH NON-JOINER}"


def skip_unless_installed(character):
    query = ["fc-list", f":charset={ord(character):x}:outline=true"]
    if not (shutil.which("fc-list") and subprocess.check_output(query)):
        pytest.skip(f"no installed font has {character!a}")


@pytest.mark.parametrize(
    ("stored", "drawn"),
    [
        (HEBREW, HEBREW_DRAWN),
        (f"{HEBREW} 12!", f"!12 {HEBREW_DRAWN}"),
        (f"{ALEF} ({BET}) Ann", f"Ann ({BET}) {ALEF}"),
        (f"Remove {HEBREW} 12?", f"Remove 12 {HEBREW_DRAWN}?"),
        (ALEF + QAMATS + BET, BET + QAMATS + ALEF),
        (SALAM, SALAM_DRAWN),
        (f"{SALAM} \u0661\u0662", f"\u0661\u0662 {SALAM_DRAWN}"),
        ("\u0628\u0628", "\ufe90\ufe91"),
        (f"\u0628{ZWNJ}\u0628", "\u0628\u0628"),
        (f"{HEBREW}\udcff", f"?{HEBREW_DRAWN}"),
        ("Zoe\u0308 \u2764\ufe0f", "Zoë \u2764"),
    ],
)
def test_display_order(stored, drawn):
    assert display_order(stored) == drawn


def test_a_message_that_begins_with_a_hebrew_name_still_runs_from_the_left():
    (line,) = text.wrapped(f"'{HEBREW}.jpg' is empty.", 15, 900)
    assert display_order(line) == f"'{HEBREW_DRAWN}.jpg' is empty."


@pytest.mark.parametrize("word", [HEBREW, SALAM])
def test_lines_break_between_words(word):
    width = text.width_of(f"{word} {word[:2]}", 15, text.REGULAR)
    lines = text.wrapped(f"{word} {word}", 15, width)
    assert [display_order(line) for line in lines] == [display_order(word)] * 2


def has_its_small_letter_on_the_right(ink):
    """Yod hangs from the top of the line, and alef reaches the bottom."""
    ink = ink.crop(ink.getbbox())
    _left, _top, right, _bottom = ink.crop((0, ink.height - 2, ink.width, ink.height)).getbbox()
    return right < ink.width * 0.5


def test_the_window_draws_the_first_hebrew_letter_on_the_right():
    skip_unless_installed(ALEF)
    line = text.render(YOD * 4 + ALEF, 60, "#ffffff")
    ink = Image.frombytes("RGBA", line.size, pygame.image.tobytes(line, "RGBA")).getchannel("A")
    assert has_its_small_letter_on_the_right(ink.point(lambda alpha: 255 * (alpha > 128)))


@pytest.mark.parametrize(
    ("encode", "renderer"),
    [
        (formats.to_png, ["cat"]),
        (formats.to_svg, ["rsvg-convert", "-d", "150", "-p", "150"]),
        (lambda page: formats.to_pdf([page]), ["pdftoppm", "-png", "-singlefile", "-"]),
    ],
)
def test_paper_has_the_first_hebrew_letter_on_the_right(encode, renderer):
    skip_unless_installed(ALEF)
    if not shutil.which(renderer[0]):
        pytest.skip(f"{renderer[0]} is not installed")
    mazes = [catalog.open_game("maze1-9x12-A")]
    page = next(pages(mazes, 1, False, False, Header(YOD * 4 + ALEF)))
    image = Image.open(io.BytesIO(subprocess.check_output(renderer, input=encode(page))))
    heading = image.convert("L").crop((0, 0, image.width, image.height // 11))
    assert has_its_small_letter_on_the_right(heading.point(lambda grey: 255 * (grey < 128)))


@pytest.mark.parametrize("character", "３，\u3000\u00a0\u0663★→♞①㈱𝔸😀\u05b8")
def test_any_character_that_an_installed_font_has_is_drawn(character):
    skip_unless_installed(character)
    script = f"from scenes.ui import text; assert text.can_draw({character!a})"
    # In a new process, since a font that is already open could hide the fault.
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True, capture_output=True)
    assert lettering.font_runs(character)


@pytest.mark.parametrize(
    "words", [ZWNJ, QAMATS, "\u0301", "\0", "\udcff", f"{ALEF}\n{BET}", "\u200f "]
)
def test_text_with_little_or_nothing_to_see_can_be_drawn(words):
    assert text.render(words, 20, "#ffffff").height > 0


def test_windows_tries_its_usual_fonts_and_then_all_the_rest(tmp_path, monkeypatch):
    names = "segoeuib.ttf", "Nirmala.ttf", "seguisym.ttf"
    (tmp_path / "Fonts").mkdir()
    for name in (*names, "desktop.ini"):
        (tmp_path / "Fonts" / name).touch()
    monkeypatch.setenv("WINDIR", str(tmp_path))
    monkeypatch.setattr(
        fonts, "_windows_and_macos_fonts", fonts._windows_and_macos_fonts.__wrapped__
    )
    offered = [
        path for path, _face in fonts.system_fonts("★", "en") if path.startswith(str(tmp_path))
    ]
    assert offered == [str(tmp_path / "Fonts" / name) for name in names]


def test_a_persian_name_is_typed_with_its_non_joiner(player):
    name, kept = f"\u0628{ZWNJ}\u0628", []
    player.nav.push(TypingScreen(player.nav, "Name", "", 20, kept.append))
    player.wait(0.5, 0.1)
    player.post(pygame.TEXTINPUT, text=name)
    player.painted()
    player.tap("return")
    assert kept == [name]
