"""Match's chapters in the help. Each thing's own topic is in its entry in `styles`."""

from collections.abc import Callable
from functools import partial

import pygame

from game.core.language import _, ngettext
from game.match import scoring
from game.match.match1_pieces import ICE, KEY, PLAIN_GEM
from game.match.match2_pieces import BOMB, DRAGONFLY, MATCH2_TABLE, PRISM, ROW
from scenes.board.help_pictures import arrow_keys, pointing_at
from scenes.board.puzzle_ui import Topic
from scenes.devices.bindings import Bindings
from scenes.puzzles.match.styles.match2 import BOSSES, MATCH2_STYLES
from scenes.render import surfaces
from scenes.render.art import Art, art
from scenes.ui import sprites

STAR_GEM = "pieces/gem-3"


def help_chapters(keys: Bindings) -> dict[str, list[Topic]]:
    """The topics of each of Match's chapters, by its title. They describe the newest rules."""
    names = list(MATCH2_STYLES.things)
    specials = [name for name in names if name in MATCH2_TABLE.specials]
    others = [name for name in names if name not in specials and name not in BOSSES]
    goals = Topic("cards/journey", _("Goals"), _("Meet every goal before the moves run out."))
    return {
        _("Basics"): _basic_topics(keys),
        _("Specials"): [*_topics_on(specials), *_setting_off_topics()],
        _("Pairings"): _pairing_topics(),
        _("Journey"): [goals, *_topics_on(others)],
        _("Bosses"): _topics_on(list(BOSSES)),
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
            partial(pointing_at, STAR_GEM),
            _("Mouse"),
            _("Drag a gem, or click two neighbours."),
        ),
        Topic(arrow_keys, _("Keyboard"), by_keys.format(keys.wasd_label(), keys.label("Space"))),
        Topic("emblems/dice", _("No moves?"), _("The board is shuffled for free.")),
    ]


def _topics_on(names: list[str]) -> list[Topic]:
    """A topic for each of these things whose style has one."""
    entries = [MATCH2_STYLES[name].help for name in names]
    return [Topic(entry.picture, _(entry.title), _(entry.text)) for entry in entries if entry]


def _setting_off_topics() -> list[Topic]:
    return [
        Topic(
            partial(pointing_at, MATCH2_STYLES[BOMB.name].art),
            _("Setting one off"),
            _("Swap it with anything, or press it twice. That takes a move."),
        ),
        Topic(
            "pieces/row-5",
            _("In dailies"),
            _("A daily’s specials have colours, and go off when you match them."),
        ),
    ]


def _pairing_topics() -> list[Topic]:
    pairings = (
        (ROW, ROW, _("Two rockets"), _("Swap them to clear a row and a column.")),
        (ROW, BOMB, _("Rocket and bomb"), _("Three rows and three columns.")),
        (BOMB, BOMB, _("Two bombs"), _("A 7×7 blast.")),
        (DRAGONFLY, DRAGONFLY, _("Two dragonflies"), _("Three fly, each to a target of its own.")),
        (DRAGONFLY, ROW, _("Dragonfly and rocket"), _("It carries the rocket to its target.")),
        (DRAGONFLY, BOMB, _("Dragonfly and bomb"), _("It carries the bomb to its target.")),
        (PRISM, ROW, _("Prism and rocket"), _("The commonest gems become rockets, and go off.")),
        (PRISM, BOMB, _("Prism and bomb"), _("The commonest gems become bombs, and go off.")),
        (PRISM, DRAGONFLY, _("Prism and dragonfly"), _("The commonest gems become dragonflies.")),
        (PRISM, PRISM, _("Two prisms"), _("The whole board.")),
    )
    return [
        Topic(_pair(MATCH2_STYLES[first.name].art, MATCH2_STYLES[second.name].art), title, text)
        for first, second, title, text in pairings
    ]


def _scoring_topics() -> list[Topic]:
    making = _("Making one: dragonfly {}, rocket {}, bomb {}, prism {}.").format(
        *(special.points_for_making for special in (DRAGONFLY, ROW, BOMB, PRISM))
    )
    return [
        Topic(STAR_GEM, _("Each gem"), _points_text(PLAIN_GEM.points)),
        Topic(
            _pair("pieces/gem-5", "pieces/gem-1"),
            _("Cascades"),
            _("The second round of a move scores ×2, the third ×3, and so on."),
        ),
        Topic("pieces/bomb-0", _("Specials"), making),
        Topic("pieces/ice-goal", _("A layer of ice"), _points_text(ICE.points)),
        Topic("pieces/crate-0", _("A hit on a blocker"), _points_text(scoring.BLOCKER)),
        Topic("pieces/key-0", _("A key brought down"), _points_text(KEY.points)),
        Topic(
            "pieces/column-0",
            _("A spare move in Journey"),
            _("{} points, and a rocket that goes off.").format(scoring.SPARE_MOVE),
        ),
    ]


def _points_text(count: int) -> str:
    """A number of points as a player reads it: `20 points`."""
    return ngettext("{} point", "{} points", count)


def _pair(back: str, front: str) -> Callable[[int], Art]:
    """A function from a side to a picture of two sprites."""
    return partial(_overlapping_sprites, back, front)


@art
def _overlapping_sprites(back: str, front: str, side: int) -> pygame.Surface:
    """A square with one sprite in its top left, and another over it in its bottom right."""
    image = surfaces.new_transparent((side, side))
    small = side * 2 // 3
    image.blit(sprites.sprite(back, small).surface())
    image.blit(sprites.sprite(front, small).surface(), (side - small, side - small))
    return image
