"""Lettering: measuring, fitting, wrapping and drawing it."""

import re
from functools import lru_cache

import pygame
from pygame import freetype

from scenes.ui.cache import cached
from scenes.ui.fonts import advance, chinese, has_glyph, nunito
from scenes.ui.svg import ring_of

LINE_HEIGHT = 1.36
BASELINE = 1.03
WORDS = re.compile(r"[!-\u04ff’…–−]{1,40}\s*|.[\u3001\u3002\uff01-\uff1f\u201d]*\s*")
"""Chinese may break after any character, but never before its punctuation."""


@lru_cache(maxsize=512)
def _prepared(text: str, weight: int) -> tuple[str, freetype.Font]:
    """Text that can be drawn, and the font for it. A file's name can hold anything."""
    font = nunito(weight)
    if not (text.isascii() or all(has_glyph(font, character) for character in text)):
        font = chinese() or font
    return "".join(c if has_glyph(font, c) else "?" for c in text), font


def can_draw(text: str) -> bool:
    return _prepared(text, 700)[0] == text


def _oversampling(size: int) -> int:
    """Letters are set on whole pixels, which spaces small ones unevenly."""
    return 3 if size < 14 else 2 if size < 28 else 1


@lru_cache(maxsize=1024)
def width_of(text: str, size: int, weight: int) -> float:
    text, font = _prepared(text, weight)
    return size * sum(advance(font, character) or 0 for character in text)


@cached
def render(text: str, size: int, colour: str, weight: int) -> pygame.Surface:
    """One line, with its capitals centred from top to bottom."""
    (text, font), factor = _prepared(text, weight), _oversampling(size)
    ink, place = font.render(text, "black", size=max(1, size) * factor)
    width, height = max(1, place.right // factor + 3), round(size * LINE_HEIGHT) + 1
    image = pygame.Surface((width * factor, height * factor), pygame.SRCALPHA)
    image.fill(colour + "00")  # the clear pixels too, or scaling would darken the edges
    corner = factor + place.x, round(size * BASELINE) * factor - place.y
    image.blit(ink, corner, special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(image, (width, height))


@cached
def rimmed(text: str, size: int, colour: str, weight: int, rim: str) -> pygame.Surface:
    """With a rim, so that it reads on any ground."""
    dark, border = render(text, size, rim, weight), size // 11 + 1
    image = pygame.Surface((dark.width + 2 * border, dark.height + 2 * border), pygame.SRCALPHA)
    image.fblits([(dark, (round(border + x), round(border + y))) for x, y in ring_of(12, border)])
    image.blit(render(text, size, colour, weight), (border, border))
    return image


@cached
def fitted(text: str, size: int, weight: int, width: int) -> tuple[str, int]:
    """The text and size that fit: a little smaller first, and then cut short."""
    smallest = size * 0.7
    while size > smallest and width_of(text, size, weight) > width:
        size -= 1
    text = text[:200]
    while len(text) > 2 and width_of(text, size, weight) > width:
        text = text[: -2 - len(text) // 20] + "…"
    return text, size


@cached
def wrapped(text: str, size: int, weight: int, width: int) -> list[str]:
    lines = [""]
    for word in WORDS.findall(text):
        if lines[-1] and width_of((lines[-1] + word).rstrip(), size, weight) > width:
            lines.append("")
        lines[-1] += word
    return [line.rstrip() for line in lines]
