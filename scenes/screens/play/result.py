"""The screen that ends a game: its stars land one by one, over one obvious next button."""

import glob
from dataclasses import replace
from datetime import date
from functools import partial

from game.core.fairness import BORROWED_MOVES, Aid, earns_stars
from game.core.language import N_, _, ngettext
from game.player import records
from game.player.streak import longest_streak, streak_length
from game.store import Store
from game.store.summary import Summary
from scenes.board.effects import Effects, place_hanging_confetti
from scenes.board.hud import Ending
from scenes.board.seat import Seat
from scenes.devices.events import Event, Point, PointerDown, Press, Steer
from scenes.devices.keymap import EVERYWHERE, IN_A_GAME, Action
from scenes.puzzles import ui_of
from scenes.screens.play import onward, result_card
from scenes.screens.play.commands import GameCommands
from scenes.screens.play.race_result import place_racers
from scenes.screens.play.replay import ReplayScreen
from scenes.screens.play.result_card import STAR_SECONDS
from scenes.screens.play.result_places import result_places
from scenes.screens.play.review import review_command
from scenes.screens.play.rewards import WRAPPED_SECONDS, Reward, collect, place_reward
from scenes.shell.dialog import DEAF_SECONDS, Dialog
from scenes.shell.screen import Screen
from scenes.ui.hero import place_hero
from scenes.ui.page import Page
from scenes.ui.scenery import Lighting
from scenes.ui.timeline import Tween
from scenes.ui.widgets import Command

