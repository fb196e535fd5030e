"""What the Album holds. Like Journey, it derives from results."""

import math

from game.catalog import PUZZLES
from game.core.grid import Size
from game.core.kind import Kind
from game.pictures.library import ILLUSTRATIONS
from game.player.progress import Progress
from game.player.records import can_be_best
from game.store import Store


def largest_solved(store: Store) -> dict[str, Size]:
    """The size of the board with the most tiles that each picture has been solved on.

    Levels do not count, since a level's goal may be only a part of its board.
    """
    largest: dict[str, Size] = {}
    modes = [mode for mode, puzzle in PUZZLES.items() if puzzle.takes_picture]
    results = (game for mode in modes for game in store.results(f"{mode}*"))
    for game in filter(can_be_best, results):
        if not game.picture:
            continue
        kind = Kind.parse(game.kind)
        if kind and not kind.level:
            so_far = largest.get(game.picture, (0, 0))
            largest[game.picture] = max(so_far, kind.size, key=math.prod)
    return largest


def picture_after(name: str, progress: Progress) -> str:
    """The name of the picture for the next game: the next illustration that is unlocked.

    A photo or plain tiles were the player's own choice, so their name is returned unchanged.
    """
    if name not in ILLUSTRATIONS:
        return name
    place = ILLUSTRATIONS.index(name) + 1
    in_turn = ILLUSTRATIONS[place:] + ILLUSTRATIONS[:place]
    return next(other for other in in_turn if progress.owns(other))
