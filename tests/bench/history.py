"""A long history must cost no more than a short one."""

import os
import statistics
from contextlib import closing

from game.launch import Launch
from game.store import Store, store_path
from tests.bench.launch import TITLE, until_drawn
from tests.bench.measuring import ms, report
from tests.support import session, solution
from tests.support.player import Player


def fill(count):
    """That many finished games, and a Zen game of that many moves."""
    with closing(Store(store_path())) as store:
        for number in range(count):
            game = session(f"maze1-5x5-{number}")
            moves = solution(game.rules).moves
            game.record.par = len(moves)  # or the window would be busy finding each win's stars
            game.play(moves)
            store.save(game)
        zen = session("match1-8x8-zen-A")
        for _ in range(count):
            zen.play(zen.rules.legal(zen.state)[-1:])
        store.save(zen)


def costs_of_playing():
    player = Player()
    resuming = ms(
        lambda: (
            player.app.launcher.open(Launch(mode="match")),
            player.until(lambda: player.screen == "Play"),
        )
    )
    player.settle()
    moves, undos = [], []
    for number in range(150):
        player.move(player.legal[-1])
        player.settle()
        move = player.legal[number % len(player.legal)]
        moves.append(ms(lambda move=move: (player.move(move), player.app.frame(0))))
        player.settle()
        undos.append(ms(lambda: player.hold("u")))
        player.release("u")
    player.close()
    return statistics.median(moves), statistics.median(undos), resuming


def long_history():
    base = os.environ["GRIDFALL_HOME"]

    def with_history(count, work):
        os.environ["GRIDFALL_HOME"] = f"{base}{count}"
        return work()

    for count in 10, 10_000:
        with_history(count, lambda count=count: fill(count))
    runs = [
        [with_history(count, lambda: until_drawn(TITLE)) for count in (10_000, 10)]
        for _ in range(15)
    ]
    report(
        "Launch with 10,000 games and moves, against 10",
        *map(statistics.median, zip(*runs, strict=True)),
        "ms",
        "1.2",
    )
    long, short = (with_history(count, costs_of_playing) for count in (10_000, 10))
    report("A move with its frame, likewise", long[0], short[0], "ms", "1.2")
    report("An undo with its frame, likewise", long[1], short[1], "ms", "1.2")
    report("Resuming the 10,000 moves, behind a progress bar", long[2], 0, "ms")
    os.environ["GRIDFALL_HOME"] = base
