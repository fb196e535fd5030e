"""The commands of a game, in the groups that the play, pause and result screens show."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game import catalog
from game.core.fairness import MOST_STARS
from game.core.language import _
from game.player.progress import Progress
from scenes.board.seat import Seat
from scenes.devices.keymap import Action
from scenes.screens.menus import sharing
from scenes.screens.menus.help import HelpScreen
from scenes.screens.play.review import review_command
from scenes.shell.menu import menu_command
from scenes.shell.requests import Deal, PlayKind, RaceAgainst, Start
from scenes.ui.widgets import Command


class GameCommands:
    """Makes the commands for one seat's game.

    Each is made afresh when it is asked for, so that it follows the game and the language.
    """

    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._nav = seat.nav
        self._session = seat.session

    def hint_and_undo(self) -> list[Command]:
        seat, session = self._seat, self._session
        is_between_legs = session.playing and not seat.takes_moves
        can_hint = session.allows_help and not is_between_legs
        hint = Command(_("Hint"), seat.coach.ask_for_hint, "hint", Action.HINT, can_hint)
        undo = Command(_("Undo"), seat.undo, "undo", Action.UNDO, session.can_undo)
        if session.rules.typed_kind.level and session.stars_in_reach == MOST_STARS:
            hint.description = _("Costs the third star")
            if session.rules.has_hidden_things:
                undo.description = hint.description
        if not session.rules.has_undo:
            undo.description = _("Burnt oil does not come back")
        return [hint, undo]

    def try_again(self) -> Command:
        """The command that starts again: on the same board, unless the game `restarts_afresh`."""
        return Command(_(self._seat.ui.try_again_label), self._restart, "restart", Action.RESTART)

    @property
    def restarts_afresh(self) -> bool:
        """Whether trying again deals a new board, because this level has shown its secrets."""
        rules, record = self._session.rules, self._session.record
        is_level = rules.typed_kind.level and not (record.daily or record.aside)
        return bool(is_level and rules.has_hidden_things and not rules.has_one_board)

    def new_game(self) -> Command | None:
        """The command that deals another board, or None if the kind has only one."""
        if self._session.rules.has_one_board:
            return None
        return Command(_(self._seat.ui.new_game_label), self._deal, "plus", Action.NEW)

    def fresh_starts(self) -> list[Command]:
        """Try again, and New game if there is one."""
        new_game = self.new_game()
        return [self.try_again(), new_game] if new_game else [self.try_again()]

    def on_the_board(self) -> list[Command]:
        """Redo, Show me, Review and the puzzle's own: those that act on the game as it stands."""
        seat, session = self._seat, self._session
        commands = [Command(_("Redo"), seat.redo, "redo", Action.REDO, session.can_redo)]
        if seat.ui.offers_show_me and not session.rules.is_timed:
            show = seat.coach.toggle_show_me
            command = Command(_("Show me"), show, "eye", Action.SHOW_ME, session.playing)
            commands.append(replace(command, description=_("It earns no stars")))
        if self._ends_on_the_board:
            commands.append(review_command(self._nav, seat.player, session))
        return commands + seat.ui.commands(seat.view, self._nav, seat.player)

    def more(self, make_others: Callable[[], Sequence[Command]]) -> Command:
        """The command that opens More, in which Share always comes before the others."""
        share = menu_command(self._nav, _("Share"), "share", self.ways_to_share)
        return menu_command(self._nav, _("More"), "more", lambda: [share, *make_others()])

    def ways_to_share(self) -> list[Command]:
        """What Share offers: the code, or a finished game's result; a file; and any paper."""
        seat, nav, session = self._seat, self._nav, self._session
        commands = [sharing.code_command(nav, session)]
        if not session.playing and seat.ending:
            copy = partial(sharing.copy_result, nav, session, seat.player)
            commands = [Command(_("Copy result"), copy, "copy", Action.COPY)]
        if seat.has_ended:
            commands.append(self.challenge())
        if session.record.turns:
            save = partial(sharing.save_replay, nav, session, seat.player.profile.name)
            commands.append(Command(_("Save replay"), save, "save"))
        return commands + seat.ui.share_commands(seat.view, nav, seat.player)

    def challenge(self) -> Command:
        """The command that copies the finished game for a friend to race."""
        seat = self._seat
        copy = partial(sharing.copy_challenge, self._nav, self._session, seat.player)
        return Command(
            _("Send back") if seat.rival else _("Challenge"), copy, "emblems/flag", Action.CHALLENGE
        )

    def help(self) -> Command:
        def open_help() -> None:
            seat = self._seat
            topic = seat.ui.help_topic(seat.view)
            self._nav.push(HelpScreen(self._nav, seat.player, [seat.ui], topic))

        return Command(_("Help"), open_help, "help", Action.HELP)

    def offers(self) -> list[Command]:
        """The wide buttons of the moment: those for after the end, or one that a tip offers."""
        seat = self._seat
        if self._ends_on_the_board:
            next_game = Command(_("Next"), self._deal, "play", Action.NEW, highlighted=True)
            review = review_command(self._nav, seat.player, self._session)
            return [next_game, review, replace(self.challenge(), icon=None)]
        tip = seat.tips.tip
        if tip is None or tip.offer is None:
            return []
        own = seat.ui.commands(seat.view, self._nav, seat.player)
        return [
            replace(command, highlighted=True) for command in own if command.action == tip.offer
        ]

    @property
    def _ends_on_the_board(self) -> bool:
        """Whether the game is over, and has no result screen to go on from."""
        return not self._session.playing and self._seat.ending is None

    @property
    def _asks_before_replacing(self) -> bool:
        """A kind of game with no result screen is one of many, and is given up unasked."""
        return self._seat.ui.ending(self._session) is not None

    def _restart(self) -> None:
        if isinstance(self._seat.setup, RaceAgainst):
            self._nav.ask(self._seat.setup)
        elif self.restarts_afresh:
            self._nav.ask(Deal(self._session.rules.kind))
        else:
            self._nav.ask(Start(self._session.restarted(), self._asks_before_replacing))

    def _deal(self) -> None:
        """Deal the next game of this kind; or go back to one that would be given up unasked.

        A retired level has no next game, so it leads to what the title would play.
        """
        seat = self._seat
        if self._session.rules.typed_kind in seat.ui.puzzle.trail.retired:
            mode = self._session.rules.mode
            onward = Progress.of(seat.player.store).next_on(mode) or seat.player.chosen_kind(mode)
            self._nav.ask(PlayKind(str(onward)))
            return
        kind = catalog.newest_kind(self._session.rules.kind)
        waiting = seat.player.store.in_progress(kind)
        is_another_waiting = waiting and waiting.turns and waiting.id != self._session.record.id
        if is_another_waiting and not self._asks_before_replacing:
            self._nav.ask(PlayKind(kind))
        else:
            picture = seat.ui.next_picture(self._session, seat.player)
            self._nav.ask(Deal(kind, picture, self._asks_before_replacing))
