"""Every way into a game, and the question that guards a game in progress."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

from game import catalog, gamefile, records
from game.core.errors import BadInput
from game.core.language import _
from game.core.session import AnySession, Session
from game.gamefile import Entry
from game.launch import Launch
from game.pictures.loading import NotAPicture, load_picture
from scenes.boards.slide.cropping import Cropping
from scenes.confirm import Confirm
from scenes.context import Context
from scenes.loading import Loading
from scenes.modes import MODES
from scenes.play import Play
from scenes.replay import Replay

RECENT_PICTURES = 6


class GameLauncher:
    def __init__(self, context: Context) -> None:
        self.context = context

    def open(self, launch: Launch) -> None:
        """What the command line asked for. It never asks a question."""

        def pictured(then: Callable[[AnySession], None], session: AnySession) -> None:
            session.record.picture = launch.picture or session.record.picture
            then(session)

        context, start = self.context, partial(self.play, ask=False)
        if launch.session:
            pictured(self.watch if launch.is_replay else start, launch.session)
        elif launch.mode and (latest := context.store.latest(launch.mode)):
            self._load(partial(context.store.load, latest.id), partial(pictured, self._enter))
        elif launch.mode:
            kind = context.chosen_kind(launch.mode, MODES[launch.mode].first_kind)
            pictured(start, Session(catalog.new_game(kind)))

    def play(self, session: AnySession, ask: bool = True) -> None:
        context = self.context
        if ask and (question := self._question_before(session)):
            confirm = Confirm(context, *question, partial(self.play, session, ask=False))
            confirm.overlay = not any(game.rules.is_race for game in self._on_screen())
            context.scenes.push(confirm)
        elif not session.playing:
            self.watch(session)
        else:
            records.mark_if_known(session, context.store)
            self._enter(session)

    def _question_before(self, new: AnySession) -> tuple[str, str] | None:
        rival = self.context.store.in_progress(new.rules.category, new.record.daily)
        if rival and rival.turns:
            if rival.code == new.rules.code:
                return _("Restart this game?"), _(
                    "This try will end, and the next counts as assisted."
                )
            return _("Start a new game?"), _("The game in progress will end.")
        if any(session.playing and session.record.turns for session in self._on_screen()):
            return _("Start a new game?"), _("This one stays saved, under Records.")
        return None

    def _on_screen(self) -> list[AnySession]:
        return [scene.session for scene in self.context.scenes.stack if isinstance(scene, Play)]

    def resume(self, game_id: str) -> None:
        self._load(partial(self.context.store.load, game_id), self._enter)

    def replay(self, game_id: str) -> None:
        self._load(partial(self.context.store.load, game_id), self.watch)

    def watch(self, session: AnySession) -> None:
        self.context.store.mark_known(session.rules.code)
        self.context.scenes.push(Replay(self.context, session))

    def _enter(self, session: AnySession) -> None:
        self.context.scenes.go_home(Play(self.context, session))

    def _load(self, fetch: Callable[[], AnySession], then: Callable[[AnySession], None]) -> None:
        self.context.scenes.push(Loading(self.context, fetch, then))

    def open_file(self, path: Path) -> None:
        self.context.in_background(partial(_read, path), partial(self._opened, path))

    def _opened(self, path: Path, content: Image.Image | Entry) -> None:
        context = self.context
        if isinstance(content, Entry):
            self._load(content.open, self.watch if content.is_replay else self.play)
        else:
            others = [name for name in context.settings.recent_pictures if name != str(path)]
            context.change(recent_pictures=[str(path), *others][:RECENT_PICTURES])
            is_cropping = isinstance(context.scenes.top, Cropping)
            (context.scenes.replace if is_cropping else context.scenes.push)(
                Cropping(context, content)
            )


def _read(path: Path) -> Image.Image | Entry:
    try:
        return load_picture(path)
    except NotAPicture as not_a_picture:
        try:
            entry = gamefile.read_file(path)[0]
            entry.open()
        except BadInput as error:
            raise BadInput(_("{}, and is no game: {}").format(not_a_picture, error)) from None
        return entry
