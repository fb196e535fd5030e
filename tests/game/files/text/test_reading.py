"""Boards, lists and moves as people write them: in a file, as an argument, and pasted."""

import pytest

from game import catalog
from game.core.errors import BadInput
from game.core.fairness import Aid
from game.core.rng import Random
from game.files.gamefile import read_argument, read_bytes
from game.files.pasted import find_game
from game.slide.notation import format_board
from game.slide.tiles import shuffled_tiles
from tests.support import SHARED, needs_shared

BOARD = "4 1 3/7 0 6/5 2 8"
CODES = ["maze1-9x9-A", "maze1-9x9-B"]


def codes_in_file(text):
    return [entry.open().rules.code for entry in read_bytes(text.encode())]


def readings(text):
    """The codes that the text opens as a file, as an argument and when pasted."""
    argument = [entry.open().rules.code for entry in read_argument(text)]
    return {*codes_in_file(text), *argument, find_game(text).code}


def format_lines(rows, between=" ", gap="0", pad=0, start="", end="", align=str.rjust):
    return [
        start + between.join(align(str(tile or gap), pad) for tile in row) + end for row in rows
    ]


def boxed(rows, bar, corner, dash):
    rule = corner + (dash * 2 + corner) * len(rows[0])
    return [
        rule,
        *(text for row in format_lines(rows, bar, "", 2, bar, bar) for text in (row, rule)),
    ]


def markdown(rows, header=None, gap=""):
    body = format_lines([header, *rows] if header else rows, " | ", gap, 0, "| ", " |")
    return [body[0], "|" + ":-:|" * len(rows[0]), *body[1:]]


LAYOUTS = {
    "csv": lambda rows: format_lines(rows, ",", ""),
    "csv with trailing commas": lambda rows: format_lines(rows, ",", "", end=",,"),
    "csv from the second column": lambda rows: format_lines(rows, ",", "", start=","),
    "quoted csv": lambda rows: format_lines(rows, '","', "", start='"', end='"'),
    "semicolons": lambda rows: format_lines(rows, ";", ""),
    "tabs": lambda rows: format_lines(rows, "\t", ""),
    "trimmed tabs": lambda rows: [row.rstrip() for row in format_lines(rows, "\t", "")],
    "columns": lambda rows: format_lines(rows, " ", "", 2),
    "trimmed columns": lambda rows: [row.rstrip() for row in format_lines(rows, " ", "", 3)],
    "left columns": lambda rows: format_lines(rows, " ", "", 2, align=str.ljust),
    "double spaced": lambda rows: [row + "\n" for row in format_lines(rows, " ", "", 2)],
    "highest": lambda rows: format_lines(rows, gap=len(rows) * len(rows[0])),
    "highest, double spaced": lambda rows: format_lines(
        rows, gap=len(rows) * len(rows[0]), end="\n"
    ),
    "numpy": lambda rows: [" ".join(f"{tile:.18e}" for tile in row) for row in rows],
    "minus one": lambda rows: format_lines(rows, gap="-1"),
    "star": lambda rows: format_lines(rows, gap="*"),
    "python": lambda rows: ["[", *format_lines(rows, ", ", "None", start="  [", end="],"), "]"],
    "none": lambda rows: format_lines(rows, gap="None"),
    "slashes": lambda rows: ["/".join(format_lines(rows, ",", ""))],
    "size": lambda rows: [f"{len(rows[0])}x{len(rows)}", *format_lines(rows)],
    "rows and columns": lambda rows: [f"{len(rows)} {len(rows[0])}", *format_lines(rows, pad=2)],
    "size and a blank": lambda rows: [
        f"{len(rows[0])} × {len(rows)}",
        *format_lines(rows, ",", ""),
    ],
    "box": lambda rows: boxed(rows, "|", "+", "-"),
    "drawn box": lambda rows: ["My puzzle", *boxed(rows, "│", "┼", "─")],
    "frame": lambda rows: ["╔════╗", *format_lines(rows, " ", "", 2, "║ ", " ║"), "╚════╝"],
    "bars": lambda rows: format_lines(rows, " | "),
    "markdown": markdown,
    "markdown, lettered": lambda rows: markdown(rows, list("ABCDEFGHIJ"[: len(rows[0])])),
    "markdown, numbered": lambda rows: markdown(rows, range(1, len(rows[0]) + 1)),
    "markdown, no header": lambda rows: markdown(rows, [0] * len(rows[0])),
}


