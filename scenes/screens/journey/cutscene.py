"""The base of the story's scenes, which play by themselves and can be skipped."""

from collections.abc import Sequence

from game.core.language import _
from scenes.board.effects import Effects
from scenes.devices.keymap import Action
from scenes.shell.screen import Nav, Screen
from scenes.ui import widgets
from scenes.ui.layout import box_at
from scenes.ui.page import Page
from scenes.ui.widgets import Command

SKIP_SIZE = (112, 44)
MARGIN = 14


class Cutscene(Screen):
    """Runs one tween from start to end, and plays each of its sounds when that is due."""

    may_scroll = False

    def __init__(self, nav: Nav, seconds: float, sounds: Sequence[tuple[float, str]]) -> None:
        """`sounds` has the moment and the name of each, in order."""
        super().__init__(nav)
        self.film = self.timeline.tween(seconds)
        self.effects = Effects(self.timeline)
        self._sounds = list(sounds)

    def update(self, dt: float) -> None:
        self.effects.update()
        while self._sounds and self._sounds[0][0] <= self.film.age:
            _moment, sound = self._sounds.pop(0)
            self.nav.play_sound(sound)
            self.on_sound(sound)

    def on_sound(self, sound: str) -> None:
        """Add whatever is to be seen with a sound, as it is played."""

    def place_skip(self, page: Page) -> None:
        """Lay out Skip in the window's corner. It has the focus, so Enter presses it."""
        box = box_at((0, 0), *SKIP_SIZE).move_to(topright=(page.bounds.right - MARGIN, MARGIN))
        widgets.button(page, box, Command(_("Skip"), self.nav.pop, action=Action.BACK), True)
