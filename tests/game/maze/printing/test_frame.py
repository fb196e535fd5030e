"""The drawing round a shaped maze: it holds the maze, keeps off it, and stays on the page."""

from itertools import pairwise

import pytest
from PIL import ImageChops, ImageDraw

from game import catalog
from game.files.paper.drawing import MARGIN, Lines, Stroke
from game.maze.printing.frame import frame_of
from game.maze.printing.grades import GRADES
from game.maze.printing.sketches import SKETCHES
from game.maze.printing.worksheets import pages
from game.maze.shapes import OUTLINES, rooms_in_shape
from tests.game.maze.printing.test_legibility import ENDINGS, needs_renderers, photocopied


def places_along(part):
    points = [*part.points, part.points[0]] if part.fill is not None else part.points
    for (x0, y0), (x1, y1) in pairwise(points):
        steps = 1 + int(4 * (abs(x1 - x0) + abs(y1 - y0)))
        for step in range(steps):
            yield x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps


@pytest.mark.parametrize("shape", OUTLINES)
def test_no_line_of_a_drawing_is_hidden_by_a_room(shape):
    sizes = {grade.size_for(shape, tricks) for grade in GRADES.values() for tricks in (0, 1)}
    for width, height in sizes | {(7, 6), (12, 10), (60, 60)}:
        rooms = set(rooms_in_shape(shape, width, height))
        frame = frame_of(catalog.open_game(f"maze2-{width}x{height}-{shape}-A"))
        for part in frame.parts[len(SKETCHES[shape].under) :]:
            crossed = {(x // 2, y // 2) for x, y in places_along(part)}
            assert not crossed & rooms, (width, height)


@pytest.mark.parametrize("per_page", [1, 2, 4, 12])
@pytest.mark.parametrize("size", ["7x7", "200x6", "6x200"])
@pytest.mark.parametrize("shape", OUTLINES)
def test_a_drawing_stays_within_the_margins(shape, size, per_page):
    page = next(pages([catalog.open_game(f"maze2-{size}-{shape}-A")], per_page, False, True))
    points = [point for mark in page.marks if isinstance(mark, Stroke) for point in mark.points]
    xs, ys = zip(*points, strict=True)
    assert MARGIN - 0.01 < min(xs) < max(xs) < page.width - MARGIN + 0.01
    assert MARGIN < min(ys) < max(ys) < page.height - MARGIN


def test_a_rectangle_has_no_drawing():
    assert not frame_of(catalog.open_game("maze2-9x8-doors-A")).parts


@needs_renderers
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_cats_face_survives_a_black_and_white_copy_and_stays_out_of_its_rooms(ending):
    maze = catalog.open_game("maze2-7x7-cat-A")
    page = next(pages([maze], 1, False, False))
    (walls,) = (mark for mark in page.marks if isinstance(mark, Lines))
    copy = photocopied(page, ending)
    scale = copy.width / page.width
    outline, *face = [mark for mark in page.marks if isinstance(mark, Stroke)]
    for stroke in outline, *face:
        x, y = stroke.points[len(stroke.points) // 2]
        assert copy.getpixel((x * scale, y * scale))
    floors = copy.point(lambda _grey: 0)
    for column, row in rooms_in_shape("cat", 7, 7):
        if (2 * column + 1, 2 * row + 1) not in (maze.layout.start, maze.layout.exit):
            x = (walls.origin[0] + (2 * column + 1) * walls.unit) * scale
            y = (walls.origin[1] + (2 * row + 1) * walls.unit) * scale
            reach = 0.8 * walls.unit * scale
            ImageDraw.Draw(floors).rectangle((x - reach, y - reach, x + reach, y + reach), 255)
    assert ImageChops.multiply(copy, floors).getbbox() is None
