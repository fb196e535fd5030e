"""Slow work that must not stall a frame."""

import sys
import threading
from collections.abc import Callable
from typing import ClassVar, Generic, TypeVar

T = TypeVar("T")


class BackgroundTask(Generic[T]):
    """Runs a function in a thread, starting at once. Its owner polls `done`, then takes `result`.

    Unlike an executor's, the thread never delays quitting.
    """

    running: ClassVar[set[threading.Thread]] = set()
    """The threads of all the tasks that have not finished."""

    def __init__(self, work: Callable[[], T]) -> None:
        sys.setswitchinterval(0.001)  # a frame waits this long each time it wants the GIL back
        self._outcome: T | Exception
        self._thread = threading.Thread(target=self._run, args=[work], daemon=True)
        self.running.add(self._thread)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def result(self) -> T:
        """Wait for the work to end. Returns what it returned, or raises what it raised."""
        self._thread.join()
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome

    def _run(self, work: Callable[[], T]) -> None:
        """Do the work in the thread, and keep its value or exception for `result`."""
        try:
            self._outcome = work()
        except Exception as error:
            self._outcome = error
        self.running.discard(self._thread)
