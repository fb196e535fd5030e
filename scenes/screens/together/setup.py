"""The screen on which two players choose their game, and each a device and a size."""

from collections import Counter
from functools import partial

from pygame import FRect as Box

from game import catalog
from game.core.code import join_code, new_seed
from game.core.kind import Kind
from game.core.language import _
from game.player import players
from scenes.devices.events import ARROWS, MOUSE, WASD, Device
from scenes.puzzles import ui_of
from scenes.screens.menus.more_ways import place_puzzle_segments
from scenes.screens.menus.players import ask_to_add
from scenes.screens.together.devices import ANY_GAMEPAD, NAMES
from scenes.shell.player import Player
from scenes.shell.requests import Side, Versus
from scenes.shell.screen import Nav, Screen
from scenes.ui import cards, portraits, selectors, shapes, text, widgets
from scenes.ui.layout import columns, cut_bottom, cut_right, cut_top, rows
from scenes.ui.page import Page
from scenes.ui.titled import TitledPanel
from scenes.ui.widgets import Command

GAP = 12
SIZES_HEIGHT = 46
DEVICE_HEIGHT = 76
NAME_HEIGHT = 38
SWITCH_SIDE = 56
TALL_SIDE_HEIGHT = 330
DEVICES = (WASD, *NAMES)
ICONS = {"wasd": "keys", "arrows": "keys", "mouse": "pointer", "gamepad": "gamepad"}


class TogetherScreen(Screen):
    """A segment for each puzzle that two can play, over a card for each player."""

    def __init__(self, nav: Nav, player: Player) -> None:
        super().__init__(nav)
        self.player = player
        self.modes = [mode for mode, puzzle in catalog.PUZZLES.items() if puzzle.versus_kinds]
        self.mode = self.modes[0]
        self.ids: list[str | None] = [player.profile.id, None]
        """Each side's player. The second is None until there is someone else."""
        self._wins: Counter[str] = Counter()

    def enter(self) -> None:
        self.caption = _("Play together")
        self.profiles = {profile.id: profile for profile in players.present()}
        if self.ids[1] is None:
            self.ids[1] = next((other for other in self.profiles if other != self.ids[0]), None)

    def _player_on(self, side: int) -> Player:
        """The player on a side. The host stands in for one who has yet to be added."""
        player_id = self.ids[side]
        return self.player if player_id is None else self.player.seated(self.profiles[player_id])

    def _kind_of(self, side: int) -> Kind:
        """The kind that a side has chosen; or else the easiest for a small child, or the usual."""
        puzzle, player = catalog.PUZZLES[self.mode], self._player_on(side)
        for kind in puzzle.versus_kinds:
            if str(kind) == player.settings.versus_kinds.get(self.mode):
                return kind
        return puzzle.versus_kinds[0] if player.profile.is_small_child else puzzle.usual_versus_kind

    def _choose_kind(self, side: int, kind: Kind) -> None:
        player = self._player_on(side)
        player.change(versus_kinds=player.settings.versus_kinds | {self.mode: str(kind)})

    def _wanted_device(self, side: int) -> Device:
        """The device that a side has chosen; or else the mouse for a small child, or its keys."""
        player = self._player_on(side)
        for device in DEVICES:
            if device.type == player.settings.versus_device:
                return device
        return MOUSE if player.profile.is_small_child else DEVICES[side]

    @property
    def devices(self) -> tuple[Device, Device]:
        """Each side's device. If both want the same keys or the mouse, the first side has it."""
        first, second = self._wanted_device(0), self._wanted_device(1)
        if first == second != ANY_GAMEPAD:
            second = WASD if first == ARROWS else ARROWS
        return first, second

    def _choose_mode(self, mode: str) -> None:
        self.mode = mode

    def _choose_device(self, side: int, device: Device) -> None:
        """Give a side a device. If the other side has it, they change places."""
        devices = list(self.devices)
        if devices[1 - side] == device != ANY_GAMEPAD:
            devices[1 - side] = devices[side]
        devices[side] = device
        for each in 1 - side, side:  # in this order, since a lone player is on both sides
            self._player_on(each).change(versus_device=devices[each].type)

    def _next_player(self, side: int) -> None:
        """Seat the next player on a side. With only two, they change places."""
        ids: list[str | None] = list(self.profiles)
        if len(ids) == 2:
            self.ids.reverse()
            return
        ids.remove(self.ids[1 - side])
        self.ids[side] = ids[(ids.index(self.ids[side]) + 1) % len(ids)]

    def _start(self) -> None:
        seed = new_seed()
        first, second = (
            Side(self._player_on(n).profile, join_code(str(self._kind_of(n)), seed), device)
            for n, device in enumerate(self.devices)
        )
        self.nav.ask(Versus((first, second), self._wins))

    def lay_out(self, page: Page) -> None:
        start = Command(
            _("Start"), self._start, "play", enabled=None not in self.ids, highlighted=True
        )
        panel = TitledPanel(self.caption, self.back, self._place_modes, [start], start.enabled)
        box = panel.fitted(page, panel.largest_box(page), 2 * TALL_SIDE_HEIGHT + GAP)
        room = panel.place(page, box)
        cells = rows(room, 2, GAP) if page.is_portrait else columns(room, 2, GAP)
        for side, cell in enumerate(cells):
            player_id = self.ids[side]
            if player_id is None:
                add = partial(ask_to_add, self.nav, self.player, becomes=False)
                card = cards.Card(
                    _("Add a player"), _("Who else is playing?"), "emblems/players", add
                )
                cards.place_card(page, cell, card)
            else:
                self._place_side(page, cell, side, self.profiles[player_id])

    def _place_modes(self, page: Page, strip: Box) -> None:
        place_puzzle_segments(page, strip, self.modes, self.mode, self._choose_mode)

    def _place_side(self, page: Page, box: Box, side: int, profile: players.Profile) -> None:
        colour = portraits.colour_of(profile)
        room = cards.place_block(page, box, colour)
        kinds = catalog.PUZZLES[self.mode].versus_kinds
        names = {kind: ui_of(self.mode).versus_name_of(kind) for kind in kinds}
        sizes = cut_bottom(room, SIZES_HEIGHT)
        devices = cut_bottom(room, DEVICE_HEIGHT)
        name = cut_bottom(room, NAME_HEIGHT, 0)
        portraits.place_portrait(page, room.center, min(room.size), profile)
        page.text(
            profile.name, name.center, text.HEADING, width=name.width, rim=shapes.rim_of(colour)
        )
        if len(self.profiles) > 1:
            switch = Command(_("Another player"), partial(self._next_player, side), "forward")
            at = cut_top(cut_right(room, SWITCH_SIDE), SWITCH_SIDE).center
            widgets.round_button(page, at, SWITCH_SIDE, switch)
        for cell, device in zip(columns(devices, len(DEVICES), GAP / 2), DEVICES, strict=True):
            self._place_device(page, cell, side, device)
        selectors.segments(
            page, sizes, names, self._kind_of(side), partial(self._choose_kind, side)
        )

    def _place_device(self, page: Page, box: Box, side: int, device: Device) -> None:
        is_chosen = self.devices[side] == device
        label = page.keys.wasd_label() if device == WASD else _(NAMES[device])
        face = cards.place_tile(
            page, box, label, is_chosen, partial(self._choose_device, side, device)
        )
        page.icon(
            ICONS[device.type], face.center, face.height + 4, rim=shapes.rim_of(page.palette.button)
        )
