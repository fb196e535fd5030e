"""The marks that a walk leaves on the floor."""

from game.maze.trail import UNWALKED, WALKED, WALKED_BACK, Trail


def test_a_doorway_walked_once_is_told_from_one_walked_back():
    trail = Trail((1, 1))
    for room in (3, 1), (5, 1), (3, 1):
        trail.extend(room)
    assert [trail.mark((x, 1)) for x in (2, 4, 6)] == [WALKED, WALKED_BACK, UNWALKED]
    trail.retract()
    assert trail.mark((4, 1)) == WALKED
