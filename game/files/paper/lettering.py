"""Which font prints each character, and its outline where the font cannot be embedded."""

from contextlib import suppress
from functools import cache
from itertools import groupby
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont, TTLibError

from game.core.errors import BadInput, quoted
from game.core.language import _
from game.system.fonts import OWN_FONT, can_have_glyph, system_fonts
from game.system.text_order import display_order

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
    """The text from left to right, parted by font. Raises BadInput if a character has no font."""
    found = []
    with _reading:
        for face, characters in groupby(display_order(text), _face_for):
            run = "".join(characters)
            if face is None:
                raise BadInput(_("no font on this computer can print {}").format(quoted(run[0])))
            found.append((face, run))
    return found


def width_of(text: str) -> float:
    """In ems. A character with no font counts as one, so that any page can be laid out."""
    width = 0.0
    with _reading:
        for character in display_order(text):
            face = _face_for(character)
            width += _advance(face, character) if face else 1
    return width


def advance(face: Face, character: str) -> float:
    """The width, in ems, of one character of a run."""
    with _reading:
        return _advance(face, character)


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
def _face_for(character: str) -> Face | None:
    if not can_have_glyph(character):
        return None
    if ord(character) in _names(NUNITO):
        return NUNITO
    for path, number in system_fonts(character):
        with suppress(OSError, TTLibError):
            face = Face(path, number & 0xFFFF)  # the rest names a weight
            if ord(character) in _names(face):
                return face
    return None


@cache
def _font(face: Face) -> Any:
    return TTFont(face.path, fontNumber=face.number, lazy=True)


@cache
def _names(face: Face) -> dict[int, str]:
    """The glyph for each character that the face can draw as an outline."""
    # The file is closed again, since hundreds may be tried for one character.
    with Path(face.path).open("rb") as file:
        font = TTFont(file, fontNumber=face.number, lazy=True)
        has_outlines = any(table in font for table in ("glyf", "CFF ", "CFF2"))
        if not has_outlines or "cmap" not in font:
            return {}
        return dict(font.getBestCmap() or {})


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
