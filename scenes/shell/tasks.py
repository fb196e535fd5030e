"""Slow work that must not stall a frame: in a thread if it lets go of the GIL, or in slices."""

import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from game.core.errors import BadInput
from scenes.devices.background import BackgroundTask

T = TypeVar("T")


class BackgroundTasks:
    """Runs work in threads, and hands each result back on the main thread.

    Its owner, the app or a screen, calls `update` in every frame. So what follows the work may
    safely touch screens and the store.
    """

    def __init__(self, show_error: Callable[[str], object]) -> None:
        """`show_error` gets the message of any `BadInput` from the work, or from what follows."""
        self._show_error = show_error
        self.waiting: dict[BackgroundTask[Any], Callable[[Any], object]] = {}
        """Each task whose result has not been handed on, with the function that is to get it."""

    def start(self, work: Callable[[], T], then: Callable[[T], object]) -> BackgroundTask[T]:
        """Call `work` in a thread. A later `update` calls `then` with its result."""
        task = BackgroundTask(work)
        self.waiting[task] = then
        return task

    def update(self) -> bool:
        """Hand on the result of each task that has ended, and return whether there was any."""
        done = [task for task in self.waiting if task.done]
        for task in done:
            then = self.waiting.pop(task)
            try:
                then(task.result())
            except BadInput as error:
                self._show_error(str(error))
        return bool(done)


def wait_for(task: BackgroundTask[Any]) -> Iterator[None]:
    """Yield until a thread's task has ended, so that sliced work can wait without blocking."""
    while not task.done:
        time.sleep(0.001)  # lets the thread have the GIL
        yield


def after_preparing(
    prepare: Callable[[], object], search: Callable[[], Iterator[T]]
) -> Iterator[T | None]:
    """Yield None while `prepare` runs in a thread, and then all that `search()` yields."""
    yield from wait_for(BackgroundTask(prepare))
    yield from search()


def run_for(work: Iterator[object], seconds: float) -> bool:
    """Advance a generator, at least once, for about that long. Returns whether it has ended."""
    deadline = time.perf_counter() + seconds
    for _slice in work:  # noqa: SIM110 - the loop is run for its work, not to test its items
        if time.perf_counter() >= deadline:
            return False
    return True
