"""Slow work that must not stall a frame: in a thread if it lets go of the GIL, or in slices."""

import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from game.core.errors import BadInput
from scenes.devices.background import BackgroundTask

T = TypeVar("T")


class BackgroundTasks:
    """Work in threads, whose ending is handled between frames."""

    def __init__(self, complain: Callable[[str], object]) -> None:
        self._complain = complain
        self.waiting: dict[BackgroundTask[Any], Callable[[Any], object]] = {}

    def start(self, work: Callable[[], T], then: Callable[[T], object]) -> BackgroundTask[T]:
        task = BackgroundTask(work)
        self.waiting[task] = then
        return task

    def update(self) -> bool:
        done = [task for task in self.waiting if task.done]
        for task in done:
            try:
                self.waiting.pop(task)(task.result())
            except BadInput as error:
                self._complain(str(error))
        return bool(done)


def after_preparing(
    prepare: Callable[[], object], search: Callable[[], Iterator[T]]
) -> Iterator[T | None]:
    """A search that first loads what it needs in a thread."""
    preparing = BackgroundTask(prepare)
    while not preparing.done:
        time.sleep(0.001)  # gives the thread the GIL
        yield None
    yield from search()


def run_for(work: Iterator[object], seconds: float) -> bool:
    """Run a generator for about that long. True once it has ended."""
    deadline = time.perf_counter() + seconds
    return all(time.perf_counter() < deadline for _slice in work)
