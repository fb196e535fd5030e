"""What playing and watching share: a board in its world, with the HUD and Pip beside it."""

from dataclasses import dataclass, replace

from pygame import FRect as Box

from game.core.fairness import BORROWED_MOVES, earns_stars
from game.core.language import _
from game.core.levels import world_of
from game.core.rng import Random
from game.core.session import AnySession
from scenes.board import compact, hud
from scenes.board.hud import Ending, Hud, Past
from scenes.devices.events import Point
from scenes.puzzles import PUZZLES
from scenes.shell.player import Player
from scenes.shell.requests import OpenSaved
from scenes.shell.screen import Nav, Screen
from scenes.ui import widgets
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, columns, cut_bottom, cut_left
from scenes.ui.look import WORLDS, Look, World
from scenes.ui.page import Page
from scenes.ui.scenery import Lighting
from scenes.ui.widgets import Command

EDGE, SIDE, BUTTONS, HUD_WIDTH, BUTTON = 44, 232, 108, 156, 60
"""The least room round the board: above and below, on the HUD's side, and on the buttons'."""
WIDEST = 0.59
"""The board's share of a wide window, at most, so that the landmarks show."""
BREATH = 26
"""More room between the HUD and the board, where the window has it."""
BUTTON_ROW = 226
COMPACT_SIDE, COMPACT_SPEECH, COMPACT_BUTTON = 176, 116, 44
OFFER = Box(0, 0, 160, 48)
TALL_TOP, TALL_BOTTOM = 212, 196


@dataclass(frozen=True)
class Places:
    board: Box
    hud: Box
    hero: Point | None
    speech: Box
    buttons: list[Point]
    button: float = BUTTON
    """Their side."""

    @property
    def offers(self) -> list[Box]:
        """For buttons that come and go: at Pip's feet, and where Pip speaks."""
        if not self.hero:
            return [
                box_at((self.board.centerx, self.board.bottom - 20 - 44 * n), 150, 40)
                for n in (0, 1)
            ]
        return [OFFER.move_to(midbottom=at) for at in (self.hero, self.speech.midbottom)]


def places(page: Page, aspect: float | None, footer: float = 0, has_rival: bool = False) -> Places:
    """`footer` is room to leave under the board."""
    window = page.bounds
    if page.is_enlarged and not page.tall:
        return _compact_places(window.move_to(height=window.height - footer), aspect)
    if page.tall:
        room = Box(EDGE, TALL_TOP, window.width - 2 * EDGE, window.height - TALL_TOP - TALL_BOTTOM)
        speech = Box(150, room.bottom + 26, window.width - 170, TALL_BOTTOM - 98)
        buttons = [(window.right - 52 - 76 * n, window.bottom - 44) for n in (2, 1, 0)]
        top = Box(EDGE, 10, window.width - 2 * EDGE, TALL_TOP - 54)
        return Places(fitted(room, aspect), top, (84, window.bottom - 12), speech, buttons)
    beside = hud.rival_width(page) + EDGE + BREATH if has_rival else BUTTONS
    room = Box(SIDE, EDGE, window.width - SIDE - beside, window.height - 2 * EDGE - footer)
    most_right, room.width = room.right, min(room.width, WIDEST * window.width)
    board = fitted(room, aspect or min(1.6, room.width / room.height))
    board = board.move_to(centerx=window.centerx).clamp(room)
    has_row = window.right - board.right > BUTTON_ROW  # a row of buttons hides less of the scenery
    board.x += 0 if has_row else min(BREATH, (most_right - board.right) / 2)
    left, right = max(SIDE / 2 - 5, board.left - 150), min(window.right - 46, board.right + 110)
    speech = Box(left - 94, 0, 188, window.bottom - 186)
    buttons = [(right, window.bottom - 46 - 70 * n) for n in (2, 1, 0)]
    if has_row:
        buttons = [(board.right + BUTTON_ROW - 32 - 63 * n, window.bottom - 46) for n in (2, 1, 0)]
    column = Box(left - HUD_WIDTH / 2, 14, HUD_WIDTH, 0)
    return Places(board, column, (left + 4, window.bottom - 14), speech, buttons)


