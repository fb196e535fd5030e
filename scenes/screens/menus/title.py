"""The title: a scene, with a live picture of each puzzle to pick."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect as Box

from game import catalog
from game.core.kind import Kind
from game.core.language import _, ngettext
from game.core.puzzle import Puzzle
from game.player import players
from game.player.progress import Progress
from game.player.streak import streak_length
from game.store.summary import Summary
from scenes.devices.keymap import Action
from scenes.puzzles import ui_of
from scenes.screens.menus import title_links
from scenes.shell.menu import menu_command
from scenes.shell.player import Player
from scenes.shell.requests import OpenSaved, PlayKind
from scenes.shell.screen import Nav, Screen
from scenes.shell.switches import sight_switches
from scenes.ui import bubbles, sprites, text, widgets
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, columns, spread
from scenes.ui.look import WORLDS, Look
from scenes.ui.page import Callback, Page
from scenes.ui.scenery import Lighting
from scenes.ui.widgets import Command

if TYPE_CHECKING:
    from scenes.board.preview import Preview

WORDMARK_ASPECT = 1600 / 520
HERO_HEIGHT = 330
PICTURE_SIDE = 186
PUZZLE_SPACING = 232
TALL_SPACING = 186
PUZZLES_AT_FULL_SIZE = 3
"""With more puzzles than this, each is drawn smaller."""


class TitleScreen(Screen):
    """The first screen, which stays at the bottom of the stack. It leads to every other."""

    lighting = Lighting.CLEAR

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.player = player

    def enter(self) -> None:
        store = self.player.store
        self.puzzles = {mode: p for mode, p in catalog.PUZZLES.items() if not p.listed_under}
        begun = [g for g in store.unfinished() if g.mode in self.puzzles and not g.aside]
        self.waiting = {game.mode: game for game in begun}
        """The latest game in progress of each mode."""
        self.focused_mode = begun[-1].mode if begun else next(iter(self.puzzles))
        self._has_household = len(players.present()) > 1
        self._is_first_launch = not (begun or store.results("*", 1))
        self.today = date.today()
        self.streak = streak_length(store.dailies_done(), self.today)
        self.previews: dict[str, Preview] = {}
        self.next_kinds: dict[str, Kind] = {}

    def _link(self, open_screen: title_links.Link) -> Callback:
        return partial(open_screen, self.nav, self.player)

    def commands(self) -> list[Command]:
        return self._more_commands()

    def _more_commands(self) -> list[Command]:
        link, ask = self._link, self.nav.ask
        return [
            Command(_("Album"), link(title_links.open_album), "emblems/camera"),
            Command(_("Records"), link(title_links.open_records), "emblems/trophy"),
            Command(_("Settings"), link(title_links.open_settings), "emblems/gear"),
            Command(_("Help"), partial(ask, Action.HELP), "emblems/book", Action.HELP),
            Command(_("Type a code"), link(title_links.open_code_entry), "pencil"),
            Command(_("Open a file"), link(title_links.open_files), "folder"),
            Command(_("Players"), link(title_links.open_players), "person"),
            Command(_("Quit"), partial(ask, Action.QUIT), "quit"),
        ]

    @property
    def is_loaded(self) -> bool:
        return len(self.previews) == len(self.puzzles)

    def update(self, dt: float) -> None:
        if self.today != date.today():
            self.enter()
        missing = [puzzle for mode, puzzle in self.puzzles.items() if mode not in self.previews]
        if missing:
            # Launching comes first: previews are made one a frame, and none in the very first.
            if dt:
                self._add_preview(missing[0])
            self.timeline.mark_changed()
        for preview in self.previews.values():
            preview.update(dt)

    def _add_preview(self, puzzle: Puzzle) -> None:
        from scenes.screens.menus.title_demo import start_demo

        look = Look(WORLDS[puzzle.world], self.player.settings)
        self.previews[puzzle.mode] = start_demo(ui_of(puzzle.mode), look, self.timeline)
        self.next_kinds[puzzle.mode] = self._next_kind(puzzle.mode)

    def _next_kind(self, mode: str) -> Kind:
        """What Play deals: the trail's next level, or once it is done, the kind last chosen."""
        return Progress.of(self.player.store).next_on(mode) or self.player.chosen_kind(mode)

    def _play(self, mode: str) -> None:
        saved = self.waiting.get(mode)
        self.nav.ask(OpenSaved(saved) if saved else PlayKind(str(self._next_kind(mode))))

    def lay_out(self, page: Page) -> None:
        stage = page.stage
        middle = stage.centerx + (0 if page.is_portrait else 108)
        height = page.px(min(140, (stage.width - 130) / WORDMARK_ASPECT))
        logo = sprites.sheet("wordmark/gridfall", (1, 1), (round(height * WORDMARK_ASPECT), height))
        page.image(logo, (middle, stage.y + (140 if page.is_portrait else 82)))
        scale = min(1, PUZZLES_AT_FULL_SIZE / len(self.puzzles))
        spacing = TALL_SPACING if page.is_portrait else PUZZLE_SPACING
        offsets = spread(0, len(self.puzzles), spacing * scale)
        for offset, puzzle in zip(offsets, self.puzzles.values(), strict=True):
            if page.is_portrait:
                self._place_puzzle(
                    page, puzzle, (middle - 120, stage.y + 510 + offset), scale * 0.8
                )
            else:
                self._place_puzzle(page, puzzle, (middle + offset, stage.y + 296), scale)
        self._place_emblems(page, middle)
        self._place_corners(page)
        if page.is_portrait:
            page.set_notice_area(Box(stage.x + 20, 0, stage.width - 40, stage.y + 200))
        else:
            self._place_hero(page)

    def _place_emblems(self, page: Page, middle: float) -> None:
        """Lay out the way to the map at the foot, with Today and More ways beside it."""
        floor = page.stage.bottom
        pitch = min(200, page.stage.width * 0.34)
        today = Command(_("Today"), self._link(title_links.open_today), "emblems/calendar")
        journey = Command(_("Journey"), self._link(title_links.open_map), "emblems/map")
        open_more_ways = partial(
            title_links.open_more_ways, self.nav, self.player, self.focused_mode
        )
        more_ways = Command(_("More ways"), open_more_ways, "emblems/tile-picture")
        widgets.emblem_button(page, (middle - pitch, floor - 80), 72, today)
        widgets.emblem_button(page, (middle, floor - 100), 104, journey)
        widgets.emblem_button(page, (middle + pitch, floor - 80), 72, more_ways)

    def _place_hero(self, page: Page) -> None:
        """Lay out Pip, with his greeting or the streak."""
        x, floor = (page.stage.x + page.bounds.x) / 2 + 128, page.stage.bottom - 16
        pose = "wave" if page.look.is_animated else "stand"
        place_hero(page, (x, floor), HERO_HEIGHT, pose)
        page.set_notice_area(Box(x - 100, 130, 200, floor - HERO_HEIGHT - 130))
        greeting = _("I’m Pip. Pick a puzzle!")
        if self.streak:
            greeting = ngettext("{} day in a row!", "{} days in a row!", self.streak)
        if not self.nav.notices.seconds_left:
            bubbles.speech_bubble(page, page.notice_area, greeting, "D")

    def _place_corners(self, page: Page) -> None:
        """Lay out More at the top right, and at the left whatever this player needs there."""
        more = menu_command(self.nav, _("More"), "more", self._more_commands)
        widgets.round_button(page, (page.bounds.right - 48, 48), 68, more)
        corner = Box(16, 16, 200, 44)
        if self._has_household:
            who = Command(self.player.profile.name, self._link(title_links.open_players), "person")
            width = min(corner.width, text.width_of(who.label, text.BODY + 2) + 60)
            widgets.button(page, corner.move_to(width=width), who)
        elif self._is_first_launch:
            row = corner.move_to(width=2 * corner.width) if page.is_portrait else corner
            boxes = columns(row, 2) if page.is_portrait else [corner, corner.move(0, 50)]
            widgets.buttons(page, boxes, sight_switches(self.player))

    def _place_puzzle(
        self, page: Page, puzzle: Puzzle, centre: tuple[float, float], scale: float
    ) -> None:
        """Lay out one puzzle's preview, with its name and its button."""
        box = box_at(centre, PICTURE_SIDE * scale, PICTURE_SIDE * scale)
        play = self._play_command(puzzle.mode)
        is_hovered = page.add_hotspot(box, play.run, focusable=False)
        if preview := self.previews.get(puzzle.mode):
            preview.lay_out(page, box, WORLDS[puzzle.world])
        x, play_y, name_y = box.centerx, box.bottom + 32 * scale, box.y - 25 * scale
        if page.is_portrait:
            x = box.right + 150
            scale /= 0.8
            play_y, name_y = box.centery + 30 * scale, box.centery - 36 * scale
        if is_hovered:
            name_y -= 3
        widgets.heading(page, (x, name_y), _(puzzle.title), 50 * scale, 200 * scale)
        has_focus = puzzle.mode == self.focused_mode
        widgets.button(page, box_at((x, play_y), 180 * scale, 60 * scale), play, default=has_focus)

    def _play_command(self, mode: str) -> Command:
        """A puzzle's main button: Continue, the next level, or Play."""
        play = Command(_("Play"), partial(self._play, mode), "play", highlighted=True)
        if saved := self.waiting.get(mode):
            return replace(play, label=_("Continue"), description=self._name_of(saved))
        kind = self.next_kinds.get(mode)
        if kind and kind.level:
            return replace(play, label=_("Level {}").format(kind.level))
        return play

    def _name_of(self, game: Summary) -> str:
        """A game's short name. It is "" until the preview is made, which imports the puzzle."""
        if game.daily:
            return _("Today’s puzzle") if game.daily == self.today.isoformat() else game.daily
        kind = Kind.parse(game.kind)
        if kind is None or game.mode not in self.previews:
            return ""
        return ui_of(game.mode).name_of(kind, most_options=1)
