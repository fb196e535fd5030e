"""The form of a rules version's table of piece types, and of the entries in it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from game.core.grid import Cell, Piece
from game.match.events import Blast, Cause, Family
from game.match.goals import GoalType
from game.match.runs import Shape

if TYPE_CHECKING:
    from game.match.board import Board

Pieces = dict[Cell, Piece]

GEM = "gem"
"""The name of the plain gem, which every table has. Boards are dealt and refilled with it."""


class Act(NamedTuple):
    """Something that things do by themselves, in their turn after the player's move."""

    name: str
    perform: "Callable[[Board, Sequence[Cell]], list[Cell]]"
    """Changes the board, given the aim. Returns the cells that it struck or moved, if any."""
    aim: "Callable[[Board], list[Cell]] | None" = None
    """Chooses where it will next strike. That is shown to the player until it does."""
    period: int = 1
    """It is performed after every move whose number is a multiple of this."""
    is_reaction: bool = False
    """Whether it follows every cascade, and so has no turn of its own."""

    def moves_until(self, length: int) -> int:
        """How many more moves a game of that length has before the act is next performed."""
        return self.period - length % self.period


@dataclass(frozen=True, kw_only=True)
class PieceType:
    """All that the rules know of one type of piece. Messages in it are marked with `N_`."""

    name: str
    """The `Piece.type` of such a piece, which is also its name in JSON."""
    letters: str
    """How a board's text writes the piece, after its colour if it has one."""
    has_colour: bool = False
    """Whether the piece has a colour, and so can be part of a run."""

    swap_refusal: str | None = None
    """The message that says why the piece cannot be swapped, or None if it can be."""
    falls: bool = True
    """Whether the piece falls. The table says whether one that does not stops the others."""
    exits_at_bottom: bool = False
    """Whether the piece leaves the board when it can fall no further than the board's edge."""
    rises: bool = False
    """Whether the piece rises into empty cells above it, and leaves at the top of its column."""
    acts: tuple[Act, ...] = ()
    is_boss: bool = False
    """Whether four such pieces in a square are one boss, whose health is the level's goal."""

    hit_by_neighbours: bool = False
    """Whether a match beside the piece hits it."""
    hit_by_blasts: bool = True
    only_hit_by: Callable[[Cause, Cell], bool] | None = None
    """Returns whether a cause that reaches the piece in a cell hits it. With None, all do."""
    opens_to: int = 0
    """The colour with which a prism strikes the piece, though it has none of its own."""
    reflects: Callable[[Cell], Cell] | None = None
    """Returns the heading with which a rocket leaves the piece, given the one it came with."""
    becomes: str | None = None
    """The type that a hit turns the piece into, or None if a hit removes it."""
    is_lasting: bool = False
    """Whether hits leave the piece as it is. Every match and blast of a round then counts."""
    cracks_floor: bool = True
    """Whether a hit on the piece also takes a layer off the floor under it."""
    counts_toward: GoalType | None = None
    """The goal type that gains one when the piece is hit, or exits."""
    points: int
    """The points for a hit on the piece, or for its exit."""

    blast: "Callable[[Piece, Cell, Board, Collection[Cell]], Blast] | None" = None
    """Returns the blast that a hit sets off, given the cells that the round has already hit."""
    family: Family | None = None
    """How a special pairs. Every special has a family and a blast; no other piece has either."""
    made_by: Shape | None = None
    """The shape of match that leaves this special behind."""
    points_for_making: int = 0

    worth: int = 0
    """What having the piece on the board is worth to the bot, in points. A blocker's is below 0."""
    worth_per_row: int = 0
    """What each row that the piece has come toward its exit is worth to the bot."""
    review_name: str = ""
    """What a review calls a special that a better move would have made: "a bomb"."""
    review_beside: str = ""
    """A review's sentence for a special, `{}`, that could have been made beside this piece."""
    review_advanced: str = ""
    """A review's sentence for a better move that would have brought this piece nearer its exit."""

    @property
    def is_fixture(self) -> bool:
        """Whether the piece stays where it is for the whole game, as a wall does."""
        return not (self.falls or self.rises or self.hit_by_blasts)


