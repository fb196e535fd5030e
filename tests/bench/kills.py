"""SIGKILL at a random moment, many times: python -m tests.bench.kills [COUNT]"""

import os
import random
import sys
import threading
import time

from tests.bench.sandbox import sandbox
from tests.support import DEADLINE, ROOT, session, solution
from tests.support.desktop import Desktop, xvfb
from tests.support.killing import kill, moves_kept

GRACE_SECONDS = 0.25
"""On an idle machine, a move sent this long before the kill must have been kept."""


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
    kill(process)
    walker.join(DEADLINE)
    kept = moves_kept(code, moves)
    assert kept >= sum(moment < killed - GRACE_SECONDS for moment in sent)
    return sum(moment < killed for moment in sent), kept, kept == len(moves)


def main(count=100):
    with xvfb() as display, sandbox(display):
        desktop = Desktop([sys.executable, "-m", "game"], dict(os.environ), ROOT)
        try:
            kills = [kill_once(desktop, number) for number in range(count)]
        finally:
            desktop.close()
    lost, wins = sum(max(0, sent - kept) for sent, kept, _ in kills), sum(won for *_, won in kills)
    print(f"{count} kills, {wins} after a win; {lost} of {sum(k[0] for k in kills)} moves lost")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
