"""Making worksheets of mazes in the window."""

import subprocess

from game import catalog
from game.files.paper.header import Header
from game.maze.printing.worksheets import answer_key
from tests.game.maze.printing.test_legibility import needs_renderers
from tests.support.menus import open_more_ways, type_in


def test_an_answer_that_doubles_back_gets_more_room():
    def pages(options):
        mazes = [catalog.open_game(f"maze2-18x20{options}-{seed}") for seed in "ABCDEF"]
        return len(list(answer_key(mazes, Header())))

    assert pages("") < pages("-doors")


@needs_renderers
def test_a_mixed_worksheet_is_labelled_numbered_and_remembered(player, opened):
    open_more_ways(player, "Maze", "Worksheets", "Page layout")
    player.press("Add a heading")
    type_in(player, "Класс 2B")
    player.press("Add a date")
    player.tap("return")
    player.press("Add tricks")
    player.press("Doors")
    player.scene._choose(easy=2, medium=0, hard=3, per_page=2)
    player.painted()
    player.press("Save PDF")
    player.until(lambda: opened)
    *pages, _ = subprocess.check_output(["pdftotext", opened[0], "-"], text=True).split("\f")
    assert len(pages) == 5
    assert all("Класс 2B" in page and player.scene.header.date in page for page in pages)
    assert ("Maze 2 · Easy" in pages[0], "Maze 5 · Hard" in pages[2]) == (True, True)
    assert all(f"Answer {number}" in pages[3] + pages[4] for number in range(1, 6))
    assert player.data.settings.kinds == {}
    player.tap("escape")
    player.press("Worksheets")
    player.press("Page layout")
    assert (player.reads("Класс 2B"), player.scene.options) == (True, ["doors"])


def test_a_heading_that_cannot_be_printed_is_refused_as_it_is_typed(player):
    open_more_ways(player, "Maze", "Worksheets", "Page layout")
    player.press("Add a heading")
    type_in(player, "\U00013000")
    assert (player.screen, "no font" in player.notices) == ("Typing", True)
