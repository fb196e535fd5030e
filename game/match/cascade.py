"""Resolving a move in phases: swap, then clear and fall until the board is still."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.core.grid import Cell, Floor, Grid, Piece
from game.core.rng import Random
from game.core.steps import Step, StepEvent, Travel, between, floor_differences
from game.match import scoring
from game.match.blasts import lightning, pairing_blasts
from game.match.events import (
    Finale,
    Reshuffled,
    Scored,
    SpareMovesSpent,
    SpecialsPaired,
    Tally,
    Weakened,
)
from game.match.hits import Detonation, Hits
from game.match.level import Level
from game.match.piece_types import GEM
from game.match.runs import Match, find_matches
from game.match.shuffle import made_playable
from game.match.swaps import has_move, is_pairing

MOST_ROUNDS = 30
"""The rounds after which a reshuffle cuts in. Few colours on a large board can cascade for ever."""
MOST_FINALE_VOLLEYS = 10
"""How often the finale sets off every special. Each volley's cascade can make more."""


class Cascade:
    """A scratch copy of a position, which changes in phases and records each as steps.

    The rules make one for each move, run its phases, and take the next state and the steps from
    it. It owns its copy of the pieces, the floor and the tally, and advances the generator.

    The phases are `swap`, `clear`, `fall`, `reshuffle` and `finale`. A clear and the fall after it
    are a round, and `settle` runs rounds until the board is still. `resolve_move` puts them in
    order, so a version whose pieces act by themselves extends that method with their turn and
    another `settle`.
    """

    def __init__(
        self, level: Level, grid: Grid, tally: Tally, next_id: int, random: Random
    ) -> None:
        self.table = level.table
        self.pieces = dict(grid.pieces)
        self.score = tally.score
        self.next_id = next_id
        self.random = random
        self.steps: list[Step] = []
        self._colour_count = level.colours
        self._first_grid = grid
        self._floor = dict(grid.floor)
        self._collected = Counter(tally.collected)
        self._multiplier = 0
        self._just_placed: list[Cell] = []
        """The cells in which the last clear made a special, or changed a piece."""

    @property
    def grid(self) -> Grid:
        """A copy of the board as it is now."""
        return self._first_grid._replace(pieces=dict(self.pieces), floor=dict(self._floor))

    @property
    def tally(self) -> Tally:
        """A copy of the score, and of what is collected, as they are now."""
        return Tally(self.score, dict(self._collected))

    def resolve_move(self, origin: Cell, target: Cell) -> None:
        """Make a legal swap, and run all that follows from it until the board is still."""
        self.swap(origin, target)
        if is_pairing(self.pieces[target], self.pieces[origin], self.table):
            self._set_off_pairing(origin, target)
            self.settle(self.fall())
        else:
            self.settle([target, origin], swapped=[target, origin])

    def settle(self, changed: Iterable[Cell], swapped: Sequence[Cell] = ()) -> None:
        """Clear and fall, round after round, beginning with the matches through `changed`.

        A special that the first round makes appears in a `swapped` cell if it can.
        """
        for _round in range(MOST_ROUNDS):
            if not self.clear(find_matches(self.pieces, changed), swapped=swapped):
                return
            changed = self.fall()
            swapped = ()
        while self.clear():  # Pieces that have just reached the bottom still exit.
            self.fall()
        if find_matches(self.pieces, self.pieces):
            self.reshuffle()

    def ensure_move(self) -> bool:
        """Reshuffle if no swap is legal. Returns False if the board has no room for any move."""
        if has_move(self.pieces, self.table):
            return True
        self.reshuffle()
        return has_move(self.pieces, self.table)

    # The swap phase

    def swap(self, origin: Cell, target: Cell) -> None:
        """Exchange two pieces, and do nothing more."""
        moved, other = self.pieces[origin], self.pieces[target]
        self.pieces[origin], self.pieces[target] = other, moved
        events = []
        moved_family = self.table[moved.type].family
        other_family = self.table[other.type].family
        if moved_family and other_family:
            families = tuple(sorted([moved_family, other_family]))
            events.append(SpecialsPaired((origin, target), families))
        travels = [Travel(other, target, origin), Travel(moved, origin, target)]
        self.steps.append(Step(travels=travels, events=events))

    def _set_off_pairing(self, origin: Cell, target: Cell) -> None:
        """Run the clear of a pairing whose two pieces have just been swapped."""
        moved, other = self.pieces[target], self.pieces[origin]
        moved_is_prism = self.table[moved.type].family == "prism"
        other_is_prism = self.table[other.type].family == "prism"
        if moved_is_prism == other_is_prism:
            blasts = pairing_blasts(moved, other, target, self.table)
            self.clear(detonation=Detonation("pairing", [target, origin], blasts))
        elif moved_is_prism:
            self._set_off_prism(target, partner=other)
        else:
            self._set_off_prism(origin, partner=moved)

    def _set_off_prism(self, prism: Cell, partner: Piece) -> None:
        """Strike the partner's colour. If it is a special, gems of its colour first become such."""
        strike = lightning(prism, partner.value, self.pieces)
        if family := self.table[partner.type].family:
            gems = [cell for cell in strike.targets if self.pieces[cell].type == GEM]
            self._turn_into_specials(gems, self.table.names_in_family(family), strike)
        self.clear(detonation=Detonation("pairing", [prism], [strike]))

    def _turn_into_specials(
        self, cells: Sequence[Cell], specials: Sequence[str], cause: StepEvent
    ) -> None:
        """Change gems into the named specials, taken in turn, in a step that tells of `cause`."""
        placed = [
            (cell, self.pieces[cell]._replace(type=specials[index % len(specials)]))
            for index, cell in enumerate(cells)
        ]
        self.pieces.update(placed)
        self.steps.append(Step(placed=placed, events=[cause, self.tally]))

    # The clear phase

    def clear(
        self,
        matches: Sequence[Match] = (),
        *,
        swapped: Sequence[Cell] = (),
        detonation: Detonation | None = None,
    ) -> bool:
        """Hit all that the matches and the detonation reach, let pieces exit, and score the round.

        Returns False, and records no step, if there was nothing to clear.
        """
        exits = self._cells_that_exit()
        if not (matches or detonation or exits):
            return False
        self._multiplier += 1
        floor_before = dict(self._floor)
        made = self._specials_made_by(matches, swapped)
        hits = Hits(self.pieces, self.table, matches, detonation)

        points = {}
        removed = []
        placed = []
        weakened = []
        for cell in hits.causes:
            piece = self.pieces[cell]
            points[cell] = self._count_piece(piece) + self._crack_floor(cell)
            if weaker_type := self.table[piece.type].becomes:
                placed.append((cell, piece._replace(type=weaker_type)))
                weakened.append(Weakened(cell, piece))
            else:
                removed.append((cell, self.pieces.pop(cell)))
        for cell in exits:
            points[cell] = self._count_piece(self.pieces[cell])
            removed.append((cell, self.pieces.pop(cell)))
        for cell, special in made:
            points[cell] += self.table[special.type].points_for_making
            placed.append((cell, special))
        self.pieces.update(placed)
        self._just_placed = [cell for cell, _piece in placed]

        groups = [match.cells for match in matches] + [[cell] for cell in exits]
        scores = self._add_to_score(points, groups)
        events = [hits.cleared_event(removed), *weakened, *scores, self.tally]
        floor_changes = floor_differences(floor_before, self._floor)
        self.steps.append(Step(removed, placed, events=events, floor_changes=floor_changes))
        return True

    def points_for(self, piece: Piece) -> int:
        """The points for a hit on a piece, or for its exit, before the round's multiplier."""
        return self.table[piece.type].points

    def _cells_that_exit(self) -> list[Cell]:
        """The cells, sorted, whose pieces exit at the bottom and have arrived there."""
        exiting = self.table.exiting
        return sorted(
            cell
            for cell, piece in self.pieces.items()
            if piece.type in exiting and self._is_lowest_open_cell(cell)
        )

    def _is_lowest_open_cell(self, cell: Cell) -> bool:
        x, y = cell
        grid = self._first_grid
        return not any(grid.is_open((x, lower)) for lower in range(y + 1, grid.height))

    def _specials_made_by(
        self, matches: Sequence[Match], swapped: Sequence[Cell]
    ) -> list[tuple[Cell, Piece]]:
        """The new specials that the matches earn, each with its cell. None is yet on the board.

        A special takes a cell that its match empties: a swapped one, or else the most central.
        """
        made = []
        for match in matches:
            special = self.table.made_by.get(match.shape)
            if special is None:
                continue
            emptied = [
                cell for cell in match.cells if not self.table[self.pieces[cell].type].becomes
            ]
            places = [cell for cell in swapped if cell in emptied] + emptied
            if places:
                colour = self.pieces[places[0]].value if special.has_colour else 0
                made.append((places[0], self._new_piece(special.name, colour)))
        return made

    def _count_piece(self, piece: Piece) -> int:
        """Count a piece that is hit, or exits, toward the goals. Returns its points."""
        piece_type = self.table[piece.type]
        if piece_type.counts_toward:
            self._collected[piece_type.counts_toward.name] += 1
        if piece.value and not piece_type.becomes:
            self._collected[piece.value] += 1
        return self.points_for(piece)

    def _crack_floor(self, cell: Cell) -> int:
        """Take a layer off the floor under a hit piece, if that cracks it. Returns the points."""
        floor = self._floor.get(cell)
        if floor is None or not self.table[self.pieces[cell].type].cracks_floor:
            return 0
        del self._floor[cell]
        if floor.layers > 1:
            self._floor[cell] = Floor(floor.type, floor.layers - 1)
        floor_type = self.table.floors[floor.type]
        self._collected[floor_type.counts_toward.name] += 1
        return floor_type.points

    def _add_to_score(self, points: dict[Cell, int], groups: list[list[Cell]]) -> list[Scored]:
        """Score a round's points. Returns an event for each group, and one for all other cells."""
        grouped = {cell for group in groups for cell in group}
        others = [cell for cell in points if cell not in grouped]
        if others:
            groups = [*groups, others]
        scores = []
        for group in groups:
            total = self._multiplier * sum(points[cell] for cell in group)
            self.score += total
            scores.append(Scored(group[0], total, self._multiplier))
        return scores

    # The fall phase

    def fall(self) -> list[Cell]:
        """Drop pieces into the cells that a clear emptied, and refill from above.

        Returns the cells through which a new match may run.
        """
        travels = []
        for x in range(self._first_grid.width):
            travels += self._drop_column(x)
        self.steps.append(Step(travels=travels, falls=True))
        # A piece that the clear changed in place has not moved, but may still stand in a run.
        return [travel.destination for travel in travels] + self._just_placed

    def refill_colour(self) -> int:
        """The colour of the next gem to enter the board."""
        return 1 + self.random.below(self._colour_count)

    def _drop_column(self, x: int) -> list[Travel]:
        """Fill a column's empty cells from above, past holes and fixed pieces. Returns travels."""
        pieces = self.pieces
        grid = self._first_grid
        column = [(x, y) for y in reversed(range(grid.height))]
        if all(cell in pieces for cell in column):
            return []
        slots = []
        falling = []
        for cell in column:
            if cell not in pieces:
                if grid.is_open(cell):
                    slots.append(cell)
            elif pieces[cell].type not in self.table.fixed:
                slots.append(cell)
                falling.append((cell, pieces.pop(cell)))
        for index in range(len(slots) - len(falling)):
            above_board = (x, -1 - index)
            falling.append((above_board, self._new_piece(GEM, self.refill_colour())))
        travels = []
        for slot, (origin, piece) in zip(slots, falling, strict=True):
            pieces[slot] = piece
            if origin != slot:
                travels.append(Travel(piece, origin, slot, is_new=origin[1] < 0))
        return travels

    def _new_piece(self, type_name: str, colour: int) -> Piece:
        """A piece with an id that no other has had."""
        piece = Piece(self.next_id, type_name, colour)
        self.next_id += 1
        return piece

    # The reshuffle phase

    def reshuffle(self) -> None:
        """Move or recolour the gems so that no match stands and, if there is room, a move does."""
        before = self.grid
        self.pieces = made_playable(self.pieces, self.table, self._colour_count, self.random)
        self.steps.append(Step(events=[Reshuffled()]))
        self.steps.append(between(before, self.grid))

    # The finale phase

    def finale(self, spare_moves: int) -> None:
        """End a game: each spare move turns a gem into a line gem, and every special goes off."""
        self.steps.append(Step(events=[Finale()]))
        gems = sorted(cell for cell, piece in self.pieces.items() if piece.type == GEM)
        self.random.shuffle(gems)
        chosen = gems[:spare_moves]
        self.score += spare_moves * scoring.SPARE_MOVE
        line_gems = self.table.names_in_family("line")
        self._turn_into_specials(chosen, line_gems, SpareMovesSpent(chosen))
        for _volley in range(MOST_FINALE_VOLLEYS):
            specials = sorted(
                cell for cell, piece in self.pieces.items() if piece.type in self.table.specials
            )
            self._multiplier = 0
            if not self.clear(detonation=Detonation("finale", specials) if specials else None):
                break
            self.settle(self.fall())
