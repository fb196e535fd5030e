"""Journey's ending: the six beacons answer one another, and everyone comes to thank Pip."""

import random

from pygame import FRect as Box

from game.core.language import N_, _
from game.player.progress import Progress
from scenes.screens.journey import archipelago
from scenes.screens.journey.cutscene import Cutscene
from scenes.screens.journey.island import Island
from scenes.screens.journey.talk import resident_picture
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui import text, widgets
from scenes.ui.easing import overshoot, share
from scenes.ui.hero import place_hero
from scenes.ui.layout import cut_right
from scenes.ui.look import WORLDS
from scenes.ui.page import Page
from scenes.ui.widgets import Command

FIRST_LIGHT_AT = 1.0
LIGHTING_SECONDS = 0.8
"""The time from one beacon's answer to the next's."""
FRIENDS_AT = 6.4
FRIEND_SECONDS = 0.45
FAREWELL_AT = 15.0
CAPTIONS = (
    (0, N_("One by one, the beacons answered each other.")),
    (FRIENDS_AT, N_("Ships sailed, stars woke, and everyone came home.")),
    (11.0, N_("Pip had given his light away six times, and it had never shone so bright.")),
)
HERO_SHARE = 0.6
FRIEND_SHARE = 0.4
"""A resident's height, as a share of their island's width."""
BUTTON_WIDTH = 150


class EndingScreen(Cutscene):
    """The celebration once every beacon is lit. It ends on what is still to be won."""

    world = WORLDS[-1]
    tune = "ending"

    def __init__(self, nav: Nav, player: Player) -> None:
        numbers = range(len(WORLDS))
        sounds = [(FIRST_LIGHT_AT + number * LIGHTING_SECONDS, "star") for number in numbers]
        sounds += [(FRIENDS_AT + number * FRIEND_SECONDS, "chirp") for number in numbers]
        super().__init__(
            nav, FAREWELL_AT, [*sounds, (FAREWELL_AT - 4, "kindle"), (FAREWELL_AT, "win")]
        )
        self.caption = _("Journey’s end")
        self.progress = Progress.of(player.store)
        self._islands = [Island(number) for number in numbers]

    def on_sound(self, sound: str) -> None:
        if sound != "star":
            window = self.page.bounds
            at = window.width * random.uniform(0.2, 0.8), window.height / 4
            self.effects.throw_confetti(self.page, at)

    def lay_out(self, page: Page) -> None:
        age = self.film.age
        room, card = archipelago.divide(page, archipelago.CAPTION_SIZE[1] + 12)
        for island in archipelago.from_the_back(self._islands):
            self._place_island(page, room, island)
        height = min(room.size) * HERO_SHARE
        at = room.centerx, room.centery + height * 0.15
        page.sprite("effects/rays", at, height * 1.7, opacity=share(age - CAPTIONS[-1][0], 1))
        place_hero(
            page, (at[0], at[1] + height / 2), height, "cheer" if age > FRIENDS_AT else "watch"
        )
        page.add_paint(self.effects.paint)
        if self.film.is_over:
            self._place_farewell(page, card)
        else:
            archipelago.place_caption(page, card, CAPTIONS, age)
            self.place_skip(page)

    def _place_island(self, page: Page, room: Box, island: Island) -> None:
        """Lay out an island as far as it is lit, with its resident once they have come."""
        age, number = self.film.age, island.number
        frame = archipelago.frame_of(page, room, number)
        light = share(age - FIRST_LIGHT_AT - number * LIGHTING_SECONDS, LIGHTING_SECONDS)
        archipelago.place_island(page, frame, island, light)
        come = share(age - FRIENDS_AT - number * FRIEND_SECONDS, FRIEND_SECONDS)
        size = overshoot(come) if page.look.allows_motion else 1
        picture = resident_picture(island.world.name, is_happy=True)
        side = frame.box.width * FRIEND_SHARE
        page.sprite(picture, frame.box.move(-side / 3, 0).center, side, scale=size, opacity=come)

    def _place_farewell(self, page: Page, card: Box) -> None:
        """Lay out the last words, which say if any star is left to win, and the way out."""
        page.panel(card)
        room = card.inflate(-32, -16)
        done = Command(_("The end"), self.nav.pop, highlighted=True)
        widgets.button(page, cut_right(room, BUTTON_WIDTH, 12).inflate(0, -6), done, default=True)
        stars, most = self.progress.total, self.progress.most_stars
        if stars < most:
            words = _(
                "Thank you for walking with me! We have {} of {} stars, and the last has a prize."
            )
        else:
            words = _("Every beacon, and all {} of {} stars. Thank you for walking with me!")
        page.paragraph(
            words.format(stars, most), room.inflate(0, -8), text.LARGE, page.palette.text
        )
