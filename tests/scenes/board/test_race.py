"""Racing a ghost."""

import pygame
import pytest

from game.core.fairness import Aid
from game.files.gamefile import replay_line, signed_replay
from scenes.shell.requests import RaceAgainst
from tests.support import session, solution
from tests.support.menus import add_player

MAZE = "maze2-9x8-portals-gems-A"


@pytest.fixture
def challenge(player, tmp_path):
    """Drops a friend's replay, with a second to each move."""

    def drop(code, moves=None):
        game = session(code)
        game._now = lambda: 0
        for number, move in enumerate(moves or solution(game.rules).moves):
            game.record.elapsed_ms = 1000 * number
            game.play([move])
        (path := tmp_path / "friend.txt").write_text(replay_line(game.record))
        player.drop(path)
        player.until(lambda: player.screen == "Challenge")
        return game

    return drop


def set_clock(player, ms):
    game = player.session
    game._now, game._started_at, game.record.elapsed_ms = lambda: 0, 0, ms
    player.wait(0.5, 0.1)


def result(player):
    player.until(lambda: player.screen == "Result")
    return player.scene.ending.verdict


@pytest.mark.parametrize("code", [MAZE, "slide1-3x3-A"])
def test_a_race_that_is_led_all_the_way_is_unassisted_and_replaces_nothing(player, challenge, code):
    waiting = player.start(code[:-1] + "B")
    player.move(player.legal[0])
    friend = challenge(code)
    assert not any(screen.__class__.__name__ == "Replay" for screen in player.nav.stack)
    player.press("Race")
    *moves, last = friend.record.moves
    player.tap(*moves)
    set_clock(player, friend.elapsed_ms - 2500)
    player.painted()
    player.tap(last)
    assert (result(player), player.session.record.assisted) == ("You won by 2.500 s!", False)
    assert player.store.in_progress(waiting.rules.kind).id == waiting.record.id


def test_the_ghost_walks_beside_the_player_and_trailing_it_is_help(player, challenge):
    friend = challenge(MAZE)
    player.press("Race")
    player.wait(2, 0.5)
    ghost = player.view.scene.walkers[1]
    assert ghost.sprite.cell == friend.states[0].player  # it waits for the first move
    first, *moves = friend.record.moves
    player.tap(first)
    set_clock(player, 9000)
    assert ghost.sprite.cell == friend.states[10].player
    assert player.drawn_pieces() == player.session.state.grid.pieces
    set_clock(player, friend.elapsed_ms + 4000)
    assert "Ghost has finished!" in player.notices
    player.wait(1)
    assert ghost not in player.view.scene.walkers
    player.tap(*moves)
    assert result(player).startswith("Ghost won by 4.")
    assert player.session.record.aids == Aid.GHOST


def test_slides_ghost_is_a_small_live_board(player, challenge):
    friend = challenge("slide1-3x3-A")
    player.press("Race")
    player.tap(player.legal[0])
    set_clock(player, 4200)
    small = player.seat.rival.ghost.preview.view
    assert small.state == friend.states[5]
    assert small.board_rect.width < player.view.board_rect.width / 3


def test_a_race_after_watching_is_assisted(player, challenge):
    challenge(MAZE)
    player.press("Watch")
    player.press("Race")
    assert (player.screen, player.session.record.aids) == ("Play", Aid.KNOWN_DEAL)


def test_in_match_the_rival_scores_move_for_move(player, challenge):
    friend = challenge("match1-6x6-A")
    player.press("Race")
    player.move(player.legal[0])
    player.move(player.legal[0])
    player.tap("u")
    player.settle()
    assert player.seat.hud.rival.figure.value == f"{friend.states[1].tally.score:,}"
    while player.session.playing:
        player.move(player.legal[0])
    margin = friend.state.tally.score - player.session.state.tally.score
    assert result(player) == f"Ghost won by {margin:,} points"
    player.wait(0.6, 0.1)
    player.press("Rematch")
    assert (player.screen, player.session.state.length) == ("Play", 0)


def test_zen_is_raced_for_as_many_moves_as_the_ghost_made(player, challenge):
    moves = solution(session("match1-6x6-zen-A").rules).moves[:3]
    challenge("match1-6x6-zen-A", moves)
    player.press("Race")
    for move in moves:
        player.move(move)
    assert result(player) == "A dead heat!"


