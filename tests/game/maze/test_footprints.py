"""The marks that a walk leaves on the floor."""

from game.maze.footprints import UNWALKED, WALKED, WALKED_BACK, Footprints


def test_a_doorway_walked_once_is_told_from_one_walked_back():
    footprints = Footprints((1, 1))
    for room in (3, 1), (5, 1), (3, 1):
        footprints.extend(room)
    assert [footprints.mark_at((x, 1)) for x in (2, 4, 6)] == [WALKED, WALKED_BACK, UNWALKED]
    footprints.retract()
    assert footprints.mark_at((4, 1)) == WALKED
