"""Journey's map screen: one world at a time, with a trail of levels for each puzzle."""

import math
from functools import partial

from pygame import FRect as Box
from pygame import Surface, Vector2

from game.catalog import PUZZLES
from game.core.kind import Kind
from game.core.language import _
from game.player.progress import Progress
from scenes.devices.events import OUTSIDE
from scenes.devices.keymap import Action
from scenes.render.art import art
from scenes.screens.journey import footer
from scenes.screens.journey.frame import HERO_LIFT, TALL_HEADER_HEIGHT, IslandFrame
from scenes.screens.journey.island import (
    PAINTED_TRAILS,
    THING_FOOT,
    Island,
    Stop,
    thing_art,
)
from scenes.screens.journey.walk import Walk
from scenes.shell.player import Player
from scenes.shell.requests import PlayKind
from scenes.shell.screen import Nav, Screen
from scenes.ui import shapes, svg, widgets
from scenes.ui.colours import GOLD, RED, WHITE, mix
from scenes.ui.easing import overshoot
from scenes.ui.hero import place_hero
from scenes.ui.look import WORLDS
from scenes.ui.page import Page
from scenes.ui.titled import CORNER_INSET, place_heading
from scenes.ui.widgets import Command

# These sizes are in the pixels of an island's picture.
BOSS_SIDE = 190
STONE_SIDE = 34
STONES_PER_STOP = 5

SPIKES = 12
SPIKES_SHARE = 1.18
HARD_MEDAL_SHARE = 0.86
"""The sides of a hard level's ring of spikes, and of the medal in it, as shares of its stop's."""
NOTICE_WIDTH = 280
TALL_ARROWS_Y = 116
HEADER_HERO_HEIGHT = 92
GROWING_DELAY_SECONDS = 0.5
GROWING_SECONDS = 0.6
LOCKED_COLOUR = "#6d6a86"
GHOST_TINT = "#a8b8ff"


