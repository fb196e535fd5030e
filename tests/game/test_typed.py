"""Boards, lists and moves as people write them: in a file, as an argument, and pasted."""

import pytest

from game import catalog
from game.core.errors import BadInput
from game.core.fairness import Aid
from game.core.rng import Random
from game.gamefile import read_argument, read_bytes
from game.slide.notation import format_board
from game.slide.tiles import shuffled
from tests.support import SHARED, needs_shared

BOARD = "4 1 3/7 0 6/5 2 8"
CODES = ["maze1-9x9-A", "maze1-9x9-B"]


def in_file(text):
    return [entry.open().rules.code for entry in read_bytes(text.encode())]


def readings(text):
    argument = [entry.open().rules.code for entry in read_argument(text)]
    return {*in_file(text), *argument, catalog.find_game(text).code}


def lines(rows, between=" ", gap="0", pad=0, start="", end="", align=str.rjust):
    return [
        start + between.join(align(str(tile or gap), pad) for tile in row) + end for row in rows
    ]


def boxed(rows, bar, corner, dash):
    rule = corner + (dash * 2 + corner) * len(rows[0])
    return [rule, *(text for row in lines(rows, bar, "", 2, bar, bar) for text in (row, rule))]


def markdown(rows, header=None, gap=""):
    body = lines([header, *rows] if header else rows, " | ", gap, 0, "| ", " |")
    return [body[0], "|" + ":-:|" * len(rows[0]), *body[1:]]


LAYOUTS = {
    "csv": lambda rows: lines(rows, ",", ""),
    "csv with trailing commas": lambda rows: lines(rows, ",", "", end=",,"),
    "csv from the second column": lambda rows: lines(rows, ",", "", start=","),
    "quoted csv": lambda rows: lines(rows, '","', "", start='"', end='"'),
    "semicolons": lambda rows: lines(rows, ";", ""),
    "tabs": lambda rows: lines(rows, "\t", ""),
    "trimmed tabs": lambda rows: [row.rstrip() for row in lines(rows, "\t", "")],
    "columns": lambda rows: lines(rows, " ", "", 2),
    "trimmed columns": lambda rows: [row.rstrip() for row in lines(rows, " ", "", 3)],
    "left columns": lambda rows: lines(rows, " ", "", 2, align=str.ljust),
    "double spaced": lambda rows: [row + "\n" for row in lines(rows, " ", "", 2)],
    "highest": lambda rows: lines(rows, gap=len(rows) * len(rows[0])),
    "highest, double spaced": lambda rows: lines(rows, gap=len(rows) * len(rows[0]), end="\n"),
    "numpy": lambda rows: [" ".join(f"{tile:.18e}" for tile in row) for row in rows],
    "minus one": lambda rows: lines(rows, gap="-1"),
    "star": lambda rows: lines(rows, gap="*"),
    "python": lambda rows: ["[", *lines(rows, ", ", "None", start="  [", end="],"), "]"],
    "none": lambda rows: lines(rows, gap="None"),
    "slashes": lambda rows: ["/".join(lines(rows, ",", ""))],
    "size": lambda rows: [f"{len(rows[0])}x{len(rows)}", *lines(rows)],
    "rows and columns": lambda rows: [f"{len(rows)} {len(rows[0])}", *lines(rows, pad=2)],
    "size and a blank": lambda rows: [f"{len(rows[0])} × {len(rows)}", *lines(rows, ",", "")],
    "box": lambda rows: boxed(rows, "|", "+", "-"),
    "drawn box": lambda rows: ["My puzzle", *boxed(rows, "│", "┼", "─")],
    "frame": lambda rows: ["╔════╗", *lines(rows, " ", "", 2, "║ ", " ║"), "╚════╝"],
    "bars": lambda rows: lines(rows, " | "),
    "markdown": markdown,
    "markdown, lettered": lambda rows: markdown(rows, list("ABCDEFGHIJ"[: len(rows[0])])),
    "markdown, numbered": lambda rows: markdown(rows, range(1, len(rows[0]) + 1)),
    "markdown, no header": lambda rows: markdown(rows, [0] * len(rows[0])),
}


