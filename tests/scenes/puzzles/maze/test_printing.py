"""The Worksheets screen, as it is opened from a game."""

from pathlib import Path

import pygame

from game.files.paper.drawing import Label

MAZE = "maze1-8x6-X"


def test_print_saves_a_class_set_in_documents_and_opens_it(player, opened):
    player.start(MAZE)
    player.through_pause("Print")
    for _count in range(9):
        player.press("Increase")
    player.press("Page layout")
    player.press("4 a page")
    for count in 1, 2:
        player.press("Save PDF")
        player.until(lambda count=count: len(set(opened)) == count)
    assert opened[0].parent == Path.home() / "Documents"
    assert opened[0].read_bytes().count(b"/Type /Page\n") == 4


def test_the_gamepads_left_trigger_does_not_print(player):
    player.start(MAZE)
    player.post(
        pygame.CONTROLLERAXISMOTION,
        instance_id=0,
        axis=pygame.CONTROLLER_AXIS_TRIGGERLEFT,
        value=32000,
    )
    assert player.screen == "Play"
    player.tap("p")
    assert player.screen == "Printing"


def test_printing_one_maze_offers_no_shapes_and_goes_back_to_the_pause(player):
    game = player.start("maze2-9x8-A")
    player.move(player.legal[0])
    player.through_pause("Print")
    assert player.reads("Like the maze on screen")
    assert not player.reads("Add tricks")
    player.press("Back")
    assert (player.screen, game.running) == ("Pause", False)


def test_one_maze_is_the_one_on_screen_and_a_level_is_never_more(player):
    game = player.start("maze2-level3-A")
    player.through_pause("Print")
    player.press("Increase")
    assert (player.shows("Page 1 of 2"), player.shows("Other mazes")) == (True, False)
    marks = player.scene.preview.pack.page(0).marks
    assert game.rules.code in [mark.text for mark in marks if isinstance(mark, Label)]


def test_a_page_that_cannot_be_dealt_says_why_in_the_preview(player):
    player.start("maze1-2x2-X")
    player.through_pause("Print")
    for label in *["Increase"] * 3, "Previous page":
        player.press(label)
    player.until(lambda: player.reads("only 2 different"))
    player.press("Next page")
    player.until(lambda: player.scene.preview.is_ready)
    assert not player.reads("only 2 different")