@dataclass(frozen=True, kw_only=True)
class FloorType:
    """All that the rules know of one type of floor, which hits on the piece above wear away."""

    name: str
    """The `Floor.type` of such a floor, which is also the key of its layers in JSON."""
    symbol: str
    """What a board's text writes after the piece, once for each layer."""
    most_layers: int = 1
    wears: bool = True
    """Whether a hit on the piece above takes a layer off."""
    becomes: str | None = None
    """The floor type that is left when the last layer goes, or None if the floor is then bare."""
    counts_toward: GoalType | None = None
    """The goal type that gains one for each layer that is taken off."""
    points: int = 0
    """The points for each layer that is taken off."""
    acts: tuple[Act, ...] = ()


@dataclass(frozen=True, kw_only=True)
class CoverType:
    """What hangs over covered cells. A piece there is out of play until a blast removes it."""

    name: str
    symbol: str
    """What a board's text writes last in a covered cell."""
    swap_refusal: str
    counts_toward: GoalType
    points: int
    worth: int
    acts: tuple[Act, ...]


class PieceTable:
    """The piece types, floor types and cover of one rules version. `table[piece.type]` is an entry.

    A rules class owns one, and hands it on in its `Level`. The rest of the engine asks it what a
    piece does, and so names no blocker. The sets of names are for the loops over a whole board,
    which are too hot to look each entry up.
    """

    def __init__(
        self,
        piece_types: Iterable[PieceType],
        floor_types: Iterable[FloorType],
        cover: CoverType | None = None,
        acts: Sequence[Act] = (),
        blockers_stop_gems: bool = False,
    ) -> None:
        self._entries = {entry.name: entry for entry in piece_types}
        self.floors = {entry.name: entry for entry in floor_types}
        self.cover = cover
        self.acts = acts
        """Every act of the table's entries, in the order in which they take their turn."""
        self.blockers_stop_gems = blockers_stop_gems
        """Whether gems stop on a fixed piece and slide round it, so that cells can stay empty."""
        self.swappable = frozenset(entry.name for entry in self if entry.swap_refusal is None)
        self.fixed = frozenset(entry.name for entry in self if not entry.falls)
        self.exiting = frozenset(entry.name for entry in self if entry.exits_at_bottom)
        self.rising = frozenset(entry.name for entry in self if entry.rises)
        self.hit_by_neighbours = frozenset(entry.name for entry in self if entry.hit_by_neighbours)
        self.specials = frozenset(entry.name for entry in self if entry.family)
        self.gems = self.specials | {GEM}
        """The plain gem and the specials, which are the pieces that a reshuffle moves."""
        self.specials_go_off_alone = not any(self[name].has_colour for name in self.specials)
        """Whether a special goes off when it is swapped or pressed, since no match can hold it."""
        self.made_by = {entry.made_by: entry for entry in self if entry.made_by}
        """The special that each shape of match makes, if it makes one."""
        self.squares_match = Shape.SQUARE in self.made_by
        counted = [entry.counts_toward for entry in self]
        counted += [entry.counts_toward for entry in self.floors.values()]
        if cover:
            counted.append(cover.counts_toward)
        self.goal_types = {goal_type.name: goal_type for goal_type in counted if goal_type}
        """The goal types that the table's entries count toward, by name."""

    def __getitem__(self, name: str) -> PieceType:
        return self._entries[name]

    def __iter__(self) -> Iterator[PieceType]:
        return iter(self._entries.values())

    def names_in_family(self, family: Family) -> list[str]:
        """The names of a family's specials, in the table's order."""
        return [entry.name for entry in self if entry.family == family]

    def stages(self, name: str) -> Iterator[PieceType]:
        """The entry of that name, and then each type that one more hit turns the piece into."""
        entry = self[name]
        yield entry
        if entry.becomes:
            yield from self.stages(entry.becomes)