class MapScreen(Screen):
    """One world's island, with a stop to press for each level, and Pip walking between them.

    The footer describes the stop that the pointer or the focus was last on. If that stop is open,
    it also becomes the chosen one, to which Pip walks.
    """

    def __init__(self, nav: Nav, player: Player, mode: str, just_won: Kind | None = None) -> None:
        """Open at the next level of that puzzle's trail, or at `just_won`, to celebrate it."""
        super().__init__(nav)
        self.player = player
        self.progress = Progress.of(player.store)
        self.just_won = just_won
        last = PUZZLES[mode].trail.levels[-1]
        self.chosen = Stop.of(just_won or self.progress.next_on(mode) or last)
        self._show_world(self.chosen.world)
        if just_won:
            won = Stop.of(just_won)
            self.walk = Walk(won.trail, won.place)
        self._growing = self.timeline.tween(GROWING_SECONDS, delay=GROWING_DELAY_SECONDS)
        """The tween by which the thing that was just won grows out of the ground."""
        self._has_chimed = False

    @property
    def back(self) -> Command:
        """Title menu, with a house: an arrow would be taken for the one to the world before."""
        return Command(_("Title menu"), self.nav.go_home, "home", Action.BACK)

    def _show_world(self, number: int) -> None:
        """Switch to a world's island, and choose a stop on the same trail as before."""
        self.world_number = number
        self.island = Island(number)
        self.world = self.island.world
        self.caption = _(self.island.world.title)
        self.chosen = self._stop_to_offer(self.chosen.trail)
        self.described = self.chosen
        self._refused: Stop | None = None
        """The locked stop that was last pressed, over which notices are shown."""
        if number in (0, len(WORLDS) - 1):  # the arrow that had the focus is gone
            self.focus = None
        self.walk = Walk(self.chosen.trail, self.chosen.place - 1)

    def _stop_to_offer(self, trail: int) -> Stop:
        """A trail's last stop here if that is finished, or else its next to play, or its first.

        If the trail does not cross this island, it is the island's first stop.
        """
        stops = [stop for stop in self.island.stops if stop.trail == trail]
        if not stops:
            return self.island.stops[0]
        if self.progress.is_finished(stops[-1].level):
            return stops[-1]
        return next((stop for stop in stops if self._is_next_to_play(stop)), stops[0])

    def _is_next_to_play(self, stop: Stop) -> bool:
        """Whether a stop's level is open and unfinished, and is first here or follows a win."""
        if not self.progress.is_open(stop.level) or self.progress.is_finished(stop.level):
            return False
        before = PUZZLES[stop.level.mode].trail.before(stop.level)
        return before is None or stop.place == 1 or self.progress.is_finished(before)

    @property
    def _points_to_next_world(self) -> bool:
        """Whether the chosen level was just won, and its trail goes on in a later world."""
        if self.just_won != self.chosen.level:
            return False
        following = PUZZLES[self.chosen.level.mode].trail.after(self.chosen.level)
        return following is not None and Stop.of(following).world > self.world_number

    def _play_level(self, level: Kind) -> None:
        """Play a level, or if it is locked, say which must be won first."""
        puzzle = PUZZLES[level.mode]
        if self.progress.is_open(level):
            self.nav.ask(PlayKind(str(level)))
        elif before := puzzle.trail.before(level):
            self._refused = Stop.of(level)
            self.nav.notices.add(_("Win {} level {} first.").format(_(puzzle.title), before.level))

    def update(self, dt: float) -> None:
        if self.just_won and self._growing.has_begun and not self._has_chimed:
            self._has_chimed = True
            self.nav.play_sound("special")
        if self.progress.is_open(self.chosen.level) and not self.walk.is_at(self.chosen):
            if self.player.settings.reduced_motion:
                self.walk.jump_to(self.chosen)
            else:
                self.walk.walk_toward(self.chosen, dt)
            self.timeline.mark_changed()
        self._follow_pointer_and_focus()

    def _follow_pointer_and_focus(self) -> None:
        """Describe the stop that is under the pointer or the focus, and choose it if it is open."""
        if self.pointer == OUTSIDE and self.focus is None:  # there may be no page yet
            return
        before = self.described, self.chosen
        frame = IslandFrame(self.page, self.island)
        pointer = self.page.to_units(self.pointer)
        for stop in self.island.stops:
            box = frame.medal_box(stop)
            if box.collidepoint(pointer) or (self.focus and box.collidepoint(self.focus)):
                self.described = stop
                if self.progress.is_open(stop.level):
                    self.chosen = stop
        if (self.described, self.chosen) != before:
            self.timeline.mark_changed()

    def lay_out(self, page: Page) -> None:
        width, height = self.island.size
        island_height = page.bounds.width * height / width
        page.end_at(TALL_HEADER_HEIGHT + island_height + footer.TALL_HEIGHT)
        frame = IslandFrame(page, self.island)
        won = [stop for stop in self.island.stops if self.progress.stars_of(stop.level)]
        ground = self.island.picture(won, page.rect(frame.box).size)
        page.add_ground((ground, page.to_pixels(frame.box.center)))
        for stop in self.island.stops_with_things():
            self._place_thing(page, frame, stop)
        for stop in self.island.stops:
            if stop.trail >= PAINTED_TRAILS:
                _place_stepping_stones(page, frame, stop)
        for stop in self.island.stops:
            self._place_stop(page, frame, stop)
            if stop.place == 1:
                _place_trail_sign(page, frame, stop)
        self._place_pip(page, frame)
        self._place_header(page)
        footer.lay_out(page, self.nav, self.player, self.progress, self.described.level)
        if self._refused:
            medal = frame.medal_box(self._refused)
            room = Box(0, 0, NOTICE_WIDTH, medal.top - 6).move_to(centerx=medal.centerx)
            page.set_notice_area(room.clamp(page.bounds))

    def _place_pip(self, page: Page, frame: IslandFrame) -> None:
        """Lay out Pip at the point of the trail that he has walked to, on top of any stop there.

        On a narrow page the medals leave him no room on the island, so he stands above it.
        """
        pose = "wave" if page.look.is_animated else "stand"
        if page.is_narrow:
            place_hero(page, frame.box.move(0, footer.MARGIN).midtop, HEADER_HERO_HEIGHT, pose)
            return
        x, y = frame.trail_point(self.walk.trail, self.walk.place)
        lift = HERO_LIFT * min(1, self.walk.place) + 22 * self.walk.hop_height
        place_hero(page, (x, y - frame.length(lift)), frame.hero_height(), pose)

    def _place_header(self, page: Page) -> None:
        """Lay out the world's name, between arrows to the worlds before and after."""
        room = place_heading(page, self.caption, self.back)
        y = page.stage.y + (TALL_ARROWS_Y if page.is_portrait else CORNER_INSET[1])
        for icon, step in ("back", -1), ("forward", 1):
            number = self.world_number + step
            if 0 <= number < len(WORLDS):
                is_lit = step > 0 and self._points_to_next_world
                show = partial(self._show_world, number)
                arrow = Command(_(WORLDS[number].title), show, icon, highlighted=is_lit)
                widgets.round_button(page, (room.centerx + step * 170, y), 54, arrow)

    def _place_thing(self, page: Page, frame: IslandFrame, stop: Stop) -> None:
        """Lay out the thing that a stop adds to the island: whole if won, or faint if next.

        A level's boss stands in the thing's place until then.
        """
        foot, side = self.island.site(stop)
        thing = thing_art(stop, page.px(frame.length(side)))
        at = frame.to_page(foot)
        if self.progress.stars_of(stop.level):
            is_new = stop.level == self.just_won and page.look.allows_motion
            grown = self._growing.progress if is_new else 1
            if 0 < grown < 1:
                rays = at[0], at[1] - frame.length(side) / 2
                page.sprite("effects/rays", rays, 220, opacity=math.sin(grown * math.pi))
            if grown:
                page.image(thing, at, anchor=THING_FOOT, scale=overshoot(grown))
        elif boss := PUZZLES[stop.level.mode].boss_of(stop.level):
            height = frame.length(BOSS_SIDE)
            page.sprite(f"bosses/{boss}", (at[0], at[1] - height / 2), height)
        elif self._is_next_to_play(stop):
            page.image(thing, at, anchor=THING_FOOT, tint=GHOST_TINT, opacity=0.42)

    def _place_stop(self, page: Page, frame: IslandFrame, stop: Stop) -> None:
        """Lay out a level's numbered medal as a button, with its stars, glow, lock or spikes."""
        level = stop.level
        box = frame.medal_box(stop)
        side = box.width
        is_open = self.progress.is_open(level)
        is_default = stop == self.chosen and not self._points_to_next_world
        is_hovered = page.add_hotspot(box, partial(self._play_level, level), is_default)
        colour = mix(PUZZLES[level.mode].colour, LOCKED_COLOUR, 0 if is_open else 0.8)
        if self._is_next_to_play(stop):
            page.image(shapes.glow(page.px(side * 2.1), GOLD), box.center)
        medal_side = side + 6 if is_hovered else side
        if PUZZLES[level.mode].is_hard(level):
            page.image(_spikes(page.px(medal_side * SPIKES_SHARE)), box.center)
            medal_side *= HARD_MEDAL_SHARE
        page.image(shapes.medal(page.px(medal_side), colour), box.center)
        page.text(str(level.level), box.center, side * 0.44, rim=shapes.rim_of(colour))
        if self.progress.is_finished(level):
            at = box.centerx, box.bottom - 2
            stars = self.progress.stars_of(level)
            widgets.star_row(page, at, stars, frame.star_side(stop))
        elif not is_open:
            page.sprite("emblems/lock", box.move(0, -2).midbottom, side * 0.46)