REWARDS_SECONDS = 3.5 * STAR_SECONDS
HAT_SECONDS = REWARDS_SECONDS + WRAPPED_SECONDS
"""When the rewards appear, after the stars, and when they are unwrapped and a hat is put on."""
STILL_SWAPPING_SECONDS = 2
"""How long Space may go on being pressed for gems after the time is up."""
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

    may_scroll = False
    keymap = EVERYWHERE | {
        Action.RESTART: IN_A_GAME[Action.RESTART],
        Action.NEW: IN_A_GAME[Action.NEW],
        Action.COPY: IN_A_GAME[Action.COPY],
        Action.REVIEW: IN_A_GAME[Action.REVIEW],
        Action.CHALLENGE: IN_A_GAME[Action.CHALLENGE],
        Action.WATCH: IN_A_GAME[Action.SHOW_ME],
    }

    def __init__(self, play_screen: Screen, seat: Seat, ending: Ending) -> None:
        super().__init__(seat.nav)
        self.seat = seat
        self.session = seat.session
        self.ending = ending
        self.caption = ending.verdict
        is_big_moment = onward.ends_a_world(seat) and not ending.keeps_board
        self.lighting = Lighting.CLEAR if is_big_moment else Lighting.CALM
        earlier = seat.player.store.results(glob.escape(self.session.rules.category))
        self.is_new_best = records.is_new_best(Summary.of(self.session), earlier)
        self.confetti = Effects(self.timeline)
        self._is_journey = onward.is_in_journey(seat)
        self.rewards = self._collect_rewards()
        self._streak = _streak_sentence(seat.player.store) if self.session.record.daily else ""
        self._rival = seat.rival if seat.rival and seat.rival.race.outcome() else None
        if self.session.playing:  # a race in a game that has no end
            seat.player.store.give_up(self.session.record.id)
        self._keepsake = seat.ui.keepsake(self.session, seat.player)
        self._play_screen = play_screen
        self._onward = onward.onward_command(play_screen, seat)
        self._harder = onward.harder_command(seat)
        self._shown_par = self.session.record.par
        self._stars_at: Point | None = None
        """The middle of the stars on the page, once it has been laid out."""
        self._ceremony: Tween | None = None
        """The tween in which the stars land and the rewards follow. It waits for the stars."""
        self._stars_landed = 0
        self._has_changed_hat = False

    def _collect_rewards(self) -> list[Reward]:
        """What a level has newly earned. That is not known until it has its stars."""
        if self._is_journey and self.session.stars is not None:
            return collect(self.session, self.seat.player)
        return []

    def commands(self) -> list[Command]:
        commands = GameCommands(self.seat)
        return [*self._buttons(), *self._more_commands(), *commands.ways_to_share()]

    def _buttons(self) -> list[Command]:
        """The main command, and then those that go beneath it."""
        commands = GameCommands(self.seat)
        again = commands.try_again()
        if self._rival:
            rematch = replace(again, label=_("Rematch"), icon="play", highlighted=True)
            send_back = replace(commands.challenge(), icon="share")
            return [rematch, send_back, commands.more(self._more_commands)]
        ahead = self._onward
        if not (ahead or commands.restarts_afresh):
            ahead = commands.new_game()
        if ahead and self._is_journey and not self._onward:  # it is the same level, dealt afresh
            ahead = replace(ahead, label=_("New board"))
        buttons = [ahead, again] if ahead else [again]
        if self.session.record.aids & BORROWED_MOVES:  # it is the player's turn now
            buttons.reverse()
        if self.seat.is_lost:
            buttons.append(review_command(self.nav, self.seat.player, self.session))
        main, *others = buttons
        more = commands.more(self._more_commands)
        return [replace(main, icon="play", highlighted=True), *others, more]

    def _more_commands(self) -> list[Command]:
        """All else that can be done with the finished game."""
        nav, seat = self.nav, self.seat
        commands = [self._harder]
        if self._rival:  # Rematch has taken the main button
            commands = [self._onward or GameCommands(seat).new_game()]
        if not seat.is_lost:
            commands.append(review_command(nav, seat.player, self.session))
        commands.append(Command(_("Watch"), self._watch_replay, "emblems/film", Action.WATCH))
        if self._is_journey and not onward.ends_a_world(seat):
            commands.append(Command(_("Map"), partial(onward.open_map, seat), "flag"))
        if (lobby := seat.ui.puzzle.lobby) and not self._is_journey:
            commands.append(Command(_(lobby.title), self._open_lobby, lobby.picture))
        commands.append(Command(_("Title menu"), nav.go_home, "home", Action.BACK))
        return [command for command in commands if command]

    def _open_lobby(self) -> None:
        self.nav.go_home(ui_of(self.session.rules.mode).lobby_screen(self.nav, self.seat.player))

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
        if self.ceremony_seconds >= HAT_SECONDS and self.rewards and not self._has_changed_hat:
            self.nav.play_sound("unwrap")
            self._wear_new_hat()

    def _begin_ceremony(self) -> None:
        """Start the stars falling, and play the result's sound."""
        self.rewards = self.rewards or self._collect_rewards()
        self._onward = onward.onward_command(self._play_screen, self.seat)  # stars may bring news
        self._ceremony = self.timeline.tween(HAT_SECONDS + 2 * STAR_SECONDS)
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
        view, ending = self.seat.view, self.ending
        aspect = 1 if self._keepsake else view.aspect
        at = result_places(page, ending.keeps_board, aspect, len(self.rewards))
        if at.board and self._keepsake:
            self._keepsake(page, at.board)
        elif at.board:
            view.lay_out(page, at.board)
            page.add_paint(view.effects.paint)
        stars = self.session.stars or 0
        is_festive = stars > 0 and self.ceremony_seconds > STAR_SECONDS
        if is_festive and not at.board:
            place_hanging_confetti(page, at.card)
        page.add_paint(self.confetti.paint)
        if at.hero:
            pose = "sad" if self.seat.is_lost else "cheer"
            place_hero(page, at.hero.midbottom, at.hero.height, pose)
        for box, reward in zip(at.rewards, self.rewards, strict=False):
            place_reward(
                page, reward, box.center, box.width, self.ceremony_seconds - REWARDS_SECONDS
            )

        unplaced = self.rewards[len(at.rewards) :]
        note = " ".join([*(reward.heading for reward in unplaced), *self._remarks()]).strip()
        room = result_card.place_card(page, at.card, ending, note, self._buttons(), is_festive)
        page.set_notice_area(room)
        self._stars_at = room.center
        if self._rival:
            place_racers(page, room, self.seat.player, self._rival)
        elif ending.missed:
            result_card.place_missed_goals(page, room, ending.missed)
        else:
            result_card.place_stars(page, room, stars, self.ceremony_seconds)

    def _remarks(self) -> list[str]:
        """The sentences under the figures: any new best or streak, and any help or other note."""
        record = self.session.record
        sentences = []
        if self.is_new_best:
            sentences.append(_("New best!"))
        if self._streak:
            sentences.append(self._streak)
        if self._is_journey and earns_stars(record.aids):
            sentences.append(self._way_to_next_star())
        elif record.assisted:
            reason = next(message for aid, message in REASONS.items() if aid in record.aids)
            sentences.append(_(reason))
        elif self.ending.note and not self._streak:
            sentences.append(self.ending.note)
        return sentences

    def _way_to_next_star(self) -> str:
        """A level's note. If only its help keeps it from the third star, that is what it says."""
        session = self.session
        if session.stars is None:
            return ""
        if session.stars == session.rules.stars(session.state, session.record.par or 0):
            return self.ending.note
        if Aid.HINT in session.record.aids:
            return _("Win with no hint for the third star")
        return _("Win with no undo for the third star")


def _streak_sentence(store: Store) -> str:
    """The streak of dailies and the best that there has been, or "" if there is none."""
    done = store.dailies_done()
    streak = streak_length(done, date.today())
    if not streak:
        return ""
    days = ngettext("{} day in a row!", "{} days in a row!", streak)
    return f"{days} " + _("Best streak: {}.").format(longest_streak(done))
