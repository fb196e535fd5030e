"""Making worksheets of mazes in the window."""

import io
import re
import subprocess

import pygame
import pytest
from PIL import Image, ImageChops, ImageFilter

from game.maze.printing.grades import GRADES
from game.maze.printing.recipe import MIXED_SHAPES, OFFERED_TRICKS, Recipe
from scenes.puzzles.maze.worksheets.choices import WORKSHEET
from tests.game.maze.printing.test_legibility import needs_renderers
from tests.support.menus import open_more_ways, type_in

PAD_BUTTONS = {"U": "DPAD_UP", "D": "DPAD_DOWN", "L": "DPAD_LEFT", "R": "DPAD_RIGHT", "space": "A"}


def open_worksheets(player, *labels):
    open_more_ways(player, "Maze", "Worksheets", *labels)


def press_all(player, *labels):
    for label in labels:
        player.press(label)


def counts(player):
    return [player.scene.choices.count(name) for name in GRADES]


def recipes(player):
    return [player.scene.choices.recipe(name) for name in GRADES]


def sliders(player):
    """The window's rectangle for each slider: the three counts', and then the pages'."""
    player.words()
    page = player.scene.page
    return [page.rect(spot.box) for spot in page.hotspots if spot.sliding]


def saved_pdf(player, opened):
    before = len(opened)
    player.press("Save PDF")
    player.until(lambda: len(opened) > before)
    return opened[-1]


def texts_of(pdf):
    return subprocess.check_output(["pdftotext", pdf, "-"], text=True).split("\f")[:-1]


def previewed(player):
    player.until(lambda: player.scene.preview.is_ready)
    return player.scene.preview.picture.png


def differing_ink(first_png, second_png):
    """The share of the first picture's ink that has none near it in the second."""
    first, second = (Image.open(io.BytesIO(png)).convert("L") for png in (first_png, second_png))
    ink = first.point(lambda grey: 255 * (grey < 100))
    near = second.resize(first.size).point(lambda grey: 255 * (grey < 220))
    stray = ImageChops.subtract(ink, near.filter(ImageFilter.MaxFilter(5)))
    return stray.histogram()[255] / ink.histogram()[255]


@needs_renderers
def test_a_set_has_each_grades_own_shape_and_tricks_and_is_remembered(player, opened):
    open_worksheets(player)
    for row in 0, 2, 2, 2:
        player.press("Increase", row)
    press_all(player, "Page layout", "2 a page", "Add a heading")
    type_in(player, "Класс 2B")
    player.press("Add a date")
    player.tap("return")
    press_all(player, "Add tricks", "Doors", "Easy", "Cat", "Ice", "Hard", "Mixed shapes")
    pages = texts_of(saved_pdf(player, opened))
    sheets, answers = " ".join(pages[:3]), " ".join(pages[3:])
    assert all("Класс 2B" in page and player.scene.choices.header.date in page for page in pages)
    assert sorted(re.findall(r"maze2-\d+x\d+-([a-z-]+)-", sheets)) == [
        "cat-ice",
        "doors",
        "fish-doors",
        "heart-doors",
        "prim-cat-doors",
        "star-doors",
    ]
    assert not re.search("easy|medium|hard|ages", sheets, re.IGNORECASE)
    for number, title in enumerate(["Easy"] * 2 + ["Medium"] + ["Hard"] * 3, 1):
        assert f"Maze {number}" in sheets
        assert f"Answer {number} · {title}" in answers
    assert player.data.settings.kinds == {}
    chosen = counts(player), recipes(player)
    player.tap("escape")
    press_all(player, "Worksheets", "Page layout")
    assert player.reads("Класс 2B")
    assert (counts(player), recipes(player)) == chosen


def test_a_choice_for_all_grades_keeps_what_each_has_of_its_own(player):
    open_worksheets(player, "Add tricks", "Medium", "Wind", "Star", "All")
    assert player.reads("The grades differ")
    player.press("Gems")
    gems = Recipe("", frozenset({"gems"}))
    assert recipes(player) == [gems, Recipe("star", frozenset({"gems", "wind"})), gems]
    press_all(player, "No tricks", "Mixed", "Mixed shapes")
    assert recipes(player) == [Recipe(MIXED_SHAPES, frozenset(OFFERED_TRICKS), True)] * 3


def test_choices_from_an_older_version_apply_to_every_grade(player):
    player.data.set(WORKSHEET, {"options": "doors heart", "easy": "25", "hard": "101"})
    open_worksheets(player)
    assert recipes(player) == [Recipe("heart", frozenset({"doors"}))] * 3
    assert counts(player) == [25, 1, 0]


def test_the_mouse_alone_sets_any_count_up_to_the_limit(player):
    open_worksheets(player)
    easy, medium, *_others = sliders(player)
    player.drag(easy.move(10, 0).midleft, easy.center)
    player.press("Decrease")
    player.drag(medium.center, medium.move(50, 0).midright)
    player.press("Increase", 1)
    assert counts(player) == [49, 100, 0]


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_keys_or_a_gamepad_alone_set_a_count_turn_the_pages_and_save(player, opened, device):
    def push(*names):
        for name in names:
            if device == "keyboard":
                player.tap(name)
                continue
            button = getattr(pygame, f"CONTROLLER_BUTTON_{PAD_BUTTONS[name]}")
            for kind in pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP:
                player.post(kind, instance_id=0, button=button)

    open_worksheets(player)
    push("U", *"R" * 24, "L")
    assert counts(player) == [1, 1, 23]
    push("U", "L", "L", "L", *"R" * 7)
    assert player.reads("Page 8 of")
    push("U", "R", "space")
    assert player.reads("Page 9 of")
    push(*"RRRRDDDDDDDD", "space")
    player.until(lambda: opened)
    assert opened[0].read_bytes().count(b"/Type /Page\n") == player.scene.preview.page_count


@needs_renderers
def test_every_page_of_the_preview_is_the_page_that_is_printed(player, opened):
    open_worksheets(player, "Increase", "Increase", "Add tricks", "Mixed", "Mixed shapes")
    shown = []
    for number in range(1, 6):
        assert player.shows(f"Page {number} of 5")
        shown.append(previewed(player))
        player.press("Next page")
    pdf = saved_pdf(player, opened)
    assert "Answer 4" in texts_of(pdf)[4]
    for number, png in enumerate(shown, 1):
        command = ["pdftoppm", "-r", "110", "-png", "-f", str(number), "-singlefile", pdf]
        printed = subprocess.check_output(command)
        assert differing_ink(png, printed) < 0.03 < differing_ink(shown[number - 2], printed)
    assert previewed(player) == shown[0]
    player.press("Other mazes")
    assert previewed(player) != shown[0]


def test_the_preview_follows_its_slider_the_picked_grade_and_a_shrinking_set(player):
    open_worksheets(player, "Increase", "Add tricks", "Medium")
    assert player.shows("Page 3 of 4")
    (pages,) = sliders(player)
    player.drag(pages.center, pages.midright)
    assert player.shows("Page 4 of 4")
    press_all(player, "Mazes", "Decrease", "Decrease")
    assert player.shows("Page 2 of 2")
    player.press("Decrease", 1)
    assert (player.reads("Choose how many"), player.shows("Next page")) == (True, False)


def test_a_heading_that_cannot_be_printed_is_refused_as_it_is_typed(player):
    open_worksheets(player, "Page layout", "Add a heading")
    type_in(player, "\U00013000")
    assert (player.screen, "no font" in player.notices) == ("Typing", True)
