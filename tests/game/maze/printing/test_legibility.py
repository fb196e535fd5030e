"""Printed pages can be read: nothing overprints, nothing is too pale, and no text is too small."""

import io
import shutil
import subprocess
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageDraw

from game import catalog
from game.core.errors import BadInput
from game.files.paper import formats, lettering
from game.files.paper.drawing import MARGIN, Label, Lines, Page, Polygon
from game.files.paper.header import LONGEST_DATE, LONGEST_TITLE, Header
from game.files.paper.stamp import numbered_disc
from game.maze.printing import symbols
from game.maze.printing.answer import Answer
from game.maze.printing.plan import Plan
from game.maze.printing.worksheets import COLUMNS_AND_ROWS, corridor_warning, pages
from tests.support.mazes import EVERYTHING, mixed_code

SYMBOLS = "gem", "key", "door", "wind", "portal", "start", "flag", "bridge"
ENDINGS = "png", "svg", "pdf"
needs_renderers = pytest.mark.skipif(
    not (shutil.which("pdftoppm") and shutil.which("rsvg-convert")),
    reason="pdftoppm or rsvg-convert is not installed",
)


def photocopied(page, ending):
    """The page at 200 dpi, with 255 for ink and 0 for paper."""
    if ending == "png":
        png = formats.to_png(page, 200)
    elif ending == "svg":
        command = ["rsvg-convert", "-d", "200", "-p", "200"]
        png = subprocess.check_output(command, input=formats.to_svg(page))
    else:
        command = ["pdftoppm", "-r", "200", "-png", "-singlefile", "-"]
        png = subprocess.check_output(command, input=formats.to_pdf([page]))
    return Image.open(io.BytesIO(png)).convert("L").point(lambda grey: 255 * (grey < 128))


def drawn_symbols(monkeypatch, plan):
    """The name and polygons of each symbol on the plan's answer."""
    drawn = []

    def recording(name, draw):
        def record(*arguments):
            marks = draw(*arguments)
            drawn.append((name, [mark.corners for mark in marks if isinstance(mark, Polygon)]))
            return marks

        return record

    for name in SYMBOLS:
        monkeypatch.setattr(symbols, name, recording(name, getattr(symbols, name)))
    numbers = recording("number", numbered_disc)
    monkeypatch.setattr("game.maze.printing.plan.numbered_disc", numbers)
    list(plan.marks(solved=True))
    return drawn


def bounds(polygons):
    xs, ys = zip(*(corner for polygon in polygons for corner in polygon), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def overlap(first, second):
    boxes = bounds(first), bounds(second)
    left, top = max(box[0] for box in boxes), max(box[1] for box in boxes)
    right, bottom = min(box[2] for box in boxes), min(box[3] for box in boxes)
    if left >= right or top >= bottom:
        return False
    scale, masks = 200 / max(right - left, bottom - top), []
    for polygons in first, second:
        masks.append(Image.new("1", (200, 200)))
        for polygon in polygons:
            corners = [((x - left) * scale, (y - top) * scale) for x, y in polygon]
            ImageDraw.Draw(masks[-1]).polygon(corners, 1)
    return bool(ImageChops.logical_and(*masks).getbbox())


@pytest.mark.parametrize("unit", [0.5, 2.2, 15])
@pytest.mark.parametrize("number", range(30))
def test_no_symbol_overprints_another(monkeypatch, number, unit):
    code = mixed_code(number) if number % 2 else f"{EVERYTHING}-{number}"
    drawn = drawn_symbols(monkeypatch, Plan(catalog.open_game(code), (0, 0), unit))
    pairs = combinations(drawn, 2)
    assert [(a, b) for (a, first), (b, second) in pairs if overlap(first, second)] == []


@needs_renderers
@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("unit", [2.2, 7])
def test_ice_and_the_answer_survive_a_black_and_white_copy(ending, unit):
    def copy(code, solved):
        plan = Plan(catalog.open_game(code), (10, 10), unit)
        return plan.maze.layout, photocopied(Page(200, 170, [*plan.marks(solved)]), ending)

    def has_ink(image, cell):
        x, y = (10 + part * unit for part in cell)
        box = x - unit * 0.6, y - unit * 0.6, x + unit * 0.6, y + unit * 0.6
        return bool(image.crop([round(mm * image.width / 200) for mm in box]).getbbox())

    layout, image = copy("maze2-12x10-ice-A", solved=False)
    rooms = {(x, y) for x in range(1, 24, 2) for y in range(1, 20, 2)}
    inked = {room for room in rooms if has_ink(image, room)}
    assert inked == layout.ice | {layout.start, layout.exit}

    layout, image = copy("maze1-12x10-A", solved=True)
    maze = catalog.open_game("maze1-12x10-A")
    route = {layout.start, *(room for room, _direction in Answer(maze).hops)}
    assert {room for room in rooms if has_ink(image, room)} == route


def letters(character, count):
    try:
        lettering.font_runs(character)
    except BadInput:
        pytest.skip(f"no font has {character}")
    return character * count


@pytest.mark.parametrize("per_page", COLUMNS_AND_ROWS)
@pytest.mark.parametrize("code", ["maze1-9x12-A", f"{EVERYTHING}-A"])
@pytest.mark.parametrize("character", ["i", "W", "Щ", "三", "‱", "ش", "ש", "a "])
@pytest.mark.parametrize("title_length", [0, 5, LONGEST_TITLE])
def test_any_heading_and_date_are_legible_and_apart(character, title_length, code, per_page):
    title = letters(character, title_length)[:title_length]
    header = Header(title, letters(character, LONGEST_DATE)[:LONGEST_DATE])
    header.check()
    page = next(pages([catalog.open_game(code)], per_page, per_page > 4, True, header))
    labels = list(header.marks(MARGIN, MARGIN, page.width - 2 * MARGIN))
    assert "".join(label.text for label in labels).replace(" ", "") == "".join(header).replace(
        " ", ""
    )
    boxes = []
    for label in labels:
        width = lettering.width_of(label.text) * label.size
        left, baseline = label.at[0] - formats.SHARE_BEFORE_ANCHOR[label.align] * width, label.at[1]
        boxes.append([[(left, baseline - 0.9 * label.size), (left + width, baseline + 1)]])
        assert label.size >= 4
        assert MARGIN - 0.01 < left <= left + width < page.width - MARGIN + 0.01
        assert baseline < MARGIN + header.height
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))
    assert all(mark.unit > 0.5 for mark in page.marks if isinstance(mark, Lines))
    assert all(mark.size > 0 for mark in page.marks if isinstance(mark, Label))


@needs_renderers
@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("title", ["W" * 80, "The mazes of class two " * 3, "il" * 40])
def test_a_long_heading_stays_on_the_paper(ending, title):
    page = next(pages([catalog.open_game("maze1-9x12-A")], 1, False, False, Header(title)))
    image = photocopied(page, ending)
    assert image.getbbox()[2] < image.width * (1 - 4 / page.width)


def test_a_heading_that_would_fill_the_page_is_refused():
    with pytest.raises(BadInput, match="too wide"):
        Header(letters("⸻", LONGEST_TITLE)).check()


def test_a_heading_whose_font_has_gone_can_still_be_laid_out():
    assert corridor_warning([catalog.open_game("maze1-9x12-A")], 1, Header("\U0010fffd")) is None
