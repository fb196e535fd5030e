from game.core.kind import Kind
from tests.support.menus import open_more_ways


def test_the_zen_card_goes_on_with_zen_after_a_game_of_another_size(player):
    zen = player.start("match1-8x8-zen-A")
    player.move(player.legal[0])
    player.data.choose_kind(Kind("match", 1, (7, 6)))
    player.nav.go_home()
    open_more_ways(player, "Match", "Zen")
    player.until(lambda: player.screen == "Play")
    assert player.session.record.id == zen.record.id
