"""Writing pages as SVG, PNG and PDF."""

import io
import math
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import islice
from threading import Lock
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from game.files.paper import lettering
from game.files.paper.drawing import (
    WHITE,
    Label,
    Lines,
    Mark,
    Page,
    Picture,
    Point,
    Polygon,
    Stroke,
)
from game.files.paper.lettering import EXTRA_WEIGHT, NUNITO, Face, advance, font_runs, width_of
from game.system.text_order import has_right_to_left, is_right_to_left

MM_PER_INCH = 25.4
PRINT_DPI = 300
PIXELS_PER_MM = PRINT_DPI / MM_PER_INCH
POINTS_PER_MM = 72 / MM_PER_INCH
SHARE_BEFORE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}
"""For each alignment, the share of a label's width that lies to the left of its `at`."""

SVG_TEXT_SCALE = 0.88
"""How much an SVG's labels shrink. They are measured in Nunito; a viewer's font may be wider."""
SVG_SEGMENTS_PER_PATH = 2000
"""The most segments in one path, since SVG readers refuse a huge attribute."""
PNG_FONT_WEIGHT = 600

# The numbers by which PDF names its drawing modes.
FILLED_AND_STROKED_TEXT = 2
INVISIBLE_TEXT = 3
NON_ZERO_FILL = 1
ROUND_CAP = 1
SQUARE_CAP = 2
ROUND_JOIN = 1

_embedding_lock = Lock()
"""Held while a PDF is saved, since reportlab reads one copy of the font for every document."""


def to_svg(page: Page) -> bytes:
    """The page as an SVG file, whose labels stay text."""
    size = f'width="{page.width}mm" height="{page.height}mm"'
    elements = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {page.width} {page.height}">',
        f'<rect width="{page.width}" height="{page.height}" fill="#fff"/>',
    ]
    for mark in page.marks:
        elements += _svg_elements(mark)
    elements.append("</svg>\n")
    return "\n".join(elements).encode()


def _svg_elements(mark: Mark) -> Iterator[str]:
    """Yield the lines of SVG that draw one mark."""
    ink = "#" + f"{mark.grey:02x}" * 3
    match mark:
        case Lines(segments, (x, y), unit, width):
            pen = f'stroke="{ink}" stroke-width="{width / unit:.4f}"'
            place = f'transform="translate({x:.3f} {y:.3f}) scale({unit:.6f})"'
            yield f'<g fill="none" stroke-linecap="square" {pen} {place}>'
            strokes = (f"M{x0} {y0}L{x1} {y1}" for x0, y0, x1, y1 in segments)
            while path := "".join(islice(strokes, SVG_SEGMENTS_PER_PATH)):
                yield f'<path d="{path}"/>'
            yield "</g>"
        case Polygon(corners):
            yield f'<polygon points="{_svg_points(corners)}" fill="{ink}"/>'
        case Stroke(points, width):
            pen = f'stroke="{ink}" stroke-width="{width:.3f}"'
            ends = 'stroke-linecap="round" stroke-linejoin="round"'
            yield f'<polyline points="{_svg_points(points)}" fill="none" {pen} {ends}/>'
        case Label(text, (x, y), size, align):
            style = f'font-family="sans-serif" font-size="{size * SVG_TEXT_SCALE:.2f}" fill="{ink}"'
            place = f'x="{x:.2f}" y="{y:.2f}" text-anchor="{align}"'
            if is_right_to_left(text):
                text = f"\N{RIGHT-TO-LEFT EMBEDDING}{text}\N{POP DIRECTIONAL FORMATTING}"
            yield f"<text {place} {style}>{escape(text)}</text>"


def _svg_points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.3f},{y:.3f}" for x, y in points)


