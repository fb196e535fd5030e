"""Lettering: measuring, fitting, wrapping and drawing it."""

import re
from functools import lru_cache
from itertools import groupby

import pygame
from pygame import freetype

from game.system.text_order import display_order, with_direction
from scenes.render import surfaces
from scenes.render.art import art
from scenes.ui.fonts import advance, font_for, forget_fallbacks, nunito
from scenes.ui.svg import ring_of

# Sizes of text, in design units.
TINY = 13
SMALL = 15
BODY = 17
LARGE = 21
HEADING = 28
HUGE = 44
GIANT = 60

# Weights of the font.
REGULAR = 800
HEAVY = 900

LINE_HEIGHT = 1.36
"""The height of a line's picture, as a multiple of the text's size."""
BASELINE = 1.03
"""How far down that picture the letters stand, as a multiple of the text's size."""
MOST_CHARACTERS = 200
SMALLEST_FITTED_SHARE = 0.62
"""The share of its size that text may shrink to, before it is cut short instead."""
BALANCING_SHARES = (0.7, 0.8, 0.9)
"""The shares of the room that `balanced_width` tries, the narrowest first."""
WORD = r"[!-.0-\[\]-\u08ff\u200c-\u200f\uac00-\ud7a3’“”„…–−]{1,26}[/\\]?"
"""Matches a word of a script that has spaces, Korean included."""
OPENING_MARKS = "「『\uff08"
CLOSING_MARKS = "\uff01\uff09\uff0c\uff1a\uff1b\uff1f、。”」』…・ーゃゅょっァィゥェォャュョッ"
UNBREAKABLE = re.compile(f"[{OPENING_MARKS}]?(?:{WORD}|.)[{CLOSING_MARKS}]*\\s*")
"""Matches a piece of text that stays on one line, with the spaces after it.

Scripts without spaces may break after any character, but never before a closing mark.
"""


@lru_cache(maxsize=512)
def _font_runs(text: str, weight: int) -> list[tuple[freetype.Font, str]]:
    """Split text into runs that each use one font, in the order drawn from left to right.

    A character that no font has becomes `?`, since a file's name can hold anything.
    """
    runs = []
    for font, characters in groupby(display_order(text), lambda each: font_for(each, weight)):
        run = "".join(characters)
        if font:
            runs.append((font, run))
        else:
            runs.append((nunito(weight), "?" * len(run)))
    return runs


def choose_fonts_afresh() -> None:
    """Forget which fonts draw which text. The language has changed, and may prefer others."""
    forget_fallbacks()
    _font_runs.cache_clear()


def can_draw(text: str) -> bool:
    """Whether every character of the text is in our font, or in one that is installed."""
    return all(font_for(character, REGULAR) for character in display_order(text))


@lru_cache(maxsize=1024)
def width_of(text: str, size: float, weight: int = HEAVY) -> float:
    """The width of one line of text, in the same units as its `size`."""
    return size * sum(advance(font, c) or 0 for font, run in _font_runs(text, weight) for c in run)


def render(text: str, size: int, colour: str, weight: int = HEAVY) -> pygame.Surface:
    """Draw one line of text on a new surface, with its capitals centred from top to bottom."""
    factor = _oversampling(size)
    inks = []
    left = factor
    for font, run in _font_runs(text, weight):
        ink, place = font.render(run, "black", size=size * factor)
        inks.append((ink, (left + place.x, round(size * BASELINE) * factor - place.y)))
        left += max(place.right, round(width_of(run, size * factor, weight)))
    width, height = left // factor + 2, round(size * LINE_HEIGHT) + 1
    image = surfaces.new_transparent((width * factor, height * factor))
    image.fill(colour + "00")  # the clear pixels too, or scaling would darken the edges
    image.fblits(inks, pygame.BLEND_RGBA_MAX)
    return surfaces.smooth_scale(image, (width, height)) if factor > 1 else image


def _oversampling(size: int) -> int:
    """How many times too large to draw text of this size, before it is scaled down.

    Drawn at their own size, small letters are spaced unevenly by the whole pixels.
    """
    if size < 14:
        return 3
    if size < 28:
        return 2
    return 1


@art
def line(text: str, size: int, colour: str, weight: int, rim: str | None) -> pygame.Surface:
    """Draw one line of text, outlined in the colour `rim` if that is given.

    The outline makes it readable on any background, and stand out from it.
    """
    face = render(text, size, colour, weight)
    if not rim:
        return face
    border = size / 18 + 0.8
    drop = size // 24 + 1
    margin = round(border) + drop
    dark = surfaces.new_transparent(face.size)
    dark.fill(rim + "00")
    dark.blit(surfaces.tinted(face.copy(), "#000000"), special_flags=pygame.BLEND_RGBA_MAX)
    image = surfaces.new_transparent((face.width + 2 * margin, face.height + 2 * margin))
    places = [(margin + x, margin + y + (drop if y > 0.1 else 0)) for x, y in ring_of(20, border)]
    image.fblits([(dark, (round(x), round(y))) for x, y in places])
    image.blit(face, (margin, margin))
    return image


@lru_cache(maxsize=512)
def fitted(text: str, size: int, weight: int, width: int) -> tuple[str, int]:
    """The text and size that fit in `width`: a little smaller first, and then cut short."""
    text = text[:MOST_CHARACTERS]
    smallest = size * SMALLEST_FITTED_SHARE
    while size > max(1, smallest) and width_of(text, size, weight) > width:
        size -= 1
    while len(text) > 2 and width_of(text, size, weight) > width:
        text = text[: -2 - len(text) // 20] + "…"
    return text, size


@lru_cache(maxsize=256)
def wrapped(text: str, size: float, width: float) -> list[str]:
    """Break one of the game's messages into lines that fit in `width`.

    Each line runs from left to right, even if it begins with a name that does not.
    """
    lines = [""]
    for word in UNBREAKABLE.findall(text):
        if lines[-1] and width_of((lines[-1] + word).rstrip(), size, REGULAR) > width:
            lines.append("")
        lines[-1] += word
    return [with_direction(line.rstrip(), right_to_left=False) for line in lines]


def balanced_width(text: str, size: float, widest: float) -> float:
    """About the least width at which the text wraps to no more lines than at `widest`.

    Wrapped at that width, it leaves no word alone on its last line.
    """
    line_count = len(wrapped(text, size, widest))
    for share in BALANCING_SHARES:
        if len(wrapped(text, size, widest * share)) == line_count:
            return widest * share
    return widest
