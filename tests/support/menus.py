"""Steps through the menus that several tests take."""

import pygame
from PIL import Image

from game.core.grid import OPPOSITE
from game.core.language import _
from game.player import players
from game.relay.flight.routes import PUZZLES
from scenes.puzzles.slide.times import format_time
from scenes.screens.journey.beacon import BeaconScreen
from scenes.screens.journey.ending import EndingScreen
from scenes.screens.journey.island import Island
from scenes.screens.journey.opening import OpeningScreen
from scenes.screens.journey.talk import TalkScreen
from scenes.screens.menus import sharing
from scenes.screens.menus.languages import name_of
from scenes.shell.requests import Deal
from scenes.ui.look import WORLDS
from tests.support import solution
from tests.support.flights import about_to_end, first_flight_to
from tests.support.journey import open_map
from tests.support.results import TRAILS, levels_won, put


def type_in(player, text):
    """Type into the open text field, and press Enter."""
    player.post(pygame.TEXTINPUT, text=text)
    player.tap("return")


def add_player(player, name):
    """Add a player through the menus, which also switches to them."""
    player.nav.go_home()
    player.press("Players")
    player.press("Add a player")
    type_in(player, name)
    player.press("Done")


def open_more_ways(player, puzzle, *labels):
    """Open More ways from the title, choose a puzzle's segment, and press some labels there."""
    for label in "More ways", puzzle, *labels:
        player.press(label)


def press_on_any_tab(player, label):
    """Press a key's button on the Keys screen, looking for it on each tab in turn."""
    for tab in "Moving", "Game", "Puzzles", "Other":
        if not player.shows(label):
            player.press(tab)
    player.press(label)


def read_every_leaf(player):
    """All the words on the open tab of the help, which is turned until it comes round again."""
    leaves = []
    while (words := " ".join(text for text, _at in player.words())) not in leaves:
        leaves.append(words)
        player.press(_("Next page"))
        player.point((0, 0))  # or its tooltip would be read too
    return " ".join(leaves)


def tour(player):
    """Visit the menus and the playing screens one by one, and yield at each."""

    def press(*labels):
        for label in labels:
            player.press(*(_(part) if isinstance(part, str) else part for part in label))
            player.wait(0.2, 0.1)
            yield

    def every_leaf(count):
        return [("Next page",)] * (count - 1)

    paths = [
        [("Settings",), ("Scenery",), ("Game",), ("Keys",), ("Game",), ("Puzzles",), ("Other",)],
        [("Settings",), (name_of(player.data.settings.language),)],
        [("Help",), *every_leaf(4), ("Match",), *every_leaf(8)],
        [
            ("Help",),
            ("Maze",),
            *every_leaf(4),
            ("Beacon",),
            *every_leaf(2),
            ("Keys",),
            *every_leaf(2),
        ],
        [("Album",), ("Use my photo",)],
        [("Journey",), ("Hats",)],
        [("Today",), ("Calendar",)],
        [("Open a file",)],
        [("Players",), ("Add a player",)],
        [("More ways",), ("Slide",), ("Learn",), ("Drills",)],
        [("More ways",), ("Slide",), ("Your way",), ("Picture",)],
        [("More ways",), ("Match",), ("Your way",)],
        [("More ways",), ("Maze",), ("Your way",), ("Tricks",)],
        [("More ways",), ("Maze",), ("Tricks",)],
        [("More ways",), ("Maze",), ("Worksheets",), ("Page layout",), ("Add tricks",)],
    ]
    for labels in paths:
        player.nav.go_home()
        yield
        yield from press(*labels)
    for code in "match1-level29-A", "maze2-level30-A", "slide1-4x4-speed-A", "slide1-level2-A":
        game = player.start(code)
        player.wait(4, 0.5)
        yield
        yield from press(("Pause",), ("Resume",))
    player.move(*solution(game.rules).moves)
    player.until(lambda: player.screen == "Result")
    player.wait(3, 0.5)
    yield
    yield from press(("Watch",), ("Review",))
    player.nav.go_home()
    yield from press(("Records",), ("Slide",))
    player.nav.go_home()
    yield from press(("Records",))


def tour_of_dialogs(player):
    """Visit the small screens that only a question or a wait opens, and yield at each."""

    def press(*labels):
        for label in labels:
            player.press(_(label))
            player.wait(0.6, 0.1)
            yield

    player.nav.go_home()
    yield from press("Type a code")
    player.nav.go_home()
    yield from press("Settings", "Game", "Keys", "Space")
    player.nav.go_home()
    player.nav.ask(Deal("maze2-60x40-doors"))
    player.app.frame(0)
    yield
    player.until(lambda: player.screen == "Play")
    game = player.start("slide1-3x3-speed-B")
    detour = player.legal[0]
    player.move(detour, OPPOSITE[detour], *solution(game.rules).moves)
    player.settle()
    yield
    yield from press("Review")
    player.until(lambda: player.scene.review)
    yield
    yield from press("Summary")
    player.nav.close_from(player.board_screen, player.board_screen)
    yield from press("Pause", "Session", "Delete a solve")
    player.press(format_time(game.elapsed_ms), -1)
    yield
    player.nav.go_home()
    yield from press("Records")
    sharing.save_table(player.nav, player.data)
    player.until(lambda: player.screen == "Saved")
    yield
    player.nav.go_home()


