"""Lettering: measuring, fitting, wrapping and drawing it."""

import re
from functools import lru_cache
from itertools import groupby

import pygame
from pygame import freetype

from game.system.text_order import display_order, with_direction
from scenes.render import surfaces
from scenes.render.art import art
from scenes.ui.fonts import advance, font_for, nunito
from scenes.ui.svg import ring_of

TINY, SMALL, BODY, LARGE, HEADING, HUGE = 13, 15, 17, 21, 28, 44
"""Sizes, in design units."""
REGULAR, BLACK = 800, 900
LINE_HEIGHT, BASELINE = 1.36, 1.03
WORDS = re.compile(
    r"[!-.0-\[\]-\u08ff\u200c-\u200f’…–−]{1,18}[/\\]?\s*|.[\u3001\u3002\uff01-\uff1f\u201d]*\s*"
)
"""Scripts without spaces may break after any character, but never before punctuation."""


@lru_cache(maxsize=512)
def _runs(text: str, weight: int) -> list[tuple[freetype.Font, str]]:
    """The text from left to right, parted by font. A file's name can hold what no font has."""
    runs = groupby(display_order(text), lambda character: font_for(character, weight))
    return [
        (font, "".join(run)) if font else (nunito(weight), "?" * len([*run])) for font, run in runs
    ]


def can_draw(text: str) -> bool:
    return all(font_for(character, REGULAR) for character in display_order(text))


@lru_cache(maxsize=1024)
def width_of(text: str, size: float, weight: int = BLACK) -> float:
    return size * sum(advance(font, c) or 0 for font, run in _runs(text, weight) for c in run)


def render(text: str, size: int, colour: str, weight: int = BLACK) -> pygame.Surface:
    """One line, with its capitals centred from top to bottom."""
    factor = 3 if size < 14 else 2 if size < 28 else 1  # whole pixels space small letters unevenly
    inks, left = [], factor
    for font, run in _runs(text, weight):
        ink, place = font.render(run, "black", size=size * factor)
        inks.append((ink, (left + place.x, round(size * BASELINE) * factor - place.y)))
        left += max(place.right, round(width_of(run, size * factor, weight)))
    width, height = left // factor + 2, round(size * LINE_HEIGHT) + 1
    image = surfaces.clear((width * factor, height * factor))
    image.fill(colour + "00")  # the clear pixels too, or scaling would darken the edges
    image.fblits(inks, pygame.BLEND_RGBA_MAX)
    return surfaces.smooth(image, (width, height)) if factor > 1 else image


@art
def line(text: str, size: int, colour: str, weight: int, rim: str | None) -> pygame.Surface:
    """A rim makes it read on any ground, and stand out from it."""
    face = render(text, size, colour, weight)
    if not rim:
        return face
    border, drop = size / 13 + 0.9, size // 14 + 1
    margin, dark = round(border) + drop, surfaces.clear(face.size)
    dark.fill(rim + "00")
    dark.blit(surfaces.tinted(face.copy(), "#000000"), special_flags=pygame.BLEND_RGBA_MAX)
    image = surfaces.clear((face.width + 2 * margin, face.height + 2 * margin))
    places = [(margin + x, margin + y + drop * (y > 0.1)) for x, y in ring_of(16, border)]
    image.fblits([(dark, (round(x), round(y))) for x, y in places])
    if size > 26:
        warmth = pygame.image.frombytes(b"\xff" * 6 + b"\xff\xc0\x78", (1, 3), "RGB")
        shade = surfaces.smooth(surfaces.with_alpha(warmth), face.size)
        face.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
    image.blit(face, (margin, margin))
    return image


@lru_cache(maxsize=512)
def fitted(text: str, size: int, weight: int, width: int) -> tuple[str, int]:
    """The text and size that fit: a little smaller first, and then cut short."""
    text, smallest = text[:200], size * 0.62
    while size > max(1, smallest) and width_of(text, size, weight) > width:
        size -= 1
    while len(text) > 2 and width_of(text, size, weight) > width:
        text = text[: -2 - len(text) // 20] + "…"
    return text, size


@lru_cache(maxsize=256)
def wrapped(text: str, size: float, width: float) -> list[str]:
    """The lines of one of our messages. Each runs from the left, even if a name begins it."""
    lines = [""]
    for word in WORDS.findall(text):
        if lines[-1] and width_of((lines[-1] + word).rstrip(), size, REGULAR) > width:
            lines.append("")
        lines[-1] += word
    return [with_direction(line.rstrip(), right_to_left=False) for line in lines]
