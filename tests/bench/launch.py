"""Launch time, idle cost and memory, of real processes under Xvfb."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

from game import __version__
from tests.bench.measuring import megabytes, percent_of_a_core, report
from tests.support import ROOT
from tests.support.desktop import Desktop

BARE = """
import os, pygame
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
pygame.display.init()
window = pygame.Window("bare", (1200, 750))
window.get_surface().fill("navy")
window.flip()
print(flush=True)"""
BARE_IDLE = BARE + "\nclock = pygame.Clock()\nwhile True: pygame.event.get(); clock.tick(60)"
TITLE = """
import importlib, game.__main__ as entry
def import_and_hook(name):  # the app must be imported when and where a real launch does it
    app = importlib.import_module(name).App
    app._start_devices = lambda app: (print(flush=True), setattr(app, "running", False))
entry.import_module = import_and_hook
entry.main()"""
WHOLE_TITLE = """
import importlib, game.__main__ as entry
def import_and_hook(name):
    app = importlib.import_module(name).App
    frame = app.frame
    def frame_and_report(app, dt):
        is_shown = not app.presenter.is_arriving
        painted = frame(app, dt)
        if is_shown:
            print(flush=True)
            app.running = False
        return painted
    app.frame = frame_and_report
entry.import_module = import_and_hook
entry.main()"""


def until_drawn(script):
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=ROOT, stdout=subprocess.PIPE
    ) as process:
        assert process.stdout.readline()
        return (time.perf_counter() - began) * 1000


def launch():
    subprocess.run(
        [sys.executable, "-m", "compileall", "-q", "game", "scenes"], cwd=ROOT, check=True
    )
    runs = []
    for _ in range(61):
        shutil.rmtree(os.environ["GRIDFALL_HOME"], ignore_errors=True)
        runs.append([until_drawn(script) for script in (BARE, TITLE, TITLE, WHOLE_TITLE)])
    bare, first, later, whole = map(statistics.median, zip(*runs, strict=True))
    report("Launch to a window that takes input, against a bare window", later, bare, "ms", "1.6")
    report("The same, with no data folder yet", first, bare, "ms", "1.6")
    report("Launch to the whole title", whole, bare, "ms")


def idle():
    with subprocess.Popen([sys.executable, "-c", BARE_IDLE], stdout=subprocess.PIPE) as bare:
        bare.stdout.readline()
        floor, floor_memory = percent_of_a_core(bare.pid), megabytes(bare.pid)
        bare.kill()
    desktop = Desktop([sys.executable, "-m", "game"], dict(os.environ), ROOT)
    for name, game, keys in (
        ("The title", None, ""),
        ("Slide, waiting", "slide1-4x4-A", ""),
        ("Match, waiting", "match1-8x8-A", ""),
        ("A fog maze, clock running", "maze1-20x16-fog-A", "RD"),
    ):
        process = desktop.launch(*(["play", game] if game else []), title="Gridfall")
        desktop.type(keys)
        time.sleep(11)  # for previews and the idle glint to come to rest
        report(f"{name}: share of a core", percent_of_a_core(process.pid), floor, "%", "under 2%")
        report(f"{name}: memory", megabytes(process.pid), floor_memory, "MB", "under 110 MB")
        if keys:
            desktop.xdotool("windowunmap", desktop.window)
            time.sleep(1)
            report(
                "The same, unfocused: share of a core",
                percent_of_a_core(process.pid),
                floor,
                "%",
                "under 2%",
            )
        process.kill()
    desktop.close()


def download():
    """Of the one in dist/, if `python .ci/download` has built it."""

    def until_titled(*command):
        began = time.perf_counter()
        with subprocess.Popen([*command, "play", "slide1-3x3-A"], cwd=ROOT) as process:
            while "Slide" not in subprocess.getoutput("xwininfo -root -children"):
                assert time.perf_counter() < began + 30
            taken = (time.perf_counter() - began) * 1000
            process.terminate()
        return taken

    folder = Path.home()
    for packed in ROOT.glob(f"dist/gridfall-{__version__}-linux-*"):
        shutil.unpack_archive(packed, folder)
        commands = [folder / "gridfall/gridfall"], [sys.executable, "-m", "game"]
        runs = [[until_titled(*command) for command in commands] for _ in range(31)]
        frozen, installed = map(statistics.median, zip(*runs, strict=True))
        report(
            "The download's launch, against the installed game's", frozen, installed, "ms", "1.5"
        )
