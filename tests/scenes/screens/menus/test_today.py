"""The Today screen: dailies, the calendar and the countdown."""

import time
from datetime import date, datetime, timedelta

import pygame
import pytest

from game.player import daily
from scenes.screens.menus.jigsaw import TO_COME, jigsaw, piece_boxes
from scenes.screens.menus.today import minutes_to_midnight
from tests.support import daily_game
from tests.support.results import put, result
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
    first, _second, third = daily.modes_on(date.today())
    for label in f"Next: {third.title()}", f"Next: {first.title()}", "See your stamps":
        assert solve_to_result(player).record.daily == date.today().isoformat()
        assert player.reads("1 day in a row! Best streak: 1.")
        player.press(label)
    assert [words for words, _ in player.words()].count("Play again") == 3
    assert player.reads("1 day in a row")
    player.press("Share")
    assert len(pygame.scrap.get_text().splitlines()) == 8
    player.tap("v", mod=pygame.KMOD_CTRL)
    assert player.session.rules.code == daily_game(first, date.today()).rules.code


def test_a_missed_day_is_stamped_but_mends_no_streak(player):
    yesterday = date.today() - timedelta(1)
    player.press("Today")
    go_to(player, yesterday)
    assert player.reads("does not count")
    player.press("Play", 2)
    assert solve_to_result(player).rules.code == daily.code_on(
        daily.modes_on(yesterday)[2], yesterday
    )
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
    player.until(lambda: player.screen == "Play")
    assert player.session.record.daily == day.isoformat()


@pytest.mark.parametrize("weekday", range(7))
def test_each_weekdays_dailies_are_shown_and_open(player, weekday, monkeypatch):
    # Or the turn of a minute would take the screen off a day that has not come yet.
    monkeypatch.setattr("scenes.screens.menus.today.minutes_to_midnight", lambda now: 1)
    player.press("Today")
    day = date(2027, 1, 4) + timedelta(weekday)
    player.scene.show_day(day)
    player.painted()
    player.press("Play", weekday % 3)
    player.until(lambda: player.screen == "Play")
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


def test_a_daily_of_an_earlier_releases_table_keeps_its_stamp_and_goes_on(player, monkeypatch):
    monkeypatch.setattr("scenes.screens.menus.today.minutes_to_midnight", lambda now: 1)
    tuesday = date(2027, 1, 5)
    put(player.store, [result("slide1-4x4", 2, daily=tuesday.isoformat())])
    player.open(old := daily.game_of("maze1-20x16-gems", tuesday))
    player.move(player.legal[0])
    player.nav.go_home()
    player.press("Today")
    player.scene.show_day(tuesday)
    player.painted()
    assert player.shows("Play again") and player.shows("Roads")
    player.press("Continue")
    assert player.session.record.id == old.record.id


@pytest.mark.parametrize("days", [28, 29, 30, 31])
def test_a_months_pieces_tile_its_picture(days):
    boxes = piece_boxes(pygame.FRect(0, 0, 630, 400), days)
    assert len(boxes) == days
    assert sum(box.width * box.height for box in boxes) == pytest.approx(630 * 400, rel=1e-4)


def test_each_stamp_clears_its_own_piece_further(player):
    def picture(stamps):
        return jigsaw(12, (0,) * 8 + (stamps,) + (TO_COME,) * 22, (630, 400)).surface()

    boxes = piece_boxes(pygame.FRect(0, 0, 630, 400), 31)
    middle, elsewhere = (tuple(map(int, boxes[day].center)) for day in (8, 20))
    pictures = [picture(stamps) for stamps in range(4)]
    assert len({tuple(image.get_at(middle)) for image in pictures}) == 4
    assert len({tuple(image.get_at(elsewhere)) for image in pictures}) == 1
