"""The screen between two boards, on which a gift is chosen and then the next board."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect as Box

from game.catalog import PUZZLES
from game.core.language import _
from game.core.session import AnySession
from game.relay.flight import perch, tools
from game.relay.flight.dealing import usual_moves
from game.relay.flight.lamp import SPECIALS, Lamp
from game.relay.flight.routes import Route
from game.relay.flight.state import FlightState, Perch
from scenes.board.controls import MakeMoves
from scenes.devices.events import Event, PointerDown, Press
from scenes.devices.keymap import Action
from scenes.puzzles.relay.flight import household, words
from scenes.puzzles.relay.flight.lamp_bar import bar_height, place_lamp_bar, place_thing
from scenes.puzzles.relay.flight.sky import NIGHT_SKY, gift_colour
from scenes.shell.dialog import DEAF_SECONDS, Dialog
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.ui import cards, plaques, text
from scenes.ui.cards import Card
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, columns, cut_bottom, cut_left, cut_top, rows
from scenes.ui.page import LEFT, Page
from scenes.ui.scenery import Lighting
from scenes.ui.titled import place_heading
from scenes.ui.widgets import Command

CARD_WIDTH = 270
CARD_GAP = 22
LOW_CARD_HEIGHT = 150
RECEIPT_HEIGHT = 40
HERO = 150
BADGE = 76
HELPER = 44
TAG_LIFT = 20
STORM_COLOUR = "#6c6aa8"


class Choice(NamedTuple):
    """One card, with what is pinned to it."""

    card: Card
    badge: str = ""
    """A picture on its corner."""
    tag: str = ""
    """A word on its top edge."""
    helpers: Sequence[str] = ()
    """The charms and the stock that will work on its board."""


class PerchScreen(Dialog):
    """Offers the gifts, then any charm to give up for one, and then the routes.

    The play screen opens it when a board has been left, and it closes when the next is dealt.
    """

    overlay = False
    world = NIGHT_SKY
    lighting = Lighting.CLEAR

    def __init__(
        self, nav: Nav, player: Player, game: AnySession, choose: MakeMoves, pause: Command
    ) -> None:
        super().__init__(nav)
        self._game = game
        self._choose = choose
        self._pause = pause
        self._found = household.found_gifts(player.store)
        self._wanted = ""
        """The charm that has been chosen, while there is no room for it."""
        self._asked_at = 0.0

    @property
    def _state(self) -> FlightState:
        state: FlightState = self._game.state
        return state

    def enter(self) -> None:
        self.caption = _("Night flight")

    def deaf_seconds(self, event: Event) -> float:
        """Each question ignores a press that was meant for the one before."""
        if isinstance(event, PointerDown) or event in (Press(Action.CONFIRM), Press(Action.SELECT)):
            return self._asked_at + DEAF_SECONDS
        return super().deaf_seconds(event)

    def commands(self) -> list[Command]:
        if self._wanted:
            return [Command(_("Back"), partial(self._want, ""), "back", Action.BACK)]
        return [self._pause]

    def _want(self, charm: str) -> None:
        self._wanted = charm
        self._asked_at = self.timeline.now
        self.focus = None

    def _play(self, move: str, sound: str) -> None:
        self._choose([move])
        self.nav.play_sound(sound)
        self._want("")
        if not self._state.perch:
            self.nav.pop()

    # The questions

    def _question(self, offer: Perch) -> tuple[str, list[Choice]]:
        if self._wanted:
            question = _("Which charm goes?")
            return question, [self._trade(charm.name) for charm in self._state.lamp.charms]
        if offer.gifts:
            return _("Choose a gift"), [self._gift(name) for name in offer.gifts]
        number = len(self._state.way) + 1
        question = (
            _("Board {}: a big one!")
            if offer.routes[0].is_set_piece
            else _("Board {}: where next?")
        )
        return question.format(number), [self._route(route) for route in offer.routes]

    def _gift(self, name: str) -> Choice:
        title = words.title_of(name)
        take = partial(self._play, perch.take_move(name), "unwrap")
        if name in tools.TOOLS:
            tag = _("Tool · you can carry {}").format(tools.TOOLS[name].most)
            if (count := tools.TOOLS[name].per_gift) > 1:
                title = f"{title} ×{count}"
        else:
            tag = _("Charm") if name in self._found else _("New charm!")
            if self._state.lamp.is_full:
                take = partial(self._want, name)
        picture = words.picture_of(name)
        card = Card(title, words.line_of(name), picture, take, colour=gift_colour(name))
        return Choice(card, tag=tag)

    def _trade(self, name: str) -> Choice:
        trade = partial(self._play, perch.trade_move(name, self._wanted), "unwrap")
        title, line, picture = words.title_of(name), words.line_of(name), words.picture_of(name)
        return Choice(Card(title, line, picture, trade, colour=gift_colour(name)))

    def _route(self, route: Route) -> Choice:
        puzzle = PUZZLES[route.puzzle]
        fly = partial(self._play, perch.fly_move(route.puzzle), "flutter")
        cost = usual_moves(route) * self._state.lamp.price_of(route.puzzle)
        line = _("Burns about {cost}, gives {fare}").format(cost=cost, fare=route.fare)
        title = f"{_(puzzle.title)}: {words.twist_title(route)}"
        card = Card(title, line, words.POSTERS[route.puzzle], fly, colour=puzzle.colour)
        helpers = _helpers_on(route.puzzle, self._state.lamp)
        if route.is_stormy:
            stormy = card._replace(colour=STORM_COLOUR)
            return Choice(stormy, "charms/storm", _("Stormy: harder"), helpers)
        return Choice(card, helpers=helpers)

    # Laying out

    def lay_out(self, page: Page) -> None:
        state = self._state
        if not state.perch:
            return
        question, choices = self._question(state.perch)
        if page.scrolls:
            cards_height = len(choices) * (LOW_CARD_HEIGHT + 2 * TAG_LIFT)
            page.end_at(cards_height + bar_height(page) + 3 * RECEIPT_HEIGHT + HERO)
        room = place_heading(page, question, self.commands()[0])
        receipt = cut_top(room, RECEIPT_HEIGHT, 1.5 * CARD_GAP).move(0, -CARD_GAP * 0.8)
        self._place_receipt(page, receipt, state.perch)
        bar = cut_bottom(room, bar_height(page), 2 * CARD_GAP).inflate(-CARD_GAP, 0)
        if not page.is_portrait:
            feet = cut_left(bar, HERO * 0.8).midbottom
            place_hero(page, (feet[0] - CARD_GAP, feet[1] + CARD_GAP), HERO, "think")
        self._place_choices(page, room, choices)
        if state.lamp.count("dice") and not self._wanted:
            roll = partial(self._play, "dice", "shuffle")
            dice = Command(_("Roll again"), roll, words.picture_of("dice"))
            at = cut_left(bar, BADGE, CARD_GAP).center
            plaques.place_tagged_button(page, at, BADGE, dice)
        place_lamp_bar(page, bar, state.oil, state.lamp)

    def _place_choices(self, page: Page, room: Box, choices: Sequence[Choice]) -> None:
        if page.is_portrait:
            height = min(room.height, len(choices) * 1.3 * LOW_CARD_HEIGHT)
            boxes = rows(box_at(room.center, room.width, height), len(choices), 2 * TAG_LIFT)
        else:
            width = min(room.width, len(choices) * (CARD_WIDTH + CARD_GAP))
            boxes = columns(box_at(room.center, width, room.height), len(choices), CARD_GAP)
        inside = boxes[0].width - 2 * cards.CARD_MARGIN
        lines = max(len(cards.description_of(choice.card, inside)) for choice in choices)
        for box, (card, badge, tag, helpers) in zip(boxes, choices, strict=True):
            cards.place_card(page, box, card, lines)
            if tag:
                plaques.place_tag(page, box.move(0, -TAG_LIFT).midtop, tag)
            if badge:
                page.sprite(badge, (box.right - BADGE / 3, box.y + BADGE / 3), BADGE)
            if helpers:
                self._place_helpers(page, box, helpers)

    def _place_helpers(self, page: Page, card: Box, names: Sequence[str]) -> None:
        """Pin what will help on a board down the left edge of its card."""
        pitch = min(HELPER, card.height * 0.7 / len(names))
        strip = Box(card.x + cards.CARD_MARGIN, card.y + CARD_GAP, HELPER, len(names) * pitch)
        plaques.place_plaque(page, strip.inflate(0, 8))
        for cell, name in zip(rows(strip, len(names), 0), names, strict=True):
            place_thing(page, name, cell.center, pitch - 6, self._state.lamp.count(name))

    def _place_receipt(self, page: Page, row: Box, offer: Perch) -> None:
        """Lay out all that the last board gave; or while a charm waits for room, what it does."""
        entries = []
        if self._wanted:
            entries = [(words.picture_of(self._wanted), words.line_of(self._wanted))]
        elif offer.gifts:
            entries = _receipt(self._state)
        widths = [row.height + text.width_of(label, text.BODY) + 12 for _picture, label in entries]
        if not entries:
            return
        shrink = min(1, (row.width - row.height) / sum(widths))
        plaque = box_at(row.center, sum(widths) * shrink + row.height / 2, row.height)
        plaques.place_plaque(page, plaque)
        plaque.inflate_ip(-row.height / 2, 0)
        for (picture, label), width in zip(entries, widths, strict=True):
            cell = cut_left(plaque, width * shrink, 0)
            page.sprite(picture, cut_left(cell, row.height * shrink, 0).center, row.height * 0.84)
            page.text(label, cell.midleft, text.BODY, anchor=LEFT, width=cell.width)


def _receipt(state: FlightState) -> list[tuple[str, str]]:
    """A picture and a few words for each thing that the board just left has given."""
    totals: Counter[tuple[str, str]] = Counter()
    for source, amount, reward in state.visit.gains:
        totals[source, reward] += amount
    entries = []
    for (source, reward), amount in totals.items():
        if source == "fare":
            label = _("{:+} oil").format(amount)
        elif source == "bonus":
            label = _("{:+} bonus").format(amount)
        else:
            label = _("{amount:+} from {charm}").format(amount=amount, charm=words.title_of(source))
        entries.append((words.picture_of(reward), label))
    return entries


def _helpers_on(puzzle: str, lamp: Lamp) -> list[str]:
    """The charms that work in a puzzle, and whatever is in stock for it."""
    stock = [tools.BOARD_TOOLS[puzzle].name, puzzle, *(SPECIALS if puzzle == "match" else ())]
    charms = [charm.name for charm in lamp.charms if charm.puzzle == puzzle]
    return charms + [name for name in stock if lamp.count(name)]
