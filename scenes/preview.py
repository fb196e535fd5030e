"""A small board that plays a few moves by itself, and then comes to rest."""

import pygame

from game.core.rules import AnyRules
from game.core.session import Session
from scenes.context import Context
from scenes.modes import MODES

PAUSE_SECONDS = 0.4
PLAY_SECONDS = 7.0


class Preview:
    def __init__(self, context: Context, rules: AnyRules, seconds: float = PLAY_SECONDS) -> None:
        self.context, self.session = context, Session(rules)
        self.board = MODES[rules.mode].view().board(context, self.session)
        self.board.is_demo = True
        self.board.open()
        self.seconds_left, self.rested = seconds, 0.0

    def update(self, dt: float) -> bool:
        self.seconds_left -= dt
        self.rested = 0 if self.board.busy else self.rested + dt
        playing = self.seconds_left > 0 and self.context.focused and self.board.lively
        if playing and self.rested > PAUSE_SECONDS and self.session.playing:
            self.board.play(self.board.demo_moves())
        return self.board.update(dt)

    def draw(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        self.board.draw(surface, area)
