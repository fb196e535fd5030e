"""Plays the real app, without a display, by posting pygame's own events."""

import time

import pygame

from game import catalog
from game.core.session import Session
from scenes.app import App
from scenes.engine.background import Background
from scenes.ui.page import Page

ARROWS = {"U": "up", "D": "down", "L": "left", "R": "right"}
FRAME = 1 / 60


def key_details(name, mod=0):
    key = getattr(pygame, f"K_{name if len(name) == 1 else name.upper()}")
    return {"key": key, "scancode": getattr(pygame, f"KSCAN_{name.upper()}"), "mod": mod}


class Player:
    def __init__(self):
        self.app = App()
        self.context = self.app.context
        pygame.event.clear()
        self.app.frame(0)

    def close(self):
        self.app.close()

    @property
    def scene(self):
        return self.context.scenes.top

    @property
    def screen(self):
        return type(self.scene).__name__

    @property
    def board(self):
        return next(s.board for s in reversed(self.context.scenes.stack) if hasattr(s, "board"))

    @property
    def session(self):
        return self.board.session

    @property
    def notices(self):
        return " ".join(self.context.toasts.seconds_left)

    def start(self, game, moves=""):
        session = Session(catalog.open_game(game))
        for move in session.rules.parse_moves(moves):
            session.play([move])
        self.context.launch.play(session, ask=False)
        self.settle()
        return self.session

    def open(self, session):
        self.context.launch.play(session, ask=False)

    def move(self, *moves):
        self.board.play(moves)

    def sees_board(self):
        return any(hasattr(scene, "board") for scene in self.context.scenes._visible())

    def wait(self, seconds, step=FRAME):
        for _ in range(round(seconds / step)):
            self.app.frame(step)

    def until(self, condition, step=0.1):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            self.app.frame(step)
            time.sleep(0.0005)  # lets threads run

    def settle(self):
        self.app.frame(0)
        self.until(lambda: not (self.board.busy or Background.running))
        self.wait(0.3, 0.1)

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
        """Each text on screen, with where it is."""
        seen, draw_text = [], Page.text

        def spy(page, words, at, *args, **options):
            if page.surface.get_clip():
                seen.append((words, page.to_pixels(at)))
            draw_text(page, words, at, *args, **options)

        Page.text = spy
        try:
            self.scene.draw(self.app.window.surface)
        finally:
            Page.text = draw_text
        return seen

    def reads(self, words):
        return words in " ".join(text for text, _ in self.words())

    def press(self, label, index=0):
        """Click on the words."""
        self.click([at for words, at in self.words() if words == label][index])

    def resize(self, *size):
        self.app.window.native.size = size
        self.post(pygame.WINDOWSIZECHANGED)

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))

    def drawn_pieces(self):
        animator = self.board.animator
        poses = {sprite.pose(animator.now): sprite.piece for sprite in animator.sprites.values()}
        return {
            (pose.x, pose.y): piece
            for pose, piece in poses.items()
            if piece.id or piece.kind != "tile"
        }
