"""Two seats on one screen, each with its own devices, game and save."""

import pygame
import pytest
from pygame import FRect as Box

from scenes.board.places import Places
from scenes.board.seat import Seat
from scenes.devices.events import ARROWS, WASD, Device
from scenes.puzzles import ui_of
from scenes.shell.screen import Screen
from tests.support import session


class TwoSeats(Screen):
    def __init__(self, nav, player, games, devices):
        super().__init__(nav)
        self.seats = [
            Seat(nav, player, game, ui_of(game.rules.mode), self.timeline, devices={device})
            for game, device in zip(games, devices, strict=True)
        ]

    def handle(self, event):
        for seat in self.seats:
            seat.handle(event)

    def update(self, dt):
        for seat in self.seats:
            seat.update(dt)

    def lay_out(self, page):
        for x, seat in zip((10, 510), self.seats, strict=True):
            board, hud, speech = (
                Box(x + 190, 60, 280, 280),
                Box(x, 10, 170, 300),
                Box(x, 0, 400, 500),
            )
            seat.lay_out(page, Places(board, hud, None, speech, speech, []), [], [])


@pytest.fixture
def seats_for(player):
    def seats_for(*devices):
        games = session("1 2 3/4 0 6/7 5 8"), session("1 2 3 4/5 0 7 8/9 6 10 11/13 14 15 12")
        player.nav.push(TwoSeats(player.nav, player.data, games, devices))
        player.wait(1, 0.1)
        return player.scene.seats

    return seats_for


def test_each_half_of_the_keyboard_plays_and_saves_its_own_game(player, seats_for):
    left, right = seats_for(WASD, ARROWS)
    player.tap("s", "R", "a", "D")
    assert (left.session.record.moves, right.session.record.moves) == (["D", "L"], ["R", "D"])
    assert [game.turns for game in player.store.unfinished()] == [2, 2]


def test_each_gamepad_is_a_device_of_its_own(player, seats_for):
    left, right = seats_for(Device("gamepad", 0), Device("gamepad", 1))
    player.post(
        pygame.CONTROLLERBUTTONDOWN, instance_id=1, button=pygame.CONTROLLER_BUTTON_DPAD_DOWN
    )
    player.tap("D")
    assert (left.session.record.moves, right.session.record.moves) == ([], ["D"])


def test_both_players_can_hold_a_key_at_once(player):
    games = (
        session("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12"),
        session("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12"),
    )
    player.nav.push(TwoSeats(player.nav, player.data, games, (WASD, ARROWS)))
    player.hold("d")
    player.hold("right")
    player.wait(1, 0.05)
    assert [game.record.moves for game in games] == [["R"] * 3] * 2


def test_both_boards_are_drawn_in_their_frames(player, seats_for):
    seats = seats_for(WASD, ARROWS)
    window = player.photographed()
    left, right = (seat.view.board_rect for seat in seats)
    assert not left.colliderect(right)
    assert all(
        window.crop((*rect.topleft, *rect.bottomright)).entropy() > 6 for rect in (left, right)
    )
