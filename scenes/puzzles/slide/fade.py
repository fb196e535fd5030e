"""An opacity that fades in or out, and can turn back on the way."""

from scenes.ui.timeline import Timeline


class Fade:
    """The opacity of the whole picture over the tiles. The view says where it is heading."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._start = 0.0
        self._target = 0.0
        self._tween = timeline.tween(0)

    @property
    def opacity(self) -> float:
        if self._tween.is_over:
            return self._target
        return self._start + (self._target - self._start) * self._tween.value

    def head_for(self, target: float, seconds: float) -> None:
        """Fade toward an opacity from however far it has come. `seconds` is for the whole way."""
        if target == self._target:
            return
        self._start = self.opacity
        self._target = target
        self._tween = self._timeline.tween(seconds * abs(target - self._start))
