"""Plays the real app, without a display, by posting pygame's own events."""

import time

import pygame
from PIL import Image

from game.core.language import _
from scenes.app import App
from scenes.devices.background import BackgroundTask
from scenes.screens.play.play import PlayScreen
from scenes.screens.play.replay import ReplayScreen
from scenes.shell.requests import Start
from scenes.shell.transition import FADE_SECONDS, LONGEST_WAIT_SECONDS
from tests.support import DEADLINE, session

ARROWS = {"U": "up", "D": "down", "L": "left", "R": "right"}
FRAME = 1 / 60


def key_details(name, mod=0):
    key = getattr(pygame, f"K_{name if len(name) == 1 else name.upper()}")
    scancode = getattr(pygame, f"KSCAN_{name.upper()}")
    return {"key": key, "scancode": scancode, "mod": mod, "unicode": ""}


class Player:
    def __init__(self):
        self.app = App()
        self.nav, self.data = self.app.nav, self.app.player
        pygame.event.clear()
        self.app.frame(0)

    def close(self):
        self.app.close()

    @property
    def store(self):
        return self.data.store

    @property
    def scene(self):
        return self.nav.top

    @property
    def screen(self):
        return type(self.scene).__name__.removesuffix("Screen")

    @property
    def board_screen(self):
        """The topmost screen on which a game is played or watched."""
        screens = reversed(self.nav.stack)
        return next(screen for screen in screens if isinstance(screen, PlayScreen | ReplayScreen))

    @property
    def seat(self):
        return self.board_screen.seat

    @property
    def view(self):
        screen = self.board_screen
        return screen.view if isinstance(screen, ReplayScreen) else screen.seat.view

    @property
    def session(self):
        screen = self.board_screen
        return screen.playback if isinstance(screen, ReplayScreen) else screen.seat.session

    @property
    def legal(self):
        return self.session.rules.legal(self.session.state)

    @property
    def notices(self):
        return " ".join(self.nav.notices.seconds_left)

    def start(self, game, moves=""):
        self.open(session(game, moves))
        self.settle()
        return self.session

    def open(self, game):
        self.nav.ask(Start(game, ask=False))
        self.app.frame(0)

    def move(self, *moves):
        self.seat.make_moves(moves)

    def sees_board(self):
        return self.board_screen in self.nav.visible

    def frame(self, seconds):
        """Let time pass in one frame. A new screen is first shown, though it may lack art."""
        if seconds and self.app.presenter.is_arriving:
            self.app.frame(0)
            self.app.presenter.transition.update(LONGEST_WAIT_SECONDS + 1)
            self.app.frame(0)
        return self.app.frame(seconds)

    def wait(self, seconds, step=FRAME):
        for _frame in range(round(seconds / step)):
            self.frame(step)

    def until(self, condition, step=0.1):
        deadline = time.monotonic() + DEADLINE
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            self.frame(step)
            time.sleep(0.0005)  # lets threads run

    def settle(self):
        self.app.frame(0)
        self.until(lambda: not self.view.busy)
        self.wait(0.3, 0.1)

    def painted(self):
        """The window, once all its art is there."""
        canvas, presenter = self.app.canvas, self.app.presenter
        deadline = time.monotonic() + DEADLINE
        self.until(lambda: not presenter.is_arriving, step=0)
        for _pass in range(2):  # some art is made from other art
            self.post(pygame.WINDOWEXPOSED)
            while canvas.textures.busy or BackgroundTask.running or canvas.lacks_art:
                assert time.monotonic() < deadline, "the art never came"
                time.sleep(0.002)
                if canvas.update(0.5) or canvas.lacks_art:
                    self.post(pygame.WINDOWEXPOSED)
        self.frame(0.001)
        presenter.transition.update(FADE_SECONDS)
        presenter.lay_out()
        presenter.paint()
        return canvas.picture()

    def photographed(self):
        surface = self.painted()
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.app.frame(0.001)

    def key(self, kind, name, mod=0):
        self.post(kind, **key_details(name, mod))

    def hold(self, name):
        self.key(pygame.KEYDOWN, name)

    def release(self, name):
        self.key(pygame.KEYUP, name)

    def tap(self, *names, mod=0):
        for name in names:
            self.key(pygame.KEYDOWN, ARROWS.get(name, name), mod)
            self.key(pygame.KEYUP, ARROWS.get(name, name), mod)

    def point(self, position):
        self.post(pygame.MOUSEMOTION, pos=position)

    def drag(self, start, *path, seconds=0):
        self.point(start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        for position in path:
            self.point(position)
        self.wait(seconds)
        self.post(pygame.MOUSEBUTTONUP, pos=(start, *path)[-1], button=1)

    click = drag

    def words(self):
        """Each text on the top screen, with where it is."""
        self.app.presenter.lay_out()
        page = self.scene.page
        return [(words, page.to_pixels(at)) for words, at in page.texts]

    def reads(self, words):
        return words in " ".join(text for text, _at in self.words())

    def shows(self, label):
        return any(words == label for words, _at in self.words())

    def press(self, label, index=0):
        """Click a label, looking under More and then under Share if it is not in sight."""
        for menu in _("More"), _("Share"):
            if not self.shows(label) and self.shows(menu):
                self.press(menu)
        self.click([at for words, at in self.words() if words == label][index])

    def through_pause(self, label):
        self.press("Pause")
        self.press(label)

    def resize(self, *size):
        self.app.window.native.size = size
        self.post(pygame.WINDOWSIZECHANGED)

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))

    def drawn_pieces(self):
        animator = self.view.animator
        sprites = [sprite for sprite in animator.sprites.values() if sprite.piece.type != "pip"]
        poses = {sprite.pose: sprite.piece for sprite in sprites}
        return {
            (pose.x, pose.y): piece
            for pose, piece in poses.items()
            if piece.id or piece.type != "tile"
        }
