"""Draws screenshots by lot, to be scored blind: python -m tests.bench.lot SET SEED FOLDER

SET is `screens`, `mazes`, `roads` or `maps`. Any pictures named after the folder are shuffled in,
so that judges can be compared. Each is saved under a letter, and which is which is only printed.
"""

import random
import sys
from functools import partial
from pathlib import Path
from string import ascii_uppercase

from PIL import Image

from game.core.trail import Role
from game.player.progress import trails
from tests.bench.sandbox import sandbox
from tests.support import solution
from tests.support.journey import open_map, see_all_news, win_worlds
from tests.support.results import TRAILS, levels_won, put, result

WINDOW = (1200, 750)
MS_A_MOVE = 1700


def press(*labels, player):
    for label in labels:
        player.painted()
        player.press(label)
        player.wait(1, 0.1)


def make_move(player, move):
    player.session.record.elapsed_ms += MS_A_MOVE
    player.move(move)


def play(code, share, *labels, player):
    """Open a game, make that share of its solution's moves, and press some labels."""
    game = player.start(code)
    player.wait(3.5, 0.1)
    moves = solution(game.rules).moves if share else []
    for move in moves[: round(share * len(moves))]:
        make_move(player, move)
        player.until(lambda: not player.view.busy, 0.5)
        player.wait(0.5, 0.5)
    player.until(lambda: game.record.par or game.rules.is_timed or not game.rules.has_par)
    player.wait(4, 0.1)
    press(*labels, player=player)


def play_badly(code, *labels, player):
    """Make poor moves until the game is lost; or make twelve, and then finish it."""
    game = player.start(code)
    chance = random.Random(code)
    while game.playing and (game.state.length < 12 or not game.rules.has_par):
        make_move(player, chance.choice(player.legal))
    for move in solution(game.rules, game.state).moves if game.playing else ():
        make_move(player, move)
    player.until(lambda: player.screen == "Result" and game.stars is not None)
    player.wait(4, 0.1)
    press(*labels, player=player)
    player.wait(6, 0.02)


def open_level(code, player):
    """The card of goals with which a level opens."""
    player.start(code)
    player.wait(0.4, 0.1)


MENUS = [
    [],
    ["More"],
    ["Today"],
    ["Today", "Calendar"],
    ["Album"],
    ["Records"],
    ["Records", "Slide"],
    ["Settings"],
    ["Settings", "Scenery"],
    ["Help"],
    ["Help", "Match"],
    ["Players"],
    ["Journey", "Hats"],
    ["More ways", "Slide"],
    ["More ways", "Match"],
    ["More ways", "Maze"],
    ["More ways", "Slide", "Your way"],
    ["More ways", "Slide", "Learn"],
    ["More ways", "Maze", "Worksheets"],
]
SCREENS = [
    *(partial(press, *labels) for labels in MENUS),
    *(partial(play, f"match2-level{n}-A", n % 3 * 0.25) for n in (1, 3, 7, 9, 12, 17, 23, 25, 29)),
    *(partial(play, f"slide1-level{n}-A", n % 2 * 0.4) for n in (1, 2, 8, 11, 14, 19, 22, 27)),
    *(partial(play, f"match2-8x8{option}-A", 0) for option in ("", "-blitz")),
    *(partial(play, f"slide1-4x4{option}-A", 0.4) for option in ("", "-swap", "-speed")),
    partial(open_level, "match2-level18-A"),
    partial(play, "match2-level14-A", 0.2, "Pause"),
    partial(play, "slide1-level7-A", 0.2, "Pause", "More"),
    *(partial(play, f"{rules}-level{n}-A", 1) for rules in ("match2", "slide1") for n in (4, 16)),
    partial(play, "slide1-level12-A", 1, "Watch"),
    partial(play_badly, "match2-level28-A"),
    partial(play_badly, "match2-level21-A", "Review"),
    partial(play_badly, "slide1-3x3-A", "Review"),
]
MAZE_KINDS = ("12x10", "15x12-heart", "20x16-gems", "12x10-fog", "30x26-star", "60x60", "40x30-fog")
MAZES = [
    *(partial(play, f"maze2-level{n}-A", n % 3 * 0.3) for n in range(1, 31)),
    *(partial(play, f"maze2-{kind}-A", 0.3) for kind in MAZE_KINDS),
]


def photograph(state):
    """A screenshot of a state, as met by a player who is a little way into the Journey."""
    with sandbox():
        from tests.support.player import Player

        player = Player()
        player.resize(*WINDOW)
        put(player.store, levels_won(slide=3, maze=4))
        put(player.store, [game._replace(score=6020) for game in levels_won(match=3)])
        see_all_news(player)
        player.nav.go_home()
        player.wait(1, 0.1)
        state(player=player)
        player.point((-1, -1))
        player.painted()
        player.wait(0.6, 0.1)
        picture = player.photographed()
        player.close()
    return picture


ROADS = [
    *(partial(play, f"roads1-level{n}-A", n % 3 * 0.3) for n in range(1, 25)),
    *(partial(play, f"roads1-{size}-A", 0.4) for size in ("3x3", "4x3", "4x4")),
    partial(play, "roads1-level6-A", 1),
]


def show_map(world, player):
    """A world's map, by a player who has come that far, and has won a random part of it."""
    chance = random.Random(f"{world} {sys.argv[2:3]}")
    win_worlds(player, world)
    for trail in trails().values():
        if trail.role is not Role.BEACONS:
            levels = trail.levels_in(world)
            won = levels[: chance.randrange(len(levels))]
            put(player.store, [result(str(level), chance.choice([2, 3, 3])) for level in won])
    open_map(player, TRAILS["match"][10 * world])
    player.wait(3, 0.1)


MAPS = [partial(show_map, world) for world in range(6)]
SETS = {"screens": (SCREENS, 12), "mazes": (MAZES, 12), "roads": (ROADS, 4), "maps": (MAPS, 6)}
"""The states of each set, and how many of them are drawn."""


def main(name, seed, folder, *others):
    chance = random.Random(seed)
    states, count = SETS[name]
    drawn = [*chance.sample(states, count), *others]
    chance.shuffle(drawn)
    Path(folder).mkdir(parents=True, exist_ok=True)
    for letter, entry in zip(ascii_uppercase, drawn, strict=False):
        picture = Image.open(entry) if entry in others else photograph(entry)
        picture.save(Path(folder) / f"{letter}.jpg", quality=92)
        print(letter, entry if entry in others else (entry.func.__name__, *entry.args), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
