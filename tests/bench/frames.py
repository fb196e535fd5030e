"""The cost of a frame, from input to the picture on screen, and memory over time."""

import os
import random
import statistics
import time
from functools import partial
from unittest.mock import patch

import pygame

from game.launch import Launch
from game.player import players
from scenes.ui import shapes, sprites
from tests.bench.measuring import megabytes, ms, p99, report
from tests.support import session, solution
from tests.support.gems import pairing
from tests.support.player import ARROWS, Player, key_details

ROUNDS = 3
SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}


def floor(size):
    """A background, 64 sprites and 300 particles, drawn with surfaces in a window of its own."""
    pygame.display.init()
    with patch.dict(os.environ, SDL_FRAMEBUFFER_ACCELERATION="0"):
        window, cell = pygame.Window("floor", size), size[1] // 9
        surface = window.get_surface()
    gem, spark = sprites.sprite("pieces/gem-1", cell), shapes.glow(cell // 5, "#ffd84d")
    gem, spark = gem.surface(), spark.surface()
    blits = [(surface.copy(), (0, 0))]
    blits += [(gem, ((3 + i % 8) * cell, i // 8 * cell)) for i in range(64)]
    blits += [(spark, tuple(map(random.randrange, size))) for _ in range(300)]
    costs = [paced(lambda: (surface.fblits(blits), window.flip())) for _ in range(200)]
    window.destroy()
    return statistics.median(costs)


def paced(frame):
    """At 60 Hz, as in play: caches go cold, and threads run, between frames."""
    cost = ms(frame)
    time.sleep(max(0, 1 / 60 - cost / 1000))
    return cost


class Timed(Player):
    def __init__(self, size):
        super().__init__()
        self.resize(*size)
        time.sleep(0.3)
        self.painted()

    def cost(self):
        return paced(partial(self.app.frame, 1 / 60))

    def frames(self, count, keys=(), every=6):
        keys, costs = iter(keys), []
        for number in range(count):
            if number % every == 0 and (key := next(keys, None)):
                for kind in pygame.KEYDOWN, pygame.KEYUP:
                    pygame.event.post(pygame.Event(kind, key_details(ARROWS.get(key, key))))
            costs.append(self.cost())
        return costs

    def ready(self, code):
        game = self.start(code)
        self.painted()
        self.until(lambda: game.record.par or not game.rules.has_par)
        self.painted()
        self.wait(1, 0.2)
        return game


class OwnTime(Timed):
    """Presenting is where a GPU works, so here it is left out."""

    def cost(self):
        present, spent = self.app.canvas.present, []
        with patch.object(self.app.canvas, "present", lambda: spent.append(ms(present))):
            return super().cost() - sum(spent)


def busy_match(player):
    """A prism and a bomb, which is the largest cascade; and then a move each half second."""
    player.ready(pairing("p", "3b"))
    player.move("d5R")
    costs = player.frames(200)
    for _ in range(6):
        player.move(player.legal[-1])
        costs += player.frames(30)
    return costs


def busiest_boss(player):
    """The planner's game, with a move each second. Of the six, the octopus costs the most."""
    game = player.ready("match2-level10-A")
    costs = []
    for move in solution(game.rules).moves[:10]:
        player.move(move)
        costs += player.frames(60)
    return costs


def slide(player):
    player.ready("slide1-10x10-A")
    return player.frames(240, "ULDR" * 30)


def fog(player):
    game = player.ready("maze1-200x200-fog-A")
    return player.frames(480, solution(game.rules).moves[:60] + ["u"] * 20)


def last_maze(player):
    game = player.ready("maze2-level30-A")
    return player.frames(480, solution(game.rules).moves[:80])


def two_boards(player):
    """Play together's largest Match boards, with a move on each in every second."""
    guest = players.find("Ada") or players.add("Ada")
    player.app.launcher.open(Launch(session("match2-8x8-dash-A"), versus=guest))
    player.until(lambda: player.screen == "Versus")
    player.painted()
    player.wait(3.5, 0.5)
    seats, costs = player.scene.seats, []
    for _ in range(8):
        for choice, seat in enumerate(seats):
            seat.make_moves([seat.session.rules.legal(seat.session.state)[-choice]])
            costs += player.frames(30)
    player.nav.go_home()
    return costs


SCENES = {
    "a busy Match game": busy_match,
    "Match's busiest boss": busiest_boss,
    "two Match boards": two_boards,
    "a 10×10 slide": slide,
    "Maze's level 30": last_maze,
    "a 200×200 fog maze": fog,
}


def openings(player, size):
    """The longest frame as each board opens, and as its window is then resized."""
    opening, resizing = [], []
    for code in "match2-level60-B", "slide1-10x10-B", "maze1-200x200-B", "maze1-200x200-fog-C":
        game = session(code)
        opening += [ms(partial(player.open, game)), *player.frames(45)]
        for shrink in 40, 0:
            player.app.window.native.size = size[0] - shrink, size[1] - shrink
            resizing += player.frames(30)
    return max(opening), max(resizing)


def software():
    for name, size in SIZES.items():
        least = floor(size)
        with patch.dict(os.environ, SDL_RENDER_DRIVER="software"):
            player = Timed(size)
        for words, scene in SCENES.items():
            runs = [scene(player) for _ in range(ROUNDS)]
            mean, worst = (statistics.median(map(f, runs)) for f in (statistics.fmean, p99))
            report(f"{name}, {words}: mean", mean, least, "ms", "3")
            report(f"{name}, {words}: 99th percentile", worst, least, "ms", "5")
        longest = map(
            statistics.median, zip(*(openings(player, size) for _ in range(ROUNDS)), strict=True)
        )
        targets = {"opening": "12", "resizing": "15"}
        for (words, target), cost in zip(targets.items(), longest, strict=True):
            report(f"{name}, the longest frame in {words} a board", cost, least, "ms", target)
        player.close()


def opengl():
    least = floor(SIZES["1080p"])
    for name, size in SIZES.items():
        with patch.dict(os.environ, SDL_RENDER_DRIVER="opengl"):
            player = OwnTime(size)
        assert player.app.canvas.accelerated
        for words, scene in SCENES.items():
            report(
                f"OpenGL, {name}, {words}: 99th percentile", p99(scene(player)), least, "ms", "3"
            )
        player.close()


def maze_memory():
    """The most memory in use at 1080p, after walks in the largest rooms and in the most."""
    with patch.dict(os.environ, SDL_RENDER_DRIVER="software"):
        player = Timed(SIZES["1080p"])
    readings = []
    for code in "maze2-level1-A", "maze2-level4-A", "maze2-level30-A", "maze1-200x200-fog-A":
        game = player.ready(code)
        player.frames(480, solution(game.rules).moves[:-1])
        readings.append(megabytes())
    player.close()
    report("Memory at 1080p, walking in mazes, against 300 MB", max(readings), 300, "MB", "1")


def memory_over_time():
    player, readings = Player(), []
    for number in range(220):
        kind = ("slide1-4x4-swap", "match1-8x8", "maze1-30x26-fog")[number % 3]
        player.start(f"{kind}-{number}")
        player.move(player.legal[0])
        player.resize(1200 - number % 50 * 7, 750 - number % 31 * 5)
        player.painted()
        readings.append(megabytes())
    player.close()
    before, after = max(readings[:20]), max(readings[-20:])
    report("Memory after 200 more games and resizes, against before", after, before, "MB", "flat")
