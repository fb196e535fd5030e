"""Wins a game in the window."""

from tests.support import solution


def win(player, code=None):
    """Solve that game or the open one, wait for its stars and rewards, and return it."""
    game = player.start(code) if code else player.session
    for move in solution(game.rules).moves:
        player.move(move)
    player.until(lambda: player.screen == "Result" and game.stars)
    player.wait(2.4, 0.1)
    return game


def solve_slowly(player):
    """Solve the open game from where it stands, at 0.1 s a move, and wait for its stars."""
    for move in solution(player.session.rules, player.session.state).moves:
        player.session.record.elapsed_ms += 100
        player.move(move)
    player.until(lambda: player.screen == "Result" and player.session.stars)
    player.wait(0.6, 0.1)


def solve_to_result(player):
    """Solve the open game with a made-up par, wait for its result, and return it."""
    game = player.session
    if game.rules.has_par:  # it would be slow to find a 4×4's
        game.record.par = 50
    for move in solution(game.rules).moves:
        player.move(move)
    player.until(lambda: player.screen == "Result")
    player.wait(0.6, 0.1)
    return game
