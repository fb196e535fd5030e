"""Very large mazes and photos."""

import os
import subprocess
from pathlib import Path

from PIL import Image

from game.core.rng import Random
from game.maze.carving import carve
from game.pictures.library import picture_for
from tests.bench.frames import paced
from tests.bench.measuring import cost_of, ms, report
from tests.support.player import Player

MAZELIB = """
import time
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
def once():
    began = time.perf_counter()
    BacktrackingGenerator(300, 300).generate()
    return (time.perf_counter() - began) * 1000
print(min(once() for _ in range(2)))"""


def mazes():
    if python := os.environ.get("MAZELIB_PYTHON"):
        theirs = float(subprocess.check_output([python, "-c", MAZELIB]))
        ours = min(ms(lambda: carve(300, 300, "dfs", False, Random(1))) for _ in range(3))
        report("Depth-first at 300×300, against mazelib", ours, theirs, "ms", "0.1")
    folder = Path(os.environ["GRIDFALL_HOME"]).parent
    commands = {"show": ["show", "--json"], "solve": ["solve"]}
    commands |= {
        f"export {e}": ["export", "--solution", "-o", folder / f"a.{e}"]
        for e in ("png", "svg", "pdf")
    }
    for name, (command, *flags) in commands.items():
        costs = [
            cost_of(command, f"maze1-{side}x{side}-gems-A", *flags) for side in (100, 316, 1000)
        ]
        figures = "; ".join(f"{seconds:.2f} s, {peak:.0f} MB" for seconds, peak in costs)
        print(f"| Maze `{name}`, sides 100, 316, 1000 | {figures} | | | under 500 MB |")


def photos():
    folder = Path(os.environ["GRIDFALL_HOME"]).parent
    picture = picture_for("koi", (4, 3), (1632, 1224))
    picture.resize((16320, 12240), Image.Resampling.NEAREST).save(folder / "huge.jpg")
    seconds, peak = cost_of(
        "export", "slide1-4x4-A", "--picture", folder / "huge.jpg", "-o", folder / "a.png"
    )
    report("A 200-megapixel JPEG: peak memory", peak, 0, "MB", "under 250 MB")
    report("The same: time to load and export", seconds, 0, "s")
    for ending in "png", "webp", "avif":
        picture.resize((4000, 3000)).save(folder / f"photo.{ending}")
    player = Player()
    for name in "huge.jpg", "photo.png", "photo.webp", "photo.avif":
        player.start("match1-8x8-A")
        costs = [ms(lambda name=name: player.drop(folder / name))]
        while player.app.tasks.waiting:
            costs.append(paced(lambda: player.point((300, 300))))
        costs.pop()  # that one drew the next screen
        report(f"Longest frame while {name} loads, against 60 Hz", max(costs), 1000 / 60, "ms", "1")
        player.until(lambda: player.screen == "Cropping")
    player.close()
