"""Each date's dailies, their stamps and the streak."""

from datetime import date, timedelta

import pytest

from game import catalog
from game.player import daily
from game.player.streak import streak_length
from game.store import Store
from tests.support import daily_game, session, solution
from tests.support.results import result

MODES = "slide", "match", "maze"
MONDAY = date(2027, 1, 4)


@pytest.mark.parametrize("day", [date(2025, 1, 1), date(2026, 12, 25), date(2027, 1, 3)])
def test_dates_before_the_weekday_schedule_keep_their_games(day):
    kinds = "slide1-4x4", "match1-8x8", "maze1-20x16-gems"
    codes = [daily_game(mode, day).rules.code for mode in MODES]
    assert codes == [f"{kind}-D{day:%Y%m%d}" for kind in kinds]


def test_each_weekday_has_three_kinds_of_its_own_and_each_date_its_own_boards():
    days = [MONDAY + timedelta(number) for number in range(14)]
    games = [daily_game(mode, day) for day in days for mode in daily.modes_on(day)]
    kinds = [game.rules.kind for game in games]
    assert len(set(kinds)) == 21 and kinds[:21] == kinds[21:]
    assert {kind.split("-")[0] for kind in kinds} == {"slide1", "roads1", "match2", "maze2"}
    assert not any("level" in kind for kind in kinds)
    assert all(games[n].state.grid != games[n + 21].state.grid for n in range(21))
    assert all(catalog.open_game(game.rules.code).code == game.record.code for game in games)


@pytest.mark.parametrize(("weekday", "most"), [(0, 120), (6, 350)])
def test_the_solvers_three_games_are_short(weekday, most):
    day = MONDAY + timedelta(weekday)
    games = [daily_game(mode, day).rules for mode in daily.modes_on(day)]
    assert sum(len(solution(rules).moves) for rules in games) <= most


def test_a_daily_from_an_earlier_releases_table_stays_beside_the_new_ones():
    tuesday = MONDAY + timedelta(1)
    stamped = result("slide1-4x4", 3, daily="2027-01-05")
    begun = result("maze1-20x16-gems", None, daily="2027-01-05", status="playing", turns=3)
    given_up = result("match1-8x8", None, daily="2027-01-05")
    assert daily.kinds_on(tuesday, [stamped, begun, given_up]) == {
        "slide": "slide1-4x4",
        "match": "match2-8x8-crates",
        "maze": "maze1-20x16-gems",
        "roads": "roads1-3x3",
    }


def test_today_prints_a_dates_codes(cli):
    assert cli.json("today", "2027-01-05")[2] == {"code": "roads1-3x3-D20270105", "mode": "roads"}
    codes = cli("today")[1].split()
    assert len(codes) == 3 and all(code.endswith(f"D{date.today():%Y%m%d}") for code in codes)
    status, _out, err = cli("today", "5/1/2027")
    assert status == 2 and "is not a date such as" in err


def test_a_late_daily_is_stamped_but_mends_no_streak(tmp_path):
    store = Store(tmp_path / "store.db")
    for days in range(3):
        game = daily_game("maze", MONDAY + timedelta(days))
        game.record.late = days == 1
        game.play(moves := solution(game.rules).moves)
        game.record.par = len(moves)
        store.save(game)
    store.close()
    store = Store(tmp_path / "store.db")
    assert daily.stamps(store) == {(f"2027-01-0{day}", "maze"): 3 for day in (4, 5, 6)}
    assert streak_length(store.dailies_done(), date(2027, 1, 6)) == 1
    store.close()


@pytest.mark.parametrize(
    ("code", "day"),
    [
        ("slide1-4x4-D20261225", "2026-12-25"),
        ("roads1-3x3-D20270105", "2027-01-05"),
        ("roads1-3x3-D20270104", None),
        ("slide1-4x4-D20270105", None),
        ("slide1-4x4-speed-D20261225", None),
        ("slide1-4x4-D20261325", None),
        ("slide1-4x4-D2026W011", None),
        ("1 2 3/4 5 6/7 0 8", None),
    ],
)
def test_only_a_dailys_own_code_is_that_daily(code, day):
    daily.mark_if_daily(game := session(code))
    assert game.record.daily == day
