"""The cost of a frame at 1080p, from input to the picture on screen, and memory over time."""

import random
import statistics
import time
from unittest.mock import patch

import pygame

from scenes import coach
from scenes.boards.match import gems
from scenes.ui import shapes, theme
from tests.bench.measuring import megabytes, ms, p99, report
from tests.support import session, solution
from tests.support.player import ARROWS, Player, key_details

ROUNDS = 5
LARGEST_CASCADE = "match:" + "/".join(
    " ".join(
        "p" if y == 4 and x == 3 else f"{1 + (x + 2 * y) % 5}{'b' * (y == x == 4)}"
        for x in range(8)
    )
    for y in range(8)
)


def floor(player):
    """A background, 64 sprites and 300 particles."""
    window = player.app.window
    backdrop = shapes.backdrop(window.surface.size, theme.colours)
    gem, spark = gems.piece("gem", 1, 120), shapes.sparks(24, theme.GOLD)[0]
    blits = [(gem, (400 + i % 8 * 125, 40 + i // 8 * 125)) for i in range(64)]
    blits += [(spark, (random.randrange(1900), random.randrange(1060))) for _ in range(300)]

    def frame():
        window.surface.fblits([(backdrop, (0, 0)), *blits])
        window.native.flip()

    return [paced(frame) for _ in range(300)]


def paced(frame):
    """At 60 Hz, as in play: caches go cold, and threads run, between frames."""
    cost = ms(frame)
    time.sleep(max(0, 1 / 60 - cost / 1000))
    return cost


def frames(player, count, keys=(), every=6):
    keys, costs = iter(keys), []
    for number in range(count):
        if number % every == 0 and (key := next(keys, None)):
            for kind in pygame.KEYDOWN, pygame.KEYUP:
                pygame.event.post(pygame.Event(kind, key_details(ARROWS.get(key, key))))
        costs.append(paced(lambda: player.app.frame(1 / 60)))
    return costs


def walk(player, code):
    session = player.start(code)
    player.until(lambda: session.record.par and not player.board.falling_walls.busy)
    return frames(player, 600, solution(session.rules).moves[:100] + ["u"] * 30)


def cascade(player):
    player.start(LARGEST_CASCADE)
    player.board.play(["d5R"])
    return frames(player, 300)


def slide(player):
    player.start("slide1-10x10-A").rules.prepare()
    return frames(player, 300, "ULDR" * 30)


def slide_without_solver(player):
    with patch.object(coach.Coach, "update", lambda *_: False):
        return slide(player)


def frame_costs():
    player = Player()
    player.resize(1920, 1080)
    time.sleep(0.3)
    player.wait(0.5)
    scenes = floor, cascade, slide_without_solver, slide, lambda p: walk(p, "maze1-200x200-fog-A")
    runs = list(zip(*([scene(player) for scene in scenes] for _ in range(ROUNDS)), strict=True))
    least = statistics.median(map(statistics.median, runs[0]))
    noise, blasts, tiles, solving, fog = (statistics.median(map(p99, costs)) for costs in runs)
    report("99th-percentile frame of the floor itself, against its median", noise, least, "ms")
    report("The same for the largest cascade, against the floor", blasts, least, "ms", "4")
    report("The same for a 200×200 fog maze", fog, least, "ms", "4")
    report("The same for a 10×10 slide, the solver's slice aside", tiles, least, "ms", "4")
    report("The same with the slice, against a 60 Hz frame", solving, 1000 / 60, "ms", "1")
    large, small = (statistics.median(walk(player, f"maze1-{side}x{side}-A")) for side in (200, 20))
    report("Median frame at 200×200, against 20×20", large, small, "ms", "1.5")
    report(
        "Opening a 200×200 maze",
        ms(lambda: player.context.launch.play(session("maze1-200x200-B")) or player.app.frame(0)),
        0,
        "ms",
    )
    player.settle()
    report("Resizing it", ms(lambda: player.resize(1900, 1060)), 0, "ms")
    player.close()


def memory_over_time():
    player, readings = Player(), []
    for number in range(220):
        kind = ("slide1-4x4-swap", "match1-8x8", "maze1-30x26-fog")[number % 3]
        session = player.start(f"{kind}-{number}")
        player.board.play(session.rules.legal(session.state)[:1])
        player.resize(1100 - number % 50 * 7, 720 - number % 31 * 5)
        player.wait(0.6, 0.1)
        readings.append(megabytes())
    player.close()
    report(
        "Memory after 200 more games and resizes, against before",
        max(readings[-20:]),
        max(readings[:20]),
        "MB",
        "flat",
    )
