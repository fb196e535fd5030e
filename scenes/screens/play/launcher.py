"""Every way into a game, and the question that guards a game in progress."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from game import catalog
from game.core.errors import BadInput, quoted
from game.core.fairness import Aid
from game.core.language import _
from game.core.record import Record
from game.core.rules import AnyRules
from game.core.session import AnySession, Session
from game.files import gamefile
from game.launch import Launch
from game.pictures.library import cropped_jpeg
from game.pictures.loading import NotAPicture, load_picture
from game.player import daily, records
from game.store.summary import Summary
from game.system.folders import documents_folder
from game.system.writing import write_new
from scenes.devices import clipboard
from scenes.devices.background import BackgroundTask
from scenes.devices.keymap import Action
from scenes.puzzles import PUZZLES
from scenes.screens.menus import doors
from scenes.screens.play.challenge import Challenge
from scenes.screens.play.loading import Loading
from scenes.screens.play.play import Play
from scenes.screens.play.practice import Practice
from scenes.screens.play.racing import Racing
from scenes.screens.play.replay import Replay
from scenes.screens.play.retry import Retry
from scenes.screens.play.review import ReviewScreen
from scenes.shell.confirm import Confirm
from scenes.shell.player import Player
from scenes.shell.requests import (
    Deal,
    OpenFile,
    OpenSaved,
    PlayKind,
    Practise,
    RaceAgainst,
    Request,
    SaveFile,
    Start,
    TakeUp,
)
from scenes.shell.saved import announce
from scenes.shell.screen import Nav
from scenes.shell.tasks import BackgroundTasks

RECENT_PICTURES = 6
MOST_REDEALS = 20
Then = Callable[[AnySession], None]


class GameFile(NamedTuple):
    """The first game of a file, as it was read in the background."""

    session: AnySession
    is_replay: bool
    jpeg: bytes | None
    """Its photo, which is kept only if the game is played."""


class Launcher:
    def __init__(self, nav: Nav, player: Player, tasks: BackgroundTasks) -> None:
        self.nav, self.player, self.tasks = nav, player, tasks
        self._reading: tuple[Path, BackgroundTask[Image.Image | GameFile]] | None = None
        self._left_out_notice = ""

    def open(self, launch: Launch) -> None:
        """What the command line asked for. It never asks a question."""

        def pictured(then: Then, session: AnySession) -> None:
            session.record.picture = launch.picture or session.record.picture
            then(session)

        start = partial(self._start, ask=False)
        if launch.session:
            pictured(self._offer if launch.is_replay else start, launch.session)
        elif launch.mode and (latest := self.player.store.latest(launch.mode)):
            self._load(
                latest.code,
                partial(self.player.store.load, latest.id),
                partial(pictured, self._enter),
            )
        elif launch.mode:
            kind = self.player.chosen_kind(PUZZLES[launch.mode].first_kind)
            self._deal(catalog.new_game(str(kind)), launch.picture, ask=False)

    def grant(self, request: Request) -> None:
        match request:
            case Start(session, ask, on_start):
                self._start(session, ask, on_start)
            case PlayKind(kind) if (saved := self.player.store.in_progress(kind)) and saved.turns:
                self.grant(OpenSaved(saved))
            case PlayKind(kind):
                self._deal(catalog.new_game(kind))
            case Deal(kind, picture, ask):
                self._deal(self._different_deal(kind), picture, ask)
            case OpenSaved(game, to):
                go_on = self._enter if game.status == "playing" else self._take_up
                then = {"watch": self._watch, "review": self._review, "race": self._race}
                self._load(game.code, partial(self.player.store.load, game.id), then.get(to, go_on))
            case TakeUp(session, better):
                enter = partial(self._enter, screen=partial(Retry, better=better))
                self._load(session.rules.code, lambda: session, enter)
            case RaceAgainst(replay):
                self._race(replay)
            case Practise():
                self.nav.push(Practice(self.nav, self.player, request))
            case OpenFile(path):
                self._open_file(path)
            case SaveFile(name, make, opens, advice):
                tell = partial(announce, self.nav, opens=opens, advice=advice)
                self.tasks.start(lambda: write_new(documents_folder() / name, make()), tell)
            case Action.PASTE:
                self._paste()
            case Action.HELP:
                self.nav.push(doors.behind("help", self.nav, self.player))

    def _start(
        self, session: AnySession, ask: bool = True, on_start: Callable[[], None] = lambda: None
    ) -> None:
        if begun := self._begun_daily(session):
            self.grant(OpenSaved(begun))
        elif ask and not session.record.aside and (question := self._question_before(session)):
            racing = bool((game := self._on_screen()) and game.rules.is_timed)
            go_on = partial(self._start, session, False, on_start)
            self.nav.push(Confirm(self.nav, *question, go_on, racing))
        elif not session.playing:
            self._watch(session)
        else:
            on_start()
            records.mark_if_known(session, self.player.store)
            self._enter(session)

    def _begun_daily(self, new: AnySession) -> Summary | None:
        """The daily in progress, if the new game is only that daily's code, as from a friend."""
        if new.record.daily:
            return None
        daily.mark_if_daily(new)
        if not new.record.daily or new.record.turns:
            return None
        begun = self.player.store.in_progress(new.rules.kind, new.record.daily)
        return begun if begun and begun.turns else None

    def _question_before(self, new: AnySession) -> tuple[str, str] | None:
        rival = self.player.store.in_progress(new.rules.category, new.record.daily)
        if rival and rival.turns and rival.code == new.rules.code:
            return _("Start this board again?"), _(
                "This try will end, and the next counts as played with help."
            )
        if rival and rival.turns:
            name = PUZZLES[rival.mode].name_of(new.rules.typed_kind)
            return _("Start a new game?"), _("Your game in progress ({}) will end.").format(name)
        if (game := self._on_screen()) and game.playing and game.record.turns:
            return _("Start a new game?"), _("This one stays saved, under Records.")
        return None

    def _on_screen(self) -> AnySession | None:
        """The game that is being played, passing over a lesson."""
        plays = (screen for screen in reversed(self.nav.stack) if isinstance(screen, Play))
        return next((play.session for play in plays if not isinstance(play, Practice)), None)

    def _watch(self, session: AnySession) -> None:
        self.nav.push(Replay(self.nav, self.player, session))

    def _review(self, session: AnySession) -> None:
        self.nav.push(ReviewScreen(self.nav, self.player, session))

    def _offer(self, replay: AnySession) -> None:
        self.nav.push(
            (Challenge if replay.record.cursor else Replay)(self.nav, self.player, replay)
        )

    def _race(self, replay: AnySession) -> None:
        record = Record(replay.rules.code, picture=replay.record.picture, aside=True)
        records.mark_if_known(session := Session(replay.rules, record), self.player.store)
        self._enter(session, partial(Racing, replay=replay))

    def _enter(
        self, session: AnySession, screen: Callable[[Nav, Player, AnySession], Play] = Play
    ) -> None:
        """A game that stands aside leaves open whatever led to it."""
        daily.mark_if_daily(session)
        PUZZLES[session.rules.mode].parts().dress(session, self.player)
        play = screen(self.nav, self.player, session)
        others = (s for s in self.nav.stack if isinstance(s, Play) and s.session.record.aside)
        if not session.record.aside:
            self.nav.go_home(play)
        elif other := next(others, None):
            self.nav.close_from(other, play)
        else:
            self.nav.push(play)
        if session.record.turns and session.rules.is_timed:
            play.pause()  # its clock waits until the player is ready

    def _take_up(self, session: AnySession) -> None:
        """Its deal may have been played again since it was given up."""
        session.record.assist(Aid.KNOWN_DEAL)
        self._start(session)

    def _different_deal(self, kind: str) -> AnyRules:
        """A new game whose board is not the one on screen, though a level may have only a few."""
        rules = catalog.new_game(kind)
        shown = self._on_screen()
        if shown and shown.rules.kind == kind and rules.typed_kind.level:
            for _try in range(MOST_REDEALS):
                if rules.deal()[0].grid != shown.states[0].grid:
                    break
                rules = catalog.new_game(kind)
        return rules

    def _deal(self, rules: AnyRules, picture: str | None = None, ask: bool = True) -> None:
        fetch = partial(Session, rules, Record(rules.code, picture=picture))
        if rules.deals_slowly:
            self._load(rules.code, fetch, partial(self._start, ask=ask))
        else:
            self._start(fetch(), ask)

    def _load(self, code: str, fetch: Callable[[], AnySession], then: Then) -> None:
        self.nav.push(Loading(self.nav, code, fetch, then))

    def _paste(self) -> None:
        try:
            if (pasted := clipboard.paste()).strip():
                game = self._on_screen()
                own = PUZZLES[game.rules.mode].parts().pasted(game, pasted) if game else None
                self._deal(own or catalog.find_game(pasted))
            else:
                self.nav.notices.add(_("The clipboard holds no game code."))
        except BadInput as error:
            self.nav.notices.add(_("Could not paste: {}").format(error))

    def _open_file(self, path: Path) -> None:
        """Read a file in the background, unless another is being read: a photo takes 50 MB."""
        if not (self._reading and self._reading[1] in self.tasks.waiting):
            task = self.tasks.start(partial(_read, path), partial(self._opened, path))
            self._reading = path, task
            self._left_out_notice = ""
        elif path != self._reading[0]:
            words = _("Files open one at a time. I took {}, and left the rest alone.")
            self._left_out_notice = words.format(quoted(self._reading[0].name))
            self.nav.notices.add(self._left_out_notice)

    def _opened(self, path: Path, content: Image.Image | GameFile) -> None:
        if isinstance(content, GameFile):
            self._open_game_file(content)
        else:
            self._open_picture(path, content)
        if self._left_out_notice:  # again, since the screen has changed
            self.nav.notices.add(self._left_out_notice)

    def _open_game_file(self, file: GameFile) -> None:
        def keep_photo() -> None:
            if file.jpeg:
                file.session.record.picture = self.player.keep_photo(file.jpeg)

        then = self._offer if file.is_replay else partial(self._start, on_start=keep_photo)
        self._load(file.session.rules.code, lambda: file.session, then)

    def _open_picture(self, path: Path, picture: Image.Image) -> None:
        others = [name for name in self.player.settings.recent_pictures if name != str(path)]
        self.player.change(recent_pictures=[str(path), *others][:RECENT_PICTURES])
        for puzzle in PUZZLES.values():
            if open_picture := puzzle.parts().open_picture:
                kind = self.player.chosen_kind(puzzle.first_kind)
                screen = open_picture(self.nav, self.player, kind, picture, path)
                (self.nav.replace if type(screen) is type(self.nav.top) else self.nav.push)(screen)


def _read(path: Path) -> Image.Image | GameFile:
    try:
        return load_picture(path)
    except NotAPicture as not_a_picture:
        try:
            entry = gamefile.read_file(path)[0]
            session = entry.open()
        except BadInput as error:
            raise BadInput(_("{}, and is no game: {}").format(not_a_picture, error)) from None
    jpeg = cropped_jpeg(entry.photo, session.state.grid[:2]) if entry.photo else None
    return GameFile(session, entry.is_replay, jpeg)
