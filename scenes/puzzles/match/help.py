"""Match's chapters in the help. Each piece type's own topic is in its entry in `styles`."""

from collections.abc import Callable
from functools import partial

import pygame

from game.core.language import _, ngettext
from game.match import scoring
from game.match.piece_types import PieceType
from game.match.pieces import BOMB, COLUMN, CRATE, ICE, KEY, PLAIN_GEM, PRISM, ROW
from game.match.rules import MatchRules
from scenes.board.help_pictures import arrow_keys, pointing_at
from scenes.board.puzzle_ui import Topic
from scenes.devices.bindings import Bindings
from scenes.puzzles.match.styles import (
    FLOOR_STYLES,
    PIECE_STYLES,
    floor_goal_picture,
    piece_picture,
)
from scenes.render import surfaces
from scenes.render.art import Art, art
from scenes.ui import sprites

TABLE = MatchRules.table
"""The piece types of the rules version that the help describes."""


def help_chapters(keys: Bindings) -> dict[str, list[Topic]]:
    """The topics of each of Match's chapters, by its title."""
    specials = [name for name in PIECE_STYLES if name in TABLE.specials]
    others = [name for name in PIECE_STYLES if name not in TABLE.specials]
    goals = Topic("cards/journey", _("Goals"), _("Meet every goal before the moves run out."))
    return {
        _("Basics"): [*_basic_topics(keys), *_piece_topics(specials)],
        _("Pairings"): _pairing_topics(),
        _("Journey"): [goals, *_floor_topics(), *_piece_topics(others)],
        _("Scoring"): _scoring_topics(),
    }


def _basic_topics(keys: Bindings) -> list[Topic]:
    """The topics on the aim of the game, and on its controls."""
    by_keys = _("Arrows move the cursor. {}, or {} and an arrow, swaps.")
    return [
        Topic(
            "cards/moves",
            _("Goal"),
            _("Swap neighbours to line up three or more. A swap that fails costs nothing."),
        ),
        Topic(
            partial(pointing_at, piece_picture(PLAIN_GEM.name, 3)),
            _("Mouse"),
            _("Drag a gem, or click two neighbours."),
        ),
        Topic(arrow_keys, _("Keyboard"), by_keys.format(keys.wasd_label(), keys.label("Space"))),
        Topic("emblems/dice", _("No moves?"), _("The board is shuffled for free.")),
    ]


def _piece_topics(type_names: list[str]) -> list[Topic]:
    """A topic for each of these piece types whose style has one."""
    topics = []
    for name in type_names:
        if entry := PIECE_STYLES[name].help:
            topics.append(Topic(piece_picture(name, entry.colour), _(entry.title), _(entry.text)))
    return topics


def _floor_topics() -> list[Topic]:
    """A topic for each floor type."""
    topics = []
    for name in TABLE.floors:
        entry = FLOOR_STYLES[name].help
        topics.append(Topic(floor_goal_picture(name), _(entry.title), _(entry.text)))
    return topics


def _pairing_topics() -> list[Topic]:
    return [
        Topic(
            _picture_of_pair(ROW, COLUMN),
            _("Line and line"),
            _("Swap them to clear a row and a column."),
        ),
        Topic(_picture_of_pair(ROW, BOMB), _("Line and bomb"), _("Three rows and three columns.")),
        Topic(_picture_of_pair(BOMB, BOMB), _("Bomb and bomb"), _("A 5×5 blast.")),
        Topic(
            _picture_of_pair(PRISM, ROW),
            _("Prism and line"),
            _("Every gem of that colour becomes a line gem, and goes off."),
        ),
        Topic(
            _picture_of_pair(PRISM, BOMB),
            _("Prism and bomb"),
            _("Every gem of that colour becomes a bomb, and goes off."),
        ),
        Topic(_picture_of_pair(PRISM, PRISM), _("Prism and prism"), _("The whole board.")),
    ]


def _scoring_topics() -> list[Topic]:
    making = _("Making one: line gem {}, bomb {}, prism {}.").format(
        ROW.points_for_making, BOMB.points_for_making, PRISM.points_for_making
    )
    return [
        Topic(piece_picture(PLAIN_GEM.name, 3), _("Each gem"), _points_text(PLAIN_GEM.points)),
        Topic(
            _picture_of_pair(PLAIN_GEM, PLAIN_GEM),
            _("Cascades"),
            _("The second round of a move scores ×2, the third ×3, and so on."),
        ),
        Topic(piece_picture(BOMB.name, 4), _("Specials"), making),
        Topic(floor_goal_picture(ICE.name), _("A layer of ice"), _points_text(ICE.points)),
        Topic(piece_picture(CRATE.name), _("A hit on a blocker"), _points_text(scoring.BLOCKER)),
        Topic(piece_picture(KEY.name), _("A key brought down"), _points_text(KEY.points)),
        Topic(
            piece_picture(COLUMN.name, 6),
            _("A spare move in Journey"),
            _("{} points, and a line gem that goes off.").format(scoring.SPARE_MOVE),
        ),
    ]


def _points_text(count: int) -> str:
    """A number of points as a player reads it: `20 points`."""
    return ngettext("{} point", "{} points", count)


def _picture_of_pair(first: PieceType, second: PieceType) -> Callable[[int], Art]:
    """A function from a side to a picture of two pieces: blue and red, if they have colours."""
    back = piece_picture(first.name, 5 if first.has_colour else 0)
    front = piece_picture(second.name, 1 if second.has_colour else 0)
    return partial(_overlapping_sprites, back, front)


@art
def _overlapping_sprites(back: str, front: str, side: int) -> pygame.Surface:
    """A square with one sprite in its top left, and another over it in its bottom right."""
    image = surfaces.new_transparent((side, side))
    small = side * 2 // 3
    image.blit(sprites.sprite(back, small).surface())
    image.blit(sprites.sprite(front, small).surface(), (side - small, side - small))
    return image
