"""Prints each figure beside its baseline from the same run: python -m tests.bench [PART...]

It needs Linux and Xvfb. MAZELIB_PYTHON names a Python that has mazelib, to compare with it.
"""

import sys

from tests.bench import coach, frames, history, launch, match2, maze2, sizes
from tests.bench.sandbox import sandbox
from tests.support.desktop import xvfb

PARTS = [
    maze2.largest,  # first, since it reads this process's peak memory
    *(launch.launch, launch.download, launch.idle),
    *(frames.memory_over_time, frames.maze_memory, frames.software, frames.opengl),
    *(history.long_history, history.long_journey, history.long_flight),
    *(sizes.mazes, sizes.photos),
    *(maze2.never_stuck, maze2.dealing, maze2.explorer),
    *(match2.match_moves, match2.match_planner),
    *(coach.method, coach.reviews),
]

print("| Figure | Measured | Baseline | Ratio | Target |\n|---|---|---|---|---|")
with xvfb("3840x2160") as display:
    for part in PARTS:
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            with sandbox(display):
                part()
    if "pygame" in sys.modules:
        sys.modules["pygame"].quit()  # before its display goes
