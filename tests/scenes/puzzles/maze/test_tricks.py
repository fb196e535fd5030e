"""How a maze's tricks look, and how each moves when it is used."""

import pygame
import pytest

from game.core.grid import OPPOSITE, toward
from game.maze.footprints import WALKED
from scenes.puzzles.maze.diorama.trail import MARK_COLOURS
from scenes.puzzles.maze.figures import walker
from scenes.ui.hero import FACINGS
from tests.support import session, solution
from tests.support.mazes import shortest_strides, tap_and_wait

LEVEL, DOWN = "LR", "UD"


def opens_door(layout, doorway, stride):
    return doorway in layout.pieces("door")


def rides_wind(layout, doorway, stride):
    return doorway in layout.winds


def glides(layout, doorway, stride):
    return len(stride.rooms) > 2


def enters_portal(layout, doorway, stride):
    return stride.uses_portal


def goes_over(layout, doorway, stride):
    return stride.end.room in layout.bridges and not stride.end.under


def goes_under(layout, doorway, stride):
    return stride.end.under


def walk_up_to(player, trick, uses_it, directions=LEVEL + DOWN):
    """Start a maze with Pip one move short of using a trick. Returns that move and its stride."""
    player.data.change(world="woodland")
    for seed in "ABCDEFGHJK":
        code = f"maze2-9x7-{trick}-{seed}"
        rules = session(code).rules
        moves = solution(rules).moves
        for count, stride in enumerate(shortest_strides(rules)[:-2]):
            move = moves[count]
            doorway = toward(stride.rooms[0], move, -1)
            if move in directions and uses_it(rules.layout, doorway, stride):
                player.start(code, " ".join(moves[:count]))
                player.wait(4, 0.5)
                player.painted()
                return move, stride
    raise AssertionError("no maze has that")


def frame_at(player, drawn, prefix, cell):
    at = player.view.camera.to_pixels(cell)
    (frame,) = (frame for _name, frame, place, _style in drawn(prefix) if place == at)
    return frame


def row_of_pip(drawn):
    return drawn("walker")[0][1] // len(FACINGS)


def pixels_in(player, cell, colour):
    """How many pixels of a colour there are in the middle of a room."""
    side = player.view.camera.scale.across
    area = pygame.Rect(0, 0, side, side).move_to(center=player.view.centre_of(cell))
    return pygame.mask.from_threshold(player.painted().subsurface(area), colour, (9, 9, 9)).count()


@pytest.mark.parametrize(("directions", "name"), [(DOWN, "door-across"), (LEVEL, "door-down")])
def test_a_door_sinks_open_and_stays_so_until_undo_shuts_it(player, drawn, directions, name):
    move, _stride = walk_up_to(player, "doors", opens_door, directions)
    doorway = toward(player.session.state.player, move)
    lock = f"lock-{player.session.state.grid.pieces[doorway].value}"
    frames = [frame_at(player, drawn, name, doorway)]
    player.tap(move)
    for seconds in (0.04, 0.06):
        player.frame(seconds)
        frames.append(frame_at(player, drawn, name, doorway))
    assert frames == [0, 1, 3]
    assert drawn(lock)[0][3]["turn"] > 0
    player.wait(1, 0.1)
    assert (frame_at(player, drawn, name, doorway), drawn(lock)) == (3, [])
    player.tap("u")
    player.settle()
    assert (frame_at(player, drawn, name, doorway), len(drawn(lock))) == (0, 1)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_bump_shakes_a_locked_door_unless_motion_is_reduced(player, drawn, reduced_motion):
    player.data.change(world="woodland", reduced_motion=reduced_motion)
    game = player.start("maze2-9x7-doors-A")
    layout = game.rules.layout
    routes = [(game.state.spot, [])]
    for spot, moves in routes:
        open_ways = layout.open_directions(spot, layout.grid)
        if barred := set(layout.open_directions(spot)) - set(open_ways):
            break
        for move in open_ways:
            end = layout.stride(spot, move).end
            if end not in dict(routes) and end.room not in layout.pieces("key"):
                routes.append((end, [*moves, move]))
    player.move(*moves)
    player.settle()
    at_rest = drawn("lock")
    player.tap(barred.pop())
    player.frame(0.03)
    assert (drawn("lock") == at_rest) == reduced_motion
    player.wait(1, 0.1)
    assert drawn("lock") == at_rest


def test_a_wind_gusts_and_blows_pip_both_along_it_and_back(player, drawn):
    move, _stride = walk_up_to(player, "wind", rides_wind)
    for key in (move, OPPOSITE[move]):
        assert (row_of_pip(drawn), drawn("gust")) == (walker.STANDING_ROW, [])
        player.tap(key)
        player.frame(0.05)
        assert row_of_pip(drawn) == walker.BLOWN_ROW
        assert {call[0] for call in drawn("gust")} == {f"gust-{move}"}
        player.wait(1, 0.1)


