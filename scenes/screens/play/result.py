"""The screen that ends a game: its stars land one by one, over one obvious next button."""

import glob
from dataclasses import replace
from functools import partial

from pygame import FRect as Box

from game.core.fairness import BORROWED_MOVES, Aid
from game.core.language import N_, _
from game.player import records
from game.store.summary import Summary
from scenes.board.effects import Effects
from scenes.board.hud import Ending, Goal
from scenes.board.places import EDGE, fitted
from scenes.board.seat import Seat
from scenes.devices.events import Event, Point, PointerDown, Press, Steer
from scenes.devices.keymap import EVERYWHERE, IN_A_GAME, Action
from scenes.screens.play import onward
from scenes.screens.play.commands import GameCommands
from scenes.screens.play.replay import ReplayScreen
from scenes.screens.play.review import review_command
from scenes.screens.play.rewards import Reward, collect, place_reward
from scenes.shell.dialog import DEAF_SECONDS, Dialog
from scenes.shell.menu import menu_command
from scenes.shell.screen import Screen
from scenes.ui import sprites, text, widgets
from scenes.ui.colours import GOLD, GREEN
from scenes.ui.easing import accelerate, share
from scenes.ui.hero import place_hero
from scenes.ui.layout import box_at, columns, cut_bottom, cut_right, rows, spread
from scenes.ui.page import RIGHT, Page
from scenes.ui.scenery import Lighting
from scenes.ui.timeline import Tween
from scenes.ui.widgets import Command

STAR_SECONDS = 0.4
"""The time from one star's landing to the next."""
REWARDS_SECONDS = 3.5 * STAR_SECONDS
HAT_SECONDS = REWARDS_SECONDS + 2 * STAR_SECONDS
"""When the rewards appear, after the stars, and when Pip puts on a new hat."""
FALL_SECONDS = 0.22
"""How long each star takes to fall."""
STILL_SWAPPING_SECONDS = 2
"""How long Space may go on being pressed for gems after the time is up."""
CARD = (344, 400)
"""The width and height of the result's card."""
STARS = (-100, 12, 100, -14), (0, -6, 130, 0), (100, 12, 100, 14)
"""For each star: its x and y from the middle, its side and its tilt."""
REASONS = {
    Aid.PRACTICE: N_("This was practice, so it earns no stars."),
    Aid.SHOW_ME: N_("Show me made moves, so it earns no stars."),
    Aid.FILE: N_("Some moves came from a file, so it earns no stars."),
    Aid.HINT: N_("With help: you took a hint."),
    Aid.UNDO: N_("With help: you used undo."),
    Aid.GHOST: N_("With help: the ghost showed the way."),
    Aid.KNOWN_DEAL: N_("With help: you had seen this board before."),
    Aid.NONE: N_("With help: a hint, an undo or a second try."),
}
"""The note for an assisted game, which is that of the first aid it has. `Aid.NONE` fits any."""


