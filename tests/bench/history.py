"""A long history must cost no more than a short one."""

import os
import statistics
from contextlib import closing
from unittest.mock import patch

from game.launch import Launch
from game.relay.flight.dealing import deal_leg
from game.store import Store, store_path
from scenes.screens.journey.map import MapScreen
from scenes.screens.menus.help import HelpScreen
from scenes.shell.requests import PlayKind
from tests.bench.launch import TITLE, until_drawn
from tests.bench.measuring import ms, report
from tests.support import session, solution
from tests.support.flights import flown_until
from tests.support.journey import see_all_news
from tests.support.player import Player
from tests.support.results import TRAILS, put, result


def fill(count):
    """That many finished games, and a Zen game of that many moves."""
    with closing(Store(store_path())) as store:
        for number in range(count):
            game = session(f"maze1-5x5-{number}")
            moves = solution(game.rules).moves
            game.record.par = len(moves)  # or the window would be busy finding each win's stars
            game.play(moves)
            store.save(game)
        zen = session("match1-8x8-zen-A")
        for _ in range(count):
            zen.play(zen.rules.legal(zen.state)[-1:])
        store.save(zen)


def costs_of_playing():
    player = Player()
    resuming = ms(
        lambda: (
            player.app.launcher.open(Launch(mode="match")),
            player.until(lambda: player.screen == "Play"),
        )
    )
    player.settle()
    moves, undos = [], []
    for number in range(150):
        player.move(player.legal[-1])
        player.settle()
        move = player.legal[number % len(player.legal)]
        moves.append(ms(lambda move=move: (player.move(move), player.app.frame(0))))
        player.settle()
        undos.append(ms(lambda: player.hold("u")))
        player.release("u")
    player.close()
    return statistics.median(moves), statistics.median(undos), resuming


def long_history():
    base = os.environ["GRIDFALL_HOME"]

    def with_history(count, work):
        os.environ["GRIDFALL_HOME"] = f"{base}{count}"
        return work()

    for count in 10, 10_000:
        with_history(count, lambda count=count: fill(count))
    runs = [
        [with_history(count, lambda: until_drawn(TITLE)) for count in (10_000, 10)]
        for _ in range(15)
    ]
    report(
        "Launch with 10,000 games and moves, against 10",
        *map(statistics.median, zip(*runs, strict=True)),
        "ms",
        "1.2",
    )
    long, short = (with_history(count, costs_of_playing) for count in (10_000, 10))
    report("A move with its frame, likewise", long[0], short[0], "ms", "1.2")
    report("An undo with its frame, likewise", long[1], short[1], "ms", "1.2")
    report("Resuming the 10,000 moves, behind a progress bar", long[2], 0, "ms")
    os.environ["GRIDFALL_HOME"] = base


def opening_times(count):
    """The ms until the title is whole, and until the map is, with no art cached."""
    player = Player()
    levels = [level for trail in TRAILS.values() for level in trail if level.level <= 3]
    put(player.store, [result(str(levels[n % 10]), 3) for n in range(count)])
    see_all_news(player)

    def time_to_open(make_screens):
        player.nav.go_home(HelpScreen(player.nav, player.data))
        player.painted()
        player.app.canvas.textures.forget_all()

        def arrive():
            player.nav.go_home(*make_screens())
            player.until(lambda: not player.app.presenter.is_arriving, step=0)

        return ms(arrive)

    title = [time_to_open(list) for _run in range(9)]
    journey = [time_to_open(lambda: [MapScreen(player.nav, player.data)]) for _run in range(9)]
    player.close()
    return statistics.median(title), statistics.median(journey)


def long_journey():
    """10,000 results of levels, all of which progress must take into account."""
    base = os.environ["GRIDFALL_HOME"]
    times = []
    for count in 10_000, 10:
        os.environ["GRIDFALL_HOME"] = f"{base}levels{count}"
        times.append(opening_times(count))
    os.environ["GRIDFALL_HOME"] = base
    for screen, long, short in zip(("title", "map"), *times, strict=True):
        report(
            f"Opening the {screen} with 10,000 results of levels, against 10",
            long,
            short,
            "ms",
            "2",
        )


def long_flight():
    """Resuming a flight of 50 boards. Few last so long, so this one starts with oil to spare."""
    with patch("game.relay.flight.rules.FIRST_OIL", 5000):
        flight = flown_until("A", lambda state: state.leg == 50)
        player = Player()
        player.store.save(flight)

        def time_to_open(request):
            player.nav.go_home()
            player.painted()
            player.app.canvas.textures.forget_all()
            deal_leg.cache_clear()

            def arrive():
                player.nav.ask(request)
                player.until(
                    lambda: player.screen == "Play" and not player.app.presenter.is_arriving, step=0
                )

            return ms(arrive)

        resuming = [time_to_open(PlayKind("relay1-flight")) for _run in range(9)]
        assert player.session.state.leg == 50
        kinds = ("slide1-level15", "match2-level30", "maze2-level15", "roads1-level12")
        levels = [time_to_open(PlayKind(kind)) for kind in kinds for _run in range(3)]
        player.close()
    figure = f"Resuming a flight of 50 boards and {flight.state.length:,} moves, against a level"
    report(figure, statistics.median(resuming), statistics.median(levels), "ms", "5")
