"""Playing Swap."""


def test_tiles_are_swapped_by_drag_clicks_and_keys(player):
    session = player.start("slide1-3x3-swap-A")
    at = player.view.centre_of
    player.drag(at((0, 0)), at((1, 1)), at((2, 2)))
    player.click(at((1, 0)))
    player.click(at((0, 2)))
    player.tap("space", "R", "R", "space")
    assert session.record.moves == ["a1-c3", "b1-a3", "a3-c3"]
    assert not player.reads("Time")
    assert not player.reads("Par")
