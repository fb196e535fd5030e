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


def test_a_retired_level_keeps_its_world_but_is_on_no_map():
    old = Trail.of_version("match", 1, 30)
    trail = Trail.of_version("match", 2, 60, replaces=old)
    assert [trail.world_of(level) for level in old.levels] == [n // 5 for n in range(30)]
    assert trail.levels_in(1) == list(trail.levels[10:20])
    assert trail.after(old.levels[3]) is trail.before(old.levels[3]) is None
