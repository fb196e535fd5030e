"""The moves that held keys make."""

from scenes.puzzles.maze.keyboard import KeyboardWalk


def test_a_turn_that_replaces_the_held_key_is_taken_too():
    walk = KeyboardWalk()
    walk.press("R", "R")
    walk.update(1)
    assert walk.next_move("LR") == "R"
    walk.release("R")
    assert walk.press("D", "LR") is None
    assert [walk.next_move(open_directions) for open_directions in ("LR", "LRD", "UR")] == [
        "R",
        "D",
        None,
    ]
