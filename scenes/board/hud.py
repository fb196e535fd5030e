"""What a puzzle shows beside its board, as data (`Hud`, `Ending`, `Tip`)."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum

from pygame import FRect as Box

from game.core.clock import format_clock
from game.core.language import _, format_number, ngettext
from game.core.session import AnySession
from scenes.devices.events import Point
from scenes.ui.page import Page
from scenes.ui.widgets import Command, Figure

Block = Callable[[Page, Box], object]
"""A function that lays out one part of the HUD in a box."""
OIL_DROP = "emblems/oil-drop"


@dataclass(frozen=True)
class Goal:
    """Something that a level asks for, and how much of it is done."""

    picture: str
    """The name of a sprite in assets/. It also names the goal's counter."""
    done: int
    target: int
    label: str = ""
    """What the goal asks for, as text."""
    counts_up: bool = False
    """Whether the counter shows what is done, as for a score, rather than what is left."""
    caption: str = ""
    """What stands in place of the counter, for a goal in which there is nothing to count."""

    @property
    def count(self) -> str:
        """What the goal's counter reads, on one line."""
        if self.caption:
            return self.caption
        if self.counts_up:
            return f"{format_number(self.done)}/{format_number(self.target)}"
        return format_number(max(0, self.target - self.done))


@dataclass(frozen=True)
class Token:
    """One thing to find, such as a key, or one that is carried."""

    picture: str
    found: bool
    tooltip: str = ""


@dataclass(frozen=True)
class Bonus:
    """The oil that a relay's board gives if it is finished in few enough moves."""

    oil: int
    moves_left: int
    is_earned: bool

    @property
    def is_missed(self) -> bool:
        return self.moves_left <= 0 and not self.is_earned

    @property
    def lines(self) -> tuple[str, str]:
        """What it gives, and on what terms."""
        if self.is_missed:
            return _("No bonus"), _("this time")
        terms = ngettext("win in {} move", "win in {} moves", self.moves_left)
        return _("{:+} bonus").format(self.oil), _("won!") if self.is_earned else terms


@dataclass(frozen=True)
class Meter:
    """A progress bar, which may have stars along it."""

    share: float
    """How full the bar is, from 0 to 1."""
    stars: tuple[float, ...] = ()
    """The share at which each star is earned."""


@dataclass(frozen=True)
class RivalCard:
    """The ghost's part of the HUD in a race: the time or score to beat, under a picture."""

    name: str
    figure: Figure
    picture: Block


@dataclass(frozen=True)
class Hud:
    """The figures beside a board. A puzzle's UI returns one, with only the parts that it needs."""

    title: str
    dial: Figure | None = None
    """The figure that matters most, which is shown huge."""
    goals: tuple[Goal, ...] = ()
    figures: tuple[Figure, ...] = ()
    meter: Meter | None = None
    inset: Block | None = None
    """A part that the puzzle lays out itself, such as a picture or a map."""
    inset_height: float = 1
    """The inset's height, as a multiple of its width."""
    tokens: tuple[Token, ...] = ()
    rival: RivalCard | None = None
    dial_picture: str = ""
    """The name of a sprite that stands on the dial's corner, for what it counts."""
    stars: int | None = None
    """The stars that can still be won, if they are shown."""
    bonus: Bonus | None = None
    charms: tuple[Token, ...] = ()
    commands: tuple[Command, ...] = field(default=(), compare=False)
    """The commands of the inset's buttons. Their keys work, though no menu lists them."""


@dataclass(frozen=True)
class Ending:
    """What the result screen says of a game."""

    verdict: str
    """The heading of the result."""
    figures: tuple[Figure, ...]
    note: str = ""
    """A line under the figures. In an assisted game, the reason for that is shown instead."""
    missed: tuple[Goal, ...] = ()
    """The goals of a lost level, whose progress is shown in place of the stars."""
    keeps_board: bool = True
    """Whether the finished board is worth seeing, so that the result goes beside it."""


@dataclass(frozen=True)
class Tip:
    """What Pip says, once, when something is first met."""

    key: str
    """The tip's name, which is kept in the settings once it has been read."""
    text: str
    hand: tuple[Point, ...] = ()
    """One cell to ring, or the two between which a hand drags. That drag must work if copied."""
    offer: Enum | None = None
    """The action of a command whose button is shown with the tip."""
    is_lasting: bool = False
    """Whether it is shown for as long as it is true, however often it has been read."""
    explains_par: bool = False
    """Whether the tip is about par, and so is left out where the HUD does not show that."""


def par_figure(session: AnySession) -> Figure:
    """The figure for a game's par, which shows "…" until that is found."""
    return Figure(_("Par"), str(session.record.par or "…"))


def time_figure(session: AnySession) -> Figure:
    """The figure for a game's clock."""
    return Figure(_("Time"), format_clock(session.elapsed_ms))