class ResultScreen(Dialog):
    """Shows a finished game's verdict, figures, stars and rewards, and what can be done next.

    The play screen opens it over itself once its seat has an `Ending`.
    """

    keymap = EVERYWHERE | {
        Action.RESTART: IN_A_GAME[Action.RESTART],
        Action.NEW: IN_A_GAME[Action.NEW],
        Action.COPY: IN_A_GAME[Action.COPY],
        Action.REVIEW: IN_A_GAME[Action.REVIEW],
        Action.WATCH: IN_A_GAME[Action.SHOW_ME],
    }

    def __init__(self, play_screen: Screen, seat: Seat, ending: Ending) -> None:
        super().__init__(seat.nav)
        self.seat = seat
        self.session = seat.session
        self.ending = ending
        self.caption = ending.verdict
        is_big_moment = not (ending.keeps_board or seat.is_lost)
        self.lighting = Lighting.CLEAR if is_big_moment else Lighting.CALM
        earlier = seat.player.store.results(glob.escape(self.session.rules.category))
        self.is_new_best = records.is_new_best(Summary.of(self.session), earlier)
        self.rewards: list[Reward] = []
        self.confetti = Effects(self.timeline)
        self._is_journey = onward.is_in_journey(seat)
        self._onward = onward.onward_command(play_screen, seat)
        self._harder = onward.harder_command(seat)
        self._shown_par = self.session.record.par
        self._stars_at: Point | None = None
        """The middle of the stars on the page, once it has been laid out."""
        self._ceremony: Tween | None = None
        """The tween in which the stars land and the rewards follow. It waits for the stars."""
        self._stars_landed = 0
        self._has_changed_hat = False

    def commands(self) -> list[Command]:
        commands = GameCommands(self.seat)
        return [*self._buttons(), *self._more_commands(), *commands.ways_to_share()]

    def _buttons(self) -> list[Command]:
        """The main command, and then those that go beneath it."""
        again = GameCommands(self.seat).try_again()
        ahead = self._ahead()
        buttons = [ahead, again] if ahead else [again]
        if self.session.record.aids & BORROWED_MOVES:  # it is the player's turn now
            buttons.reverse()
        if self.seat.is_lost:
            buttons = [again, review_command(self.nav, self.seat.player, self.session)]
        main, *others = buttons
        more = menu_command(self.nav, _("More"), "more", self._more_commands)
        return [replace(main, icon="play", highlighted=True), *others, more]

    def _ahead(self) -> Command | None:
        """The command that leads on to another board, if there is one."""
        return self._onward or GameCommands(self.seat).new_game()

    def _more_commands(self) -> list[Command]:
        """All else that can be done with the finished game."""
        nav, seat = self.nav, self.seat
        commands = [self._harder]
        if seat.is_lost:
            commands.append(self._ahead())
        else:
            commands.append(review_command(nav, seat.player, self.session))
        commands.append(Command(_("Watch"), self._watch_replay, "eye", Action.WATCH))
        commands.append(menu_command(nav, _("Share"), "share", GameCommands(seat).ways_to_share))
        if self._is_journey and not onward.ends_a_world(seat):
            commands.append(Command(_("Map"), partial(onward.open_map, seat), "flag"))
        commands.append(Command(_("Title menu"), nav.go_home, "home", Action.BACK))
        return [command for command in commands if command]

    def _watch_replay(self) -> None:
        self.nav.push(ReplayScreen(self.nav, self.seat.player, self.session))

    def deaf_seconds(self, event: Event) -> float:
        """How long after the screen opens this event is ignored, as being meant for the game.

        A clock can end a game at any moment, even in the middle of a click.
        """
        if event == Press(Action.SELECT) and self.session.rules.time_limit:
            return STILL_SWAPPING_SECONDS
        is_hasty = event == Press(Action.CONFIRM) or isinstance(event, PointerDown)
        return DEAF_SECONDS if is_hasty else super().deaf_seconds(event)

    def handle(self, event: Event) -> None:
        if self._ceremony and isinstance(event, PointerDown | Press | Steer):
            self._ceremony.skip_to(3 * STAR_SECONDS - 0.001)  # to the last star's landing
        super().handle(event)

    @property
    def ceremony_seconds(self) -> float:
        """The seconds since the stars began to land."""
        return self._ceremony.age if self._ceremony else 0

    def update(self, dt: float) -> None:
        self.confetti.update()
        if self._shown_par != self.session.record.par:
            self._shown_par = self.session.record.par
            self.ending = self.seat.ending or self.ending
            self.timeline.mark_changed()
        stars = self.session.stars
        if stars is None or self._stars_at is None:
            return
        if self._ceremony is None:
            self._begin_ceremony()
        landed = int(self.ceremony_seconds / STAR_SECONDS)
        bursts = stars + 1 if self.is_new_best else stars
        if self._stars_landed < landed <= bursts:
            self.nav.play_sound("star")
            self.confetti.throw_confetti(self.page, self._stars_at)
        self._stars_landed = landed
        if self.ceremony_seconds >= HAT_SECONDS:
            self._wear_new_hat()

    def _begin_ceremony(self) -> None:
        """Start the stars falling, collect a level's rewards, and play the result's sound."""
        self._ceremony = self.timeline.tween(HAT_SECONDS + STAR_SECONDS)
        if self._is_journey:
            self.rewards = collect(self.session, self.seat.player)
        self.nav.play_sound("lose" if self.seat.is_lost else "win")

    def _wear_new_hat(self) -> None:
        """Have Pip put on any hat that has just been won, once."""
        for reward in self.rewards:
            if reward.hat and not self._has_changed_hat:
                self.seat.player.change(hat=reward.hat)
        self._has_changed_hat = bool(self.rewards)

    def leave(self) -> None:
        super().leave()
        self._wear_new_hat()

    def lay_out(self, page: Page) -> None:
        card = box_at(page.bounds.center, *CARD).move(0, 16)
        if self.ending.keeps_board:
            card = self._place_board(page)
        elif not (self.seat.is_lost or page.look.high_contrast):
            page.image(sprites.sprite("effects/rays", page.px(760)), (card.centerx, card.y + 110))
        page.add_paint(self.confetti.paint)
        page.set_notice_area(Box(card.x, card.y + 26, card.width, 150))  # over the stars
        self._place_pip(page, card)
        self._place_rewards(page, card)
        page.panel(card)
        widgets.heading(page, (card.centerx, card.y - 4), self.ending.verdict, 60, card.width + 30)
        self._fill_card(page, card.inflate(-40, -50).move(0, 5))

    def _place_pip(self, page: Page, card: Box) -> None:
        """Lay out Pip, sad or cheering, beside the card or on top of it."""
        pose = "sad" if self.seat.is_lost else "cheer"
        if page.is_portrait:
            feet = card.x - min(84, card.x / 2), card.bottom
            place_hero(page, feet, min(170, card.x * 1.2), pose)
        elif self.ending.keeps_board:
            place_hero(page, (card.centerx, card.y - 28), min(200, card.y - 30), pose)
        else:
            place_hero(page, (card.x - 165, card.bottom + 30), 340, pose)

    def _place_rewards(self, page: Page, card: Box) -> None:
        """Lay out up to two rewards where the card and Pip leave room. They follow the stars."""
        shown = share(self.ceremony_seconds - REWARDS_SECONDS, STAR_SECONDS)
        rewards = self.rewards[:2]
        for index, down in enumerate(spread(card.centery, len(rewards), 250)):
            at, side = (card.right + 150, down), 170
            if page.is_narrow:
                at, side = (card.centerx + (100 if index else -100), card.y - 112), 80
            elif page.is_portrait:
                at, side = (card.right + 78, card.y + 120 + 170 * index), 90
            elif self.ending.keeps_board:
                at, side = (card.centerx + (126 if index else -126), card.y - 104), 80
            place_reward(page, rewards[index], at, side, shown)

    def _place_board(self, page: Page) -> Box:
        """Lay out the finished board, centred as a pair with the card. Returns the card's box."""
        view = self.seat.view
        room = page.bounds.inflate(-2 * EDGE, -2 * EDGE)
        if page.is_portrait:
            gap = 170 if page.is_narrow and self._is_journey else 70
            side = cut_bottom(room, CARD[1], gap)
        else:
            side = cut_right(room, CARD[0], 56)
        board = fitted(room, view.aspect)
        card = box_at(side.center, *CARD)
        if not page.is_portrait:
            card.left = board.right + 56
            card.bottom = min(page.bounds.bottom - 30, max(board.bottom + 8, card.bottom + 80))
        view.place(page.rect(board), page.look)
        page.add_ground(view.ground)
        page.add_paint(view.paint)
        page.add_paint(view.effects.paint)
        return card

    def _fill_card(self, page: Page, box: Box) -> None:
        """Lay out the card from the foot up: buttons, note, figures, then stars or missed goals."""
        main, *others = self._buttons()
        widgets.buttons(page, columns(cut_bottom(box, 48, 10), len(others), 10), others)
        widgets.button(page, cut_bottom(box, 70, 12), main, default=True)
        if note := self._note():
            colour = page.palette.accent if self.is_new_best else None
            lines = len(text.wrapped(note, text.SMALL, box.width))
            page.paragraph(note, cut_bottom(box, 19 * min(2, lines), 6), text.SMALL, colour)
        widgets.figures(page, cut_bottom(box, 66, 4), self.ending.figures)
        self._stars_at = box.center
        if self.ending.missed:
            cells = rows(box, len(self.ending.missed), 2)
            for cell, goal in zip(cells, self.ending.missed, strict=True):
                _place_goal_progress(
                    page, box_at(cell.center, cell.width, min(52, cell.height)), goal
                )
        else:
            self._place_stars(page, box.center)

    def _note(self) -> str:
        """The text under the figures: any new best, and then any help, or the ending's note."""
        record = self.session.record
        sentences = []
        if self.is_new_best:
            sentences.append(_("New best!"))
        if record.assisted:
            reason = next(message for aid, message in REASONS.items() if aid in record.aids)
            sentences.append(_(reason))
        elif self.ending.note:
            sentences.append(self.ending.note)
        return " ".join(sentences)

    def _place_stars(self, page: Page, centre: Point) -> None:
        """Lay out three empty stars, and the earned ones as far as they have fallen onto them."""
        if self.session.stars and not page.look.high_contrast:
            page.sprite(
                "effects/rays",
                centre,
                250,
                opacity=share(self.ceremony_seconds, 1) * 0.6,
                tint=GOLD,
            )
        for index, (dx, dy, side, tilt) in enumerate(STARS):
            at = centre[0] + dx, centre[1] + dy
            falls_at = (index + 1) * STAR_SECONDS - FALL_SECONDS
            fallen = accelerate(share(self.ceremony_seconds - falls_at, FALL_SECONDS))
            page.sprite("emblems/star-empty", at, side, turn=tilt)
            if index < (self.session.stars or 0):
                size = 1 + 1.6 * (1 - fallen) if page.look.allows_motion else 1
                page.sprite("emblems/star", at, side, turn=tilt, scale=size, opacity=fallen)


def _place_goal_progress(page: Page, box: Box, goal: Goal) -> None:
    """Lay out a goal of a lost level as a bar with its count, to show how near it came."""
    page.sprite(goal.picture, (box.x + 22, box.centery), box.height)
    count = cut_right(box, 104)
    bar = Box(box.x + 54, box.centery - 8, box.width - 54, 16)
    done = goal.done / goal.target
    label = f"{goal.done:,}/{goal.target:,}"
    widgets.progress_bar(page, bar, done, GREEN if done >= 1 else GOLD)
    page.text(label, count.midright, text.LARGE, anchor=RIGHT, width=count.width)
