"""How the rival in a race shows. A puzzle declares one of these, or one of its own."""

from collections.abc import Sequence

from pygame import FRect as Box

from game.core.session import AnySession
from game.core.steps import Step
from scenes.board.preview import Preview
from scenes.board.puzzle import Parts
from scenes.board.view import AnyView
from scenes.ui import hero
from scenes.ui.page import Page


def place_ghost(page: Page, box: Box) -> None:
    page.image(hero.ghostly(hero.portrait("wave", "", page.px(min(box.size)))), box.center)


class Ghost:
    """Only a portrait, beside its figure."""

    def __init__(self, parts: Parts, game: AnySession, beside: AnyView) -> None:
        self.game = game

    def advance(self, steps: Sequence[Step]) -> None:
        """Its game has moved on."""

    def update(self, dt: float) -> bool:
        return False

    def lay_out(self, page: Page, box: Box) -> None:
        place_ghost(page, box)


class SmallBoard(Ghost):
    def __init__(self, parts: Parts, game: AnySession, beside: AnyView) -> None:
        super().__init__(parts, game, beside)
        game.record.picture = beside.game.record.picture
        self.preview = Preview(parts, game, beside.look)
        self.preview.view.animator.finish()

    def advance(self, steps: Sequence[Step]) -> None:
        self.preview.view.advance(self.game.state, steps)

    def update(self, dt: float) -> bool:
        return self.preview.update(dt)

    def lay_out(self, page: Page, box: Box) -> None:
        self.preview.lay_out(page, box.scale_by(0.84), page.look.world)
