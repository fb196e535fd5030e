"""Opening a file that was dropped on the window or chosen in the browser."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from game.catalog import PUZZLES
from game.core.errors import BadInput, quoted
from game.core.language import _
from game.core.session import AnySession
from game.files import gamefile
from game.pictures.library import cropped_jpeg
from game.pictures.loading import NotAPicture, load_picture
from scenes.devices.background import BackgroundTask
from scenes.puzzles import ui_of
from scenes.shell.player import Player
from scenes.shell.screen import Nav
from scenes.shell.tasks import BackgroundTasks

RECENT_PICTURES = 6


class GameFile(NamedTuple):
    """The first game of a file, as it was read in the background."""

    session: AnySession
    is_replay: bool
    player: str
    """Who played it, if the file says."""
    jpeg: bytes | None
    """The game's photo, which is kept only if the game is played."""


class FileOpener:
    """Reads files in the background, one at a time, since a photo can take 50 MB to decode.

    It opens a picture on its puzzle's screen, and hands a game to the launcher's `open_game`.
    """

    def __init__(
        self,
        nav: Nav,
        player: Player,
        tasks: BackgroundTasks,
        open_game: Callable[[GameFile], None],
    ) -> None:
        self._nav = nav
        self._player = player
        self._tasks = tasks
        self._open_game = open_game
        self._path = Path()
        self._reading: BackgroundTask[Image.Image | GameFile] | None = None
        self._has_left_files_out = False

    def open(self, path: Path) -> None:
        """Start reading the file, or if another is being read, say that this one is left out."""
        if self._reading not in self._tasks.waiting:
            self._path = path
            self._has_left_files_out = False
            self._reading = self._tasks.start(partial(_read, path), self._show)
        elif path != self._path:
            self._has_left_files_out = True
            self._tell_of_files_left_out()

    def _tell_of_files_left_out(self) -> None:
        message = _("Files open one at a time. I took {}, and left the rest alone.")
        self._nav.notices.add(message.format(quoted(self._path.name)))

    def _show(self, content: Image.Image | GameFile) -> None:
        """Open what the file turned out to hold."""
        if isinstance(content, GameFile):
            self._open_game(content)
        else:
            self._open_picture(content)
        if self._has_left_files_out:  # again, since the screen has changed
            self._tell_of_files_left_out()

    def _open_picture(self, picture: Image.Image) -> None:
        """Note the file under Recent, and open it in the first puzzle that takes a picture."""
        nav, player = self._nav, self._player
        others = [name for name in player.settings.recent_pictures if name != str(self._path)]
        player.change(recent_pictures=[str(self._path), *others][:RECENT_PICTURES])
        mode = next(mode for mode, puzzle in PUZZLES.items() if puzzle.takes_picture)
        screen = ui_of(mode).photo_screen(nav, player, picture, self._path)
        if screen is None:
            return
        if type(screen) is type(nav.top):
            nav.replace(screen)
        else:
            nav.push(screen)


def _read(path: Path) -> Image.Image | GameFile:
    """The picture in a file, or else its first game. Raises BadInput if it holds neither."""
    try:
        return load_picture(path)
    except NotAPicture as not_a_picture:
        try:
            entry = gamefile.read_file(path)[0]
            session = entry.open()
        except BadInput as error:
            raise BadInput(_("{}, and is no game: {}").format(not_a_picture, error)) from None
    grid = session.state.grid
    jpeg = cropped_jpeg(entry.photo, (grid.width, grid.height)) if entry.photo else None
    return GameFile(session, entry.is_replay, entry.player, jpeg)
