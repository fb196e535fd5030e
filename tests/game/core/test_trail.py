"""Trails of any length."""

from game.core.kind import Kind
from game.core.trail import Trail


def test_a_trail_of_any_length_and_versions_is_shared_among_the_worlds():
    levels = [*Trail.of_version("match", 1, 4).levels, *Trail.of_version("match", 2, 56).levels]
    trail = Trail(levels)
    assert [trail.levels_in(world) for world in range(6)] == [
        levels[first : first + 10] for first in range(0, 60, 10)
    ]
    assert [trail.after(level) for level in levels] == [*levels[1:], None]
    assert [trail.before(level) for level in levels] == [None, *levels[:-1]]
    assert trail.world_of(Kind("match", 1, level=5)) is None
