"""The fixtures that stand on an island, given the player's progress, and their answers."""

from collections.abc import Callable, Iterator
from functools import partial

from game.catalog import PUZZLES
from game.core.kind import Kind
from game.core.language import _, ngettext
from game.player.prizes import THING_PRICES
from game.player.progress import Progress, beacon_of
from game.player.settings import Settings
from scenes.screens.journey import life
from scenes.screens.journey.island import Fixture, Island
from scenes.screens.journey.news import News, Subject
from scenes.screens.journey.talk import TalkScreen, resident_picture
from scenes.shell.screen import Nav
from scenes.ui.page import Callback


class Fixtures:
    """One island's resident, beacon, bosses and prizes."""

    def __init__(
        self, nav: Nav, island: Island, progress: Progress, play: Callable[[Kind], None]
    ) -> None:
        self._nav = nav
        self._island = island
        self._progress = progress
        self._play = play

    def standing(self, settings: Settings) -> Iterator[tuple[Fixture, Callback]]:
        """What stands on the island now, each with what a click on it does."""
        island, progress = self._island, self._progress
        name = island.world.name
        is_lit = progress.is_lit(island.number)
        boing = partial(self._nav.play_sound, "boing")
        yield life.figure(resident_picture(name, is_lit), island.resident_feet), self.talk
        yield island.beacon(is_lit), partial(self._play, beacon_of(island.number))
        for fixture in island.life:
            yield fixture, boing
        if is_lit and News(Subject.WISH, name).key in settings.taught:
            yield island.wish, boing
        for stop in island.stops:
            boss = PUZZLES[stop.level.mode].boss_of(stop.level)
            if boss and not progress.is_finished(stop.level):
                figure = life.figure(f"bosses/{boss}", island.boss_feet)
                yield figure, partial(self._taunt, stop.level)
        for number, thing in enumerate(island.things):
            if number >= progress.things_in(island.number):
                yield life.wrapped(thing), partial(self._tell_price, THING_PRICES[number])
                break
            if News(Subject.THING, name, number).key in settings.taught:
                yield thing, boing

    def talk(self) -> None:
        """Have the resident speak."""
        is_lit = self._progress.is_lit(self._island.number)
        self._nav.push(TalkScreen(self._nav, self._island.world, is_lit))

    def _taunt(self, level: Kind) -> None:
        self._nav.play_sound("ouch")
        title = _(PUZZLES[level.mode].title)
        self._nav.notices.add_remark(
            _("That is the boss of {} level {}.").format(title, level.level)
        )

    def _tell_price(self, price: int) -> None:
        left = price - self._progress.stars_in(self._island.number)
        self._nav.notices.add_remark(
            ngettext(
                "Win {} more star in this world to open it.",
                "Win {} more stars in this world to open it.",
                left,
            )
        )
