"""Journey's mazes, played with keys and mouse."""

import pytest

from assets import ASSETS
from game.maze.dealing import TRICKS
from scenes.puzzles import ui_of
from tests.support import solution
from tests.support.results import TRAILS


def test_every_level_has_a_name_and_a_goal_with_a_picture():
    ui = ui_of("maze")
    for hud in map(ui.level_hud, TRAILS["maze"]):
        (goal,) = hud.goals
        assert hud.title and goal.label and goal.target > goal.done == 0
        assert (ASSETS / f"{goal.picture}.webp").exists()


@pytest.mark.parametrize(
    ("number", "name", "goal"), [(1, "Cast off", "Collect"), (21, "Polished floor", "the gate")]
)
def test_a_level_opens_on_its_goal_and_is_walked_to_its_end(player, number, name, goal):
    game = player.start(f"maze2-level{number}-A")
    assert player.reads(name) and player.reads(goal) and player.reads(f"Level {number}")
    first, *rest = solution(game.rules).moves
    player.tap(first, "u", first, *rest)
    player.until(lambda: player.screen == "Result" and player.reads("Level complete!"))
    player.until(lambda: game.stars)
    assert game.stars == 3
    assert all(goal.done == goal.target for goal in player.seat.hud.goals)


def test_a_hand_points_out_each_worlds_trick_in_its_first_level(player):
    player.data.change(taught=["maze"])
    for number, trick in zip(range(1, 31, 5), ("gems", *TRICKS), strict=True):
        player.start(f"maze2-level{number}-A")
        player.until(lambda: player.seat.tips.tip, 0.5)
        assert player.seat.tips.tip.key == f"maze-{trick}"
        assert player.seat.tips.tip.hand


def test_pip_speaks_a_levels_own_tip(player):
    player.data.change(taught=["maze", "maze-gems"])
    game = player.start("maze2-level2-A")
    player.until(lambda: player.seat.tips.tip, 0.5)
    assert player.seat.tips.tip.text == game.rules.level.tip


def test_print_makes_the_one_maze(player, opened):
    player.start("maze2-level3-A")
    player.through_pause("Print")
    player.press("Save PDF")
    player.until(lambda: opened)
    assert opened[0].read_bytes().count(b"/Type /Page\n") == 2


def test_a_level_is_resumed_hinted_and_replayed(player):
    moves = solution(player.start("maze2-level26-B").rules).moves
    player.tap(*moves[:20])
    state = player.session.state
    player.through_pause("Title menu")
    player.until(lambda: player.reads("Continue"))
    player.press("Continue")
    assert player.session.state == state
    player.tap("h")
    player.until(lambda: player.view.hint)
    player.tap(*moves[20:])
    player.until(lambda: player.screen == "Result")
    player.wait(4, 0.1)
    player.press("Watch")
    player.until(lambda: player.scene.playback.at_end)
