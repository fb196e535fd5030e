"""The Today screen: dailies, the calendar and the countdown."""

import time
from datetime import date, datetime, timedelta

import pygame
import pytest

from game.player import daily
from scenes.screens.menus.today import minutes_to_midnight
from tests.support.winning import solve_to_result


def go_to(player, day):
    player.press("Calendar")
    while player.scene.first != day.replace(day=1):
        player.press("Earlier")
    player.press(str(day.day))


def test_each_daily_leads_to_the_next_and_the_last_to_the_stamps(player):
    player.press("Today")
    assert player.reads("No streak yet") and player.reads("New puzzles in")
    player.press("Play", 1)
    for label in "Next: Maze", "Next: Slide", "See your stamps":
        assert solve_to_result(player).record.daily == date.today().isoformat()
        player.press(label)
    assert [words for words, _ in player.words()].count("Play again") == 3
    assert player.reads("1 day in a row")
    player.press("Share")
    assert len(pygame.scrap.get_text().splitlines()) == 8
    player.tap("v", mod=pygame.KMOD_CTRL)
    assert player.session.rules.code == daily.daily_game("slide", date.today()).rules.code


def test_a_missed_day_is_stamped_but_mends_no_streak(player):
    yesterday = date.today() - timedelta(1)
    player.press("Today")
    go_to(player, yesterday)
    assert player.reads("does not count")
    player.press("Play", 2)
    assert solve_to_result(player).rules.code == daily.daily_game("maze", yesterday).rules.code
    player.press("Title menu")
    player.press("Today")
    go_to(player, yesterday)
    assert player.reads("Play again") and player.reads("No streak yet")
    player.press("Calendar")
    assert player.reads("1 of ") and player.reads("days stamped")


def test_a_day_to_come_cannot_be_chosen(player):
    player.press("Today")
    player.press("Calendar")
    player.press("Later")
    if (tomorrow := date.today() + timedelta(1)).day > 1:
        player.press(str(tomorrow.day))
    assert (player.screen, player.scene.first) == ("Calendar", date.today().replace(day=1))


def test_a_day_of_the_last_week_is_one_press_away(player):
    day = date.today() - timedelta(6)
    player.press("Today")
    player.press(str(day.day))
    player.press("Play")
    assert player.session.record.daily == day.isoformat()


@pytest.mark.parametrize("weekday", range(7))
def test_each_weekdays_dailies_are_shown_and_open(player, weekday, monkeypatch):
    # Or the turn of a minute would take the screen off a day that has not come yet.
    monkeypatch.setattr("scenes.screens.menus.today.minutes_to_midnight", lambda now: 1)
    player.press("Today")
    day = date(2027, 3, 1) + timedelta(weekday)
    player.scene.show_day(day)
    player.painted()
    player.press("Play", weekday % 3)
    assert player.session.record.daily == day.isoformat()


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set")
def test_the_countdown_allows_for_a_change_of_the_clocks(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        left = [minutes_to_midnight(datetime(2027, 3, day, 0, 59, 30)) for day in (27, 28)]
    time.tzset()
    assert left == [23 * 60 + 1, 22 * 60 + 1]


def test_a_daily_that_was_begun_says_continue(player):
    player.press("Today")
    player.press("Play", 1)
    player.move(player.legal[0])
    player.nav.go_home()
    player.press("Today")
    assert player.reads("Continue")


def test_the_calendar_leads_back_to_today(player):
    player.press("Today")
    go_to(player, date.today() - timedelta(40))
    player.press("Calendar")
    player.press("Today")
    assert (player.screen, player.scene.day) == ("Today", date.today())
