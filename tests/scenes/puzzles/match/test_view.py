from itertools import combinations

from scenes.ui.look import WORLDS
from tests.support import solution
from tests.support.gems import PAIRING_BOARDS, board_with


def test_each_pairing_has_a_name_of_its_own_and_no_two_labels_overlap(player):
    names = set()
    for board in PAIRING_BOARDS:
        player.start(board)
        player.move("d5R")
        player.until(lambda: player.view.effects.labels, 0.05)
        names.add(player.view.effects.labels[0].lettering.args[0])
        while player.view.busy:
            player.app.frame(0.05)
            places = [label.place for label in player.view.effects.labels]
            assert not any(a.colliderect(b) for a, b in combinations(places, 2))
    assert len(names) == 6


def test_spare_moves_drain_their_counter_one_by_one(player):
    game = player.start("match1-level1-A")
    *early, last = solution(game.rules).moves
    for move in early:
        player.move(move)
    player.settle()
    player.move(last)
    readings = []
    while player.view.busy:
        readings.append(int(player.seat.hud.dial.value))
        player.app.frame(0.05)
    assert list(dict.fromkeys(readings)) == list(range(20 - game.state.length, -1, -1))


def test_zen_travels_to_the_next_world_with_each_level(player):
    player.start("match1-8x8-zen-A")
    first = WORLDS.index(player.scene.world)
    while player.session.state.tally.score < 2000:
        player.move(player.legal[0])
    player.settle()
    assert player.scene.world == WORLDS[(first + 1) % 6]


def test_the_ice_that_is_shown_follows_the_animation_and_comes_back_on_undo(player):
    game = player.start(board_with(a4="1*", b4="1**", c3=1))
    whole = game.state.grid.floor
    player.move("c3D")
    assert player.view.floor == whole != game.state.grid.floor
    player.settle()
    assert player.view.floor == game.state.grid.floor
    player.tap("u")
    player.settle()
    assert player.view.floor == whole
