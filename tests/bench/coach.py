"""The human method's length, and what a review costs."""

import random
from statistics import mean

from game import catalog
from game.core.review import run_review
from tests.bench.measuring import ms, report
from tests.support import session, solution

BOARDS, REVIEWS, MOVES = 200, 20, 150


def taught(rules):
    return "".join(stage.moves for stage in filter(None, rules.teach(rules.deal()[0])))


def method():
    games = [catalog.open_game(f"slide1-4x4-{seed}") for seed in range(BOARDS)]
    shortest = mean(len(solution(game).moves) for game in games)
    length = mean(len(taught(game)) for game in games)
    report("The human method on a 4×4, against the shortest", length, shortest, "moves", "2.5")


def reviews():
    def wandering(game):
        return random.choice(game.rules.legal(game.state))

    def solving(game):
        """The method's moves, after as much wandering as makes up the count."""
        moves = "".join(stage.moves for stage in filter(None, game.rules.teach(game.state)))
        return moves[0] if game.state.length + len(moves) >= MOVES else wandering(game)

    random.seed(1)
    games = [catalog.open_game(f"slide1-4x4-{seed}") for seed in range(BOARDS)]
    games[0].prepare()
    solve = mean(ms(lambda game=game: solution(game)) for game in games)
    for way in solving, wandering:
        costs = []
        for seed in range(REVIEWS):
            game = session(f"slide1-4x4-{seed}")
            while game.playing and game.state.length < MOVES:
                game.play([way(game)])
            costs.append(ms(lambda game=game: run_review(game.rules.review(game.record))))
        report(f"Reviewing {MOVES} moves of {way.__name__}: mean", mean(costs), solve, "ms", "150")
        report("The same: the slowest", max(costs), solve, "ms", "150")