def tour_of_files(player, folder):
    """Visit the screens to which a replay and a photo lead, and yield at each."""
    (replay := folder / "friend.txt").write_text("1 2 3/4 5 6/0 7 8 | L L | 0 420")
    Image.new("RGB", (90, 90), "red").save(photo := folder / "red.png")
    for path, screen in (replay, "Challenge"), (photo, "Cropping"):
        player.nav.go_home()
        player.drop(path)
        player.until(lambda screen=screen: player.screen == screen)
        yield
    player.press(_("Play"))
    player.until(lambda: player.screen == "Play")
    for label in "Pause", "More", "Share":
        player.press(_(label))
        yield
    player.nav.go_home()
    for label in "Album", "More":
        player.press(_(label))
        yield


def tour_of_worlds(player):
    """Visit the map of each world, and yield at each."""
    put(player.store, levels_won(slide=30))
    open_map(player, TRAILS["slide"][0])
    yield
    for _world in WORLDS[1:]:
        player.press(_("Next world"))
        yield


def tour_of_the_story(player):
    """Visit each moment of the story that has words, and each board of a beacon. Yield at each."""
    nav = player.nav

    def watch(screen, *moments):
        nav.go_home(screen)
        for moment in moments:
            player.until(lambda moment=moment: screen.film.age >= moment, 0.5)
            yield

    yield from watch(OpeningScreen(nav), 1, 4, 8, 11)
    yield from watch(EndingScreen(nav, player.data), 1, 9, 12, 16)
    for number, world in enumerate(WORLDS):
        yield from watch(BeaconScreen(nav, Island(number)), 5)
        nav.go_home(TalkScreen(nav, world, is_happy=False))
        player.wait(0.5, 0.5)
        yield
    relay = player.start("relay1-level1-A")
    for move in solution(relay.rules).moves:
        if not player.seat.takes_moves or not relay.state.length:
            player.until(lambda: player.seat.takes_moves, 0.5)
            player.wait(0.5, 0.5)
            yield
            player.wait(3, 0.5)
            yield
        player.move(move)
    player.until(lambda: player.screen == "Result", 0.5)
    player.wait(3, 0.5)
    yield


def tour_of_a_flight(player):
    """Visit Night flight's lobby, a board of each puzzle, each question and the end."""
    put(player.store, levels_won(slide=5))
    for puzzle in PUZZLES:

        def is_there(state, puzzle=puzzle):
            return state.lamp.is_full and state.visit.route.puzzle == puzzle and not state.perch

        player.open(first_flight_to(is_there))
        player.wait(4, 0.5)
        yield
    player.open(
        first_flight_to(lambda state: state.perch and state.perch.gifts and state.lamp.is_full)
    )
    player.until(lambda: player.screen == "Perch", 0.5)
    for _question in "the gift", "the charm that goes":
        player.wait(0.6, 0.1)
        yield
        player.scene.page.hotspots[1].press()
    player.wait(0.6, 0.1)
    yield
    game, last = about_to_end(2)
    player.open(game)
    player.move(last)
    player.until(lambda: player.screen == "Result", 0.5)
    player.wait(3, 0.5)
    yield
    player.nav.go_home()
    yield
    player.press(_("Night flight"))
    yield
    player.scene.page.hotspots[-1].press()
    player.wait(0.2, 0.1)
    yield


def start_together(player, puzzle, *presses):
    """Have Player 1 and Ada begin a puzzle, after any (label, side) presses. Returns the screen."""
    if not players.find("Ada"):
        players.add("Ada")
    player.nav.go_home()
    player.scene.enter()
    player.press(_("Play together"))
    player.press(_(puzzle))
    for label, side in presses:
        player.press(_(label), side)
    player.press(_("Start"))
    player.until(lambda: player.screen == "Versus")
    return player.scene


def tour_of_two_players(player):
    """Visit the screens of a household and of a game for two, and yield at each."""
    for puzzle in "Slide", "Match", "Roads", "Maze":
        versus = start_together(player, puzzle)
        player.wait(0.5, 0.5)
        yield
    seat = versus.seats[1]
    seat.make_moves(solution(seat.session.rules).moves)
    player.until(lambda: player.screen == "Verdict", 0.5)
    player.wait(1.5, 0.5)
    yield
    player.press(_("Done"))
    yield
    player.nav.go_home()
    for label in "Players", "Picture", "Small child", "Done", "Back":
        player.press(_(label))
        yield
    player.press(_("Players"))
    for label in "Picture", "Small child":
        player.press(_(label))
