"""The form of a rules version's table of piece types. The table of `match1` is in `pieces`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from game.core.grid import Cell, Piece
from game.match.events import Blast, Family
from game.match.goals import GoalType
from game.match.runs import Shape

Pieces = dict[Cell, Piece]

GEM = "gem"
"""The name of the plain gem, which every table has. Boards are dealt and refilled with it."""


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
    """Whether the piece falls. Others fall past one that does not, as they do through a hole."""
    exits_at_bottom: bool = False
    """Whether the piece leaves the board when it reaches the lowest open cell of its column."""

    hit_by_neighbours: bool = False
    """Whether a match beside the piece hits it."""
    hit_by_blasts: bool = True
    becomes: str | None = None
    """The type that a hit turns the piece into, or None if a hit removes it."""
    cracks_floor: bool = True
    """Whether a hit on the piece also takes a layer off the floor under it."""
    counts_toward: GoalType | None = None
    """The goal type that gains one when the piece is hit, or exits."""
    points: int
    """The points for a hit on the piece, or for its exit."""

    blast: Callable[[Piece, Cell, Mapping[Cell, Piece]], Blast] | None = None
    """Returns the blast that a hit sets off, from the piece, its cell and the board's pieces."""
    family: Family | None = None
    """How a special pairs. Every special has a family and a blast; no other piece has either."""
    made_by: Shape | None = None
    """The shape of match that leaves this special behind."""
    points_for_making: int = 0

    worth: int = 0
    """What having the piece on the board is worth to the bot, in points. A blocker's is below 0."""
    worth_per_row: int = 0
    """What each row that the piece has come down is worth to the bot."""
    review_name: str = ""
    """What a review calls a special that a better move would have made: "a bomb"."""
    review_beside: str = ""
    """A review's sentence for a special, `{}`, that could have been made beside this piece."""
    review_lowered: str = ""
    """A review's sentence for a better move that would have brought this piece lower."""


@dataclass(frozen=True, kw_only=True)
class FloorType:
    """All that the rules know of one type of floor, which hits on the piece above wear away."""

    name: str
    """The `Floor.type` of such a floor, which is also the key of its layers in JSON."""
    symbol: str
    """What a board's text writes after the piece, once for each layer."""
    most_layers: int
    counts_toward: GoalType
    """The goal type that gains one for each layer that is taken off."""
    points: int
    """The points for each layer that is taken off."""


class PieceTable:
    """The piece types and floor types of one rules version. `table[piece.type]` is an entry.

    A rules class owns one, and hands it on in its `Level`. The rest of the engine asks it what a
    piece does, and so names no blocker. The sets of names are for the loops over a whole board,
    which are too hot to look each entry up.
    """

    def __init__(self, piece_types: Iterable[PieceType], floor_types: Iterable[FloorType]) -> None:
        self._entries = {entry.name: entry for entry in piece_types}
        self.floors = {entry.name: entry for entry in floor_types}
        self.swappable = frozenset(entry.name for entry in self if entry.swap_refusal is None)
        self.fixed = frozenset(entry.name for entry in self if not entry.falls)
        self.exiting = frozenset(entry.name for entry in self if entry.exits_at_bottom)
        self.hit_by_neighbours = frozenset(entry.name for entry in self if entry.hit_by_neighbours)
        self.specials = frozenset(entry.name for entry in self if entry.family)
        self.gems = self.specials | {GEM}
        """The plain gem and the specials, which are the pieces that a reshuffle moves."""
        self.made_by = {entry.made_by: entry for entry in self if entry.made_by}
        """The special that each shape of match makes, if it makes one."""
        counted = [entry.counts_toward for entry in self]
        counted += [entry.counts_toward for entry in self.floors.values()]
        self.goal_types = {goal_type.name: goal_type for goal_type in counted if goal_type}
        """The goal types that the table's pieces and floors count toward, by name."""

    def __getitem__(self, name: str) -> PieceType:
        return self._entries[name]

    def __iter__(self) -> Iterator[PieceType]:
        return iter(self._entries.values())

    def with_types(self, *piece_types: PieceType) -> "PieceTable":
        """A table with these entries too. Each replaces any that has the same name."""
        return PieceTable([*self, *piece_types], self.floors.values())

    def names_in_family(self, family: Family) -> list[str]:
        """The names of a family's specials, in the table's order."""
        return [entry.name for entry in self if entry.family == family]

    def stages(self, name: str) -> Iterator[PieceType]:
        """The entry of that name, and then each type that one more hit turns the piece into."""
        entry = self[name]
        yield entry
        if entry.becomes:
            yield from self.stages(entry.becomes)
