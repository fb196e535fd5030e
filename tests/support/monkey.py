"""Seeded random events over every screen."""

import random
from collections import Counter
from unittest.mock import patch

import pygame
from PIL import Image

from game.core.language import _
from game.files import photo_puzzle
from game.files.gamefile import replay_line
from game.slide.level_rules import LevelRules
from game.slide.tiles import home_of
from tests.support import session, solution
from tests.support.player import key_details

KEYS = ["up", "down", "left", "right"] * 6 + [
    *"wasdhurnmptgzycvfle",
    *(
        "return",
        "return",
        "space",
        "space",
        "escape",
        "escape",
        "tab",
        "f1",
        "f11",
        "minus",
        "equals",
    ),
]
MODIFIERS = [0] * 12 + [
    pygame.KMOD_LSHIFT,
    pygame.KMOD_LCTRL,
    pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT,
]
SIZES = [(640, 480), (700, 900), (1100, 720), (641, 1000), (1300, 481), (800, 800)]
PASTES = [
    *(
        "slide1-2x2-A",
        "slide1-10x2-A",
        *(f"slide1-level{number}-A" for number in (1, 2, 12, 16, 24)),
        "slide1-2x2-swap-B",
        "slide1-2x3-speed-C",
        "1 2/0 3",
        "1 2/3 0",
        "R D L",
    ),
    *(
        "match2-5x5-A",
        "match2-5x12-blitz-B",
        *(f"match2-level{number}-A" for number in (1, 17, 30, 40, 44, 54)),
        "match1-level29-A",
        *(f"roads1-{kind}-A" for kind in ("4x3", "level14", "level20", "level24")),
        "match:p p 1/1b 2r x/k s 1",
    ),
    *(
        "maze1-2x2-A",
        "maze1-3x3-fog-gems-A",
        "maze1-200x2-A",
        "maze2-7x6-ice-A",
        *(f"maze2-level{number}-A" for number in (1, 14, 30)),
        "maze2-9x8-heart-portals-fog-A",
        "maze2-12x10-doors-bridges-wind-ice-portals-gems-A",
        "maze2-60x40-cat-doors-portals-A",
        "maze1-2x200-fog-A",
        "maze1-70x70-fog-gems-A",
    ),
    "relay1-level1-A",
    "relay1-level6-A",
    "relay1-flight-A",
    *("", "hello", "maze9-3x3-A", "\u200b" * 9, "你好" * 500),
]


def make_files(folder):
    folder.mkdir(parents=True)
    for name, size in ("wide.png", (900, 7)), ("dot.png", (1, 1)), ("photo.jpg", (320, 240)):
        Image.linear_gradient("L").resize(size).save(folder / name)
    (folder / "empty").touch()
    (folder / "junk.png").write_bytes(b"\x89PNG\0\0")
    for code in "match2-5x5-A", "maze1-4x4-gems-A", "slide1-2x3-swap-A", "relay1-level1-A":
        game = session(code)
        for move in solution(game.rules).moves:
            game.record.elapsed_ms += 50
            game.play([move])
        (folder / code).write_text(replay_line(game.record))
    sent = photo_puzzle.pack(session("slide1-3x2-A").rules, (folder / "photo.jpg").read_bytes())
    (folder / "sent.gridfall").write_bytes(sent)
    return [*folder.iterdir(), folder, folder / "missing"]


def to_be_drawn(game):
    """A sliding puzzle that is won shows its whole picture, even if the goal was a part of it."""
    grid = game.state.grid
    if isinstance(game.rules, LevelRules) and game.state.status == "won":
        return {home_of(tile.value, grid): tile for tile in grid.pieces.values()}
    return grid.pieces