@art
def _spikes(side: int) -> Surface:
    """Draw the ring of red spikes that stands round a hard level's medal."""
    radii = (47, 32) * SPIKES
    corners = [Vector2(0, -radius).rotate(i * 180 / SPIKES) for i, radius in enumerate(radii)]
    path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "z"
    return svg.square(f'<path d="{path}" fill="{RED}" {svg.outline(WHITE, 2.5)}/>', side)


def _place_stepping_stones(page: Page, frame: IslandFrame, stop: Stop) -> None:
    """Lay out the way to a stop from the one before, on a trail that has no painted path."""
    stone = shapes.medal(page.px(frame.length(STONE_SIDE)), PUZZLES[stop.level.mode].colour)
    for number in range(STONES_PER_STOP if stop.place > 1 else STONES_PER_STOP // 2):
        page.image(stone, frame.trail_point(stop.trail, stop.place - number / STONES_PER_STOP))


def _place_trail_sign(page: Page, frame: IslandFrame, first: Stop) -> None:
    """Lay out the puzzle's name at the start of its trail."""
    puzzle = PUZZLES[first.level.mode]
    box = frame.sign_box(first).clip(page.bounds)
    at = box.center
    rim = shapes.rim_of(puzzle.colour)
    page.image(shapes.button_face(page.rect(box).size, puzzle.colour, page.px(2), rim), at)
    page.text(_(puzzle.title), (at[0], at[1] - 1), box.height * 0.56, width=box.width - 8, rim=rim)
