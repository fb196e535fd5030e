"""The names and colours of Match's art in assets/pieces."""

from game.core.grid import Piece
from game.match import pieces as kinds
from game.match.level import Goal

COLOURS = ("#ffffff", "#ff4560", "#ff962e", "#ffe14a", "#35e070", "#3fa9ff", "#c266ff", "#e8eeff")


def piece(kind: str, colour: int = 0) -> str:
    return f"pieces/{kind}-{colour}"


def counted_as(gone: Piece) -> str:
    """The picture of the goal that it counts toward, if there is one."""
    return piece(kinds.GEM, gone.value) if gone.value else piece(gone.type)


def goal_picture(goal: Goal) -> str:
    others = {
        "score": "pieces/trophy",
        "ice": piece("ice", 2),
        "keys": piece(kinds.KEY),
        "crates": piece(kinds.CRATE),
    }
    return others.get(goal.type, piece(kinds.GEM, goal.colour))
