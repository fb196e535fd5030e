"""A tip's hand shows a gesture that works. What a tip only points out gets a ring."""

import random

import pytest

from scenes.board.tips import GESTURE_SECONDS
from scenes.ui.page import Page
from tests.support import LEVELS, session

KINDS = [
    *(f"{rules}-level{number}" for rules in ("slide1", "match1", "maze2") for number in LEVELS),
    "slide1-2x2",
    "slide1-10x10",
    "slide1-4x4-swap",
    "match1-8x8",
    "match1-10x10-zen",
    "maze1-12x10",
    "maze2-30x26-gems",
    "maze2-40x24",
    "maze2-12x10-fog-gems",
    "maze2-12x10-doors-bridges-wind-ice-portals",
]


def gestures(player):
    """The tips that are true now and have a hand, whichever of them Pip would give first."""
    player.words()
    return [tip for tip in player.seat.ui.tips(player.view) if len(tip.hand) == 2]


def copy_gesture(player, tip, beats):
    """Press, drag and let go where the fingertip is drawn."""
    page, game, refusals = player.scene.page, player.session, []
    start, end = (page.to_pixels(player.seat.tips.fingertip(page, tip, beat)) for beat in beats)
    if tip.key == "slide-no-numbers":  # a hold
        assert player.view.small_picture_rect.collidepoint(start), tip
        return
    made, play = game.record.cursor, player.seat.controls.make_moves

    def watched_play(moves):
        if not (is_made := play(moves)):
            refusals.append(moves)
        return is_made

    player.seat.controls.make_moves = watched_play
    player.drag(start, end)
    player.seat.controls.make_moves = play
    assert (game.record.cursor > made, refusals) == (True, []), (game.rules.code, tip)


@pytest.mark.parametrize("kind", KINDS)
def test_every_gesture_that_a_hand_shows_works(player, kind):
    chance = random.Random(kind)
    for seed, moves_first in ("A", 0), ("B", 0), ("C", 3):
        player.open(game := session(f"{kind}-{seed}"))
        for _move in range(moves_first):
            if game.playing:
                player.move(chance.choice(player.legal))
        player.until(lambda: not player.view.busy, 5)
        player.wait(1, 1)  # the camera comes to rest
        for tip in gestures(player) if game.playing else ():
            beats = chance.choice([(0, GESTURE_SECONDS), (0.4, 1.1)])
            copy_gesture(player, tip, beats)
            if not game.playing:
                break
            player.tap("u")
            player.until(lambda: not player.view.busy, 5)


@pytest.mark.parametrize(
    ("code", "taught", "key", "has_hand"),
    [
        ("maze2-level1-A", [], "maze", True),
        ("maze2-level1-A", ["maze"], "maze-gems", False),
        ("slide1-level2-A", ["SlideBoard"], "slide-star", False),
        ("slide1-level11-A", ["SlideBoard"], "slide-nail", False),
    ],
)
def test_a_hand_is_drawn_only_for_a_gesture(player, monkeypatch, code, taught, key, has_hand):
    player.data.change(taught=taught)
    player.start(code)
    player.until(lambda: player.seat.tips.tip, 0.5)
    drawn = []
    monkeypatch.setattr(Page, "sprite", lambda page, name, *place, **style: drawn.append(name))
    player.words()
    assert (player.seat.tips.tip.key, "hero/hand" in drawn) == (key, has_hand)