def boards(width, height):
    """With the gap in each corner, and elsewhere."""
    random, found = Random.from_seed("TYPED"), {}
    wanted = {0, 1, width - 1, width, width * (height - 1), width * height - 1}
    while not wanted <= found.keys():
        tiles = shuffled(width, height, random)
        found[tiles.index(0)] = tiles
    for tiles in map(found.get, wanted):
        rows = [tiles[start : start + width] for start in range(0, len(tiles), width)]
        yield rows, format_board(tiles, width)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_at_every_size_with_the_gap_anywhere(layout):
    for size in (2, 2), (3, 3), (4, 4), (2, 3), (5, 2), (3, 6), (10, 10):
        for rows, code in boards(*size):
            text = "\n".join(LAYOUTS[layout](rows)) + "\n"
            assert readings(text) == {code}, text
            assert in_file(text.replace("\n", "\r\n")) == [code], text


@pytest.mark.parametrize("side", range(2, 11))
def test_a_squares_side_on_the_first_line(side):
    for rows, code in boards(side, side):
        for between in "\n", " ", "\n\n":
            assert readings(between.join([str(side), *lines(rows, pad=2)])) == {code}
        assert readings(f"{side}\n" + " ".join(lines(rows))) == {code}


@pytest.mark.parametrize(
    "text",
    [
        "413\n706\n528",
        "413\n7_6\n528",
        "413\n7 6\n528",
        "413\n796\n528",
        "413/706/528",
        "413706528",
        "3\n413\n706\n528",
        "4,1,3,7,,6,5,2,8",
        "3x3:4,1,3,7,,6,5,2,8",
        "[[4, 1, 3], [7, null, 6], [5, 2, 8]]",
        "4 1 3/7   6/5 2 8",
        "sep=;\nA;B;C\n4;1;3\n7;;6\n5;2;8",
        "https://example.org/fifteen.html#3x3:4,1,3,7,0,6,5,2,8",
        "<https://example.org/fifteen.html#3x3%3A4%2C1%2C3%2C7%2C0%2C6%2C5%2C2%2C8> # hard",
        f"board\tshortest\n{BOARD}\t8",
    ],
)
def test_one_board_in_other_forms(text):
    assert readings(text) == {BOARD}


def test_a_link_is_found_in_a_pasted_sentence():
    pasted = "Try https://example.org/fifteen.html#3x3:4,1,3,7,0,6,5,2,8, it is hard"
    assert catalog.find_game(pasted).code == BOARD


def test_an_argument_may_start_with_its_gap(cli):
    for board in "-1,1/3,2", ",1/3,2":
        assert cli.json("show", board)[0]["code"] == "0 1/3 2"


def test_match_boards_in_digits_and_tables():
    for text in "match:121\n314\n243", "match:\n|1|2|1|\n|---|---|---|\n|3|1|4|\n|2|4|3|":
        assert readings(text) == {"match:1 2 1/3 1 4/2 4 3"}


@pytest.mark.parametrize("layout", ["csv", "columns", "highest", "size", "box", "markdown"])
@pytest.mark.parametrize("between", ["\n", "\n\n", "\n\nPuzzle two\n", "\n\n---\n\n"])
def test_several_boards_in_a_file(layout, between):
    rows, codes = zip(*boards(4, 4), strict=True)
    assert in_file(between.join("\n".join(LAYOUTS[layout](r)) for r in rows)) == list(codes)


@pytest.mark.parametrize(
    "text",
    [
        "sep=,\nYear 4\ncode,pupil\n{},Ann\n{},Bo",
        'pupil;code;done\n"Lee, Ann";"{}";1\nBo;{};0',
        'code,note\n{},"two\nlines"\n**{}**,bold',
        "Ann\t{}\nBo\t{}",
        "| Pupil | Code |\n|---|---|\n| Ann | `{}` |\n| Bo | {} |",
        "Homework\n1. {}\n2. {}",
        "{}   Ann\n{}   Bo",
    ],
)
def test_codes_among_other_columns(text):
    assert in_file(text.format(*CODES)) == CODES


