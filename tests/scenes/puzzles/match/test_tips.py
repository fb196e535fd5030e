def test_a_tip_goes_when_it_is_no_longer_true(player):
    player.start("match1-8x8-blitz-X")
    assert player.reads("begin with")
    player.move(player.legal[0])
    player.settle()
    assert not player.reads("begin with")
