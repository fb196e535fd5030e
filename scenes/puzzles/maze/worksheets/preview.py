"""The page that the Worksheets screen shows: which it is, and its picture, made in a thread."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.errors import BadInput
from game.files.paper import formats
from game.maze.printing.pack import Pack
from scenes.devices.background import BackgroundTask

PREVIEW_DPI = 110


class Picture(NamedTuple):
    """One page of a pack, as it was drawn."""

    pack: Pack
    page_index: int
    png: bytes = b""
    problem: str = ""
    """Why the page could not be made, if it has no `png`."""


class UnwantedPage(Exception):
    """Stops the work on a page that is no longer the open one."""


class Preview:
    """The open page of a pack. The screen sets the pack, and calls `update` in every frame.

    One page is made at a time, and is given up as soon as another is wanted.
    """

    def __init__(self, is_wanted: Callable[[], bool]) -> None:
        """`is_wanted` says whether the screen is still open."""
        self._is_wanted = is_wanted
        self.pack: Pack | None = None
        self.index = 0
        self.picture: Picture | None = None
        """The last page that was made, which stands in until the open one is ready."""
        self._task: BackgroundTask[Picture | None] | None = None

    @property
    def page_count(self) -> int:
        return len(self.pack.plans) if self.pack else 0

    @property
    def is_ready(self) -> bool:
        """Whether `picture` is that of the open page, or there is no page to show."""
        if self.pack is None:
            return True
        picture = self.picture
        return picture is not None and self._is_open(picture.pack, picture.page_index)

    @property
    def problem(self) -> str:
        """Why the open page cannot be printed. It is empty if nothing is known to be wrong."""
        return self.picture.problem if self.picture and self.pack and self.is_ready else ""

    def show(self, pack: Pack | None) -> None:
        """Change to another pack or to none, at the same page if it has that many."""
        self.pack = pack
        self.turn_to(self.index)

    def turn_to(self, index: int) -> None:
        self.index = max(0, min(index, self.page_count - 1))

    def update(self) -> bool:
        """Take any finished picture and start on any that is needed. Returns whether one came."""
        made = None
        if self._task and self._task.done:
            made = self._task.result()
            self.picture = made or self.picture
            self._task = None
        if self.pack and not self._task and not self.is_ready:
            self._task = BackgroundTask(partial(self._make, self.pack, self.index))
        return made is not None

    def _is_open(self, pack: Pack, index: int) -> bool:
        return pack is self.pack and index == self.index

    def _make(self, pack: Pack, index: int) -> Picture | None:
        """Deal and draw one page, in a thread. Returns None if it was given up."""

        def check() -> None:
            if not (self._is_wanted() and self._is_open(pack, index)):
                raise UnwantedPage

        try:
            return Picture(pack, index, formats.to_png(pack.page(index, check), PREVIEW_DPI))
        except BadInput as error:
            return Picture(pack, index, problem=str(error))
        except UnwantedPage:
            return None
