"""Maze 2's ideas, played with keys and mouse."""

import threading

import pygame
import pytest

from game.maze.dealing import TRICKS
from game.maze.layout import Spot
from game.maze.rules2 import Maze2Rules
from scenes.puzzles.maze.art import MARK_COLOURS
from scenes.shell.requests import PlayKind
from tests.support import DEADLINE, solution
from tests.support.mazes import EVERYTHING

CODES = [*(f"maze2-9x8-{trick}-A" for trick in TRICKS), f"{EVERYTHING}-heart-A"]
each_idea = pytest.mark.parametrize("code", CODES)


def strides(game):
    layout = game.rules.layout
    return list(layout.strides(Spot(layout.start), solution(game.rules).moves))


def tap_out(player, moves):
    for move in moves:
        player.tap(move)
        player.until(lambda: not player.view.busy)


def look(player, cell):
    side = round(player.view.camera.scale)
    area = pygame.Rect(0, 0, side, side).move_to(center=player.view.centre_of(cell))
    return pygame.image.tobytes(player.painted().subsurface(area), "RGB")


@each_idea
def test_keys_walk_to_the_result_and_its_replay_ends_the_same(player, code):
    game = player.start(code)
    tap_out(player, solution(game.rules).moves)
    player.until(lambda: player.screen == "Result" and game.stars and player.view.route)
    assert game.stars == 3
    assert player.view.land.shortest >= {room for stride in strides(game) for room in stride.rooms}
    player.wait(4, 0.1)
    player.press("Watch")
    player.until(lambda: player.scene.playback.at_end)
    player.settle()
    assert (player.screen, player.drawn_pieces()) == ("Replay", game.state.grid.pieces)


@each_idea
def test_a_click_on_where_each_move_leads_walks_to_the_exit(player, code):
    game = player.start(code)
    for stride in strides(game):
        player.click(player.view.centre_of(stride.rooms[0]))
        assert game.state.spot == stride.end
        player.until(lambda: not player.view.busy)
    assert game.state.status == "won"


@each_idea
def test_undo_puts_back_keys_doors_trail_and_fog(player, code):
    game = player.start(code.replace("-A", "-fog-A"))
    land, moves = player.view.land, solution(game.rules).moves[:-1]
    seen = +land.fog.sightings
    tap_out(player, moves)
    player.settle()
    assert (player.drawn_pieces(), land.spot) == (game.state.grid.pieces, game.state.spot)
    player.tap(*"u" * len(moves))
    player.settle()
    assert (land.trail.rooms, +land.fog.sightings) == ([game.rules.layout.start], seen)
    assert player.drawn_pieces() == game.rules.start.pieces


@each_idea
def test_shift_runs_along_the_shortest_way_in_fewer_presses(player, code):
    game, presses = player.start(code), 0
    while game.playing and presses < 200:
        player.tap(
            next(filter(None, game.rules.solve(game.state))).moves[0], mod=pygame.KMOD_LSHIFT
        )
        presses += 1
    assert presses < game.state.length == len(solution(game.rules).moves)


@each_idea
def test_a_hint_shows_on_the_board_and_leads_out(player, code):
    game = player.start(code)
    tap_out(player, solution(game.rules).moves[:7])
    player.tap("h")
    player.until(lambda: player.view.hint)
    player.painted()
    assert game.rules.after(game.state, player.view.hint).status == "won"


def test_a_portals_far_end_is_pointed_out_before_it_is_entered(player):
    game = player.start("maze2-12x10-portals-A")
    player.data.change(reduced_motion=True)
    player.wait(4, 0.1)
    count, stride = next((n, s) for n, s in enumerate(strides(game)) if not s.is_a_step)
    before = look(player, stride.end.room)
    tap_out(player, solution(game.rules).moves[:count])
    assert look(player, stride.end.room) != before


def test_a_slow_deal_leaves_the_window_alive(player, monkeypatch):
    deal, release = Maze2Rules.deal, threading.Event()
    monkeypatch.setattr(Maze2Rules, "deal", lambda rules: release.wait(DEADLINE) and deal(rules))
    player.nav.ask(PlayKind("maze2-40x40-doors"))
    player.wait(0.1)
    assert player.screen == "Loading"
    release.set()
    player.until(lambda: player.screen == "Play")


def test_a_trick_chosen_on_too_small_a_board_makes_room_for_itself(player):
    player.data.change(kinds={"maze": "maze2-3x3"})
    player.press("More ways", 2)
    player.press("Tricks")
    player.press("All at once")
    assert player.session.rules.kind == f"maze2-12x10-{'-'.join(TRICKS)}"


@pytest.mark.parametrize(
    ("idea", "reason"), [("doors", "key"), ("wind", "wind is against"), ("bridges", "can’t turn")]
)
def test_pip_says_why_a_way_that_looks_open_is_barred(player, trick, reason):
    game = player.start(f"maze2-12x10-{trick}-B")
    layout, queue, seen = game.rules.layout, [(game.state, [])], set()
    for state, moves in queue:
        reasons = {way: layout.obstacle(state.spot, way, state.grid) for way in "UDLR"}
        if barred := [way for way, why in reasons.items() if why and "wall" not in why]:
            break
        seen.add(state.spot)
        onward = [(game.rules.after(state, way), [*moves, way]) for way in game.rules.legal(state)]
        queue += [found for found in onward if found[0].spot not in seen]
    tap_out(player, moves)
    assert not player.notices
    player.tap(barred[0])
    assert reason in player.notices


def test_the_trail_shows_on_a_deck_that_was_walked_over(player):
    game = player.start("maze2-9x8-bridges-A")
    layout, view = game.rules.layout, player.view
    for move in solution(game.rules).moves:
        if game.state.player in layout.bridges and not game.state.spot.under:
            break
        player.move(move)
    deck = game.state.player
    player.tap("u", "u", "u")
    player.settle()
    middle = pygame.Rect(view.centre_of(deck), (0, 0)).inflate([view.camera.scale] * 2)
    bare = pygame.image.tobytes(player.painted().subsurface(middle), "RGB")
    for move in solution(game.rules).moves[game.state.length :][:8]:
        player.move(move)
    player.settle()
    walked = player.painted().subsurface(middle)
    gold = pygame.Color(MARK_COLOURS[1])
    assert pygame.mask.from_threshold(walked, gold, (3, 3, 3)).count() > 20
    assert pygame.image.tobytes(walked, "RGB") != bare


def test_records_mark_the_later_rules_only_beside_the_earlier(player):
    def names_after(code):
        player.start(code)
        player.move(player.legal[0])
        player.nav.go_home()
        player.press("Records")
        return {words for words, _at in player.words() if words.startswith("5×4")}

    assert names_after("maze2-5x4-A") == {"5×4"}
    assert names_after("maze1-5x4-A") == {"5×4", "5×4 (2)"}
