"""The Your way screen previews the game that it opens."""

import pytest

from game.core.kind import Kind
from tests.support.menus import open_more_ways

SECRET = ["slide1-4x4-speed", "match2-8x8-blitz", "maze2-12x10-fog", "maze2-60x60-fog"]
OPEN = [
    "slide1-2x2",
    "slide1-10x10",
    "slide1-4x4-swap",
    "match2-8x8",
    "match2-6x6-zen",
    "maze2-12x10",
    "maze2-20x16-heart-doors-gems",
    "maze2-60x60",
]


def preview_of(player, kind):
    kind = Kind.parse(kind)
    player.data.choose_kind(kind)
    player.nav.go_home()
    player.app.frame(0)
    open_more_ways(player, kind.mode.title(), "Your way")
    player.until(lambda: player.scene.preview)
    return player.scene.preview.view


def open_game(player, label):
    player.press(label)
    player.until(lambda: player.screen in ("Play", "Pause"))


def begin(player, kind):
    game = player.start(f"{kind}-A")
    player.move(player.legal[0])
    assert game.playing
    return game


def test_options_choose_the_game(player):
    open_more_ways(player, "Slide", "Your way")
    player.press("Hard")
    player.press("Play")
    assert player.session.rules.kind == "slide1-5x5"


@pytest.mark.parametrize("kind", OPEN)
def test_play_opens_the_board_that_is_previewed(player, kind):
    preview = preview_of(player, kind)
    assert not player.reads("Only an example")
    open_game(player, "Play")
    assert (player.session.rules.kind, player.view.grid) == (kind, preview.grid)
    assert player.session.rules.code == preview.rules.code
    assert not player.session.record.assisted


@pytest.mark.parametrize("kind", OPEN[1:])
def test_continue_opens_the_position_that_is_previewed(player, kind):
    game = begin(player, kind)
    preview = preview_of(player, kind)
    assert preview.grid == game.state.grid
    open_game(player, "Continue")
    assert (player.session.record.id, player.view.grid) == (game.record.id, preview.grid)


@pytest.mark.parametrize("kind", SECRET)
def test_a_timed_game_or_a_fog_maze_shows_only_an_example(player, kind):
    preview = preview_of(player, kind)
    assert player.reads("Only an example")
    open_game(player, "Play")
    assert player.session.rules.kind == kind
    assert player.session.rules.code.split("-")[-1] != preview.rules.code.split("-")[-1]


@pytest.mark.parametrize("kind", SECRET)
def test_a_saved_timed_game_or_fog_maze_stays_hidden(player, kind):
    game = begin(player, kind)
    preview = preview_of(player, kind)
    assert player.reads("Only an example")
    assert player.reads("Continue")
    assert preview.rules.code != game.rules.code


def test_the_preview_follows_the_options_and_keeps_its_board_for_another_picture(player):
    preview_of(player, "slide1-3x3")
    player.press("Hard")
    player.until(lambda: player.scene.preview)
    code = player.scene.preview.view.rules.code
    assert code.startswith("slide1-5x5-")
    player.press("Picture")
    player.press("Numbers by row")
    open_game(player, "Play")
    assert (player.session.rules.code, player.view.picture) == (code, "rows")


def test_a_board_that_was_studied_is_not_the_speed_scramble(player):
    studied = preview_of(player, "slide1-4x4").grid
    player.press("Speed")
    open_game(player, "Play")
    assert player.session.rules.is_timed
    assert player.view.grid != studied


def test_tricks_and_extras_are_tiles_that_switch_on_and_off(player):
    open_more_ways(player, "Maze", "Your way", "Tricks", "Doors", "Ice", "Night walk", "Ice")
    open_game(player, "Play")
    assert set(player.session.rules.typed_kind.options) == {"doors", "fog"}
