"""The threads in which slow art is made."""

import math
from collections import deque
from collections.abc import Iterable
from threading import Lock

from pygame import Surface

from scenes.devices.background import BackgroundTask
from scenes.render.art import Art


class Workshop:
    """Makes the surfaces of slow art in threads. The texture cache owns it.

    After each frame the cache `order`s what that frame lacked, and later takes it from `made`.
    """

    def __init__(self) -> None:
        self.made: deque[tuple[Art, Surface]] = deque()
        """The surfaces that are ready, oldest first. `hand_over` removes one."""
        self._queue: list[Art] = []
        """The art that is wanted and not yet begun. The last is the next."""
        self._begun: set[Art] = set()
        """The art that is being made, or is in `made`."""
        self._lock = Lock()
        self._tasks: list[BackgroundTask[None]] = []

    @property
    def busy(self) -> bool:
        return bool(self._tasks or self.made)

    def order(self, wanted: Iterable[Art], is_awaited: bool) -> None:
        """Have this art made, in place of any earlier order that has not been begun.

        Art that `is_awaited` is of no use until all of it is there. It gets a second thread, and
        the largest comes first, so that the two end together. Otherwise the smallest comes first.
        """
        with self._lock:
            unbegun = (art for art in wanted if art not in self._begun)
            self._queue = sorted(unbegun, key=_pixels, reverse=not is_awaited)
        threads = 2 if is_awaited else 1
        while self._queue and len(self._tasks) < threads:
            self._tasks.append(BackgroundTask(self._work))

    def hand_over(self) -> None:
        """Forget the oldest surface in `made`, which the cache now has."""
        art, _surface = self.made.popleft()
        self._begun.remove(art)

    def dismiss_finished(self) -> bool:
        """Forget the threads that have ended, and return whether there were any.

        Raises whatever one of them raised.
        """
        finished = [task for task in self._tasks if task.done]
        for task in finished:
            self._tasks.remove(task)
            task.result()
        return bool(finished)

    def _work(self) -> None:
        while art := self._take_next():
            self.made.append((art, art.surface()))

    def _take_next(self) -> Art | None:
        with self._lock:
            if not self._queue:
                return None
            art = self._queue.pop()
            self._begun.add(art)
            return art


def _pixels(art: Art) -> float:
    """The area of slow art, whose last argument is the size of one of its frames."""
    return math.prod((*art.args[-1], *art.sheet))
