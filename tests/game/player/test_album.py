"""What the Album holds, and which picture comes next."""

from game.core.fairness import Aid
from game.player.album import largest_solved, picture_after
from game.player.progress import Progress
from game.store import Store
from tests.support.results import levels_won, put, result


def test_the_next_picture_is_another_that_is_open():
    assert picture_after("rocket", Progress([])) == "harbour"
    assert picture_after("rocket", Progress(levels_won(match=3))) == "whale"
    assert picture_after("photo-12", Progress([])) == "photo-12"


def test_the_album_has_the_largest_board_that_the_player_solved():
    store = Store(None)
    solved = [result(f"slide1-{size}", 1, picture="fox") for size in ("3x3", "4x4", "7x2")]
    shown = result("slide1-9x9", 0, picture="fox", aids=Aid.SHOW_ME, status="won")
    others = result("slide1-8x8", None, picture="fox"), result("slide1-level2", 3, picture="koi")
    put(store, [*solved, shown, *others])
    assert largest_solved(store) == {"fox": (4, 4)}
    store.close()
