"""Resolving one move: swap, then clear and fall until the board is still."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.core.grid import DIRECTIONS, Cell, Grid, Piece, toward
from game.core.rng import Random
from game.core.steps import Step, Travel, between
from game.match import scoring
from game.match.blasts import blast_of, cells_reached, lightning, pairing_blasts
from game.match.events import Blast, Finale, Reshuffled, Scored, Tally
from game.match.pieces import (
    BOMB,
    CRATE,
    CRATES,
    FIXED,
    GEM,
    KEY,
    LINES,
    LOCKED,
    PRISM,
    SPECIALS,
    WEAKENED,
)
from game.match.runs import Match, find_matches, has_move, is_pairing
from game.match.shuffle import made_playable

MOST_ROUNDS = 30
"""Few colours on a large board can cascade for ever, so a reshuffle cuts in after this many."""
MOST_FINALE_VOLLEYS = 10


class Cascade:
    """A scratch copy of a position, which records what happens to it as steps."""

    def __init__(
        self, grid: Grid, tally: Tally, next_id: int, colour_count: int, random: Random
    ) -> None:
        self.terrain = grid
        self.pieces = dict(grid.pieces)
        self.score, self.collected, self.ice = tally.score, Counter(tally.collected), {**tally.ice}
        self.next_id, self.colour_count, self.random = next_id, colour_count, random
        self.multiplier = 0
        self.steps: list[Step] = []

    @property
    def grid(self) -> Grid:
        return self.terrain.with_pieces(dict(self.pieces))

    @property
    def tally(self) -> Tally:
        return Tally(self.score, dict(self.collected), dict(self.ice))

    def swap(self, origin: Cell, target: Cell) -> None:
        moved, other = self.pieces[origin], self.pieces[target]
        self.pieces[origin], self.pieces[target] = other, moved
        self.steps.append(
            Step(travels=[Travel(other, target, origin), Travel(moved, origin, target)])
        )
        if is_pairing(moved, other):
            self._pair(origin, target)
            self.settle(self._fall())
        else:
            self.settle([target, origin], moved=[target, origin])

    def settle(self, changed: Iterable[Cell], moved: Sequence[Cell] = ()) -> None:
        """Clear and fall, round after round. A special appears in a `moved` cell if it can."""
        for _ in range(MOST_ROUNDS):
            if not self._clear(find_matches(self.pieces, changed), moved=moved):
                return
            changed, moved = self._fall(), ()
        while self._clear([]):  # keys that have just arrived
            self._fall()
        if find_matches(self.pieces, self.pieces):
            self._reshuffle()

    def ensure_move(self) -> bool:
        """Reshuffle a dead board. False if its shape leaves no room for a move."""
        if has_move(self.pieces):
            return True
        self._reshuffle()
        return has_move(self.pieces)

    def finale(self, spare_moves: int) -> None:
        """Each spare move becomes a line gem, and then every special goes off."""
        self.steps.append(Step(events=[Finale()]))
        plain = sorted(cell for cell, piece in self.pieces.items() if piece.type == GEM)
        self.random.shuffle(plain)
        self.score += spare_moves * scoring.SPARE_MOVE
        self._charge(plain[:spare_moves], LINES)
        for _ in range(MOST_FINALE_VOLLEYS):
            self.multiplier = 0
            if not self._clear([], sorted(c for c, p in self.pieces.items() if p.type in SPECIALS)):
                break
            self.settle(self._fall())

    def _pair(self, origin: Cell, target: Cell) -> None:
        first, second = self.pieces[target], self.pieces[origin]
        if (first.type == PRISM) == (second.type == PRISM):
            both = [target, origin]
            self._clear([], both, pairing_blasts(first, second, target), spent=both)
            return
        prism, partner = (target, second) if first.type == PRISM else (origin, first)
        strike = lightning(prism, partner.value, self.pieces)
        if partner.type != GEM:
            plain = [cell for cell in strike.targets if self.pieces[cell].type == GEM]
            self._charge(plain, [BOMB] if partner.type == BOMB else LINES, strike)
        self._clear([], [prism], [strike], spent=[prism])

    def _charge(self, cells: Sequence[Cell], kinds: Sequence[str], *events: object) -> None:
        """Turn gems into specials, taking the kinds in turn."""
        placed = [
            (cell, self.pieces[cell]._replace(type=kinds[index % len(kinds)]))
            for index, cell in enumerate(cells)
        ]
        self.pieces.update(placed)
        self.steps.append(Step(placed=placed, events=[*events, self.tally]))

    def _clear(
        self,
        matches: Sequence[Match],
        struck: Sequence[Cell] = (),
        blasts: Sequence[Blast] = (),
        *,
        spent: Sequence[Cell] = (),
        moved: Sequence[Cell] = (),
    ) -> bool:
        """One round of removals, in which `spent` specials do not go off. False if it is empty."""
        keys = [c for c, p in self.pieces.items() if p.type == KEY and self._is_bottom(c)]
        if not (matches or struck or keys):
            return False
        self.multiplier += 1
        matched = [match.cells for match in matches]
        made = self._new_specials(matches, moved)
        hits, blasts = self._spread(matched, struck, blasts, spent)
        removed, placed, points = [], [], dict.fromkeys(keys, scoring.KEY)
        for cell in hits:
            piece = self.pieces[cell]
            points[cell] = self._strike(cell, piece)
            if piece.type in WEAKENED:
                placed.append((cell, piece._replace(type=WEAKENED[piece.type])))
            else:
                removed.append((cell, self.pieces.pop(cell)))
        removed += [(cell, self.pieces.pop(cell)) for cell in sorted(keys)]
        self.collected["keys"] += len(keys)
        for cell, special in made:
            points[cell] += scoring.MAKING[special.type]
        self.pieces.update(placed + made)
        scores = self._score(points, [*matched, *([key] for key in sorted(keys))])
        self.steps.append(Step(removed, placed + made, events=[*blasts, *scores, self.tally]))
        return True

    def _new_specials(
        self, matches: Sequence[Match], moved: Sequence[Cell]
    ) -> list[tuple[Cell, Piece]]:
        made = []
        for match in matches:
            if kind := match.special:
                free = [cell for cell in match.cells if self.pieces[cell].type != LOCKED]
                if cell := next((c for c in (*moved, *free) if c in free), None):
                    colour = 0 if kind == PRISM else self.pieces[cell].value
                    made.append((cell, self._new_piece(kind, colour)))
        return made

    def _spread(
        self,
        matched: list[list[Cell]],
        struck: Sequence[Cell],
        first_blasts: Sequence[Blast],
        spent: Sequence[Cell],
    ) -> tuple[list[Cell], list[Blast]]:
        """Every cell that is hit, each once, and every blast that the hits set off."""
        pieces, blasts = self.pieces, list(first_blasts)
        queue = [cell for cells in matched for cell in cells]
        beside = [toward(cell, direction) for cell in queue for direction in DIRECTIONS]
        queue += [cell for cell in beside if cell in pieces and pieces[cell].type in CRATES]
        queue += [*struck, *(cell for blast in blasts for cell in cells_reached(blast, pieces))]
        hits: dict[Cell, None] = {}
        for cell in queue:  # grows as specials go off
            if cell not in hits and pieces[cell].type != KEY:
                hits[cell] = None
                if pieces[cell].type in SPECIALS and cell not in spent:
                    blasts.append(blast_of(pieces[cell], cell, pieces))
                    queue += cells_reached(blasts[-1], pieces)
        return list(hits), blasts

    def _strike(self, cell: Cell, piece: Piece) -> int:
        """Count one hit, and give its points."""
        if piece.type in FIXED:
            self.collected["crates"] += piece.type == CRATE
            return scoring.BLOCKER
        points = scoring.GEM if piece.value else scoring.BLOCKER
        self.collected[piece.value] += 1
        if layers := self.ice.pop(cell, 0):
            if layers > 1:
                self.ice[cell] = layers - 1
            self.collected["ice"] += 1
            points += scoring.ICE
        return points

    def _score(self, points: dict[Cell, int], groups: list[list[Cell]]) -> list[Scored]:
        """One score for each group, and one for everything else that the round hit."""
        grouped = {cell for group in groups for cell in group}
        rest = [cell for cell in points if cell not in grouped]
        scores = [
            Scored(group[0], self.multiplier * sum(points[c] for c in group), self.multiplier)
            for group in (*groups, rest)
            if group
        ]
        self.score += sum(scored.points for scored in scores)
        return scores

    def _fall(self) -> list[Cell]:
        """Drop pieces into empty cells and refill from above. Gives the cells that changed."""
        pieces, travels = self.pieces, []
        for x in range(self.terrain.width):
            column = [(x, y) for y in reversed(range(self.terrain.height))]
            if all(cell in pieces for cell in column):
                continue
            slots = [
                cell
                for cell in column
                if (
                    pieces[cell].type not in FIXED if cell in pieces else self.terrain.is_open(cell)
                )
            ]
            falling = [(cell, pieces.pop(cell)) for cell in slots if cell in pieces]
            for index in range(len(slots) - len(falling)):
                falling.append(((x, -1 - index), self._new_piece(GEM, self.next_colour())))
            for slot, (origin, piece) in zip(slots, falling, strict=True):
                pieces[slot] = piece
                if origin != slot:
                    travels.append(Travel(piece, origin, slot, is_new=origin[1] < 0))
        self.steps.append(Step(travels=travels, falls=True))
        # A gem that has just lost its lock has not moved, but may still stand in a run.
        return [*(t.destination for t in travels), *(cell for cell, _ in self.steps[-2].placed)]

    def next_colour(self) -> int:
        return 1 + self.random.below(self.colour_count)

    def _reshuffle(self) -> None:
        before = self.grid
        self.pieces = made_playable(self.pieces, self.colour_count, self.random)
        self.steps += [Step(events=[Reshuffled()]), between(before, self.grid)]

    def _is_bottom(self, cell: Cell) -> bool:
        x, y = cell
        return not any(self.terrain.is_open((x, low)) for low in range(y + 1, self.terrain.height))

    def _new_piece(self, kind: str, colour: int) -> Piece:
        self.next_id += 1
        return Piece(self.next_id - 1, kind, colour)