class Monkey:
    def __init__(self, player, seed, files):
        self.player, self.random, self.files = player, random.Random(seed), files
        self.screens = Counter()

    def run(self, count):
        """The deals are seeded too. What threads and clocks do is not, so runs still differ."""
        with patch("game.core.code.os", urandom=random.Random(self.random.random()).randbytes):
            self._send(count)

    def _send(self, count):
        while (sent := self.screens.total()) < count:
            for kind, details in self.gesture():
                pygame.event.post(pygame.Event(kind, details))
                self.screens[self.player.screen] += 1
            if self.random.random() < 0.4:
                self.player.app.frame(self.random.choice((0, 0.001, 0.016, 0.1, 0.1)))
            if sent // 200 != self.screens.total() // 200:
                self.check()

    def place(self):
        choose, (width, height) = self.random, self.player.app.canvas.size
        page = getattr(self.player.scene, "page", None)
        if page and page.hotspots and choose.random() < 0.45:
            return page.to_pixels(choose.choice(page.hotspots).box.center)
        return choose.randint(-60, width + 60), choose.randint(-60, height + 60)

    def gesture(self):
        choose, roll = self.random, self.random.random()
        whole = choose.random() < 0.9  # or else a press with no release
        if roll < 0.01:
            kind = choose.choice((pygame.TEXTINPUT, pygame.TEXTINPUT, pygame.TEXTEDITING))
            return [(kind, {"text": choose.choice(("a", "../x", "小明", "", "\u200b", "W" * 30))})]
        if roll < 0.5:
            key = key_details(choose.choice(KEYS), choose.choice(MODIFIERS))
            return [(pygame.KEYDOWN, key), *[(pygame.KEYUP, key)] * whole]
        if roll < 0.86:
            path = [self.place() for _n in range(choose.choice((1, 1, 2, 3)))]
            moves = [(pygame.MOUSEMOTION, {"pos": position}) for position in path]
            up = (pygame.MOUSEBUTTONUP, {"pos": path[-1], "button": 1})
            return [(pygame.MOUSEBUTTONDOWN, {"pos": path[0], "button": 1}), *moves, *[up] * whole]
        if roll < 0.91:
            button = {"instance_id": 0, "button": choose.randrange(16)}
            return [
                (pygame.CONTROLLERBUTTONDOWN, button),
                *[(pygame.CONTROLLERBUTTONUP, button)] * whole,
            ]
        if roll < 0.95:
            axis = {"instance_id": 0, "axis": choose.randrange(6)}
            return [
                (pygame.CONTROLLERAXISMOTION, axis | {"value": v})
                for v in (choose.randint(-32768, 32767), 0)
            ]
        if roll < 0.965:
            return [(pygame.MOUSEWHEEL, {"y": choose.randint(-3, 3)})]
        if roll < 0.975:
            return [(pygame.WINDOWFOCUSLOST, {}), *[(pygame.WINDOWFOCUSGAINED, {})] * whole]
        if roll < 0.98:
            self.player.app.window.native.size = choose.choice(SIZES)
            return [(pygame.WINDOWSIZECHANGED, {})]
        if roll < 0.985:
            return [(pygame.DROPFILE, {"file": str(choose.choice(self.files))})]
        pygame.scrap.put_text(choose.choice(PASTES))
        key = key_details("v", pygame.KMOD_LCTRL)
        return [(pygame.KEYDOWN, key), (pygame.KEYUP, key)]

    def check(self):
        """What is drawn is what the rules hold, and there is a way back to the title."""
        player = self.player
        player.data.change(keys={})
        player.post(pygame.TEXTEDITING, text="")
        player.post(pygame.WINDOWFOCUSLOST)
        player.until(lambda: not player.app.tasks.waiting and player.screen != "Loading")
        if player.screen in ("Play", "Result", "Replay"):
            player.settle()
            drawn, held = player.drawn_pieces(), to_be_drawn(player.view.game)
            assert drawn == held, (
                player.screen,
                player.session.rules.code,
                drawn.items() ^ held.items(),
            )
        player.post(pygame.WINDOWFOCUSGAINED)
        for _n in range(60):
            if player.screen == "Title":  # and on, by any of its doors
                player.data.change(keys={}, text_size=self.random.choice((100, 100, 100, 150, 200)))
                player.post(pygame.WINDOWEXPOSED)
                page = player.scene.page
                player.click(page.to_pixels(self.random.choice(page.hotspots).box.center))
                return
            if player.screen == "Pause":
                player.press(_("Title menu"))
            elif player.screen == "Versus":
                player.tap("escape")
                player.wait(1.5, 0.5)
                player.press(_("Done"))
            else:
                player.tap("escape")
            if player.screen == "Verdict":
                player.wait(1.5, 0.5)  # it is deaf at first
            if player.screen == "Play" and not player.session.playing:
                player.frame(0.2)  # a game that has just ended has a beat before its result
        raise AssertionError(f"no way out of {player.screen}")