def to_png(page: Page, dpi: int = PRINT_DPI) -> bytes:
    """The page, which must have some Lines, as a greyscale PNG file of at least this `dpi`.

    The scale is rounded up to whole pixels for each step of the finest lattice, so that every wall
    is equally thick.
    """
    finest = min(mark.unit for mark in page.marks if isinstance(mark, Lines))
    scale = math.ceil(finest * PIXELS_PER_MM * dpi / PRINT_DPI) / finest
    image = Image.new("L", (round(page.width * scale), round(page.height * scale)), WHITE)
    draw = ImageDraw.Draw(image)
    for mark in page.marks:
        match mark:
            case Lines():
                _paint_png_lines(image, mark, scale)
            case Polygon(corners, grey):
                draw.polygon([(x * scale, y * scale) for x, y in corners], grey)
            case Stroke():
                _paint_png_stroke(draw, mark, scale)
            case Label():
                _paint_png_label(draw, mark, scale)
    encoded = io.BytesIO()
    actual_dpi = scale * MM_PER_INCH
    image.save(encoded, "PNG", dpi=(actual_dpi, actual_dpi))
    return encoded.getvalue()


def _paint_png_lines(image: Image.Image, lines: Lines, scale: float) -> None:
    """Paint the lines on whole pixels of the image, at `scale` pixels to a millimetre."""
    thickness = max(1, round(lines.width * scale))
    step = round(lines.unit * scale, 6)  # whole for the finest lattice, but not for any other
    left, top = (round(start * scale) - thickness // 2 for start in lines.origin)
    for x0, y0, x1, y1 in lines.segments:
        x0, x1 = left + int(min(x0, x1) * step), left + int(max(x0, x1) * step)
        y0, y1 = top + int(min(y0, y1) * step), top + int(max(y0, y1) * step)
        image.paste(lines.grey, (x0, y0, x1 + thickness, y1 + thickness))


def _paint_png_stroke(draw: ImageDraw.ImageDraw, stroke: Stroke, scale: float) -> None:
    """Paint the stroke, with a disc at each point to round it, at `scale` pixels a millimetre."""
    points = [(x * scale, y * scale) for x, y in stroke.points]
    thickness = max(1, round(stroke.width * scale))
    draw.line(points, stroke.grey, thickness)
    radius = (thickness - 1) / 2
    for x, y in points:
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), stroke.grey)


def _paint_png_label(draw: ImageDraw.ImageDraw, label: Label, scale: float) -> None:
    """Paint the label, each run in its own font, at `scale` pixels to a millimetre."""
    x, y = label.at
    x -= SHARE_BEFORE_ANCHOR[label.align] * width_of(label.text) * label.size
    # The runs are already in display order, and Pillow's other layout would reverse them again.
    layout = ImageFont.Layout.BASIC if has_right_to_left(label.text) else None
    size = max(1, label.size * scale)
    for face, run in font_runs(label.text):
        font = ImageFont.truetype(face.path, size, face.number, layout_engine=layout)
        if face == NUNITO:
            font.set_variation_by_axes([PNG_FONT_WEIGHT])
        draw.text((x * scale, y * scale), run, label.grey, font, anchor="ls")
        x += sum(advance(face, character) for character in run) * label.size


def to_pdf(pages: Iterable[Page]) -> bytes:
    """The pages as one PDF file, which needs none of the viewer's fonts."""
    from reportlab.pdfbase import pdfmetrics, ttfonts  # reportlab is slow to import
    from reportlab.pdfgen.canvas import Canvas

    pdfmetrics.registerFont(ttfonts.TTFont("Nunito", NUNITO.path))
    encoded = io.BytesIO()
    pdf: Any = Canvas(encoded, initialFontName="Nunito")  # type: ignore[arg-type]
    pdf.setTitle("Gridfall")
    for page in pages:
        pdf.setPageSize((page.width * POINTS_PER_MM, page.height * POINTS_PER_MM))
        for picture in page.pictures:
            _draw_pdf_picture(pdf, picture, page.height)
        for mark in page.marks:
            _draw_pdf_mark(pdf, mark, page.height)
        pdf.showPage()
    with _embedding_lock:
        pdf.save()
    return encoded.getvalue()


