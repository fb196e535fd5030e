"""Each date's dailies, their stamps and the streak."""

from datetime import date, timedelta

import pytest

from game import catalog
from game.player import daily
from game.player.streak import streak_length
from game.store import Store
from tests.support import session, solution

MODES = "slide", "match", "maze"
MONDAY = date(2027, 3, 1)


@pytest.mark.parametrize("day", [date(2025, 1, 1), date(2026, 12, 25), date(2027, 2, 28)])
def test_dates_before_the_weekday_schedule_keep_their_games(day):
    kinds = "slide1-4x4", "match1-8x8", "maze1-20x16-gems"
    codes = [daily.daily_game(mode, day).rules.code for mode in MODES]
    assert codes == [f"{kind}-D{day:%Y%m%d}" for kind in kinds]


@pytest.mark.parametrize("mode", MODES)
def test_each_weekday_has_its_own_kind_and_each_date_its_own_board(mode):
    games = [daily.daily_game(mode, MONDAY + timedelta(days)) for days in range(14)]
    kinds = [game.rules.kind for game in games]
    assert len(set(kinds)) == 7 and kinds[:7] == kinds[7:]
    assert all(games[day].state.grid != games[day + 7].state.grid for day in range(7))
    assert all(catalog.open_game(game.rules.code).code == game.record.code for game in games)


def test_a_late_daily_is_stamped_but_mends_no_streak(tmp_path):
    store = Store(tmp_path / "store.db")
    for days in range(3):
        game = daily.daily_game("maze", MONDAY + timedelta(days))
        game.record.late = days == 1
        game.play(moves := solution(game.rules).moves)
        game.record.par = len(moves)
        store.save(game)
    store.close()
    store = Store(tmp_path / "store.db")
    assert daily.stamps(store) == {(f"2027-03-0{day}", "maze"): 3 for day in (1, 2, 3)}
    assert streak_length(store.dailies_done(), date(2027, 3, 3)) == 1
    store.close()


@pytest.mark.parametrize(
    ("code", "day"),
    [
        ("slide1-4x4-D20261225", "2026-12-25"),
        ("match1-level3-D20270301", "2027-03-01"),
        ("match1-level4-D20270301", None),
        ("slide1-4x4-speed-D20261225", None),
        ("slide1-4x4-D20261325", None),
        ("slide1-4x4-D2026W011", None),
        ("1 2 3/4 5 6/7 0 8", None),
    ],
)
def test_only_a_dailys_own_code_is_that_daily(code, day):
    daily.mark_if_daily(game := session(code))
    assert game.record.daily == day
