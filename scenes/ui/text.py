"""Lettering. Pillow draws it, because pygame cannot set a variable font's weight."""

import re
from functools import lru_cache

import pygame
from PIL import Image, ImageDraw, ImageFont

from game.fonts import chinese, has_glyph, nunito
from scenes.ui.cache import cached

LINE_HEIGHT = 1.36
BASELINE = 1.03
WORDS = re.compile(r"[^\s\u2e80-\uffef]{1,40}\s*|.[\u3001\u3002\uff01-\uff1f]?\s*")


def _prepared(text: str, size: int, weight: int) -> tuple[str, ImageFont.FreeTypeFont]:
    """Text that can be drawn, and the font for it. A file's name can hold anything."""
    size, text = max(1, size), "".join(c if c.isprintable() else "?" for c in text)
    fallback = None if all(has_glyph(c, False) for c in text) else chinese(size)
    drawable = "".join(c if has_glyph(c, fallback is not None) else "?" for c in text)
    return drawable, fallback or nunito(size, weight)


def can_draw(text: str) -> bool:
    return _prepared(text, 12, 600)[0] == text


def _oversampling(size: int) -> int:
    """Pillow sets letters on whole pixels, which spaces small ones unevenly."""
    return 3 if size < 14 else 2 if size < 28 else 1


@lru_cache(maxsize=1024)
def width_of(text: str, size: int, weight: int) -> float:
    factor = _oversampling(size)
    text, font = _prepared(text, size * factor, weight)
    return font.getlength(text) / factor


@cached
def render(
    text: str, size: int, colour: str, weight: int, rim: str | None = None
) -> pygame.Surface:
    """One line, with its capitals centred from top to bottom. A rim reads on any ground."""
    border, factor = max(1, size // 10) if rim else 0, _oversampling(size)
    width = round(width_of(text, size, weight)) + 2 * border + 2
    height = round(size * LINE_HEIGHT) + 2 * border
    text, font = _prepared(text, size * factor, weight)
    image = Image.new("RGBA", (width * factor, height * factor), (rim or colour) + "00")
    origin = (border + 1) * factor, (border + round(size * BASELINE)) * factor
    draw = ImageDraw.Draw(image)
    draw.text(origin, text, colour, font, "ls", stroke_width=border * factor, stroke_fill=rim)
    return to_surface(image.reduce(factor))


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


def to_surface(image: Image.Image) -> pygame.Surface:
    if image.mode == "RGBA":
        return pygame.image.frombuffer(image.tobytes(), image.size, "RGBA").convert_alpha()
    return pygame.image.frombuffer(image.tobytes(), image.size, "RGB").convert()
