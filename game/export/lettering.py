"""Which font prints each character, and its outline where the font cannot be embedded."""

import unicodedata
from contextlib import suppress
from functools import cache
from itertools import groupby
from threading import Lock
from typing import Any, NamedTuple

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont, TTLibError

from game.core.errors import BadInput, quoted
from game.core.language import _
from game.fonts import OWN_FONT, system_fonts

Point = tuple[float, float]


class Face(NamedTuple):
    path: str
    number: int = 0


NUNITO = Face(OWN_FONT)
WEIGHT = 0.05
"""A PDF embeds Nunito at its thinnest, so each letter is thickened and spaced by this, in ems."""
_reading = Lock()
"""fontTools reads a font as it is used, and a preview may be made while a file is."""


def runs(text: str) -> list[tuple[Face, str]]:
    """Raises BadInput if no font has one of its characters."""
    text = unicodedata.normalize("NFC", text)
    with _reading:
        return [(face, "".join(run)) for face, run in groupby(text, _face_for)]


def width_of(text: str) -> float:
    """In ems."""
    parts = runs(text)
    with _reading:
        return sum(_advance(face, character) for face, run in parts for character in run)


def trace(face: Face, text: str, path: Any) -> None:
    """Draw the text, one em high, on one of reportlab's paths."""
    with _reading:
        font, left = _font(face), 0.0
        glyphs = font.getGlyphSet()
        for character in text:
            pen = _Pen(glyphs, path, left, font["head"].unitsPerEm)
            glyphs[_names(face)[ord(character)]].draw(pen)
            left += _advance(face, character)


@cache
def _face_for(character: str) -> Face:
    if ord(character) in _names(NUNITO):
        return NUNITO
    for path, number in system_fonts(character) if character.isprintable() else ():
        with suppress(OSError, TTLibError):
            face = Face(path, number & 0xFFFF)  # the rest names a weight
            has_outlines = any(table in _font(face) for table in ("glyf", "CFF ", "CFF2"))
            if has_outlines and ord(character) in _names(face):
                return face
    raise BadInput(_("no font on this computer can print {}").format(quoted(character)))


@cache
def _font(face: Face) -> Any:
    return TTFont(face.path, fontNumber=face.number, lazy=True)


@cache
def _names(face: Face) -> dict[int, str]:
    return dict(_font(face).getBestCmap() or {})


def _advance(face: Face, character: str) -> float:
    font = _font(face)
    ems = font["hmtx"][_names(face)[ord(character)]][0] / font["head"].unitsPerEm
    return float(ems + WEIGHT * (face == NUNITO) / 2)


class _Pen(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: Any, path: Any, left: float, units: int) -> None:
        super().__init__(glyphs)
        self.path, self.left, self.units = path, left, units

    def _placed(self, *points: Point) -> list[float]:
        return [n for x, y in points for n in (self.left + x / self.units, y / self.units)]

    def _moveTo(self, point: Point) -> None:
        self.path.moveTo(*self._placed(point))

    def _lineTo(self, point: Point) -> None:
        self.path.lineTo(*self._placed(point))

    def _curveToOne(self, *points: Point) -> None:
        self.path.curveTo(*self._placed(*points))

    def _closePath(self) -> None:
        self.path.close()
