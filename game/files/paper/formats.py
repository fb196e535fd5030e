"""Pages as SVG, PNG and PDF."""

import io
import math
import unicodedata
from collections.abc import Iterable
from html import escape
from itertools import islice
from threading import Lock
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from game.files.paper import lettering
from game.files.paper.drawing import Label, Lines, Page, Polygon
from game.files.paper.lettering import advance, runs, width_of
from game.system.text_order import has_right_to_left, is_right_to_left

PIXELS_PER_MM = 300 / 25.4
POINTS_PER_MM = 72 / 25.4
NUNITO = lettering.NUNITO.path
BEFORE = {"start": 0, "middle": 0.5, "end": 1}
"""The share of a label that lies before its place."""
SVG_TEXT_SCALE = 0.88
"""Labels are measured in Nunito, and the font that an SVG's viewer picks may be wider."""
FILLED_AND_STROKED, INVISIBLE, NON_ZERO = 2, 3, 1
_embedding = Lock()
"""reportlab reads one copy of the font for every document."""


def to_svg(page: Page) -> bytes:
    size = f'width="{page.width}mm" height="{page.height}mm"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {page.width} {page.height}">',
        f'<rect width="{page.width}" height="{page.height}" fill="#fff"/>',
    ]
    for mark in page.marks:
        ink = "#" + f"{mark.grey:02x}" * 3
        match mark:
            case Lines(segments, (x, y), unit, width):
                pen = f'stroke="{ink}" stroke-width="{width / unit:.4f}"'
                place = f'transform="translate({x:.3f} {y:.3f}) scale({unit:.6f})"'
                parts.append(f'<g fill="none" stroke-linecap="square" {pen} {place}>')
                moves = (f"M{x0} {y0}L{x1} {y1}" for x0, y0, x1, y1 in segments)
                while path := "".join(islice(moves, 2000)):  # readers refuse a huge attribute
                    parts.append(f'<path d="{path}"/>')
                parts.append("</g>")
            case Polygon(corners):
                points = " ".join(f"{x:.3f},{y:.3f}" for x, y in corners)
                parts.append(f'<polygon points="{points}" fill="{ink}"/>')
            case Label(text, (x, y), size_mm, align):
                size_mm *= SVG_TEXT_SCALE
                style = f'font-family="sans-serif" font-size="{size_mm:.2f}" fill="{ink}"'
                place = f'x="{x:.2f}" y="{y:.2f}" text-anchor="{align}"'
                if is_right_to_left(text):
                    text = f"\N{RIGHT-TO-LEFT EMBEDDING}{text}\N{POP DIRECTIONAL FORMATTING}"
                parts.append(f"<text {place} {style}>{escape(text)}</text>")
    return "\n".join([*parts, "</svg>\n"]).encode()


