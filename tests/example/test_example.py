"""The worked example is registered as docs/architecture.md says, and must then work everywhere."""

import random
from dataclasses import replace
from datetime import date
from itertools import combinations, count
from pathlib import Path

import pygame
import pytest

from game import catalog
from game.core.kind import Kind
from game.core.levels import level_number_in
from game.core.notation import parse_cell
from game.core.trail import Trail
from game.player import daily
from game.player.progress import Progress
from game.player.records import can_be_best
from game.player.settings import Setting
from scenes.puzzles import UI_LOADERS
from scenes.shell.switches import puzzle_switch
from tests.example.puzzle import Lights
from tests.example.rules import LightsRules
from tests.example.ui import LightsUI
from tests.support import session, solution
from tests.support.journey import know_the_story
from tests.support.menus import open_more_ways
from tests.support.monkey import Monkey, make_files
from tests.support.results import put, result


@pytest.fixture(autouse=True)
def lights(monkeypatch):
    """Adds the example to the two lists of puzzles."""
    puzzle = Lights()
    monkeypatch.setitem(catalog.PUZZLES, "lights", puzzle)
    monkeypatch.setitem(UI_LOADERS, "lights", lambda: LightsUI(puzzle))
    return puzzle


class Mouse:
    """Works the game by clicks alone."""

    def __init__(self, player):
        self.player = player

    def press(self, label, index=0):
        self.player.press(label, index)
        self.player.wait(0.6, 0.1)
        self.player.painted()

    def move(self, move):
        self.player.click(self.player.view.centre_of(parse_cell(move)))


class Keys(Mouse):
    """Works the game by keys alone."""

    def press(self, label, index=0):
        """Tabs to the button; or on a board, where nothing has the focus, presses its key."""
        player = self.player
        if not player.shows(label):
            self.press("More")
        pixel = [at for words, at in player.words() if words == label][index]
        page = player.scene.page
        point = page.to_units(pixel)
        box = min((spot.box for spot in page.hotspots if spot.focusable), key=distance_from(point))
        if player.scene.has_focus_ring:
            for _spot in page.hotspots:
                player.tap("tab")
                if box.collidepoint(player.scene.focus):
                    break
            player.tap("return")
        else:
            (key,) = (key for key, place in page.shortcuts if place == box)
            player.tap({"Esc": "escape", "Enter": "return"}.get(key, key.lower()))
        player.wait(0.6, 0.1)
        player.painted()

    def move(self, move):
        x, y = parse_cell(move)
        self.player.tap(*"L" * 6, *"U" * 6, *"R" * x, *"D" * y, "space")


def distance_from(point):
    def distance(box):
        return pygame.Vector2(point).distance_to(pygame.FRect(point, (0, 0)).clamp(box).topleft)

    return distance


@pytest.fixture(params=[Mouse, Keys])
def hands(request, player):
    player.wait(0.5, 0.1)
    return request.param(player)


def win(hands):
    player = hands.player
    for move in solution(player.session.rules, player.session.state).moves:
        hands.move(move)
    player.until(lambda: player.screen == "Result" and player.session.stars is not None)
    player.wait(0.6, 0.1)


def test_the_example_is_under_200_lines():
    files = [Path(__file__).with_name(f"{name}.py") for name in ("rules", "puzzle", "ui")]
    assert sum(len(file.read_text(encoding="utf-8").splitlines()) for file in files) < 200


@pytest.mark.parametrize("seed", range(10))
def test_its_par_is_the_fewest_presses_that_brute_force_finds(seed):
    game = session(f"lights1-4x3-{seed}")
    rules, cells = game.rules, game.rules.legal(game.state)
    tries = (moves for length in count(1) for moves in combinations(cells, length))
    fewest = next(moves for moves in tries if rules.after(game.state, moves).status == "won")
    assert len(solution(rules).moves) == len(fewest)


def test_the_command_line_shows_solves_and_reviews_it(cli):
    (solved,) = cli.json("solve", "lights1-5x5-A")
    assert (solved["status"], solved["optimal"]) == ("won", True)
    assert cli.json("show", "lights1-5x5-A", "--moves", solved["moves"])[0]["status"] == "won"
    assert sum(cli.json("review", "lights1-5x5-A", "--moves", "a1 a1")[0]["lost"]) == 2
    assert "cannot be exported" in cli.complaint("export", "lights1-5x5-A", "-o", "lights.png")


def test_it_is_played_and_every_screen_of_a_game_is_visited(player, hands):
    hands.press("Play")
    assert (player.screen, player.session.rules.kind) == ("Play", "lights1-3x3")
    hands.move("a1")
    hands.press("Undo")
    hands.press("Hint")
    player.until(lambda: player.view.hint)
    for label, screen in ("Pause", "Pause"), ("Help", "Help"), ("Back", "Pause"):
        hands.press(label)
        assert player.screen == screen
    hands.press("Title menu")
    hands.press("Continue")
    hands.move("b2")
    hands.move("b2")
    win(hands)
    hands.press("Review")
    player.until(lambda: player.reads("Try from here"))
    hands.press("Try from here")
    win(hands)
    for label in "Back to the review", "Back", "Watch", "Race":
        hands.press(label)
    assert player.reads("Ghost")
    win(hands)
    assert [game.status for game in player.store.results("lights*")] == ["won"] * 3


