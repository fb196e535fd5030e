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
from game.player.progress import Progress
from game.player.streak import streak_length
from game.store.summary import Summary
from scenes.devices.keymap import Action
from scenes.puzzles import ui_of
from scenes.screens.menus import title_links
from scenes.shell.player import Player
from scenes.shell.requests import OpenSaved, PlayKind
from scenes.shell.screen import Nav, Screen
from scenes.ui import sprites, text, widgets
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, spread
from scenes.ui.look import WORLDS, Look
from scenes.ui.page import Page
from scenes.ui.scenery import Lighting
from scenes.ui.widgets import Command

if TYPE_CHECKING:
    from scenes.board.preview import Preview

WORDMARK_ASPECT = 1600 / 520
PICTURE_SIDE = 176
PUZZLE_SPACING = 226
PUZZLES_AT_FULL_SIZE = 3
"""With more puzzles than this, each is drawn smaller."""


class TitleScreen(Screen):
    """The first screen, which stays at the bottom of the stack. It leads to every other."""

    lighting = Lighting.CALM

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
        self.today = date.today()
        self.streak = streak_length(store.dailies_done(), self.today)
        self.previews: dict[str, Preview] = {}
        self.next_kinds: dict[str, Kind] = {}

    def commands(self) -> list[Command]:
        def link(open_screen: title_links.Link) -> partial[None]:
            return partial(open_screen, self.nav, self.player)

        return [
            Command(_("Journey"), link(title_links.open_map), "emblems/map"),
            Command(_("Today"), link(title_links.open_today), "emblems/calendar"),
            Command(_("Album"), link(title_links.open_album), "emblems/camera"),
            Command(_("Records"), link(title_links.open_records), "emblems/trophy"),
            Command(_("Settings"), link(title_links.open_settings), "emblems/gear"),
            Command(_("Help"), partial(self.nav.ask, Action.HELP), "emblems/book", Action.HELP),
            Command(_("Quit"), partial(self.nav.ask, Action.QUIT), "quit"),
        ]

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
        middle = stage.centerx + (0 if page.is_portrait else 62)
        height = page.px(116 if page.is_portrait else 140)
        logo = sprites.sheet("wordmark/gridfall", (1, 1), (round(height * WORDMARK_ASPECT), height))
        page.image(logo, (middle, stage.y + (110 if page.is_portrait else 74)))
        scale = min(1, PUZZLES_AT_FULL_SIZE / len(self.puzzles))
        offsets = spread(0, len(self.puzzles), PUZZLE_SPACING * scale)
        for offset, puzzle in zip(offsets, self.puzzles.values(), strict=True):
            if page.is_portrait:
                self._place_puzzle(page, puzzle, (middle - 120, stage.y + 490 + offset), scale)
            else:
                self._place_puzzle(page, puzzle, (middle + offset, stage.y + 288), scale)
        self._place_corners(page)
        self._place_dock(page, middle + (68 if page.is_portrait and not page.is_narrow else 0))
        if not page.is_narrow:
            self._place_hero(page)

    def _place_dock(self, page: Page, middle: float) -> None:
        """Lay out the row of round buttons at the bottom."""
        commands = self.commands()
        floor = page.bounds.bottom
        pitch = 66 if page.is_portrait else 76
        page.panel(box_at((middle, floor - 64), pitch * len(commands) + 8, 80), 26)
        for x, command in zip(spread(middle, len(commands), pitch), commands, strict=True):
            widgets.round_button(page, (x, floor - 74), 54, command, named=True)

    def _place_hero(self, page: Page) -> None:
        """Lay out Pip, with his greeting or the streak."""
        stage, floor = page.stage, page.bounds.bottom
        x = stage.x + (76 if page.is_portrait else 86)
        pose = "wave" if page.look.is_animated else "stand"
        place_hero(page, (x, floor - 14), 150 if page.is_portrait else 250, pose)
        if page.is_portrait:
            page.set_notice_area(Box(stage.x + 20, 0, stage.width - 40, stage.y + 170))
            return
        page.set_notice_area(Box(x - 70, 0, 150, floor - 226))
        greeting = _("I’m Pip. Pick a puzzle!")
        if self.streak:
            greeting = ngettext("{} day in a row!", "{} days in a row!", self.streak)
        if not self.nav.notices.seconds_left:
            widgets.speech_bubble(page, page.notice_area, greeting)

    def _place_corners(self, page: Page) -> None:
        """Lay out the player's name at the top left, and Open and Paste at the top right."""
        nav, player = self.nav, self.player
        y = page.bounds.y + 34
        who = Command(player.profile.name, partial(title_links.open_players, nav, player), "person")
        width = min(200, text.width_of(who.label, text.BODY + 1) + 58)
        widgets.button(page, box_at((14 + width / 2, y), width, 42), who)
        paste = Command(_("Paste code"), partial(nav.ask, Action.PASTE), "paste", Action.PASTE)
        widgets.round_button(page, (page.bounds.right - 38, y), 48, paste)
        files = Command(_("Open a file"), partial(title_links.open_files, nav, player), "folder")
        widgets.round_button(page, (page.bounds.right - 94, y), 48, files)

    def _place_puzzle(
        self, page: Page, puzzle: Puzzle, centre: tuple[float, float], scale: float
    ) -> None:
        """Lay out one puzzle's preview, with its name, Play and More ways."""
        box = box_at(centre, PICTURE_SIDE * scale, PICTURE_SIDE * scale)
        play = self._play_command(puzzle.mode)
        is_hovered = page.add_hotspot(box, play.run, focusable=False)
        world = WORLDS[puzzle.world]
        if preview := self.previews.get(puzzle.mode):
            preview.lay_out(page, box, world)
        x, play_y, name_y = box.centerx, box.bottom + 48 * scale, box.y - 32 * scale
        if page.is_portrait:
            x = box.right + (132 if page.is_narrow else 140)
            play_y, name_y = box.centery + 6 * scale, box.centery - 56 * scale
        if is_hovered:
            name_y -= 3
        widgets.ribbon(page, box_at((x, name_y), 216 * scale, 54 * scale), _(puzzle.title), world)
        has_focus = puzzle.mode == self.focused_mode
        widgets.button(page, box_at((x, play_y), 196 * scale, 58 * scale), play, default=has_focus)
        more = Command(
            _("More ways"), partial(title_links.open_more_ways, self.nav, self.player, puzzle)
        )
        widgets.button(page, box_at((x, play_y + 50 * scale), 140 * scale, 36 * scale), more)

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
