"""Journey's opening: the six beacons go out, and Pip is left with the last light."""

from game.core.language import N_, _
from scenes.screens.journey import archipelago
from scenes.screens.journey.cutscene import Cutscene
from scenes.screens.journey.island import Island
from scenes.shell.screen import Nav
from scenes.ui import shapes
from scenes.ui.colours import GOLD
from scenes.ui.easing import overshoot, share
from scenes.ui.hero import place_hero
from scenes.ui.look import WORLDS
from scenes.ui.page import Page

SECONDS = 13.0
DARK_AT = 3.2
SNUFF_SECONDS = 0.5
"""The time from one beacon's going out to the next's."""
PIP_AT = 7.0
RESOLVE_AT = 10.0
CAPTIONS = (
    (0, N_("Six beacons kept the islands bright.")),
    (DARK_AT, N_("Then one night, they all went out.")),
    (PIP_AT, N_("Only one little light was left…")),
    (RESOLVE_AT, N_("Pip will light them all again!")),
)
DISTANCE_TINT = "#d8d0f8"
"""The haze that keeps the worlds ahead from being seen too well."""
NIGHT_DIMMING = 0.5
HERO_SHARE = 0.56


class OpeningScreen(Cutscene):
    """Tells why the map is dark, and then closes by itself."""

    world = WORLDS[-1]
    tune = "opening"

    def __init__(self, nav: Nav) -> None:
        snuffs = [(_dark_at(number), "snuff") for number in reversed(range(len(WORLDS)))]
        super().__init__(nav, SECONDS, [*snuffs, (PIP_AT, "star"), (RESOLVE_AT, "special")])
        self.caption = _("Journey")
        self._islands = [Island(number) for number in range(len(WORLDS))]

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.film.is_over and self.nav.top is self:
            self.nav.pop()

    def lay_out(self, page: Page) -> None:
        age = self.film.age
        room, card = archipelago.divide(page, archipelago.CAPTION_SIZE[1])
        page.dim_background(NIGHT_DIMMING * share(age - DARK_AT, len(WORLDS) * SNUFF_SECONDS))
        for island in archipelago.from_the_back(self._islands):
            light = 1 - share(age - _dark_at(island.number), SNUFF_SECONDS)
            frame = archipelago.frame_of(page, room, island.number)
            archipelago.place_island(page, frame, island, light, DISTANCE_TINT)
        if risen := share(age - PIP_AT, 0.6):
            height = min(room.size) * HERO_SHARE
            rise = 40 * (1 - overshoot(risen)) if page.look.allows_motion else 0
            at = room.centerx, room.centery + height * 0.2
            page.image(shapes.glow(page.px(height * 1.5), GOLD), at, opacity=risen * 0.7)
            pose = "wave" if age >= RESOLVE_AT else "think"
            place_hero(page, (at[0], at[1] + height / 2 + rise), height, pose)
        archipelago.place_caption(page, card, CAPTIONS, age)
        self.place_skip(page)


def _dark_at(world: int) -> float:
    """The moment at which a world's beacon goes out. The furthest goes first."""
    return DARK_AT + (len(WORLDS) - 1 - world) * SNUFF_SECONDS
