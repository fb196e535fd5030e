"""A small board on a menu, which may play a few moves by itself."""

import random
from collections.abc import Callable, Sequence

from pygame import FRect as Box

from game.core.session import AnySession
from scenes.board.view import AnyView
from scenes.ui.look import World
from scenes.ui.page import Page

PAUSE_SECONDS = 0.5
"""The rest between one turn of a demo and the next."""

ChooseTurn = Callable[[AnySession], Sequence[str]]


class Preview:
    """A silent view with no controls, on the title, in Your way, in a review or in a race."""

    def __init__(self, view: AnyView) -> None:
        self.view = view
        view.become_preview()
        view.open(view.game.opening_steps())
        self._choose_turn: ChooseTurn = random_turn
        self._demo_seconds_left = 0.0
        self._rested = 0.0

    def play_demo(self, choose_turn: ChooseTurn, seconds: float) -> None:
        """Have the board play itself for that long."""
        self.view.become_demo()
        self._choose_turn = choose_turn
        self._demo_seconds_left = seconds

    def update(self, dt: float) -> None:
        view = self.view
        self._demo_seconds_left -= dt
        self._rested = 0 if view.busy else self._rested + dt
        is_playing = self._demo_seconds_left > 0 and view.look.is_animated and view.game.playing
        if is_playing and self._rested > PAUSE_SECONDS:
            steps = view.game.play(self._choose_turn(view.game))
            view.advance(view.game.state, steps)
        view.update(dt)

    def lay_out(self, page: Page, box: Box, world: World) -> None:
        self.view.place(page.rect(box), page.look._replace(world=world))
        ground, centre = self.view.ground
        page.image(ground, page.to_units(centre))
        page.add_paint(self.view.paint)
        page.add_paint(self.view.effects.paint)


def random_turn(game: AnySession) -> list[str]:
    """One legal move at random, which if possible does not undo the last."""
    moves = game.rules.legal(game.state)
    random.shuffle(moves)
    if game.record.cursor:
        previous = game.states[-2].grid.pieces
        for move in moves:
            if game.rules.after(game.state, [move]).grid.pieces != previous:
                return [move]
    return moves[:1]
