"""Exporting mazes: the files, the class sets, and the answers."""

import shutil
import statistics
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from math import ceil, floor
from threading import Barrier
from xml.etree import ElementTree

import pytest
from PIL import Image

from game import catalog
from game.core.grid import toward
from game.files.paper import lettering
from game.files.paper.drawing import Label, Lines
from game.files.paper.formats import to_pdf
from game.files.paper.header import Header
from game.maze.printing.answer import Answer
from game.maze.printing.class_set import similar_mazes
from game.maze.printing.worksheets import pages
from game.system.writing import write_new
from tests.support import DEADLINE, solution
from tests.support.mazes import EVERYTHING, Model, mixed_code

MAZE = "maze1-9x12-X"
needs_renderers = pytest.mark.skipif(
    not (shutil.which("pdftoppm") and shutil.which("rsvg-convert")),
    reason="pdftoppm or rsvg-convert is not installed",
)


def output(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def rendered(path):
    target = path.with_name("rendered.png")
    if path.suffix == ".svg":
        output("rsvg-convert", "-d", "150", "-p", "150", path, "-o", target)
    elif path.suffix == ".pdf":
        output("pdftoppm", "-r", "150", "-png", "-singlefile", path, target.with_suffix(""))
    return Image.open(target if target.exists() else path).convert("L")


@needs_renderers
@pytest.mark.parametrize("ending", ["png", "svg", "pdf"])
def test_the_printed_walls_are_the_mazes_with_two_openings(cli, tmp_path, ending):
    assert cli("export", MAZE, "-o", tmp_path / f"a.{ending}") == (0, "", "")
    page, (shown,) = rendered(tmp_path / f"a.{ending}"), cli.json("show", MAZE)
    ink = page.point(lambda value: 255 * (value < 128))
    left, _, right, _ = ink.crop((0, page.height // 2, page.width, page.height // 2 + 1)).getbbox()
    _, top, _, bottom = ink.crop((right - 3, 0, right - 2, page.height)).getbbox()
    unit = (right - left - (wall := page.width / 210 * 1.1)) / 18
    assert bottom - top == pytest.approx(24 * unit + wall, abs=4)
    shown["grid"][0][1] = shown["grid"][-1][-2] = 0
    spots = [
        [(left + wall / 2 + x * unit, top + wall / 2 + y * unit) for x in range(19)]
        for y in range(25)
    ]
    assert [[ink.getpixel(spot) // 255 for spot in row] for row in spots] == shown["grid"]


@needs_renderers
def test_a_class_set_has_numbered_pages_and_answers_at_the_back(cli, tmp_path):
    assert (
        cli("export", "maze1-12x8-X", "-o", tmp_path / "a.pdf", "--count", 3, "--solution")[0] == 0
    )
    *sheets, _ = output("pdftotext", tmp_path / "a.pdf", "-").split("\f")
    assert [page.split("\n")[0] for page in sheets] == [
        f"{w} {n}" for w in ("Maze", "Answer") for n in "123"
    ]
    assert "Name" in sheets[0]
    assert all(
        f"maze1-12x8-{page.split('maze1-12x8-')[1].split()[0]}" in answer
        for page, answer in zip(sheets[:3], sheets[3:], strict=True)
    )
    assert "790.866 x 595.276" in output("pdfinfo", tmp_path / "a.pdf")


@pytest.mark.parametrize("kind", ["maze1-12x10", "maze1-8x8-prim-loops-gems", "maze2-8x8-heart"])
def test_a_sets_pars_lie_within_a_fifth_of_the_median(kind):
    median = statistics.median(
        len(solution(catalog.open_game(f"{kind}-{n}")).moves) for n in range(400)
    )
    mazes = similar_mazes(catalog.open_game(f"{kind}-X"), 30)
    assert len({maze.start.terrain for maze in mazes}) == 30
    assert all(abs(len(solution(maze).moves) - median) <= median / 5 for maze in mazes)


@needs_renderers
@pytest.mark.parametrize("ending", ["png", "svg", "pdf"])
def test_a_shape_is_printed_with_its_own_walls_and_no_others(cli, tmp_path, ending):
    code = "maze2-9x12-heart-X"
    assert cli("export", code, "-o", tmp_path / f"a.{ending}") == (0, "", "")
    page, grid = rendered(tmp_path / f"a.{ending}"), cli.json("show", code)[0]["grid"]
    rooms = {(x, y) for y in range(1, 25, 2) for x in range(1, 19, 2) if not grid[y][x]}
    (walls,) = (m for m in only_page(code, False).marks if isinstance(m, Lines))
    outside = []
    for x, y in ((x, y) for y in range(25) for x in range(19) if (x + y) % 2):
        beside = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & rooms
        spot = [
            (o + at * walls.unit) * page.width / 210
            for o, at in zip(walls.origin, (x, y), strict=True)
        ]
        if beside:
            assert (page.getpixel(spot) < 128) == bool(grid[y][x])
        else:
            outside.append(page.getpixel(spot) < 128)
    assert sum(outside) < len(outside) / 5  # only the drawing's outline passes there


def only_page(code, solved):
    return next(pages([catalog.open_game(code)], 1, solved, False))


def test_the_legend_tells_of_each_trick_that_is_on_and_of_no_other():
    told = {
        "doors": "key",
        "bridges": "bridge",
        "wind": "arrow",
        "ice": "On ice",
        "portals": "ring",
    }
    for trick in told:
        marks = only_page(f"maze2-9x8-{trick}-A", False).marks
        words = " ".join(
            mark.text for mark in marks if isinstance(mark, Label) and " " in mark.text
        )
        assert [name for name, word in told.items() if word in words] == [trick]


def test_an_answer_numbers_its_gems_and_keys():
    rules = catalog.open_game(f"{EVERYTHING}-A")
    model, taken = Model(rules), []
    position = model.start
    for move in solution(rules).moves:
        before, position = position, model.press(position, move)[0]
        taken += [position[0]] * (position[2:] != before[2:])
    labels = [mark.text for mark in only_page(rules.code, True).marks if isinstance(mark, Label)]
    assert Answer(rules).prizes == taken
    assert list(filter(str.isdigit, labels)) == [str(n + 1) for n in range(len(taken))]


@pytest.mark.parametrize("number", range(25))
def test_an_answers_line_crosses_no_wall_and_has_two_lanes_where_it_doubles_back(number):
    rules = catalog.open_game(mixed_code(number))
    answer, lanes = Answer(rules), defaultdict(set)
    for x0, y0, x1, y1 in answer.segments(gates=False):
        assert x0 == x1 or y0 == y1
        for x, y in product(
            *(range(ceil(min(p) - 0.4), floor(max(p) + 0.4) + 1) for p in ((x0, x1), (y0, y1)))
        ):
            assert rules.start.is_open((x, y))
            if (x + y) % 2:
                lanes[x, y].add((x0 - x if x % 2 else y0 - y, (x1, y1) > (x0, y0)))
    assert len(lanes) == len({toward(*hop, -1) for hop in answer.hops})
    for through in lanes.values():
        assert sorted(abs(aside) > 0 for aside, _forward in through) in ([False], [True, True])


@needs_renderers
@pytest.mark.parametrize("title", ["Zoë’s <b>&</b> mazes", "Лабиринты", "三年级迷宫"])
@pytest.mark.parametrize("game", [[MAZE, "--count", 3, "--per-page", 2], ["slide1-3x3-A"]])
def test_a_heading_is_on_every_page_and_needs_no_font_of_the_viewers(cli, tmp_path, game, title):
    path = tmp_path / "a.pdf"
    assert cli("export", *game, "-o", path, "--title", title)[0] == 0
    *sheets, _ = output("pdftotext", path, "-").split("\f")
    assert [title in sheet for sheet in sheets] == [True] * (2 if game[1:] else 1)
    assert {line.split()[-5] for line in output("pdffonts", path).splitlines()[2:]} == {"yes"}
    assert rendered(path).crop((70, 70, 300, 125)).getextrema()[0] < 60


def test_a_heading_stays_text_in_svg(cli, tmp_path):
    cli("export", MAZE, "-o", tmp_path / "a.svg", "--title", "</text><script>&")
    texts = ElementTree.parse(tmp_path / "a.svg").iterfind("{*}text")
    assert next(texts).text == "</text><script>&"


def test_narrow_corridors_get_a_warning(cli, tmp_path):
    status, _, err = cli("export", "maze1-50x50-X", "-o", tmp_path / "a.svg")
    assert status == 0
    assert "under 4 mm" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([MAZE, "-o", "a.gif"], ".png, .svg or .pdf"),
        ([MAZE, "-o", "missing/a.pdf"], "cannot write"),
        ([MAZE, "-o", "a.png", "--count", 2], "only a .pdf"),
        ([MAZE, "-o", "a.pdf", "--count", 101], "1 to 100"),
        ([MAZE, "-o", "a.pdf", "--picture", "a.png"], "--picture"),
        (["maze1-2x2-X", "-o", "a.pdf", "--count", 9], "only 2 different"),
        (["slide1-3x3-X", "-o", "a.svg"], ".png, .pdf or .gridfall"),
        ([MAZE, "-o", "a.pdf", "--title", "a\nb"], "no font"),
        ([MAZE, "-o", "a.pdf", "--title", "x" * 81], "at most 80"),
        ([MAZE, "-o", "a.pdf", "--per-page", 3], "invalid choice"),
        (["match1-8x8-X", "-o", "a.pdf"], "cannot be exported"),
    ],
)
def test_a_failed_export_says_why_and_leaves_the_file_whole(
    cli, tmp_path, monkeypatch, arguments, cause
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.pdf").write_text("mine")
    assert cause in cli.complaint("export", *arguments)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a.pdf", "mine")]


def test_a_new_file_never_goes_over_another(tmp_path):
    paths = [write_new(tmp_path / "a.pdf", data) for data in (b"1", b"2")]
    assert [(p.name, p.read_bytes()) for p in paths] == [("a.pdf", b"1"), ("a (2).pdf", b"2")]


def test_a_preview_and_several_files_can_be_made_at_once():
    def make(number):
        together.wait(DEADLINE)
        return to_pdf(pages([rules], 1, False, True, Header(f"Класс {number}")))

    rules, together, interval = catalog.open_game(MAZE), Barrier(4), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        for _round in range(6):
            lettering._open_font.cache_clear()
            with ThreadPoolExecutor(4) as pool:
                assert all(pdf.startswith(b"%PDF") for pdf in pool.map(make, range(4)))
    finally:
        sys.setswitchinterval(interval)
