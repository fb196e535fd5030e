"""A whole game by gamepad."""

import pygame

from tests.support import solution


def test_a_gamepad_goes_from_the_title_to_a_result_and_back(player):
    def push(name):
        for kind in pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP:
            player.post(kind, instance_id=3, button=getattr(pygame, f"CONTROLLER_BUTTON_{name}"))

    player.post(pygame.CONTROLLERDEVICEADDED, device_index=99)  # gone again before it is opened
    for name in "DPAD_RIGHT", "DPAD_RIGHT", "A":
        push(name)
    moves = solution(player.session.rules).moves
    for move in moves:
        sign = 1 if move in "RD" else -1
        for value in 15_000, 30_000, 19_000, 21_000, 0:  # a trembling stick is one step
            player.post(
                pygame.CONTROLLERAXISMOTION,
                instance_id=3,
                axis=int(move in "UD"),
                value=sign * value,
            )
    player.until(lambda: player.screen == "Result")
    assert player.session.record.moves == moves
    push("B")
    assert player.screen == "Title"
