"""How the rival in a race is shown. A puzzle's UI chooses one of these, or has its own."""

from collections.abc import Sequence

from pygame import FRect as Box

from game.core.steps import Step
from scenes.board.preview import Preview
from scenes.board.view import AnyView
from scenes.ui import hero
from scenes.ui.page import Page


def place_ghost_portrait(page: Page, box: Box) -> None:
    page.image(hero.ghostly(hero.portrait("wave", "", page.px(min(box.size)))), box.center)


class Ghost:
    """The plainest rival: a portrait beside its figure. The race tells it of each turn."""

    def advance(self, steps: Sequence[Step]) -> None:
        """Show a turn that the rival has just made."""

    def update(self, dt: float) -> None:
        """Let a frame pass."""

    def lay_out(self, page: Page, box: Box) -> None:
        """Fill the rival's place in the HUD."""
        place_ghost_portrait(page, box)


class SmallBoard(Ghost):
    """A rival whose own board is shown small in the HUD."""

    def __init__(self, view: AnyView) -> None:
        self.preview = Preview(view)
        view.animator.skip_to_end()

    def advance(self, steps: Sequence[Step]) -> None:
        view = self.preview.view
        view.advance(view.game.state, steps)

    def update(self, dt: float) -> None:
        self.preview.update(dt)

    def lay_out(self, page: Page, box: Box) -> None:
        self.preview.lay_out(page, box.scale_by(0.84), page.look.world)
