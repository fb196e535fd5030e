"""A small board that plays a few moves by itself, and then comes to rest."""

import random

from pygame import FRect as Box

from game.core.session import AnySession
from scenes.board.puzzle import Parts
from scenes.ui.look import Look, World
from scenes.ui.page import Page

PAUSE_SECONDS = 0.5


class Preview:
    def __init__(self, parts: Parts, session: AnySession, look: Look, seconds: float = 0) -> None:
        self.session, self.next_moves = session, parts.demo_moves or any_move
        self.view = parts.view(self.session, look)
        self.view.is_demo = True
        self.view.open(self.session.opening())
        self.seconds_left, self.rested = seconds, 0.0

    def update(self, dt: float) -> bool:
        self.seconds_left -= dt
        self.rested = 0 if self.view.busy else self.rested + dt
        playing = self.seconds_left > 0 and self.view.look.awake and self.session.playing
        if playing and self.rested > PAUSE_SECONDS:
            steps = self.session.play(self.next_moves(self.session))
            self.view.advance(self.session.state, steps)
        return self.view.update(dt)

    def lay_out(self, page: Page, box: Box, world: World) -> None:
        self.view.place(page.rect(box), page.look._replace(world=world))
        art, centre = self.view.ground
        page.image(art, page.to_units(centre))
        page.paints += [self.view.paint, self.view.effects.paint]


def any_move(session: AnySession) -> list[str]:
    """One that does not undo the last."""
    rules, state = session.rules, session.state
    earlier = [before.grid.pieces for before in session.states[-2:-1]]
    moves = rules.legal(state)
    random.shuffle(moves)
    return [
        next((m for m in moves if rules.play(state, m)[0].grid.pieces not in earlier), moves[0])
    ]
