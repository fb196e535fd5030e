"""Resuming a very long game of Zen: python -m tests.bench.long_game [MOVES]"""

import multiprocessing
import os
import random
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing

from game.core.playback import Playback
from game.store import Store, store_path
from tests.bench.measuring import megabytes, ms
from tests.bench.sandbox import sandbox
from tests.support import ROOT, session
from tests.support.desktop import Desktop, xvfb


def play(count):
    game, choices = session("match1-8x8-zen-A"), random.Random(1)
    for _ in range(count):
        game.play([choices.choice(game.rules.legal(game.state))])
    with closing(Store(store_path())) as store:
        store.save(game)


def resume():
    with closing(Store(store_path())) as store:
        latest, before, found = store.latest("match"), megabytes(), []
        print(f"Reading it: {ms(lambda: found.append(store.load(latest.id))):.0f} ms")
        (game,) = found
        print(f"Playing it through, behind the progress bar: {ms(game.loaded) / 1000:.1f} s")
        undos, saves = [], []
        for _ in range(1000):
            undos.append(ms(game.undo))
            saves.append(ms(lambda: (store.save(game), store.latest("match"))))
        print(f"An undo: median {statistics.median(undos):.2f} ms, slowest {max(undos):.0f} ms")
        print(f"A save, until it is committed: median {statistics.median(saves):.2f} ms")
        print(
            f"Seeking in its replay: {ms(lambda: Playback(game).seek(game.elapsed_ms // 2)):.0f} ms"
        )
        print(f"Memory at its peak: {megabytes(field='VmHWM') - before:.0f} MB more")


def resume_in_the_window():
    desktop = Desktop([sys.executable, "-m", "game"], dict(os.environ), ROOT)
    process = desktop.launch("play", "match", title="Gridfall")
    desktop.await_title("Match", seconds=600)
    time.sleep(3)
    print(f"The real game's memory at its peak: {megabytes(process.pid, 'VmHWM'):.0f} MB")
    desktop.close()


def main(count=100_000):
    with xvfb() as display, sandbox(display):
        play(count)
        resume_in_the_window()
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh_process:
            fresh_process.submit(resume).result()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
