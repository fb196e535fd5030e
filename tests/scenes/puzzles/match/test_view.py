from itertools import combinations

from scenes.puzzles.match.captions import PRAISE
from scenes.ui.look import WORLDS
from tests.support import solution
from tests.support.gems import PAIRING_BOARDS, board_with, swap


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
    assert player.view.floors.shown == whole != game.state.grid.floor
    player.settle()
    assert player.view.floors.shown == game.state.grid.floor
    player.tap("u")
    player.settle()
    assert player.view.floors.shown == whole


def labels_during(player, move):
    """Each label that a move shows, by its place and its text."""
    seen = {}
    swap(player, move)
    while player.view.busy:
        player.app.frame(0.05)
        seen |= {label.life: label for label in player.view.effects.labels}
    player.wait(1.5, 0.1)
    return [(label.place, label.lettering.args[0][0]) for label in seen.values()]


def test_a_move_is_praised_once_at_most_and_over_no_gem(player):
    game = player.start("match1-8x8-A")
    counts = set()
    for move in solution(game.rules).moves[:12]:
        places = [place for place, words in labels_during(player, move) if words in PRAISE]
        counts.add(len(places))
        assert all(place.bottom < player.view.centre_of((0, -0.2))[1] for place in places)
    assert counts == {0, 1}


def test_a_round_shows_one_figure_which_leaves_its_new_special_in_view(player):
    player.start(board_with(a4=1, b4=1, d4=1, c3=1))
    (place, words), *_later = labels_during(player, "c3D")
    assert words == "+140"
    assert not place.collidepoint(player.view.centre_of((2, 3)))
