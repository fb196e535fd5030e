"""How far a Journey has got. It derives from results, so it cannot disagree with them."""

from collections.abc import Sequence

from game.core.kind import Kind
from game.store import Store


class Progress:
    def __init__(self, store: Store, levels: Sequence[Kind]) -> None:
        best: dict[str, int] = {}
        for game in store.results(f"{levels[0].mode}*-level*"):
            best[game.kind] = max(best.get(game.kind, 0), game.stars or 0)
        self.stars = {level: best.get(str(level), 0) for level in levels}
        self.next = next((level for level in levels if not self.stars[level]), levels[-1])

    def is_open(self, level: Kind) -> bool:
        return level.level <= self.next.level or bool(self.stars[level])