def test_it_has_its_place_in_every_menu(player, hands):
    hands.press("Today")
    hands.press("Play", 3)
    win(hands)
    assert daily.stamps(player.store) == {(date.today().isoformat(), "lights"): 3}
    hands.press("Title menu")
    visits = [
        (["Today"], "Play again"),
        (["Records", "Lights"], "5×5"),
        (["Journey"], "Slide"),
        (["Album"], "Koi"),
        (["Help"], "Keys"),
    ]
    for labels, words in visits:
        for label in labels:
            hands.press(label)
        assert player.reads(words), labels
        for _label in labels:
            hands.press("Title menu" if player.screen == "Map" else "Back")
    for label in "Settings", "Game", "Keys", "Game":
        hands.press(label)
    assert player.reads("Undo")
    for label in "Back", "Back", "More ways", "Lights":
        hands.press(label)
    hands.press("Your way")
    hands.press("Play")
    hands.press("Pause")
    hands.press("Show me")
    player.until(lambda: player.screen == "Result")
    assert player.reads("That is how")


@pytest.mark.parametrize("size", [(1200, 750), (640, 480), (700, 1000)])
@pytest.mark.parametrize("screen", ["Title", "Today"])
def test_no_buttons_overlap_and_the_arrows_reach_them_all(player, size, screen):
    player.resize(*size)
    if screen != "Title":
        player.press(screen)
    player.wait(0.5, 0.1)
    boxes = [spot.box for spot in player.scene.page.hotspots if spot.focusable]
    assert not any(a.inflate(-2, -2).colliderect(b) for a, b in combinations(boxes, 2))
    reached = [boxes[0].center]
    for place in reached:
        for direction in "UDLR":
            player.scene.focus = place
            player.tap(direction)
            if player.scene.focus not in reached:
                reached.append(player.scene.focus)
    assert set(reached) == {box.center for box in boxes}


def test_it_can_be_offered_under_another_puzzle_instead_of_on_the_title(lights, player):
    lights.is_on_title = False
    lights.listed_under = ("maze",)
    player.nav.go_home()
    assert not player.reads("Lights")
    open_more_ways(player, "Maze", "Lights", "Classic")
    assert player.session.rules.mode == "lights"


class LevelRules(LightsRules):
    """Any number of levels, each a 3×3."""

    def __init__(self, code):
        number = level_number_in(code)
        super().__init__(code._replace(words=("3x3",)) if number else code)
        if number:
            self.kind = str(Kind(self.mode, self.version, level=number))
            self.code = f"{self.kind}-{self.seed}"


@pytest.mark.parametrize("length", [4, 48])
def test_it_can_have_a_trail_of_any_length(lights, player, length):
    lights.trail = Trail.of_version("lights", 1, length)
    lights.rules_versions = lambda: [LevelRules]
    know_the_story(player)
    player.nav.go_home()
    player.wait(0.5, 0.1)
    hands = Mouse(player)
    hands.press("Level 1", 3)
    win(hands)
    hands.press("Map" if length == 48 else "To the map")
    assert len(player.scene.island.stops) == 25 + len(lights.trail.levels_in(0))
    player.start(f"lights1-level{length}-A")
    win(hands)
    hands.press("To the map")
    assert player.painted() and player.scene.world.name == ("space" if length == 48 else "hall")
    progress = Progress.of(player.store)
    assert (progress.total, progress.most_stars) == (6, 450 + 3 * length)


def test_random_events_raise_nothing(player, tmp_path):
    monkey = Monkey(player, 1, make_files(tmp_path / "files"))
    for number in range(1, 7):
        player.nav.go_home()
        player.start(f"lights1-{random.Random(number).choice('3456')}x4-A")
        monkey.run(80 * number)
        player.wait(0.1, 0.1)  # or its last events would reach the next game
    assert monkey.screens["Play"]


class LimitedRules(LightsRules):
    """Lost after two presses, which the solver does not know."""

    def advance(self, state, move):
        state, steps = super().advance(state, move)
        if state.status == "playing" and state.length == 2:
            state = replace(state, status="over")
        return state, steps


@pytest.fixture
def limited(lights):
    lights.rules_versions = lambda: [LimitedRules]
    return "lights1-5x5-A"


def test_a_solution_that_outlasts_a_move_limit_is_printed_as_far_as_it_goes(cli, limited):
    (solved,) = cli.json("solve", limited)
    assert (solved["status"], solved["length"], solved["optimal"]) == ("over", 2, False)


def test_a_hint_says_when_a_move_limit_is_too_near(player, limited):
    player.start(limited)
    player.tap("h")
    player.until(lambda: player.reads("Too few moves"))
    assert not player.view.hint


def test_a_loss_with_no_score_is_nobodys_best(player, limited):
    player.start(limited)
    Keys(player).move("a1")
    Keys(player).move("a1")
    player.until(lambda: player.screen == "Result")
    (game,) = player.store.results("lights*")
    assert game.status == "over" and not can_be_best(game)


def test_an_option_is_refused_without_offering_an_empty_choice(cli):
    assert cli.complaint("show", "lights1-4x4-fast-A").endswith("this puzzle has none\n")


def test_a_setting_of_its_own_fits_under_the_heading(player, monkeypatch):
    def fill_settings(ui, form, person):
        form.commands("Lights", [puzzle_switch(person, Setting("glow", default=True), "Glow")])

    def room_for_rows():
        player.press("Settings")
        player.press("Game")
        heights = [y for words, (_x, y) in player.words() if words in ("Idle hints", "Desktop")]
        player.press("Back")
        return heights

    top, bottom = room_for_rows()
    monkeypatch.setattr(LightsUI, "fill_settings", fill_settings)
    assert room_for_rows() == pytest.approx([top, bottom], abs=20)


def test_it_has_the_default_trophy_which_counts_its_wins(player):
    put(player.store, [result("lights1-3x3", 3), result("lights1-3x3", 0)])
    player.press("Records")
    trophies = {exhibit.title: exhibit.trophy for exhibit in player.scene.exhibits}
    assert trophies["Lights"] == ("emblems/trophy", 1, "win")
