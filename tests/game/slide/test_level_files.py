"""Reading Slide's level files."""

import json

import pytest

from game.core.errors import BadInput
from game.core.rng import Random
from game.slide.dealing import deal
from game.slide.level_files import read_level

GOOD_LEVEL = {"name": "A", "picture": "fox", "distance": 4, "board": ". . .\n. . .\n. . _"}


def write_level_file(folder, **changes):
    path = folder / "01.toml"
    path.write_text("".join(f"{k} = {json.dumps(v)}\n" for k, v in (GOOD_LEVEL | changes).items()))
    return path


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"name": "x" * 19}, "'name' must have 1 to 18"),
        ({"tip": "x" * 71}, "'tip' must have at most 70"),
        ({"picture": 3}, "'picture' is missing"),
        ({"colours": 3}, "unknown key"),
        ({"board": ""}, "out of range"),
        ({"board": ". . .\n. _"}, "row 2"),
        ({"board": ". _\n. ."}, "ends in _"),
        ({"board": ". ?\n. _"}, "is made of"),
        ({"board": ". # .\n. . .\n. . _"}, "dead end"),
        ({"board": ". # . .\n# # . _"}, "shut a tile in"),
        ({"distance": 0}, "at least 1"),
        ({"moves": 9}, "needs a direct deal"),
        ({"moves": 3, "direct": True}, "at least its 'distance'"),
        ({"distance": 7, "direct": True, "board": ". .\n. _"}, "no direct deal"),
    ],
)
def test_a_bad_level_file_is_refused(tmp_path, changes, message):
    with pytest.raises(BadInput, match=f"level file 01.toml: .*{message}"):
        read_level(write_level_file(tmp_path, **changes))


def test_a_distance_out_of_reach_deals_the_nearest(tmp_path):
    far = read_level(write_level_file(tmp_path, distance=99, board="* .\n. _"))
    assert far.distance_of(deal(far, Random(1))) == 2