def _compact_places(window: Box, aspect: float | None) -> Places:
    """Pip gives up their place to the words."""
    room = window.inflate(-12, -12)
    column = cut_left(room, COMPACT_SIDE, 6)
    room.inflate_ip(-20, -20)
    spots = [box.center for box in columns(cut_bottom(column, COMPACT_BUTTON, 2), 3)]
    speech = cut_bottom(column.copy(), COMPACT_SPEECH)  # while there are words, over the inset
    return Places(fitted(room, aspect), column, None, speech, spots, COMPACT_BUTTON)


def fitted(room: Box, aspect: float | None) -> Box:
    width = min(room.width, room.height * aspect) if aspect else room.width
    return box_at(room.center, width, width / aspect if aspect else room.height)


class Table(Screen):
    has_focus_ring = False
    length = 0

    def __init__(self, nav: Nav, player: Player, session: AnySession) -> None:
        super().__init__(nav)
        self.player, self.session = player, session
        self.puzzle = PUZZLES[session.rules.mode]
        self.parts, self.caption = self.puzzle.parts(), _(self.puzzle.title)
        self.level = session.rules.typed_kind.level
        self.view = self.parts.view(session, Look(WORLDS[0], player.settings))
        own, seeded = self.view.own_world, Random.from_seed(session.rules.code).below(len(WORLDS))
        self._dealt_world = seeded if own is None else own
        self.view.open(session.opening())
        self.past = Past((), lambda game: nav.ask(OpenSaved(game, "review")), self._press)
        self.world, self._shown = self._world(), self.hud

    @property
    def hud(self) -> Hud:
        return self.parts.hud(self.session, self.view, self.past)

    @property
    def ending(self) -> Ending | None:
        """What the result screen says. A win that is not the player's own is not praised."""
        ending, aids = self.parts.ending(self.session), self.session.record.aids
        if not ending or earns_stars(aids) or self.session.state.status != "won":
            return ending
        verdict = _("That is how. Your turn!") if aids & BORROWED_MOVES else _("Well practised!")
        return replace(ending, verdict=verdict, note="", missed=())

    def _world(self) -> World:
        if self.level:
            return WORLDS[world_of(self.level)]
        chosen = (n for n, world in enumerate(WORLDS) if world.name == self.player.settings.world)
        return WORLDS[(next(chosen, self._dealt_world) + self.view.worlds_travelled) % len(WORLDS)]

    def update(self, dt: float) -> bool:
        changed = self.view.update(dt)
        self.nav.top.sounds += self.view.sounds
        self.view.sounds.clear()
        while self.view.remarks:
            self.nav.notices.add(self.view.remarks.pop())
        self.world = self._world()
        self.lighting = Lighting.NIGHT if self.view.is_night else Lighting.CALM
        shown, self._shown = self._shown, self.hud
        return changed or shown != self._shown

    def set_table(
        self, page: Page, at: Places, shown: Hud, pose: str, buttons: list[Command]
    ) -> dict[object, Point]:
        """Gives the places of the HUD's counters."""
        page.notice_room = at.speech
        self.view.place(page.rect(at.board), page.look)
        page.ground = self.view.ground
        page.paints.append(self.view.paint)
        lay_out = hud.lay_out if at.hero else compact.lay_out
        counters = lay_out(page, at.hud, shown)
        self.view.counters = {key: page.to_pixels(place) for key, place in counters.items()}
        worried = shown.dial and shown.dial.urgent and self.session.playing
        pose = "cheer" if self.view.cheering else "fret" if worried else pose
        if at.hero:
            place_hero(page, at.hero, 160 if page.tall else 186, pose)
        page.paints.append(self.view.effects.paint)
        for place, command in zip(at.buttons, buttons, strict=True):
            widgets.round_button(page, place, at.button, command)
        return counters
