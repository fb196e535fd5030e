"""Choosing a font for each printed character, measuring it, and tracing its outline."""

from contextlib import suppress
from functools import cache
from itertools import groupby
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont, TTLibError

from game.core import language
from game.core.errors import BadInput, quoted
from game.core.language import _
from game.files.paper.drawing import Point
from game.system.fonts import OWN_FONT, can_have_glyph, system_fonts
from game.system.text_order import display_order


class Face(NamedTuple):
    """One font in a font file."""

    path: str
    number: int = 0
    """The font's index in a file that holds several."""


NUNITO = Face(OWN_FONT)
EXTRA_WEIGHT = 0.05
"""A PDF embeds Nunito at its thinnest, so letters are thickened and spaced by this many ems."""
FONT_NUMBER_MASK = 0xFFFF
"""The bits of a system font's index that choose a font in its file. The rest name a weight."""
OUTLINE_TABLES = ("glyf", "CFF ", "CFF2")
_font_lock = Lock()
"""Held while a font is used: fontTools reads it lazily, and two threads may be making pages."""


def font_runs(text: str) -> list[tuple[Face, str]]:
    """The text from left to right, split into runs that each have one font.

    Raises BadInput if no font has one of the characters.
    """
    found = []
    with _font_lock:
        for face, characters in groupby(display_order(text), _face_for):
            run = "".join(characters)
            if face is None:
                raise BadInput(_("no font on this computer can print {}").format(quoted(run[0])))
            found.append((face, run))
    return found


def width_of(text: str) -> float:
    """The text's width in ems. A character with no font counts as 1, so this never raises."""
    width = 0.0
    with _font_lock:
        for character in display_order(text):
            face = _face_for(character)
            width += _advance_unlocked(face, character) if face else 1
    return width


def advance(face: Face, character: str) -> float:
    """The width, in ems, of one character of a run."""
    with _font_lock:
        return _advance_unlocked(face, character)


def trace_outlines(face: Face, text: str, path: Any) -> None:
    """Add the outlines of the text, one em high, to one of reportlab's paths."""
    with _font_lock:
        font = _open_font(face)
        glyphs = font.getGlyphSet()
        left = 0.0
        for character in text:
            pen = _PathPen(glyphs, path, left, font["head"].unitsPerEm)
            glyphs[_glyph_names(face)[ord(character)]].draw(pen)
            left += _advance_unlocked(face, character)


def _face_for(character: str) -> Face | None:
    return _face_in(language.in_use(), character)


@cache
def _face_in(code: str, character: str) -> Face | None:
    """Nunito if it has the character, or else the first system font that does, or else None."""
    if not can_have_glyph(character):
        return None
    if ord(character) in _glyph_names(NUNITO):
        return NUNITO
    for path, number in system_fonts(character, code):
        with suppress(OSError, TTLibError):
            face = Face(path, number & FONT_NUMBER_MASK)
            if ord(character) in _glyph_names(face):
                return face
    return None


@cache
def _open_font(face: Face) -> Any:
    """The face as a fontTools TTFont, which is opened once and stays open."""
    return TTFont(face.path, fontNumber=face.number, lazy=True)


@cache
def _glyph_names(face: Face) -> dict[int, str]:
    """The glyph's name for each code point that the face can draw as an outline."""
    # The file is closed again, since hundreds may be tried for one character.
    with Path(face.path).open("rb") as file:
        font = TTFont(file, fontNumber=face.number, lazy=True)
        has_outlines = any(table in font for table in OUTLINE_TABLES)
        if not has_outlines or "cmap" not in font:
            return {}
        return dict(font.getBestCmap() or {})


def _advance_unlocked(face: Face, character: str) -> float:
    """The width of one character in ems, for a caller that already holds the font lock."""
    font = _open_font(face)
    glyph = _glyph_names(face)[ord(character)]
    width, _left_bearing = font["hmtx"][glyph]
    ems = float(width / font["head"].unitsPerEm)
    if face == NUNITO:
        ems += EXTRA_WEIGHT / 2
    return ems


class _PathPen(BasePen):  # type: ignore[misc]
    """A fontTools pen that copies one glyph's outline to a reportlab path, `left` ems along it.

    `trace_outlines` makes one for each glyph, and fontTools calls its methods.
    """

    def __init__(self, glyphs: Any, path: Any, left: float, units_per_em: int) -> None:
        super().__init__(glyphs)
        self._path = path
        self._left = left
        self._units_per_em = units_per_em

    def _to_path_coordinates(self, *points: Point) -> list[float]:
        """Points in the font's units as a flat list of x, y, x, y and so on, in ems."""
        coordinates = []
        for x, y in points:
            coordinates.append(self._left + x / self._units_per_em)
            coordinates.append(y / self._units_per_em)
        return coordinates

    def _moveTo(self, point: Point) -> None:
        self._path.moveTo(*self._to_path_coordinates(point))

    def _lineTo(self, point: Point) -> None:
        self._path.lineTo(*self._to_path_coordinates(point))

    def _curveToOne(self, *points: Point) -> None:
        self._path.curveTo(*self._to_path_coordinates(*points))

    def _closePath(self) -> None:
        self._path.close()