def to_png(page: Page, dpi: int = 300) -> bytes:
    # At least that dpi, and whole pixels to the finest lattice, so that every wall is the same.
    finest = min(mark.unit for mark in page.marks if isinstance(mark, Lines))
    scale = math.ceil(finest * PIXELS_PER_MM * dpi / 300) / finest
    image = Image.new("L", (round(page.width * scale), round(page.height * scale)), 255)
    draw = ImageDraw.Draw(image)
    for mark in page.marks:
        match mark:
            case Lines(segments, origin, unit, width, grey):
                thick, step = max(1, round(width * scale)), round(unit * scale)
                left, top = (round(start * scale) - thick // 2 for start in origin)
                for x0, y0, x1, y1 in segments:
                    x0, x1 = left + int(min(x0, x1) * step), left + int(max(x0, x1) * step)
                    y0, y1 = top + int(min(y0, y1) * step), top + int(max(y0, y1) * step)
                    image.paste(grey, (x0, y0, x1 + thick, y1 + thick))
            case Polygon(corners, grey):
                draw.polygon([(x * scale, y * scale) for x, y in corners], grey)
            case Label():
                _paint_label(draw, mark, scale)
    encoded = io.BytesIO()
    image.save(encoded, "PNG", dpi=(scale * 25.4,) * 2)
    return encoded.getvalue()


def _paint_label(draw: ImageDraw.ImageDraw, label: Label, scale: float) -> None:
    x, y = label.at[0] - BEFORE[label.align] * width_of(label.text) * label.size, label.at[1]
    for face, run in runs(label.text):
        # The run is already in order, and Pillow's other layout would reverse it again.
        layout = ImageFont.Layout.BASIC if has_right_to_left(label.text) else None
        size = max(1, label.size * scale)
        font = ImageFont.truetype(face.path, size, face.number, layout_engine=layout)
        if face == lettering.NUNITO:
            font.set_variation_by_axes([600])
        draw.text((x * scale, y * scale), run, label.grey, font, "ls")
        x += sum(advance(face, character) for character in run) * label.size


def to_pdf(pages: Iterable[Page]) -> bytes:
    """It needs none of the viewer's fonts."""
    from reportlab.lib.utils import ImageReader  # slow to import
    from reportlab.pdfbase import pdfmetrics, ttfonts
    from reportlab.pdfgen.canvas import Canvas

    pdfmetrics.registerFont(ttfonts.TTFont("Nunito", NUNITO))
    pdf: Any = Canvas(encoded := io.BytesIO(), initialFontName="Nunito")  # type: ignore[arg-type]
    pdf.setTitle("Gridfall")
    for page in pages:
        pdf.setPageSize((page.width * POINTS_PER_MM, page.height * POINTS_PER_MM))
        for image, (x, y), width in page.pictures:
            image.save(jpeg := io.BytesIO(), "JPEG", quality=90, comment=b"")
            height = width * image.height / image.width
            place = (mm * POINTS_PER_MM for mm in (x, page.height - y - height, width, height))
            pdf.drawImage(ImageReader(jpeg), *place)
        for mark in page.marks:
            pdf.saveState()
            pdf.setFillGray(mark.grey / 255)
            pdf.transform(POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, page.height * POINTS_PER_MM)
            match mark:
                case Lines(segments, (x, y), unit, width, grey):
                    pdf.transform(unit, 0, 0, unit, x, y)
                    pdf.setLineCap(2)
                    pdf.setLineWidth(width / unit)
                    pdf.setStrokeGray(grey / 255)
                    # Written directly, as these numbers need none of the slow formatting.
                    pdf.addLiteral("\n".join("{} {} m {} {} l S".format(*s) for s in segments))
                case Polygon(corners):
                    outline = pdf.beginPath()
                    outline.moveTo(*corners[0])
                    for corner in corners[1:]:
                        outline.lineTo(*corner)
                    pdf.drawPath(outline, stroke=0, fill=1)
                case Label():
                    _write_label(pdf, mark)
            pdf.restoreState()
        pdf.showPage()
    with _embedding:
        pdf.save()
    return encoded.getvalue()


def _write_label(pdf: Any, label: Label) -> None:
    """Our own font is embedded. Any other is drawn as outlines, since reportlab refuses most."""
    pdf.transform(label.size, 0, 0, -label.size, *label.at)
    pdf.translate(-BEFORE[label.align] * width_of(label.text), 0)
    pdf.setStrokeGray(label.grey / 255)
    pdf.setLineWidth(lettering.WEIGHT)
    pdf.setLineJoin(1)
    pdf.setFont("Nunito", 1)
    for face, run in runs(label.text):
        if face == lettering.NUNITO:
            pdf.drawString(0, 0, run, FILLED_AND_STROKED, lettering.WEIGHT / 2)
        else:
            lettering.trace(face, run, outlines := pdf.beginPath())
            pdf.drawPath(outlines, stroke=0, fill=1, fillMode=NON_ZERO)
            _write_invisibly(pdf, face, run)
        pdf.translate(sum(advance(face, character) for character in run), 0)


def _write_invisibly(pdf: Any, face: lettering.Face, run: str) -> None:
    """Put text behind outlines, so that they can still be searched for, copied and read aloud."""
    left = 0.0
    for character in run:
        width, meaning = advance(face, character), character
        if has_right_to_left(character):
            meaning = unicodedata.normalize("NFKC", character)  # the letter, not its joined form
        stand_in = pdf.beginText(left, 0)
        stand_in.setTextRenderMode(INVISIBLE)
        stand_in.setHorizScale(max(1, 100 * width / pdf.stringWidth("W")))
        stand_in.textOut("W")
        pdf.saveState()
        pdf.addLiteral(f"/Span <</ActualText <FEFF{meaning.encode('utf-16-be').hex()}>>> BDC")
        pdf.drawText(stand_in)
        pdf.addLiteral("EMC")
        pdf.restoreState()
        left += width
