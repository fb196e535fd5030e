import weakref
from pathlib import Path

import pygame
import pytest
from PIL import Image

from game.slide.averages import DNF, average_of, solve_times
from game.slide.solver.patterns import load_tables
from scenes.puzzles.slide.settings import ARROWS_MOVE_GAP, HOVER_MOVES, NUMBERS
from tests.support import solution

BOARD = "1 2 3/4 5 6/0 7 8"


def test_a_click_slides_the_row_and_the_win_makes_the_picture_whole(player):
    session = player.start(BOARD)
    player.click(player.view.centre_of((2, 2)))
    assert (session.record.moves, session.record.cursor) == (["L", "L"], 1)
    player.until(lambda: player.view.wholeness == 1)
    player.until(lambda: player.screen == "Result")
    assert not player.scene.page.rect(player.scene.page.spots[0].box).colliderect(
        player.view.board_rect
    )
    assert player.view.animator.sprites[0].cell == (2, 2)


def test_a_drag_snaps_forward_or_back(player):
    session = player.start(BOARD)
    start = player.view.centre_of((1, 2))
    player.drag(start, player.view.centre_of((0.75, 2)), seconds=0.4)
    player.settle()
    assert session.state.length == 0
    assert player.drawn_pieces() == session.state.grid.pieces
    player.drag(start, player.view.centre_of((0.4, 2)), seconds=0.4)
    assert session.record.moves == ["L"]


def test_fast_keys_are_all_taken(player):
    session = player.start("0 1 2/4 5 3/7 8 6")
    player.tap(*["L", "w", "d", "D"] * 10)
    player.settle()
    assert session.state.length == 40
    assert player.drawn_pieces() == session.state.grid.pieces


def test_a_tile_out_of_line_stays(player):
    session = player.start(BOARD)
    player.click(player.view.centre_of((2, 0)))
    player.tap("R")
    assert session.state.length == 0


def test_a_setting_makes_the_arrows_move_the_gap(player):
    session = player.start(BOARD)
    player.data.set(ARROWS_MOVE_GAP, True)
    player.settle()
    player.tap("R")
    assert session.record.moves == ["L"]


def badges(player):
    """How many tiles have the brown ink of a number in their corner."""
    player.wait(0.5, 0.1)
    window, view = player.painted(), player.view
    corners = (
        pygame.Rect(view.centre_of((x - 0.46, y - 0.46)), (24, 24)) for x, y in view.grid.pieces
    )
    ink = (
        pygame.mask.from_threshold(window.subsurface(c), "#43220a", (12, 12, 12)) for c in corners
    )
    return sum(mask.count() > 8 for mask in ink)


def test_peeking_and_numbers(player):
    player.start(BOARD)
    player.hold("p")
    player.wait(0.3)
    assert player.view.wholeness == 1
    player.release("p")
    numbered = badges(player)
    player.through_pause("Numbers")
    player.wait(0.3)
    assert (player.view.wholeness, numbered, badges(player) < 8) == (0, 8, True)


@pytest.mark.parametrize("game", ["slide1-3x3-A", "slide1-6x5-A", "slide1-3x3-swap-A"])
def test_following_hints_ends_in_a_win(player, game):
    session = player.start(game)
    while session.playing:
        player.tap("h")
        player.until(lambda: player.view.hint)
        player.move(player.view.hint[0])
    assert (session.state.status, session.record.assisted) == ("won", True)


def test_par_appears_and_show_me_can_be_interrupted(player):
    session = player.start("slide1-3x3-A")
    player.until(lambda: player.reads(f"Par {len(solution(session.rules).moves)}"))
    player.through_pause("Show me")
    player.until(lambda: session.state.length == 3, step=0.02)
    player.tap("U")
    length = session.state.length
    player.wait(1)
    assert session.state.length == length
    player.tap("g")
    player.until(lambda: player.screen == "Result")


def test_swap_by_drag_clicks_and_keys(player):
    session = player.start("slide1-3x3-swap-A")
    at = player.view.centre_of
    player.drag(at((0, 0)), at((1, 1)), at((2, 2)))
    player.click(at((1, 0)))
    player.click(at((0, 2)))
    player.tap("space", "R", "R", "space")
    assert session.record.moves == ["a1-c3", "b1-a3", "a3-c3"]
    assert not player.reads("Time")
    assert not player.reads("Par")