def test_a_wind_stands_still_when_motion_is_reduced(player, drawn):
    move, _stride = walk_up_to(player, "wind", rides_wind)
    player.data.change(reduced_motion=True)
    player.painted()
    at_rest = drawn("wind", "gust")
    player.tap(move)
    player.frame(0.05)
    assert drawn("wind", "gust") == at_rest


def test_pip_skates_over_ice_and_his_marks_fade(player, drawn):
    move, stride = walk_up_to(player, "ice", glides)
    player.tap(move)
    player.frame(0.25)
    assert row_of_pip(drawn) == walker.GLIDING_ROW
    assert 0 < len(drawn("_skate_marks")) <= len(stride.rooms)
    player.wait(2, 0.1)
    assert (row_of_pip(drawn), drawn("_skate_marks")) == (walker.STANDING_ROW, [])


@pytest.mark.parametrize(("theme", "is_light"), [("", True), ("contrast", False)])
def test_ice_is_pale_blue_or_in_high_contrast_dark_blue(player, theme, is_light):
    _move, stride = walk_up_to(player, "ice", glides)
    if theme:
        player.data.change(theme=theme)
    area = pygame.Rect(0, 0, 20, 12).move_to(center=player.view.centre_of(stride.rooms[1]))
    red, green, blue, _alpha = pygame.transform.average_color(player.painted(), area)
    assert blue > red + 20
    assert (green > 128) == is_light


def test_a_portals_far_end_is_pointed_out_and_both_ends_shine_when_it_is_used(player, drawn):
    move, stride = walk_up_to(player, "portals", enters_portal)
    near, far = (player.view.centre_of(room) for room in (stride.rooms[-1], stride.end.room))
    beams = [call[2] for call in drawn("_beam")]
    assert (far in beams, near in beams) == (True, False)
    ripples = [call[2] for call in drawn("_ripple")]
    assert (far in ripples, near in ripples) == (True, False)
    player.tap(move)
    player.wait(0.4)
    assert {near, far} <= {call[2] for call in drawn("_beam")}


@pytest.mark.parametrize("directions", [LEVEL, DOWN])
def test_pip_rises_over_a_deck_which_dips(player, drawn, directions):
    move, stride = walk_up_to(player, "bridges", goes_over, directions)
    player.tap(move)
    player.frame(0.11)
    assert min(call[3]["scale"][1] for call in drawn("bridge")) < 0.97
    player.wait(1, 0.1)
    *bridges, (name, _frame, feet, _style) = drawn("bridge", "walker")
    assert name == "walker"
    assert feet[1] < player.view.camera.to_pixels(stride.end.room)[1]
    assert {call[3]["scale"] for call in bridges} == {(1, 1)}


@pytest.mark.parametrize("directions", [LEVEL, DOWN])
def test_pip_ducks_behind_a_deck_while_he_is_under_it_and_as_he_leaves(player, drawn, directions):
    move, _stride = walk_up_to(player, "bridges", goes_under, directions)
    tap_and_wait(player, [move])
    player.settle()
    for keys in ((), (move,)):
        player.tap(*keys)
        player.frame(0.02)
        *_others, pip, deck = drawn("bridge", "walker")
        assert (pip[0], deck[0].partition("-")[0]) == ("walker", "bridge")
        assert pip[3]["scale"][1] < 0.8
    player.settle()
    assert drawn("bridge", "walker")[-1][0] == "walker"


@pytest.mark.parametrize("directions", [LEVEL, DOWN])
@pytest.mark.parametrize("crosses", [goes_over, goes_under])
def test_the_trail_shows_on_a_deck_only_if_that_was_walked(player, crosses, directions):
    _move, stride = walk_up_to(player, "bridges", crosses, directions)
    x, y = stride.end.room
    crown = x, y - 0.5
    tap_and_wait(player, solution(player.session.rules, player.session.state).moves[:3])
    player.settle()
    assert (pixels_in(player, crown, MARK_COLOURS[WALKED]) > 10) == (crosses is goes_over)


def test_a_hints_arrows_climb_a_deck(player, drawn):
    move, stride = walk_up_to(player, "bridges", goes_over, LEVEL)
    player.tap("h")
    player.until(lambda: player.view.hint)
    x, floor = player.view.centre_of(toward(stride.end.room, move, -1))
    _name, _frame, at, _style = drawn("arrow")[0]
    assert at[0] == x
    assert at[1] < floor


def test_by_night_tricks_are_hidden_until_seen_and_then_tinted(player, drawn):
    player.data.change(world="woodland")
    game = player.start("maze2-12x10-doors-bridges-wind-portals-fog-A")
    layout, names = game.rules.layout, ("door", "bridge", "wind", "portal")
    cells = [*layout.pieces("door"), *layout.bridges, *layout.winds, *layout.portals]
    player.move(*solution(game.rules).moves[:30])
    player.settle()
    player.painted()
    seen = list(filter(player.view.exploration.has_seen, cells))
    assert 0 < len(drawn(*names)) == len(seen) < len(cells)
    assert all(call[3]["tint"] for call in drawn(*names))
