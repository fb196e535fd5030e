"""Resolving a move in phases: its cascade, the turn of the things that act, and one more."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.core.grid import Cell, Piece
from game.core.rules import Status
from game.core.steps import Step, StepEvent, Travel, between
from game.match import falling, scoring
from game.match.blasts import commonest_colour, lightning
from game.match.board import Board
from game.match.clearing import Clearing, cells_that_exit
from game.match.course import course_of
from game.match.events import (
    Acted,
    BossBeaten,
    Finale,
    Reshuffled,
    Rose,
    SpareMovesSpent,
    SpecialsPaired,
)
from game.match.hits import Detonation
from game.match.pairings import pairing_waves
from game.match.piece_types import GEM, Act
from game.match.runs import Match, find_matches
from game.match.shuffle import made_playable
from game.match.state import Aims, MatchState
from game.match.swaps import has_move, is_pairing

MOST_ROUNDS = 30
"""The rounds after which a reshuffle cuts in. Few colours on a large board can cascade for ever."""
MOST_FINALE_VOLLEYS = 10
"""How often the finale sets off every special. Each volley's cascade can make more."""


class Cascade:
    """Changes a board in phases, and records each as steps.

    The rules make one for each move, run its phases, and take the next state and the steps from
    it. The phases are `swap`, `clear`, `fall`, `act`, `reshuffle` and `finale`. A clear and the
    fall after it are a round, and `settle` runs rounds until the board is still. `resolve_move`
    puts them in order.
    """

    def __init__(self, board: Board, aims: Aims) -> None:
        self.board = board
        self.level = board.level
        self.table = board.table
        self.aims = dict(aims)
        self.steps: list[Step] = []
        self._multiplier = 0
        self._just_placed: list[Cell] = []
        """The cells in which the last clear made a special, changed a piece or lifted a cover."""

    def state(self, status: Status, length: int) -> MatchState:
        """The state that the board has come to, with the given status and count of moves."""
        board = self.board
        return MatchState(
            grid=board.grid,
            status=status,
            length=length,
            tally=board.tally,
            next_id=board.next_id,
            random=board.random.state,
            gravity=board.gravity,
            aims=dict(self.aims),
        )

    def resolve_move(self, origin: Cell, target: Cell, number: int) -> None:
        """Make the legal move of that number, from 1, and run all that follows from it."""
        self._make_move(origin, target)
        self._react()
        due = [act for act in self.level.acts if not act.is_reaction and number % act.period == 0]
        if due and not self.level.is_won(self.board.tally):
            for act in due:
                self.act(act)
            self.fall()
            self.settle(self.board.pieces)
            self._react()

    def settle(self, changed: Iterable[Cell], swapped: Sequence[Cell] = ()) -> None:
        """Clear and fall, round after round, beginning with the matches through `changed`.

        A special that the first round makes appears in a `swapped` cell if it can.
        """
        for _round in range(MOST_ROUNDS):
            if not self.clear(self._matches_through(changed), swapped=swapped):
                return
            changed = self.fall()
            swapped = ()
        while self.clear():  # Pieces that have just reached the edge still exit.
            self.fall()
        if self._matches_through(self.board.pieces):
            self.reshuffle()

    def _matches_through(self, cells: Iterable[Cell]) -> list[Match]:
        return find_matches(self.board.in_play, cells, self.table.squares_match)

    # The swap phase

    def _make_move(self, origin: Cell, target: Cell) -> None:
        """Swap two pieces or press one, and run the cascade of that."""
        pieces = self.board.pieces
        swapped = [target] if origin == target else [target, origin]
        if origin != target:
            self.swap(origin, target)
            if is_pairing(pieces[target], pieces[origin], self.table):
                self._set_off_pairing(origin, target)
                self.settle(self.fall())
                return
        specials = [cell for cell in swapped if pieces[cell].type in self.table.specials]
        if specials and self.table.specials_go_off_alone:
            detonation = Detonation("move", specials)
            self.clear(self._matches_through(swapped), swapped=swapped, detonation=detonation)
            self.settle(self.fall())
        else:
            self.settle(swapped, swapped)

    def swap(self, origin: Cell, target: Cell) -> None:
        """Exchange two pieces, and do nothing more."""
        moved, other = self.board.pieces[origin], self.board.pieces[target]
        self.board.exchange([(origin, target)])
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
        moved, other = self.board.pieces[target], self.board.pieces[origin]
        moved_is_prism = self.table[moved.type].family == "prism"
        other_is_prism = self.table[other.type].family == "prism"
        if moved_is_prism == other_is_prism:
            waves = pairing_waves(moved, other, target, self.board)
            self.clear(detonation=Detonation("move", [target, origin], waves))
        elif moved_is_prism:
            self._set_off_prism(target, partner_cell=origin)
        else:
            self._set_off_prism(origin, partner_cell=target)

    def _set_off_prism(self, prism: Cell, partner_cell: Cell) -> None:
        """Strike the partner's colour. If it is a special, gems of that colour first become such.

        A special that has no colour takes the commonest.
        """
        board = self.board
        partner = board.pieces[partner_cell]
        family = self.table[partner.type].family
        colour = partner.value
        if family and not colour:
            colour = commonest_colour(board)
        strike = lightning(prism, colour, board)
        if partner_cell not in strike.targets:
            strike = replace(strike, targets=[partner_cell, *strike.targets])
        if family:
            gems = [cell for cell in strike.targets if board.pieces[cell].type == GEM]
            self._turn_into_specials(gems, self.table.names_in_family(family), strike)
        self.clear(detonation=Detonation("move", [prism], [[strike]]))

    def _turn_into_specials(
        self, cells: Sequence[Cell], specials: Sequence[str], cause: StepEvent
    ) -> None:
        """Change gems into the named specials, taken in turn, in a step that tells of `cause`.

        A gem that loses its colour by that is collected.
        """
        board = self.board
        placed = []
        for index, cell in enumerate(cells):
            gem = board.pieces[cell]
            special = self.table[specials[index % len(specials)]]
            if not special.has_colour:
                board.collected[gem.value] += 1
            placed.append(
                (cell, Piece(gem.id, special.name, gem.value if special.has_colour else 0))
            )
        board.pieces.update(placed)
        self.steps.append(Step(placed=placed, events=[cause, board.tally]))

    # The clear and fall phases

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
        exits = cells_that_exit(self.board)
        if not (matches or detonation or exits):
            return False
        self._multiplier += 1
        cover_before = self.board.cover
        step = Clearing(self.board, self._multiplier).run(matches, swapped, detonation, exits)
        self._just_placed = [cell for cell, _piece in step.placed]
        self._just_placed += cover_before - self.board.cover
        self.steps.append(step)
        return True

    def fall(self) -> list[Cell]:
        """Move pieces into the empty cells, and refill the board against gravity.

        Returns the cells through which a new match may run.
        """
        if self.table.rising and (risen := falling.rise(self.board)):
            self.steps.append(Step(travels=risen, events=[Rose()]))
        if self.table.blockers_stop_gems:
            travels = falling.Flow(self.board).run()
        else:
            travels = falling.drop_past_blockers(self.board)
        if travels:
            self.steps.append(Step(travels=travels, falls=True))
        # A piece that the clear changed in place has not moved, but may still stand in a run.
        return [travel.destination for travel in travels] + self._just_placed

    # The act phase

    def act(self, act: Act) -> None:
        """Perform an act at the cells that it aimed at. If it does nothing, no step is recorded."""
        before = self.board.grid
        cells = act.perform(self.board, self.aims.pop(act.name, ()))
        if not cells:
            return
        self.board.read_goals()
        step = between(before, self.board.grid)
        leaps = [
            travel._replace(route=(travel.origin, travel.destination)) for travel in step.travels
        ]
        events = [Acted(act.name, cells), self.board.tally]
        self.steps.append(step._replace(travels=leaps, events=events))

    def _react(self) -> None:
        for act in self.level.acts:
            if act.is_reaction:
                self.act(act)

    def take_aim(self) -> None:
        """Have each act that aims, and has not yet, choose where it will next strike."""
        for act in self.level.acts:
            if act.aim and not self.aims.get(act.name):
                self.aims[act.name] = tuple(act.aim(self.board))

    # The reshuffle phase

    def ensure_move(self) -> bool:
        """Reshuffle if no move is legal. Returns False if the board has no room for any move.

        Where a special goes off alone, such a board is given one, and so the game always goes on.
        """
        if has_move(self.board.in_play, self.table):
            return True
        self.reshuffle()
        if self.table.specials_go_off_alone and not has_move(self.board.in_play, self.table):
            self._give_bomb()
        return has_move(self.board.in_play, self.table)

    def reshuffle(self) -> None:
        """Move or recolour the gems so that no match stands and, if there is room, a move does."""
        board = self.board
        before = board.grid
        pieces = dict(board.in_play)
        board.pieces.update(made_playable(pieces, self.table, self.level.colours, board.random))
        self.steps.append(Step(events=[Reshuffled()]))
        self.steps.append(between(before, board.grid))

    def _give_bomb(self) -> None:
        """Put a bomb in place of a gem, and take any cover off it.

        With no gem on the board, it goes in the lowest empty cell, from which it cannot fall.
        """
        board = self.board
        before = board.grid
        rank = course_of(self.level, board.gravity).rank
        empty = sorted(rank.keys() - board.pieces.keys(), key=lambda cell: rank[cell])
        cells = board.cells_of(*self.table.gems) or empty[:1]
        if cells:
            cell = board.random.choice(cells)
            board.pieces[cell] = board.new_piece(self.table.names_in_family("bomb")[0])
            if self.table.cover and cell in board.cover:
                board.cover -= {cell}
                board.collected[self.table.cover.counts_toward.name] += 1
            self.steps.append(between(before, board.grid)._replace(events=[board.tally]))

    # The finale phase

    def finale(self, spare_moves: int) -> None:
        """End a game: each spare move turns a gem into a special, and every special goes off."""
        board = self.board
        self._remove_boss()
        self.steps.append(Step(events=[Finale()]))
        gems = sorted(cell for cell, piece in board.in_play.items() if piece.type == GEM)
        board.random.shuffle(gems)
        chosen = gems[:spare_moves]
        board.score += spare_moves * scoring.SPARE_MOVE
        lines = self.table.names_in_family("line")
        self._turn_into_specials(chosen, lines, SpareMovesSpent(chosen))
        for _volley in range(MOST_FINALE_VOLLEYS):
            specials = sorted(
                cell for cell, piece in board.in_play.items() if piece.type in self.table.specials
            )
            self._multiplier = 0
            if not self.clear(detonation=Detonation("finale", specials) if specials else None):
                break
            self.settle(self.fall())

    def _remove_boss(self) -> None:
        """Take a beaten boss off the board, if there is one, and fill its place."""
        pieces = self.board.pieces
        parts = [(cell, piece) for cell, piece in pieces.items() if self.table[piece.type].is_boss]
        for cell, _part in parts:
            del pieces[cell]
        if parts:
            self.steps.append(Step(removed=parts, events=[BossBeaten()]))
            self.settle(self.fall())
