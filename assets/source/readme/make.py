"""Makes the README's pictures by playing the real game with the tests' scripted player."""

import time
from collections.abc import Sequence

from PIL import Image

from assets import ASSETS
from tests.bench.sandbox import sandbox
from tests.support import session, solution
from tests.support.journey import open_map
from tests.support.player import Player
from tests.support.results import levels_won, put

FOLDER = ASSETS.parent / "docs" / "media"
PARTS = ("gridfall",)
FILM_SIZE, FILM_SECONDS = (640, 400), 0.06


class Studio:
    def __init__(self) -> None:
        self.player = Player()
        self.player.resize(1200, 750)
        self.frames: list[Image.Image] = []

    def still(self, name: str) -> None:
        self.player.photographed().save(FOLDER / f"{name}.jpg", quality=90, subsampling=0)

    def film(self, seconds: float) -> None:
        for _ in range(round(seconds / FILM_SECONDS)):
            time.sleep(FILM_SECONDS)  # so that the clock on screen is true
            self.player.wait(FILM_SECONDS, FILM_SECONDS / 3)
            self.frames.append(
                self.player.photographed().resize(FILM_SIZE, Image.Resampling.LANCZOS)
            )

    def start(self, code: str, played: int) -> Sequence[str]:
        """Open a game part of the way through its solution, and give the rest."""
        moves: Sequence[str] = solution(session(code).rules).moves
        game = self.player.start(code, " ".join(moves[:played]))
        game.record.elapsed_ms += 900 * game.state.length
        self.player.until(lambda: game.record.par or not game.rules.has_par)
        self.player.painted()
        self.player.wait(1)
        return moves[played:]

    def play(self, moves: Sequence[str], seconds_each: float) -> None:
        for move in moves:
            self.player.move(move)
            self.film(seconds_each)


def record(name: str) -> None:
    """Play the game, saving a film under the name and some stills along the way."""
    studio = Studio()
    studio.player.until(lambda: studio.player.scene.is_loaded)
    studio.player.painted()
    studio.player.wait(1)
    studio.film(1.5)

    put(studio.player.store, levels_won(slide=4, match=3, maze=5))
    open_map(studio.player)
    studio.player.painted()
    studio.film(1.5)
    studio.still("map")

    taught = [
        "maze-doors",
        "maze-bridges",
        "SlideBoard",
        "slide-order",
        "slide-par",
        "maze",
        "maze-gems",
        "maze-par",
    ]
    taught += ["match-moves", "match-crate", "match-pairing", "match-rocket", "match-bomb2"]
    taught += ["match-dragonfly", "match-prism", "match-aims"]
    taught += ["roads-slide", "roads-walk", "roads-par", "roads-keys"]
    studio.player.data.change(picture="fox", world="woodland", taught=taught)
    rest = studio.start("slide1-4x4-README", -12)
    studio.still("slide")
    studio.play(rest[-12:], 0.12)
    studio.film(2)

    rest = studio.start("match2-level10-README", 5)
    studio.still("match")
    studio.play(rest[:3], 1.2)

    rest = studio.start("maze2-12x10-doors-README", 30)
    studio.still("maze")
    studio.play(rest[:18], 0.12)

    rest = studio.start("roads1-level12-README", 1)
    studio.still("roads")
    studio.play(rest[:7], 0.4)

    first, *others = studio.frames
    first.save(
        FOLDER / f"{name}.webp",
        save_all=True,
        append_images=others,
        duration=round(FILM_SECONDS * 1000),
        quality=60,
        loop=0,
    )
    studio.player.close()


def make(name: str) -> None:
    with sandbox():
        record(name)
