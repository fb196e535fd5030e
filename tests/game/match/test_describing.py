"""What `show` tells of the things of `match2`, in JSON and as text."""

import json

from tests.support.sketches import Sketch

BOARD = "1 2~ - 3 / oc oc - r> / oc oc - 4> / _* xxx - k"


def sketch():
    return Sketch(BOARD, goals={"boss": 9}, portals=["b4 d1"], acts=["turn"]).aim(throw="a1 d1")


def test_the_json_has_every_layer_and_what_comes_next():
    shown = json.loads(json.dumps(sketch().rules.describe(sketch().state)))
    assert shown["grid"] == [[1, 2, None, 3], [0, 0, None, 0], [0, 0, None, 4], [0, 0, None, 0]]
    assert shown["kinds"][1] == ["octopus", "octopus", None, "row"]
    assert shown["kinds"][3] == ["empty", "triple_crate", None, "key"]
    assert (shown["ice"][3], shown["clouds"][0]) == ([1, 0, 0, 0], [0, 1, 0, 0])
    assert [row[3] for row in shown["current_right"]] == [0, 1, 1, 0]
    assert (shown["portals"], shown["gravity"]) == ([[[1, 3], [3, 0]]], "down")
    assert shown["acts"][0] == {"act": "throw", "after": 2, "cells": [[0, 0], [3, 0]]}
    assert shown["goals"] == [{"kind": "boss", "colour": None, "target": 9, "progress": 0}]


def test_the_text_is_the_board_in_its_tokens_over_what_comes_next():
    lines = sketch().rules.draw(sketch().state).splitlines()
    assert " / ".join(" ".join(line.split()) for line in lines[:4]) == BOARD
    assert lines[4:] == [
        "portal: b4 d1",
        "in 2: throw a1 d1",
        "in 1: flow",
        "in 1: drift",
        "in 3: turn",
        "goal: boss 0/9",
        "moves left: 20",
    ]