def test_your_own_best_is_raced_from_records_and_an_unfinished_race_is_kept(player):
    game = player.start("maze2-5x4-A")
    player.tap(*solution(game.rules).moves)
    result(player)
    player.nav.go_home()
    player.press("Records")
    player.press("Maze")
    player.press("Race")
    player.tap(player.legal[0])
    race = player.session
    player.start("maze2-5x4-B")
    assert [saved.id for saved in player.store.unfinished()] == [race.record.id]


@pytest.mark.parametrize("code", ["slide1-3x3-A", "maze2-9x8-A"])
def test_pip_does_not_explain_a_par_that_a_race_does_not_show(player, challenge, code):
    player.data.change(taught=["SlideBoard", "slide-order", "maze"])
    challenge(code)
    player.press("Race")
    player.until(lambda: player.screen == "Play")
    player.settle()
    assert not player.reads("Par is")


def test_a_race_that_is_left_is_continued_from_records(player, challenge):
    challenge("match1-8x8-A")
    player.press("Race")
    player.until(lambda: player.screen == "Play")
    player.move(player.legal[0])
    player.through_pause("Title menu")
    player.press("Records")
    player.press("Match")
    player.press("Continue")
    player.until(lambda: player.screen == "Play")
    assert player.session.state.length == 1


def test_the_ghosts_card_stands_clear_of_a_wide_board(player, challenge):
    player.resize(1200, 705)
    challenge("maze2-level1-A")
    player.press("Race")
    player.until(lambda: player.screen == "Play")
    page = player.words() and player.scene.page
    card = max(page.picture_boxes, key=lambda box: box.right)
    assert page.rect(card).left - player.view.area.right > page.px(40)


def solved(code, ms_a_move=400):
    game = session(code, " ".join(solution(session(code).rules).moves))
    game.record.turns = [
        turn._replace(ms=ms_a_move * n) for n, turn in enumerate(game.record.turns)
    ]
    game.record.set_clock(game.record.last_turn_ms)
    return game


def test_a_race_that_is_left_is_on_the_title_and_keeps_its_ghost(player):
    rival = solved("maze2-9x9-A")
    player.nav.ask(RaceAgainst(rival, "Bo"))
    player.settle()
    player.move(rival.record.moves[0])
    player.session.record.elapsed_ms += 2000
    player.through_pause("Title menu")
    player.until(lambda: player.shows("Race with Bo"))
    player.press("Continue")
    player.until(lambda: player.screen == "Play")
    assert (
        player.shows("Bo") and 5 <= player.seat.rival.race.ghost.state.length < rival.state.length
    )


def test_a_speed_solve_is_sent_in_one_press_raced_by_name_and_sent_back(player):
    game = player.start("slide1-3x3-speed-A")
    for move in solution(game.rules).moves:
        game.record.elapsed_ms += 900
        player.move(move)
    player.press("Challenge")
    add_player(player, "Ada")
    player.tap("v", mod=pygame.KMOD_CTRL)
    assert player.shows("Player 1 challenges you!")
    player.press("Race")
    player.move(*game.record.moves)
    player.until(lambda: player.screen == "Result")
    player.wait(1, 0.5)
    assert player.reads("You won by") and player.shows("Player 1")
    player.press("Send back")
    assert pygame.scrap.get_text().endswith("# Played by Ada\n")
    player.press("Rematch")
    assert player.seat.rival.name == "Player 1" and not player.session.record.turns


def test_another_players_best_is_raced_from_records(player):
    best = solved("maze2-9x9-A")
    best.record.par = best.state.length
    player.store.save(best)
    add_player(player, "Ada")
    for label in "Records", "Maze", "Race":
        player.press(label)
    player.press(next(words for words, _at in player.words() if words.startswith("Player 1 ·")))
    player.until(lambda: player.screen == "Play")
    assert (player.session.rules.code, player.seat.rival.name) == ("maze2-9x9-A", "Player 1")
    assert not player.session.record.assisted


@pytest.mark.parametrize("line_end", ["\n", " "])
@pytest.mark.parametrize("way", [(), ("Type a code",)])
def test_a_challenge_is_a_race_however_it_is_pasted(player, way, line_end):
    message = "Race me!\n" + signed_replay(solved("maze2-20x20-A").record, "Bo")
    pygame.scrap.put_text(message.replace("\n", line_end))
    for label in way:
        player.press(label)
    player.tap("v", mod=pygame.KMOD_CTRL)
    player.until(lambda: player.screen != "Loading")
    assert player.shows("Bo challenges you!")