def boards(width, height):
    """Yield the rows and the code of boards with the gap in each corner, and elsewhere."""
    random, found = Random.from_seed("TYPED"), {}
    wanted = {0, 1, width - 1, width, width * (height - 1), width * height - 1}
    while not wanted <= found.keys():
        tiles = shuffled_tiles(width, height, random)
        found[tiles.index(0)] = tiles
    for tiles in map(found.get, wanted):
        rows = [tiles[start : start + width] for start in range(0, len(tiles), width)]
        yield rows, format_board(tiles, width)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_is_read_at_every_size_with_the_gap_anywhere(layout):
    for size in (2, 2), (3, 3), (4, 4), (2, 3), (5, 2), (3, 6), (10, 10):
        for rows, code in boards(*size):
            text = "\n".join(LAYOUTS[layout](rows)) + "\n"
            assert readings(text) == {code}, text
            assert codes_in_file(text.replace("\n", "\r\n")) == [code], text


@pytest.mark.parametrize("side", range(2, 11))
def test_a_square_boards_side_may_be_on_the_first_line(side):
    for rows, code in boards(side, side):
        for between in "\n", " ", "\n\n":
            assert readings(between.join([str(side), *format_lines(rows, pad=2)])) == {code}
        assert readings(f"{side}\n" + " ".join(format_lines(rows))) == {code}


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
    assert find_game(pasted).code == BOARD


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
    assert codes_in_file(between.join("\n".join(LAYOUTS[layout](r)) for r in rows)) == list(codes)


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
    assert codes_in_file(text.format(*CODES)) == CODES


def test_a_title_that_mentions_a_game_stays_a_title():
    assert codes_in_file(f"Like this, {CODES[0]}\n{CODES[1]}") == CODES[1:]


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
def test_an_error_for_ambiguous_text_names_both_readings(cli, text, causes):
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
def test_the_shared_sample_files_are_read():
    found = {path.name: codes_in_file(path.read_text()) for path in (SHARED / "typed").iterdir()}
    assert found.pop("codes.csv") == CODES
    assert {tuple(codes) for codes in found.values()} == {(BOARD,)}


MISTYPED_CODES = [
    *("mze1-level3-A", "maze-level3-A", "mazel-level3-A", "maze2-lvl3-A", "mze2-lvl3-A"),
    *("mze1-level3", "Slid1-4×4-A", "mtach1-88-zen-A", "maze1_9x9_A", "maze2level3-A"),
    *("maze 2-level3-A", "chess1-level3-A", "sldie-levl3-A", "maze1-9x9", "mаze2-level3-A"),
]


@pytest.mark.parametrize("mistyped", MISTYPED_CODES)
@pytest.mark.parametrize(
    ("layout", "line"),
    [
        ("{bad}\n{good}", 1),
        ("{good}\n{bad}", 2),
        ("Homework\n{bad}\n{good}", 2),
        ("{bad} | U\n{good}", 1),
        ("1. {bad}\n2. {good}", 1),
        ("- `{bad}`\n- `{good}`", 1),
        ("Ann,{bad}\nBo,{good}", 1),
        ("Ann,{good}\nBo,{bad}", 2),
        ("Ann\t{bad}\n{good}", 1),
        ("pupil;code\nAnn;{bad}\nBo;{good}", 2),
        ("| Ann | {bad} |\n| Bo | {good} |", 1),
        ("{good}\n\n{bad}\n1 2\n0 3", 3),
    ],
)
def test_a_mistyped_code_is_reported_and_the_others_still_run(cli, mistyped, layout, line):
    text = layout.format(bad=mistyped, good=CODES[0])
    status, out, err = cli("show", "-", stdin=text.encode())
    assert status == 2
    assert err.startswith(f"gridfall: line {line}: ")
    assert err.count("\n") == 1
    assert CODES[0] in out


def test_a_mistyped_code_in_a_sentence_is_reported(cli):
    text = f"Start with mze1-level3-A, please\n{CODES[0]}"
    assert "line 1" in cli.complaint("show", "-", stdin=text.encode())


def test_a_numbered_code_above_bare_ones_is_no_title():
    assert codes_in_file("1. {}\n{}".format(*CODES)) == CODES


@pytest.mark.parametrize(
    "title",
    [
        *("Year-4 mazes", "Week1-homework", "Term1-week3-A", "Level-3 puzzles", "Set-A-2026"),
        *("Mazes for 2026-10-05", "March1-March5", "My 4x4 puzzles", "Mazes, level 3"),
        *("Best times for slide1-4x4", "Codes such as maze2-level3-A.", "Easy-to-hard mazes"),
        "+----------+\n| My mazes |\n+----------+",
        "#########\n#       #\n# Mazes #\n#       #\n#########\n---------",
    ],
)
def test_a_real_title_is_passed_over(title):
    assert codes_in_file("\n".join([title, *CODES])) == CODES