def test_speed_deals_at_once_and_counts_an_abandoned_solve_as_a_dnf(player):
    session = player.start("slide1-2x2-speed-A")
    player.tap(*solution(session.rules).moves)
    assert (player.screen, session.playing, player.view.busy) == ("Play", False, False)
    player.tap("space", "space")  # a scramble that was never begun counts for nothing
    rules, state = player.session.rules, player.session.state
    player.tap(next(m for m in rules.legal(state) if rules.play(state, m)[0].status == "playing"))
    player.tap("space")
    assert solve_times(player.seat.past.results) == [session.elapsed_ms, DNF]


def test_speed_keeps_its_scenery_from_one_scramble_to_the_next(player):
    worlds = set()
    for seed in "ABCDE":
        player.start(f"slide1-4x4-speed-{seed}")
        worlds.add(player.scene.world)
    assert len(worlds) == 1


def test_speed_moves_on_hover_once_the_pointer_has_found_the_gap(player):
    session = player.start("slide1-4x4-speed-A")  # the gap is at (1, 0)
    player.data.set(HOVER_MOVES, True)
    for cell in (3, 0), (2, 0), (1, 0), (1, 1), (3, 1):
        player.point(player.view.centre_of(cell))
    assert session.record.moves == ["U", "L", "L"]


def test_averages_drop_the_best_and_the_worst():
    assert average_of(5, [99, 1, 2, 3, 7, DNF]) == 4
    assert average_of(5, [1, 2, 3, DNF, DNF]) == DNF
    assert average_of(5, [1, 2, 3, 4]) is None


def test_a_dropped_photo_is_framed_played_and_kept(player, tmp_path):
    Image.new("RGB", (900, 500), "skyblue").save(photo := tmp_path / "sky.png")
    player.data.set(NUMBERS, False)
    player.drop(photo)
    player.until(lambda: player.screen == "Cropping" and player.scene.place)
    photo.unlink()
    player.drag(player.scene.place.center, player.scene.place.midright)
    assert player.scene.crop.x > 0.9
    player.tap("t", "equals", "return")
    player.until(lambda: player.screen == "Play")
    player.tap("n")
    player.settle()
    middle = player.view.centre_of(next(iter(player.view.grid.pieces)))
    assert player.painted().get_at(tuple(map(int, middle)))[:3] == pytest.approx(
        (135, 206, 235), abs=3
    )
    assert badges(player) == 8


def test_a_bad_drop_leaves_the_game_untouched(player, tmp_path):
    session = player.start(BOARD, "L")
    (tmp_path / "a.jpg").write_bytes(b"")
    player.drop(tmp_path / "a.jpg")
    player.until(lambda: "is empty" in player.notices)
    assert (player.screen, player.session) == ("Play", session)


def test_the_browser_opens_at_the_pictures_folder(player):
    (album := Path.home() / "Pictures" / "Holiday").mkdir(parents=True)
    Image.new("RGB", (90, 50), "red").save(album / "beach\u200b\U0001f3d6", "JPEG")
    (album / "notes.jpg").write_text("not a picture")
    player.press("Album")
    player.press("Use my photo")
    player.until(lambda: player.reads("Holiday"))
    player.tap("return")
    player.until(lambda: player.reads("beach"))
    player.wait(0.3)
    card = player.scene.page.rect(player.scene.page.spots[-1].box)
    assert player.painted().get_at(card.center).r > 240
    assert not player.reads("notes")
    player.tap("return")
    player.until(lambda: player.screen == "Cropping")
    assert len(player.data.settings.recent_pictures) == 1


def test_pip_thinks_until_a_hint_is_found(player, monkeypatch):
    monkeypatch.setattr("scenes.board.coach.SLICE_SECONDS", 0)  # however fast the machine
    player.start("slide1-10x10-A")
    player.hold("h")
    assert player.reads("Thinking…")
    player.until(lambda: player.view.hint)
    assert not player.reads("Thinking…")


def test_a_resting_board_lets_go_of_the_solvers_tables_and_can_still_hint(player):
    player.data.change(shortest_hints=True)
    game = player.start("slide1-3x3-A")
    player.until(lambda: game.record.par)
    player.painted()
    table = weakref.ref(load_tables()[0])
    player.point((1, 1))
    player.wait(1, 0.5)
    assert table() is not None
    player.until(lambda: table() is None)
    player.tap("h")
    player.until(lambda: player.view.hint)
    assert len(player.view.hint) == game.record.par


def test_a_long_tip_leaves_the_figures_above_it_in_sight(player):
    player.start("slide1-4x4-speed-A")
    places = dict(player.words())
    first_line = next(at for words, at in places.items() if words.startswith("The clock"))
    assert first_line[1] - places["0"][1] > player.scene.page.px(36)
