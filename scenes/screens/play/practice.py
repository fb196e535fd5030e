"""A lesson or a drill: a board that is played, and not kept."""

from game.core.language import _
from game.core.session import Session
from scenes.devices.keymap import Action
from scenes.screens.play.play import Play
from scenes.shell.player import Player
from scenes.shell.requests import Practise
from scenes.shell.screen import Nav
from scenes.ui.widgets import Command


class Practice(Play):
    def __init__(self, nav: Nav, player: Player, exercise: Practise) -> None:
        super().__init__(nav, player, Session(exercise.rules))
        self.exercise, self.coach.guides = exercise, bool(exercise.lesson)
        if exercise.opens_on_a_hint:
            self.coach.hint()

    def _save(self) -> None:
        lesson, taught = self.exercise.lesson, self.player.settings.taught
        if lesson and not self.session.playing and lesson not in taught:
            self.player.change(taught=[*taught, lesson])

    def pause(self) -> None:
        """A lesson has no clock, and no pause menu."""

    def commands(self) -> list[Command]:
        again = Command(_("Try again"), lambda: self._go_to(self.exercise), action=Action.RESTART)
        return [*self._buttons(), *self._offers(), again, *self._defaults()]

    def _buttons(self) -> list[Command]:
        return [*super()._buttons()[:-1], self.back]

    def _offers(self) -> list[Command]:
        onward = Command(_("Next"), self._go_on, "play", Action.NEW, lit=True)
        return [] if self.session.playing else [onward]

    def _words(self) -> str:
        return super()._words() if self.session.playing else _("That’s it! Well done.")

    def _go_on(self) -> None:
        if following := self.exercise.following():
            self._go_to(following)
        else:
            self.nav.pop()

    def _go_to(self, exercise: Practise) -> None:
        self.nav.replace(Practice(self.nav, self.player, exercise))
