"""Journey's mazes, checked by an independent search."""

from statistics import mean

import pytest

from game.catalog import open_game
from game.core.errors import BadInput
from game.maze.dealing import TRICKS
from game.maze.level_files import load_level, read_level
from game.maze.notation import format_maze, parse_maze
from tests.support import LEVELS, LEVELS_PER_WORLD, solution
from tests.support.mazes import EVERYTHING, Model, check_maze_and_route

BOARD = """\
#########
#@ aA   #
### ###v#
#1 =   *#
### ### #
#1   ~ E#
#########
"""
GOOD_FILE = f'name = "Small"\nboard = """\n{BOARD}"""\n'


class ModelWithoutTrick(Model):
    """A model in which every move that uses one trick is barred."""

    def __init__(self, rules, trick):
        super().__init__(rules)
        self.trick = trick

    def press(self, position, direction):
        result = super().press(position, direction)
        if result and self.trick in result[1]:
            return None
        return result

    def can_be_won(self):
        queue = [self.start]
        seen = {self.start}
        for position in queue:
            found = set(self.next_positions(position)) - seen
            queue += found
            seen |= found
        return any(map(self.is_won, seen))


def level(number, seed="A"):
    return open_game(f"maze2-level{number}-{seed}")


def par(number, seed="A"):
    return len(solution(level(number, seed)).moves)


@pytest.mark.parametrize("number", LEVELS)
def test_nobody_is_stuck_and_par_is_the_shortest_on_any_seed(number):
    rules = level(number, number)
    moves = solution(rules).moves
    check_maze_and_route(rules, moves)
    assert rules.stars(rules.after(rules.deal()[0], moves), len(moves)) == 3
    assert {par(number, seed) for seed in "ABC"} == {len(moves)}


@pytest.mark.parametrize("number", LEVELS)
def test_a_level_needs_its_worlds_trick_and_has_no_later_one(number):
    rules = level(number)
    world, place = divmod(number - 1, LEVELS_PER_WORLD)
    assert set(rules.tricks) <= set(TRICKS[:world])
    if not world:
        assert rules.has_gems
        return
    assert not ModelWithoutTrick(rules, TRICKS[world - 1]).can_be_won()
    if not place:
        assert (rules.tricks, rules.has_gems, rules.fog) == ((TRICKS[world - 1],), False, False)


def test_par_starts_small_and_doubles():
    first = LEVELS[:LEVELS_PER_WORLD]
    last = LEVELS[-LEVELS_PER_WORLD:]
    assert par(1) <= 20
    assert mean(map(par, last)) >= 2 * mean(map(par, first))


def test_every_level_has_its_own_name():
    assert len({load_level("maze2", number).name for number in LEVELS}) == len(LEVELS)


def test_seeds_mirror_a_level_but_keep_a_shape_upright():
    def starts(number):
        return {level(number, seed).layout.start for seed in range(20)}

    assert len(starts(1)) == 4
    assert len(starts(3)) == 2
    assert len({y for _x, y in starts(3)}) == 1


def test_what_show_prints_can_be_read_back():
    dealt = open_game(f"{EVERYTHING}-heart-A").layout
    text = format_maze(dealt, dealt.grid)
    read = parse_maze(text)
    assert format_maze(read, read.grid) == text
    for name in "start", "exit", "ice", "bridges", "winds", "portals":
        assert getattr(read, name) == getattr(dealt, name)


def test_a_file_needs_only_a_name_and_a_board(tmp_path):
    path = tmp_path / "01.toml"
    path.write_text(GOOD_FILE)
    assert read_level(path)[:3] == ("Small", "", False)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Small", "Far too long for its ribbon", "'name' must have"),
        ("name", f'tip = "{"x" * 71}"\nname', "'tip' must have"),
        ("name", "fog = 1\nname", "'fog' is missing, or"),
        (BOARD, "", "odd number of rows"),
        ("E#", "E##", "odd length"),
        ("E#", "E ", "row 6, column 9 is where a wall must be"),
        ("### ### #", "##  ### #", "where a wall must be"),
        ("*", "?", "not a mark for a room"),
        ("*", "v", "not a mark for a room"),
        ("v", ">", "not a mark for that doorway"),
        ("#1   ~", "##   ~", "opens onto no room"),
        ("1 =", "1#=", "is a bridge"),
        ("~ E", "~BE", "door beside ice"),
        ("@", " ", "one '@' and one 'E'"),
        ("*", "E", "one '@' and one 'E'"),
        ("aA", " A", "key 'a' and the door 'A'"),
        ("aA", "a ", "key 'a' and the door 'A'"),
        ("*", "1", "portal '1'"),
        (BOARD, f"{'#' * 23}\n#@{' *' * 9} E#\n{'#' * 23}\n", "more than 8 gems"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, old, new, message):
    path = tmp_path / "01.toml"
    path.write_text(GOOD_FILE.replace(old, new))
    with pytest.raises(BadInput, match=f"level file 01.toml: .*{message}"):
        read_level(path)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("maze2-level31-A", "no level 31"),
        ("maze2-level3-fog-A", "no size or option"),
        ("maze1-level3-A", "where a size"),
    ],
)
def test_a_bad_code_is_refused(code, message):
    with pytest.raises(BadInput, match=message):
        open_game(code)


def test_the_command_line_solves_shows_and_exports_a_level(cli, tmp_path):
    code = "maze2-level30-A"
    path = tmp_path / "level.pdf"
    moves = "".join(solution(level(30)).moves)
    assert cli.json("solve", code)[0]["length"] == len(moves)
    assert cli.json("show", code, "--moves", moves)[0]["status"] == "won"
    cli("export", code, "--solution", "-o", str(path))
    assert path.read_bytes().startswith(b"%PDF")
    assert "one maze" in cli.complaint("export", code, "--count", "5", "-o", str(path))