AVERAGED = [BOARD, "1 2 3/4 5 6/7 0 8", "1 2 3/4 0 6/7 5 8", "1 2 3/4 5 6/0 7 8", "1 2 3/4 0 5"]
TIMES = ["(9.870)", "12.345", "1:02.345", "1:00:02.345", "(DNF)"]


def copied_average(heading, count):
    solves = zip(TIMES * 3, (AVERAGED * 3)[:count], strict=False)
    numbered = [f"{n}. {time} · {board}" for n, (time, board) in enumerate(solves, 1)]
    return "\n".join([heading, *numbered])


@pytest.mark.parametrize(
    ("heading", "count"),
    [("Ao5: 12.345", 5), ("Ao12: DNF", 12), ("Single: 1:02.345", 1), ("单次: 9.870", 1)],
)
def test_a_copied_average_gives_its_boards(heading, count):
    text, expected = copied_average(heading, count), (AVERAGED * 3)[:count]
    assert codes_in_file(text) == expected
    assert codes_in_file(f"My best\n{text}\n\n{text}\n{text}".replace("\n", "\r\n")) == expected * 3
    assert [entry.open().rules.code for entry in read_argument(text)] == expected
    assert find_game(text).code == BOARD


def test_one_line_of_a_copied_average_gives_its_board():
    assert readings(f"3. (1:02.345) · {BOARD}") == {BOARD}


def drawn_mazes():
    rules = catalog.open_game("maze1-16x16-A")
    hashes = rules.draw(rules.deal()[0])
    bare = hashes.replace("@", " ").replace("E", " ")
    rows = bare.split("\n")
    fences = [
        "".join(
            (("+", "--"), ("|", "  "))[y % 2][x % 2] if mark == "#" else " " * (1 + x % 2)
            for x, mark in enumerate(row)
        )
        for y, row in enumerate(rows)
    ]
    return {
        "hashes": hashes,
        "an entrance": "\n".join([rows[0], "S" + rows[1][1:], *rows[2:]]),
        "dotted floor": hashes.replace(" ", "."),
        "blocks": hashes.replace("#", "█"),
        "stars": hashes.replace("#", "*"),
        "crosses": hashes.replace("#", "X"),
        "emoji": bare.replace("#", "⬛").replace(" ", "⬜"),
        "ones and zeros": bare.replace("#", "1").replace(" ", "0"),
        "spreadsheet": "\n".join(",".join("01"[mark == "#"] for mark in row) for row in rows),
        "fences": "\n".join(fences),
        "lines": "\n".join(fences).translate(str.maketrans("+-|", "┼─│")),
        "underscores": " _______\n|  _  | |\n| | |_  |\n|_  |  _|\n|___|___|",
    }


@pytest.mark.parametrize("style", drawn_mazes())
def test_a_maze_drawn_in_text_gets_one_error(cli, style):
    drawing = drawn_mazes()[style]
    for text, line in (drawing, 1), (f"My maze\n\n{drawing}\n", 3):
        from_input = cli.complaint("show", "-", stdin=text.encode())
        for complaint in from_input, cli.complaint("show", text):
            assert f"line {line}: a maze drawn in text" in complaint
        with pytest.raises(BadInput, match="a maze drawn in text"):
            find_game(text)


@pytest.mark.parametrize(
    "code", ["maze1-2x2-A", "maze1-16x16-gems-X", "maze2-20x15-heart-doors-wind-ice-portals-X"]
)
def test_what_show_prints_gives_its_maze_and_one_error_for_the_drawing(cli, code):
    printed = cli("show", code)[1]
    status, out, err = cli("show", "-", stdin=printed.encode())
    assert (status, out, err.count("\n")) == (2, printed, 1)
    assert "line 2: a maze drawn in text" in err


def test_a_drawing_in_comments_beside_a_game_stays_a_comment():
    assert codes_in_file(f"{CODES[0]}\n{drawn_mazes()['hashes']}\n{CODES[1]}") == CODES


def test_a_match_board_without_numbers_is_no_drawing():
    (entry,) = read_bytes(("match:\n" + "| . | . | . | x | . |\n" * 5).encode())
    assert entry.open().rules.mode == "match"
