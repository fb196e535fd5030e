"""The Worksheets screen, as it is opened from a game."""

from pathlib import Path

import pygame

MAZE = "maze1-8x6-X"


def test_print_saves_a_class_set_in_documents_and_opens_it(player, opened):
    player.start(MAZE)
    player.through_pause("Print")
    player.scene._choose(this=10, per_page=4)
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