def _draw_pdf_picture(pdf: Any, picture: Picture, page_height: float) -> None:
    """Embed the picture, as a JPEG, in the current page of a reportlab canvas."""
    from reportlab.lib.utils import ImageReader

    image, (x, y), width = picture
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=90, comment=b"")
    height = width * image.height / image.width
    box = (x, page_height - y - height, width, height)
    pdf.drawImage(ImageReader(jpeg), *(mm * POINTS_PER_MM for mm in box))


def _draw_pdf_mark(pdf: Any, mark: Mark, page_height: float) -> None:
    """Draw one mark on the current page of a reportlab canvas, leaving its state as it was."""
    pdf.saveState()
    pdf.setFillGray(mark.grey / WHITE)
    # A PDF measures in points from the bottom, and a mark in millimetres from the top.
    pdf.transform(POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, page_height * POINTS_PER_MM)
    match mark:
        case Lines(segments, (x, y), unit, width, grey):
            pdf.transform(unit, 0, 0, unit, x, y)
            pdf.setLineCap(SQUARE_CAP)
            pdf.setLineWidth(width / unit)
            pdf.setStrokeGray(grey / WHITE)
            # The segments are written directly, since they need none of the slow formatting.
            strokes = (f"{x0} {y0} m {x1} {y1} l S" for x0, y0, x1, y1 in segments)
            pdf.addLiteral("\n".join(strokes))
        case Polygon(corners):
            pdf.drawPath(_pdf_path(pdf, corners), stroke=0, fill=1)
        case Stroke(points, width, grey):
            pdf.setLineCap(ROUND_CAP)
            pdf.setLineJoin(ROUND_JOIN)
            pdf.setLineWidth(width)
            pdf.setStrokeGray(grey / WHITE)
            pdf.drawPath(_pdf_path(pdf, points), stroke=1, fill=0)
        case Label():
            _draw_pdf_label(pdf, mark)
    pdf.restoreState()


def _pdf_path(pdf: Any, points: Sequence[Point]) -> Any:
    """A path of a reportlab canvas that runs through the points."""
    path = pdf.beginPath()
    path.moveTo(*points[0])
    for point in points[1:]:
        path.lineTo(*point)
    return path


def _draw_pdf_label(pdf: Any, label: Label) -> None:
    """Draw the label: as text in Nunito, and as outlines in other fonts.

    Only Nunito is embedded, since reportlab refuses most fonts.
    """
    pdf.transform(label.size, 0, 0, -label.size, *label.at)
    pdf.translate(-SHARE_BEFORE_ANCHOR[label.align] * width_of(label.text), 0)
    pdf.setStrokeGray(label.grey / WHITE)
    pdf.setLineWidth(EXTRA_WEIGHT)
    pdf.setLineJoin(ROUND_JOIN)
    pdf.setFont("Nunito", 1)
    for face, run in font_runs(label.text):
        if face == NUNITO:
            pdf.drawString(0, 0, run, FILLED_AND_STROKED_TEXT, EXTRA_WEIGHT / 2)
        else:
            outlines = pdf.beginPath()
            lettering.trace_outlines(face, run, outlines)
            pdf.drawPath(outlines, stroke=0, fill=1, fillMode=NON_ZERO_FILL)
            _add_invisible_pdf_text(pdf, face, run)
        pdf.translate(sum(advance(face, character) for character in run), 0)


def _add_invisible_pdf_text(pdf: Any, face: Face, run: str) -> None:
    """Put text behind outlines, so that they can still be searched for, copied and read aloud."""
    left = 0.0
    for character in run:
        width = advance(face, character)
        meaning = character
        if has_right_to_left(character):
            meaning = unicodedata.normalize("NFKC", character)  # the letter, not its joined form
        stand_in = pdf.beginText(left, 0)
        stand_in.setTextRenderMode(INVISIBLE_TEXT)
        stand_in.setHorizScale(max(1, 100 * width / pdf.stringWidth("W")))
        stand_in.textOut("W")
        pdf.saveState()
        pdf.addLiteral(f"/Span <</ActualText <FEFF{meaning.encode('utf-16-be').hex()}>>> BDC")
        pdf.drawText(stand_in)
        pdf.addLiteral("EMC")
        pdf.restoreState()
        left += width