def test_a_title_that_mentions_a_game_stays_a_title():
    assert in_file(f"Like this, {CODES[0]}\n{CODES[1]}") == CODES[1:]


def test_what_could_be_a_size_or_a_title_is_told_by_the_rest():
    assert readings("3 x 2\n5 4 1") == {"3 0 2/5 4 1"}
    assert readings("3 x 2\n1 2 3\n4 0 5") == {"1 2 3/4 0 5"}
    assert readings("None 1\n3 2") == {"0 1/3 2"}
    assert readings("Gap 1\n3 0\n2 1") == {"3 0/2 1"}


@pytest.mark.parametrize("slip", ["maz1-9x9-A", "absent", ""])
def test_a_row_without_a_code_under_a_header_is_reported(cli, slip):
    text = f"pupil,code\nAnn,{slip}\nBo,{CODES[1]}"
    assert "line 2" in cli.complaint("show", "-", stdin=text.encode())


@pytest.mark.parametrize(
    ("text", "causes"),
    [
        ("4 1 3/7 6/5 2 8", ["'0 7 6'", "'7 6 0'"]),
        ("4,1,3\n7,6\n5,2,8", ["'0 7 6'", "'7 6 0'"]),
        ("413\n76\n528", ["'0 7 6'", "'7 6 0'"]),
        ("1 2 3 4\n5 6 7 8\n9 10 11\n13 14 15 12", ["'0 9 10 11'", "'9 10 11 0'"]),
        ("2 3\n1 2 3 4 0 5", ["2 wide and 3 high", "2 rows of 3"]),
        ("1234\n5678\n9101112\n1314150", ["one tile", "1 and 2"]),
        ("4\n4 1 3\n7 0 6\n5 2 8", ["4x4", "3x3"]),
        (f"{BOARD} | up → left → down", ["a move to the right", "only parts"]),
        (",".join(CODES), CODES),
        ("https://example.org/fifteen.html#4x4%23123", ["random seed"]),
        ("1 2 3\n4 5 6\n8 7", ["unsolvable"]),
    ],
)
def test_two_readings_are_both_named(cli, text, causes):
    for complaint in cli.complaint("show", text), cli.complaint("show", "-", stdin=text.encode()):
        assert [cause for cause in causes if cause not in complaint] == []


@pytest.mark.parametrize(
    "moves",
    [
        "↑↑↑←",
        "⬆\ufe0f⬆\ufe0f⬆\ufe0f ⬅\ufe0f",
        "Up 3, LEFT",
        "up x3 west",
        "↑3 ⇦",
        "上上上左",
        "^^^<",
    ],
)
def test_moves_as_arrows_and_words(moves):
    (entry,) = read_bytes(f"maze1-9x9-A | {moves}".encode())
    record = entry.open().record
    assert (record.moves, record.aids) == (list("UUUL"), Aid.FILE)


def test_match_moves_as_arrows_and_words():
    rules = catalog.open_game("match1-8x8-X")
    assert rules.parse_moves("c4 right, A1↓ b2left d4 U") == ["c4R", "a1D", "b2L", "d4U"]


@pytest.mark.parametrize("game", ["match1-8x8-X", "slide1-3x3-swap-X", "maze1-3x3-X"])
@pytest.mark.parametrize("moves", ["\u01301R", "\u01311R", "\u01301-a1", "r\u0130ght"])
def test_a_letter_that_only_looks_like_a_column_is_no_move(game, moves):
    with pytest.raises(BadInput, match="not a move"):
        catalog.open_game(game).parse_moves(moves)


@needs_shared
def test_the_shared_files():
    found = {path.name: in_file(path.read_text()) for path in (SHARED / "typed").iterdir()}
    assert found.pop("codes.csv") == CODES
    assert {tuple(codes) for codes in found.values()} == {(BOARD,)}
