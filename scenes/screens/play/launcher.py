"""Every way into a game, and the question that guards a game in progress."""

from collections.abc import Callable
from functools import partial

from game import catalog
from game.core.errors import BadInput
from game.core.fairness import Aid
from game.core.language import _
from game.core.record import Record
from game.core.rules import AnyRules
from game.core.session import AnySession, Session
from game.files.gamefile import Entry, replay_line
from game.files.pasted import find_game, find_replay
from game.launch import Launch
from game.player import daily, records
from game.store.summary import Summary
from game.system.folders import documents_folder
from game.system.writing import write_new
from scenes.board.seat import Setup
from scenes.devices import clipboard
from scenes.devices.keymap import Action
from scenes.puzzles import ui_for, ui_of
from scenes.screens.menus.help import HelpScreen
from scenes.screens.play.challenge import ChallengeScreen
from scenes.screens.play.file_opener import FileOpener, GameFile
from scenes.screens.play.loading import LoadingScreen
from scenes.screens.play.play import PlayScreen
from scenes.screens.play.replay import ReplayScreen
from scenes.screens.play.review import ReviewScreen
from scenes.screens.play.two_players import open_versus, versus_at_launch
from scenes.screens.together.setup import TogetherScreen
from scenes.shell.confirm import ConfirmScreen
from scenes.shell.player import Player
from scenes.shell.requests import (
    ChooseVersus,
    Deal,
    Lesson,
    OpenFile,
    OpenSaved,
    OpenText,
    PlayKind,
    RaceAgainst,
    Request,
    Retry,
    SaveFile,
    Start,
    Versus,
)
from scenes.shell.saved import announce_file
from scenes.shell.screen import Nav
from scenes.shell.tasks import BackgroundTasks

MOST_REDEALS = 20


