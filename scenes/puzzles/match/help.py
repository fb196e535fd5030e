"""Match's help, with the scoring table."""

from collections.abc import Callable
from functools import partial

import pygame

from game.core.language import _, ngettext
from game.match import pieces as kinds
from game.match import scoring
from scenes.board.puzzle_ui import Topic
from scenes.devices.bindings import Bindings
from scenes.puzzles.match.art import piece
from scenes.render import surfaces
from scenes.render.art import Art, art
from scenes.ui import sprites


def _pair(first: str, second: str) -> Callable[[int], Art]:
    return partial(
        _two, piece(first, 5 * (first != kinds.PRISM)), piece(second, int(second != kinds.PRISM))
    )


@art
def _two(first: str, second: str, side: int) -> pygame.Surface:
    image, small = surfaces.clear((side, side)), side * 2 // 3
    image.blit(sprites.sprite(first, small).surface())
    image.blit(sprites.sprite(second, small).surface(), (side - small, side - small))
    return image


def points(count: int) -> str:
    return ngettext("{} point", "{} points", count)


def topics(keys: Bindings) -> dict[str, list[Topic]]:
    row, column, bomb, prism = kinds.SPECIALS
    by_keys = _("Arrows move the cursor. {}, or {} and an arrow, swaps.")
    making = _("Making one: line gem {}, bomb {}, prism {}.")
    return {
        _("Match"): [
            Topic(
                piece(kinds.GEM, 1),
                _("Goal"),
                _("Swap neighbours to line up three or more. A swap that fails costs nothing."),
            ),
            Topic("pointer", _("Mouse"), _("Drag a gem, or click two neighbours.")),
            Topic("keys", _("Keyboard"), by_keys.format(keys.wasd_label(), keys.label("Space"))),
            Topic("restart", _("No moves?"), _("The board is shuffled for free.")),
            Topic(
                piece(row, 5),
                _("Line gem"),
                _("Made by four in a line. Match it to clear the row or column it points along."),
            ),
            Topic(
                piece(bomb, 2),
                _("Bomb"),
                _("Made by an L, a T or a cross. Match it to clear the 3×3 around it."),
            ),
            Topic(
                piece(prism),
                _("Prism"),
                _("Made by five in a line. Swap it with a gem to clear that colour."),
            ),
        ],
        _("Pairings"): [
            Topic(
                _pair(row, column), _("Line and line"), _("Swap them to clear a row and a column.")
            ),
            Topic(_pair(row, bomb), _("Line and bomb"), _("Three rows and three columns.")),
            Topic(_pair(bomb, bomb), _("Bomb and bomb"), _("A 5×5 blast.")),
            Topic(
                _pair(prism, row),
                _("Prism and line"),
                _("Every gem of that colour becomes a line gem, and goes off."),
            ),
            Topic(
                _pair(prism, bomb),
                _("Prism and bomb"),
                _("Every gem of that colour becomes a bomb, and goes off."),
            ),
            Topic(_pair(prism, prism), _("Prism and prism"), _("The whole board.")),
        ],
        _("Journey"): [
            Topic("flag", _("Goals"), _("Meet every goal before the moves run out.")),
            Topic(piece("ice", 2), _("Ice"), _("Clear a gem on it. Thick ice takes two goes.")),
            Topic(piece(kinds.KEY), _("Key"), _("Bring it to the bottom of its column.")),
            Topic(
                piece(kinds.CRATE),
                _("Crate"),
                _("Match beside it, or blast it. An iron-bound one takes two hits."),
            ),
            Topic(
                piece(kinds.LOCKED, 4),
                _("Locked gem"),
                _("It cannot move until a match or a blast frees it."),
            ),
            Topic(
                piece(kinds.STONE),
                _("Stone"),
                _("It falls, but cannot be swapped. Only a blast breaks it."),
            ),
        ],
        _("Scoring"): [
            Topic(piece(kinds.GEM, 3), _("Each gem"), points(scoring.GEM)),
            Topic(
                _pair(kinds.GEM, kinds.GEM),
                _("Cascades"),
                _("The second round of a move scores ×2, the third ×3, and so on."),
            ),
            Topic(
                piece(bomb, 4),
                _("Specials"),
                making.format(*(scoring.MAKING[kind] for kind in (row, bomb, prism))),
            ),
            Topic(piece("ice", 1), _("A layer of ice"), points(scoring.ICE)),
            Topic(piece(kinds.CRATE), _("A hit on a blocker"), points(scoring.BLOCKER)),
            Topic(piece(kinds.KEY), _("A key brought down"), points(scoring.KEY)),
            Topic(
                piece(column, 6),
                _("A spare move in Journey"),
                _("{} points, and a line gem that goes off.").format(scoring.SPARE_MOVE),
            ),
        ],
    }
