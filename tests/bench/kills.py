"""SIGKILL at a random moment, many times: python -m tests.bench.kills [COUNT]"""

import os
import sys

from tests.bench.sandbox import sandbox
from tests.support import ROOT
from tests.support.desktop import Desktop, xvfb
from tests.support.killing import kill_once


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
