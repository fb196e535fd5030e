"""The scratch copy of a position, which a move changes."""

from collections import Counter
from collections.abc import Iterable, Mapping

from game.core.grid import Cell, Floor, Grid, Piece
from game.core.rng import Random
from game.match.events import Tally
from game.match.level import Level
from game.match.piece_types import GEM
from game.match.state import DOWN, MatchState


class Board:
    """All of a position that a move can change. A `Cascade` owns one.

    The cascade's phases, the blasts and the acts all work on it. The state that it was copied
    from is never touched.
    """

    def __init__(self, level: Level, state: MatchState) -> None:
        self.level = level
        self.table = level.table
        self.pieces = dict(state.grid.pieces)
        self.floor = dict(state.grid.floor)
        self.cover = state.grid.cover
        self.gravity = state.gravity
        self.score = state.tally.score
        self.collected = Counter(state.tally.collected)
        self.next_id = state.next_id
        self.random = Random(state.random)
        self.types_hit: set[str] = set()
        """The types of the pieces that this move has hit so far."""

    @property
    def grid(self) -> Grid:
        """A copy of the board as it is now."""
        width, height, terrain, *_layers = self.level.grid
        return Grid(width, height, terrain, dict(self.pieces), dict(self.floor), self.cover)

    @property
    def tally(self) -> Tally:
        """A copy of the score, and of what is collected, as they are now."""
        return Tally(self.score, dict(self.collected))

    @property
    def in_play(self) -> Mapping[Cell, Piece]:
        """The pieces that are not covered, and so can be swapped and matched."""
        return pieces_in_play(self.pieces, self.cover)

    def new_piece(self, type_name: str, colour: int = 0) -> Piece:
        """A piece with an id that no other has had."""
        piece = Piece(self.next_id, type_name, colour)
        self.next_id += 1
        return piece

    def refill(self) -> Piece:
        """The next gem to enter the board."""
        return self.new_piece(GEM, 1 + self.random.below(self.level.colours))

    def cells_of(self, *type_names: str) -> list[Cell]:
        """The cells that hold a piece of any of these types, sorted."""
        return sorted(cell for cell, piece in self.pieces.items() if piece.type in type_names)

    def floored_with(self, *type_names: str) -> list[Cell]:
        """The cells that have a floor of any of these types, sorted."""
        return sorted(cell for cell, floor in self.floor.items() if floor.type in type_names)

    def is_free(self, cell: Cell) -> bool:
        """Whether a cell is on the board, and holds no fixed piece."""
        piece = self.pieces.get(cell)
        if piece is None:
            return self.level.grid.is_open(cell)
        return piece.type not in self.table.fixed

    def exchange(self, pairs: Iterable[tuple[Cell, Cell]]) -> None:
        """Exchange what the two cells of each pair hold. Either may be empty."""
        for first, second in pairs:
            held = self.pieces.pop(first, None), self.pieces.pop(second, None)
            for cell, piece in zip((second, first), held, strict=True):
                if piece:
                    self.pieces[cell] = piece

    def wear_floor(self, cell: Cell) -> int:
        """Take a layer off a cell's floor, if it has one that wears. Returns the points."""
        floor = self.floor.get(cell)
        if floor is None or not self.table.floors[floor.type].wears:
            return 0
        floor_type = self.table.floors[floor.type]
        if floor.layers > 1:
            self.floor[cell] = Floor(floor.type, floor.layers - 1)
        elif floor_type.becomes:
            self.floor[cell] = Floor(floor_type.becomes)
        else:
            del self.floor[cell]
        if floor_type.counts_toward:
            self.collected[floor_type.counts_toward.name] += 1
        return floor_type.points

    def read_goals(self) -> None:
        """Bring the count of each goal that is read off the board up to date."""
        for goal in self.level.goals:
            if goal.type.remaining:
                self.collected[goal.key] = goal.target - len(goal.type.remaining(self))


def first_state(grid: Grid, random: Random) -> MatchState:
    """A position on that grid, with no move made, nothing collected and nothing aimed at."""
    return MatchState(
        grid=grid,
        status="playing",
        length=0,
        tally=Tally(0, {}),
        next_id=len(grid.pieces),
        random=random.state,
        gravity=DOWN,
        aims={},
    )


def pieces_in_play(pieces: Mapping[Cell, Piece], cover: frozenset[Cell]) -> Mapping[Cell, Piece]:
    """The pieces that are not under the cover."""
    if not cover:
        return pieces
    return {cell: piece for cell, piece in pieces.items() if cell not in cover}
