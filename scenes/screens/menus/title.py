"""The title: a scene, with a live picture of each puzzle to pick."""

from dataclasses import replace
from datetime import date
from functools import partial

from pygame import FRect as Box

from game import catalog
from game.core.kind import Kind
from game.core.language import _, ngettext
from game.core.session import Session
from game.player.daily import streak
from game.player.progress import Progress
from game.store.summary import Summary
from scenes.board.preview import Preview
from scenes.devices.keymap import Action
from scenes.puzzles import PUZZLES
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

DEMO_SECONDS = 6.0
WORDMARK = 1600 / 520
PICTURE, SPACING = 176, 226


class Title(Screen):
    lighting = Lighting.CALM

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.player = player

    def enter(self) -> None:
        store, self.today = self.player.store, date.today()
        begun = [game for game in store.unfinished() if game.mode in PUZZLES and not game.aside]
        self.waiting = {game.mode: game for game in begun}  # the latest of each
        self.first = begun[-1].mode if begun else next(iter(PUZZLES))
        """The puzzle that starts with the focus."""
        self.streak = streak(store.dailies_done(), self.today)
        self.previews: dict[str, Preview] = {}
        self.next: dict[str, Kind] = {}

    def commands(self) -> list[Command]:
        return [
            Command(_("Journey"), partial(self._open, "journey"), "pieces/map"),
            Command(_("Today"), partial(self._open, "today"), "pieces/calendar"),
            Command(_("Album"), partial(self._open, "album"), "pieces/camera"),
            Command(_("Records"), partial(self._open, "records"), "pieces/trophy"),
            Command(_("Settings"), partial(self._open, "settings"), "pieces/gear"),
            Command(_("Help"), partial(self._open, "help"), "pieces/book", Action.HELP),
            Command(_("Quit"), partial(self.nav.ask, Action.QUIT), "quit"),
        ]

    def update(self, dt: float) -> bool:
        if self.today != date.today():
            self.enter()
        # Launching comes first, so previews are made one a frame, once the menu is up.
        if (mode := next((mode for mode in PUZZLES if mode not in self.previews), None)) is None:
            return any([preview.update(dt) for preview in self.previews.values()])  # noqa: C419
        if dt:  # the very first frame is given no time
            puzzle, self.next[mode] = PUZZLES[mode], self._next_kind(mode)
            demo = Session(catalog.open_game(puzzle.demo.code), replace(puzzle.demo, turns=[]))
            self.previews[mode] = Preview(
                puzzle.parts(), demo, Look(WORLDS[puzzle.world], self.player.settings), DEMO_SECONDS
            )
        return True

    def _next_kind(self, mode: str) -> Kind:
        """The next level, until a Journey is done; and then the way that was last chosen."""
        level = Progress.of(self.player.store).next_on(mode)
        return level or self.player.chosen_kind(PUZZLES[mode].first_kind)

    def _open(self, door: str) -> None:
        from scenes.screens.menus import doors

        self.nav.push(doors.behind(door, self.nav, self.player))

    def _start(self, mode: str) -> None:
        saved = self.waiting.get(mode)
        self.nav.ask(OpenSaved(saved) if saved else PlayKind(str(self._next_kind(mode))))

    def lay_out(self, page: Page) -> None:
        stage, floor = page.stage, page.bounds.bottom
        middle = stage.centerx + (0 if page.tall else 62)
        height = page.px(116 if page.tall else 140)
        logo = sprites.sheet("wordmark/gridfall", (1, 1), (round(height * WORDMARK), height))
        page.image(
            logo, (stage.centerx if page.tall else middle, stage.y + (110 if page.tall else 74))
        )
        offsets = spread(0, len(PUZZLES), min(SPACING, 700 / len(PUZZLES)))
        for offset, mode in zip(offsets, PUZZLES, strict=True):
            at = middle + offset, stage.y + 288
            if page.tall:
                at = middle - 120, stage.y + 490 + offset
            self._place_puzzle(page, box_at(at, PICTURE, PICTURE), mode)
        self._place_corners(page)
        commands, pitch = self.commands(), 66 if page.tall else 76
        has_hero = not page.narrow
        dock = box_at(
            (middle + 68 * (page.tall and has_hero), floor - 64), pitch * len(commands) + 8, 80
        )
        page.panel(dock, 26)
        for x, command in zip(spread(dock.centerx, len(commands), pitch), commands, strict=True):
            widgets.round_button(page, (x, floor - 74), 54, command, named=True)
        if not has_hero:
            return
        x = stage.x + (76 if page.tall else 86)
        place_hero(
            page, (x, floor - 14), 150 if page.tall else 250, "wave" if page.look.awake else "stand"
        )
        if page.tall:
            page.notice_room = Box(stage.x + 20, 0, stage.width - 40, stage.y + 170)
            return
        page.notice_room = Box(x - 70, 0, 150, floor - 226)
        if not self.nav.notices.seconds_left:
            words = ngettext("{} day in a row!", "{} days in a row!", self.streak)
            widgets.speech(
                page, page.notice_room, words if self.streak else _("I’m Pip. Pick a puzzle!")
            )

    def _place_corners(self, page: Page) -> None:
        nav, player, y = self.nav, self.player, page.bounds.y + 34
        who = Command(player.profile.name, partial(self._open, "players"), "person")
        width = min(200, text.width_of(who.label, text.BODY + 1) + 58)
        widgets.button(page, box_at((14 + width / 2, y), width, 42), who)
        paste = Command(_("Paste code"), partial(nav.ask, Action.PASTE), "paste", Action.PASTE)
        widgets.round_button(page, (page.bounds.right - 38, y), 48, paste)
        files = Command(_("Open a file"), partial(self._open, "files"), "folder")
        widgets.round_button(page, (page.bounds.right - 94, y), 48, files)

    def _place_puzzle(self, page: Page, box: Box, mode: str) -> None:
        puzzle, start = PUZZLES[mode], partial(self._start, mode)
        hovered = page.spot(box, start, focusable=False)
        if preview := self.previews.get(mode):
            preview.lay_out(page, box, WORLDS[puzzle.world])
        x, y, top = box.centerx, box.bottom + 48, box.y - 32
        if page.tall:
            x, y, top = box.right + (132 if page.narrow else 140), box.centery + 6, box.centery - 56
        widgets.ribbon(
            page, box_at((x, top - 3 * hovered), 216, 54), _(puzzle.title), WORLDS[puzzle.world]
        )
        kind = self.next.get(mode)
        label = _("Level {}").format(kind.level) if kind and kind.level else _("Play")
        play = Command(label, start, "play", lit=True)
        if saved := self.waiting.get(mode):
            play = replace(play, label=_("Continue"), about=self._name_of(saved))
        widgets.button(page, box_at((x, y), 196, 58), play, default=mode == self.first)
        more = Command(_("More ways"), partial(self._open, mode))
        widgets.button(page, box_at((x, y + 50), 140, 36), more)

    def _name_of(self, game: Summary) -> str:
        """Naming a kind imports its puzzle, so that waits for the preview."""
        if game.daily:
            return _("Today’s puzzle") if game.daily == self.today.isoformat() else game.daily
        kind = Kind.parse(game.kind) if game.mode in self.previews else None
        return PUZZLES[game.mode].name_of(kind, most_options=1) if kind else ""
