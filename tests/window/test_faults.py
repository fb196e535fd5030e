"""Real processes, stopped in every way."""

import random
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from game.store import Store, store_path
from tests.support import DEADLINE, ROOT, session, solution
from tests.support.desktop import eventually
from tests.support.killing import kill, moves_kept

MAZE = "maze1-8x8-A"
MOVES = solution(session(MAZE).rules).moves


def await_stored(code, length):
    def is_stored():
        with closing(Store(store_path())) as store:
            games = (*store.results(), *store.unfinished())
        return any(game.code == code and game.length >= length for game in games)

    eventually(is_stored)


def test_sigkill_at_a_random_moment(desktop, cli):
    """Moves seen in the store are kept. Any number of those sent after them may be."""
    wins = 0
    for number in range(4):
        code, choices = f"maze1-6x5-K{number}", random.Random(number)
        moves = solution(session(code).rules).moves
        stored = choices.randrange(1, len(moves) - 1)
        sent = len(moves) if number % 2 else choices.randrange(stored + 1, len(moves))
        process = desktop.launch("play", code)
        desktop.type(moves[:stored])
        await_stored(code, stored)
        desktop.type(moves[stored:sent])
        if number == 3:  # so that at least one is killed after its win
            stored = sent
            await_stored(code, stored)
        kill(process)
        kept = moves_kept(code, moves)
        assert stored <= kept <= sent
        wins += kept == len(moves)
    assert sum(game["status"] == "won" for game in cli.json("scores")) == wins


@pytest.mark.parametrize("stop", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_a_polite_stop_loses_nothing_and_prints_nothing(desktop, cli, stop):
    process = desktop.launch("play", MAZE)
    desktop.type([*MOVES[:9], "Escape"])
    desktop.await_title("Paused")
    process.send_signal(getattr(signal, stop))
    assert (process.wait(DEADLINE), process.stderr.read()) == (0, "")
    assert cli.json("show", "maze")[0]["moves"] == " ".join(MOVES[:9])


def await_length(cli, length):
    eventually(lambda: cli.json("show", "maze")[0]["length"] >= length)


def test_two_windows_both_finish_one_saved_game(desktop, cli):
    desktop.launch("play", MAZE)
    desktop.type(MOVES[:3])
    await_length(cli, 3)
    desktop.launch("play", "maze")
    detour = [MOVES[2].translate(str.maketrans("UDLR", "DURL")), MOVES[2]]
    for extra in detour, []:
        desktop.type([*extra, *MOVES[3:]])
        desktop.await_title("made it!")
        process = desktop.processes.pop()
        process.terminate()
        process.communicate(timeout=DEADLINE)
        if extra:
            desktop.focus("Maze")
    played = [[*MOVES[:3], *extra, *MOVES[3:]] for extra in (detour, [])]
    assert [game["moves"].split() for game in cli.json("scores")] == played


def test_a_second_window_left_idle_changes_nothing(desktop, cli):
    desktop.launch("play", MAZE)
    desktop.type(MOVES[:3])
    await_length(cli, 3)
    desktop.launch("play", "maze")
    desktop.type(["Escape"])
    desktop.await_title("Paused")
    desktop.processes.reverse()
    desktop.focus("Maze")
    desktop.type(MOVES[3:6])
    await_length(cli, 6)
    for process in reversed(desktop.processes):
        process.terminate()
        process.wait(DEADLINE)
    assert (cli.json("show", "maze")[0]["length"], cli.json("scores")) == (6, [])


def test_an_unexpected_exception_leaves_the_game_saved_and_names_its_log(cli):
    script = f"""
import sys
from game.__main__ import main
from scenes.screens.play.play import PlayScreen
def update(self, dt):
    self.seat.make_moves({MOVES[:2]})
    raise ZeroDivisionError
PlayScreen.update, sys.argv[1:] = update, ["play", "{MAZE}"]
sys.exit(main())"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert "Traceback" in Path(line.partition("the log is ")[2]).read_text()
    assert cli.json("show", "maze")[0]["length"] == 2
