"""Kills the real game at a random moment, and looks at what it left."""

import random
import threading
import time
from contextlib import closing

from game.store import Store, store_path
from tests.support import session, solution

GRACE_SECONDS = 0.25


def kill_once(desktop, number):
    """Walks a maze. Gives how many moves were sent, how many were kept, and whether it was won."""
    code, choices = f"maze1-6x5-K{number}", random.Random(number)
    moves, sent = solution(session(code).rules).moves, []
    process = desktop.launch("play", code)

    def walk():
        for move in moves:
            if process.poll() is None:
                desktop.type(move)
                sent.append(time.monotonic())
                time.sleep(0.05)

    (walker := threading.Thread(target=walk)).start()
    time.sleep(choices.uniform(0.1, 0.3 + 0.075 * len(moves)))
    killed = time.monotonic()
    process.kill()
    process.wait()
    walker.join()
    with closing(Store(store_path())) as store:
        games = [game for game in (*store.results(), *store.unfinished()) if game.code == code]
        kept = store.load(games[0].id).loaded().record.moves if games else []
    assert not store.notices
    assert len(games) <= 1
    assert kept == moves[: len(kept)]
    assert len(kept) >= sum(moment < killed - GRACE_SECONDS for moment in sent)
    assert (kept == moves) == any(game.status == "won" for game in games)
    return sum(moment < killed for moment in sent), len(kept), kept == moves