class Launcher:
    """Carries out the screens' requests to play, watch, open or save something.

    Menus lie below the playing screens, and cannot import them. So they leave a request with the
    navigator, and the app hands it to `grant`.
    """

    def __init__(self, nav: Nav, player: Player, tasks: BackgroundTasks) -> None:
        self._nav = nav
        self._player = player
        self._tasks = tasks
        self._files = FileOpener(nav, player, tasks, self._open_game_file)

    def open(self, launch: Launch) -> None:
        """Open what the command line asked for. No question is asked first."""

        def give_picture(session: AnySession) -> AnySession:
            if launch.picture:
                session.record.set_picture(launch.picture)
            return session

        if launch.versus:
            self.grant(versus_at_launch(launch, self._player.profile, launch.versus))
        elif launch.session and launch.is_replay:
            self._offer_race(give_picture(launch.session), launch.replay_by)
        elif launch.session:
            self._start(give_picture(launch.session), ask=False)
        elif launch.mode and (latest := self._player.store.latest(launch.mode)):
            self._load_saved(latest, then=lambda session: self._play(give_picture(session)))
        elif launch.mode:
            kind = self._player.chosen_kind(launch.mode)
            self._deal(catalog.new_game(str(kind)), launch.picture, ask=False)

    def grant(self, request: Request) -> None:
        match request:
            case Start(session, ask, on_start):
                self._start(session, ask, on_start)
            case PlayKind(kind):
                self._continue_or_deal(kind)
            case Deal(kind, picture, ask):
                self._deal(self._different_deal(kind), picture, ask)
            case OpenSaved():
                self._open_saved(request)
            case Retry(session):
                self._load(session, then=partial(self._play, setup=request))
            case RaceAgainst(replay, name):
                self._race(replay, name)
            case ChooseVersus():
                self._nav.push(TogetherScreen(self._nav, self._player))
            case Versus():
                open_versus(self._nav, self._player, request)
            case Lesson(rules):
                self._nav.push(PlayScreen(self._nav, self._player, Session(rules), request))
            case OpenFile(path):
                self._files.open(path)
            case SaveFile():
                self._save_file(request)
            case OpenText(text):
                with self._nav.notices.showing_errors():
                    self._deal_from_text(text)
            case Action.PASTE:
                self._paste()
            case Action.HELP:
                self._nav.push(HelpScreen(self._nav, self._player))

    # New games

    def _continue_or_deal(self, kind: str) -> None:
        saved = self._player.store.in_progress(kind)
        if saved and saved.turns:
            self._load_saved(saved, then=self._play)
        else:
            self._deal(catalog.new_game(kind))

    def _different_deal(self, kind: str) -> AnyRules:
        """A new game whose board is not the one on screen, though a level may have only a few."""
        rules = catalog.new_game(kind)
        shown = self._game_on_screen()
        if shown and shown.rules.kind == kind and rules.typed_kind.level:
            for _try in range(MOST_REDEALS):
                if rules.deal()[0].grid != shown.states[0].grid:
                    break
                rules = catalog.new_game(kind)
        return rules

    def _deal(self, rules: AnyRules, picture: str | None = None, ask: bool = True) -> None:
        """Deal a new game and start it, behind a progress bar if dealing is slow."""
        make_session = partial(Session, rules, Record(rules.code, picture=picture))
        if rules.deals_slowly:
            start = partial(self._start, ask=ask)
            self._nav.push(LoadingScreen(self._nav, rules.code, make_session, start))
        else:
            self._start(make_session(), ask)

    def _paste(self) -> None:
        """Start the game whose code or board is on the clipboard."""
        try:
            pasted = clipboard.paste()
            if not pasted.strip():
                self._nav.notices.add(_("The clipboard holds no game code."))
                return
            self._deal_from_text(pasted)
        except BadInput as error:
            self._nav.notices.add(_("Could not paste: {}").format(error))

    def _deal_from_text(self, text: str) -> None:
        """Start the game that typed or pasted text means. Raises BadInput if it means none."""
        if entry := find_replay(text):
            self._load(entry.open(), then=partial(self._offer_race, name=entry.player))
            return
        rules = None
        if game := self._game_on_screen():
            rules = ui_for(game.rules).read_pasted(game, text)
        self._deal(rules or find_game(text))

    def _start(
        self, session: AnySession, ask: bool = True, on_start: Callable[[], None] = lambda: None
    ) -> None:
        """Play a game that is not yet stored. With `ask`, first ask if it would end another."""
        if begun := self._begun_daily(session):
            self._load_saved(begun, then=self._play)
        elif ask and not session.record.aside and (question := self._question_before(session)):
            shown = self._game_on_screen()
            hides_board = shown is not None and shown.rules.is_timed
            go_on = partial(self._start, session, ask=False, on_start=on_start)
            self._nav.push(ConfirmScreen(self._nav, *question, go_on, hides_board))
        elif not session.playing:
            self._watch(session)
        else:
            on_start()
            records.mark_if_deal_known(session, self._player.store)
            self._play(session)

    def _begun_daily(self, new: AnySession) -> Summary | None:
        """The daily in progress, if the new game is only that daily's code, as from a friend."""
        if new.record.daily:
            return None
        daily.mark_if_daily(new)
        if not new.record.daily or new.record.turns:
            return None
        begun = self._player.store.in_progress(new.rules.kind, new.record.daily)
        return begun if begun and begun.turns else None

    def _question_before(self, new: AnySession) -> tuple[str, str] | None:
        """The question and its consequence, if the new game would end or close one in progress."""
        replaced = self._player.store.in_progress(new.rules.category, new.record.daily)
        if replaced and replaced.turns and new.rules.typed_kind.level and not new.record.daily:
            if replaced.code == new.rules.code:
                return _("Start this board again?"), _("Every star can still be won.")
            return _("Start again, with a new deal?"), _("Every star can still be won.")
        if replaced and replaced.turns and replaced.code == new.rules.code:
            consequence = _("This try will end, and the next counts as played with help.")
            return _("Start this board again?"), consequence
        if replaced and replaced.turns:
            name = ui_of(replaced.mode).name_of(new.rules.typed_kind)
            return _("Start a new game?"), _("Your game in progress ({}) will end.").format(name)
        shown = self._game_on_screen()
        if shown and shown.playing and shown.record.turns:
            return _("Start a new game?"), _("This one stays saved, under Records.")
        return None

    def _game_on_screen(self) -> AnySession | None:
        """The topmost game that is open for playing, passing over a lesson."""
        for screen in reversed(self._nav.stack):
            if isinstance(screen, PlayScreen) and not isinstance(screen.seat.setup, Lesson):
                return screen.seat.session
        return None

    # Stored games and files

    def _open_saved(self, request: OpenSaved) -> None:
        match request.to:
            case "watch":
                self._load_saved(request.game, then=self._watch)
            case "review":
                self._load_saved(request.game, then=self._review)
            case "race":
                owner = self._player.seated(request.owner or self._player.profile)
                name = owner.profile.name if request.owner else ""
                fetch = partial(owner.store.load, request.game.id)
                race = partial(self._race, name=name)
                self._nav.push(LoadingScreen(self._nav, request.game.code, fetch, race))
            case "continue" if request.game.status == "playing":
                self._load_saved(request.game, then=self._resume)
            case "continue":
                self._load_saved(request.game, then=self._take_up)

    def _resume(self, session: AnySession) -> None:
        """Go on with a stored game, and if it is a race, with its ghost."""
        rival = self._player.store.rival_of(session.record.id)
        if rival is None:
            self._play(session)
            return
        name, line = rival
        try:
            replay = Entry(0, line).open()
        except BadInput:  # the game is worth more than its ghost
            self._play(session)
        else:
            self._load(replay, then=lambda ghost: self._play(session, RaceAgainst(ghost, name)))

    def _take_up(self, session: AnySession) -> None:
        """Go on with a game that was given up. Its deal may have been played again since."""
        session.record.assist(Aid.KNOWN_DEAL)
        self._start(session)

    def _open_game_file(self, file: GameFile) -> None:
        def keep_photo() -> None:
            if file.jpeg:
                file.session.record.set_picture(self._player.keep_photo(file.jpeg))

        if file.is_replay:
            self._load(file.session, then=partial(self._offer_race, name=file.player))
        else:
            self._load(file.session, then=partial(self._start, on_start=keep_photo))

    def _save_file(self, request: SaveFile) -> None:
        """Make and write the file in the background, and then say where it went."""
        self._tasks.start(
            lambda: write_new(documents_folder() / request.name, request.make()),
            then=partial(announce_file, self._nav, opens=request.opens, advice=request.advice),
        )

    def _load_saved(self, game: Summary, then: Callable[[AnySession], None]) -> None:
        """Read a stored game and play its moves back, and then hand it on."""
        fetch = partial(self._player.store.load, game.id)
        self._nav.push(LoadingScreen(self._nav, game.code, fetch, then))

    def _load(self, session: AnySession, then: Callable[[AnySession], None]) -> None:
        """Play back the moves of a session's record, and then hand it on."""
        self._nav.push(LoadingScreen(self._nav, session.rules.code, lambda: session, then))

    # Opening the screen

    def _play(self, session: AnySession, setup: Setup = None) -> None:
        """Open a game for playing. One that stands aside leaves open whatever led to it."""
        nav = self._nav
        daily.mark_if_daily(session)
        ui_for(session.rules).prepare_game(session, self._player)
        screen = PlayScreen(nav, self._player, session, setup)
        if not session.record.aside:
            nav.go_home(screen)
        elif other := self._screen_standing_aside():
            nav.close_from(other, screen)
        else:
            nav.push(screen)
        if session.record.turns and session.rules.is_timed:
            screen.pause()  # its clock waits until the player is ready

    def _screen_standing_aside(self) -> PlayScreen | None:
        """The screen of a race or a retry, if one is open."""
        for screen in self._nav.stack:
            if isinstance(screen, PlayScreen) and screen.seat.session.record.aside:
                return screen
        return None

    def _race(self, replay: AnySession, name: str) -> None:
        record = Record(replay.rules.code, picture=replay.record.picture, aside=True)
        session = Session(replay.rules, record)
        records.mark_if_deal_known(session, self._player.store)
        self._player.store.keep_rival(record.id, name, replay_line(replay.record))
        self._play(session, RaceAgainst(replay, name))

    def _offer_race(self, replay: AnySession, name: str) -> None:
        """Ask whether to race a replay or to watch it. One with no moves is only watched."""
        if replay.record.cursor:
            self._nav.push(ChallengeScreen(self._nav, self._player, replay, name))
        else:
            self._watch(replay)

    def _watch(self, session: AnySession) -> None:
        self._nav.push(ReplayScreen(self._nav, self._player, session))

    def _review(self, session: AnySession) -> None:
        self._nav.push(ReviewScreen(self._nav, self._player, session))
