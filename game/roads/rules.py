"""Roads' rules: a move slides a tile into the gap, or walks Pip wherever the roads join."""

from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property

from game.core.code import Code, join_code
from game.core.errors import BadInput, IllegalMove
from game.core.grid import DIRECTIONS, OPPOSITE, Cell, Grid, Size, straight_line, toward
from game.core.kind import Kind
from game.core.language import N_, _
from game.core.levels import level_names, level_number_in
from game.core.notation import cell_name, parse_cell
from game.core.record import Record
from game.core.review import Reviewing
from game.core.rules import Rules, Status
from game.core.search import Search
from game.core.steps import Step, Travel, apply, fall_in
from game.roads import dealing, notation, solver
from game.roads.level import Level, load_level
from game.roads.review import review_game
from game.roads.state import PickedUp, RoadsState, Walked
from game.roads.tiles import (
    OPENINGS,
    PICKUPS,
    TYPE,
    Tiles,
    TileType,
    after_sliding,
    piece_of,
    tile_of,
)
from game.roads.tray import Reach, Tray

MOST_POSITIONS = 40_000
"""The most that a search may meet to prove the fewest slides, once a game has left its deal."""
MOST_POSITIONS_FOR_A_HINT = 30_000


class RoadsRules(Rules[RoadsState]):
    """One game of Roads: a level, or free play at a size. Only slides count toward par."""

    mode = "roads"
    version = 1
    option_names = ("easy", "gems", *level_names(24))
    counted_moves = "slides"

    def __init__(self, kind: Kind, seed: str, recipe: dealing.Recipe | None = None) -> None:
        """A level has no `recipe`, since its board is in its file."""
        self.kind = str(kind)
        self.code = join_code(self.kind, seed)
        self.has_one_board = bool(kind.level)
        self.deals_slowly = not kind.level
        self._seed = seed
        self._recipe = recipe

    @classmethod
    def from_code(cls, code: Code) -> "RoadsRules":
        number = level_number_in(code)
        if number is not None:
            load_level(cls.versioned_mode(), number)
            return cls(Kind(cls.mode, cls.version, level=number), code.seed)
        size: Size = code.size(range(3, 5), N_("tiles"))
        if size not in dealing.RECIPES:
            raise BadInput(_("Roads is played at 3x3, 4x3 or 4x4"))
        easy, gems = code.options(["easy"], ["gems"])
        recipe = dealing.RECIPES[size]._replace(gems=dealing.GEM_HUNT_GEMS if gems else 0)
        if easy:
            recipe = recipe._replace(slides=dealing.EASY_SLIDES, least_par=dealing.EASY_SLIDES - 1)
        return cls(Kind(cls.mode, cls.version, size).with_options(easy, gems), code.seed, recipe)

    @cached_property
    def level(self) -> Level:
        kind = self.typed_kind
        if self._recipe:
            return dealing.deal(kind.size, self._recipe, self._seed)
        return load_level(self.versioned_mode(), kind.level)

    @property
    def tray(self) -> Tray:
        return self.level.tray

    @property
    def gate(self) -> Cell:
        return self.tray.cells[self.tray.gate]

    def deal(self) -> tuple[RoadsState, list[Step]]:
        tray, tiles, pip, _name, _tip = self.level
        pieces = {
            tray.cells[place]: piece_of(tile, place)
            for place, tile in enumerate(tiles)
            if tile != TileType.GAP
        }
        grid = Grid(tray.width, tray.height, bytes(len(tiles)), pieces)
        state = RoadsState(grid, "playing", length=0, player=tray.cells[pip], slides=0)
        return state, [fall_in(pieces, tray.height)]

    # Where things are

    def position(self, state: RoadsState) -> tuple[Tiles, int]:
        """The tiles and Pip's place, as the tray and the solver take them."""
        return self.tray.tiles_of(state.grid), self.tray.place_of(state.player)

    def reach(self, state: RoadsState) -> Reach:
        return self.tray.reach(*self.position(state))

    def gap(self, state: RoadsState) -> Cell:
        return next(cell for cell in self.tray.cells if cell not in state.grid.pieces)

    def stop_toward(self, state: RoadsState, direction: str) -> Cell | None:
        """Where Pip next stops in a direction. From a portal, a way with no road leads through."""
        tiles, pip = self.position(state)
        stops = [self.tray.cells[place] for place in self.tray.next_stops(tiles, pip)]
        twin = stops.pop() if tiles[pip] & TYPE == TileType.PORTAL else None
        return next(
            (stop for stop in stops if direction in straight_line(state.player, stop)), twin
        )

    def why_fixed(self, state: RoadsState, cell: Cell) -> str | None:
        """Why the tile in a cell cannot slide, wherever the gap is. None if it can."""
        if cell == state.player:
            return _("Pip is standing on that tile")
        if cell in self.tray.nails:
            return _("that tile is nailed down")
        if cell == self.gate:
            return _("the gate’s tile does not slide")
        return None

    def cells_pushed(self, state: RoadsState, cell: Cell) -> list[Cell]:
        """The cells from this one up to the gap, or none if it is out of line with that."""
        moves = straight_line(cell, self.gap(state)) if state.grid.contains(cell) else []
        return [toward(cell, move, index) for index, move in enumerate(moves)]

    def slides_of(self, state: RoadsState, cell: Cell) -> list[str]:
        """The moves that slide a tile, and those before it, to the gap, unless one is fixed."""
        pushed = self.cells_pushed(state, cell)
        if not pushed or any(self.why_fixed(state, other) for other in pushed):
            return []
        return straight_line(cell, self.gap(state))

    # Moves

    def parse_moves(self, text: str) -> list[str]:
        return notation.parse_moves(text)

    def is_counted(self, move: str) -> bool:
        return move in DIRECTIONS

    def counted_length(self, state: RoadsState) -> int:
        return state.slides

    def advance(self, state: RoadsState, move: str) -> tuple[RoadsState, list[Step]]:
        if move in DIRECTIONS:
            return self._slide(state, move)
        return self._walk(state, parse_cell(move))

    def _slide(self, state: RoadsState, direction: str) -> tuple[RoadsState, list[Step]]:
        gap = self.gap(state)
        source = toward(gap, OPPOSITE[direction])
        if not state.grid.contains(source):
            raise IllegalMove(_("no tile can go that way into the gap"))
        if reason := self.why_fixed(state, source):
            raise IllegalMove(reason)
        piece = state.grid.pieces[source]
        step = Step(
            travels=[Travel(piece_of(after_sliding(tile_of(piece)), piece.id), source, gap)]
        )
        grid = apply(state.grid, step)
        return RoadsState(grid, "playing", state.length + 1, state.player, state.slides + 1), [step]

    def _walk(self, state: RoadsState, cell: Cell) -> tuple[RoadsState, list[Step]]:
        if not state.grid.contains(cell):
            raise IllegalMove(_("it is off the board"))
        if cell == state.player:
            raise IllegalMove(_("Pip is already there"))
        tiles, pip = self.position(state)
        place = self.tray.place_of(cell)
        if place not in self.tray.reach(tiles, pip):
            raise IllegalMove(_("no road lets Pip stop there"))
        steps = [Step(events=[Walked(self.tray.route(tiles, pip, place))])]
        piece = state.grid.pieces[cell]
        if tiles[place] & TYPE in PICKUPS:
            bare = piece_of(piece.value, piece.id)
            steps.append(Step(placed=[(cell, bare)], events=[PickedUp(cell, piece)]))
        status: Status = "won" if place == self.tray.gate else "playing"
        grid = apply(state.grid, steps[-1])
        return RoadsState(grid, status, state.length + 1, cell, state.slides), steps

    def dig(self, state: RoadsState, cell: Cell) -> tuple[RoadsState, list[Step]]:
        """A move in which the tile in a cell is given a road out of every side."""
        step = Step(placed=[(cell, state.grid.pieces[cell]._replace(value=OPENINGS))])
        return replace(state, grid=apply(state.grid, step), length=state.length + 1), [step]

    def legal(self, state: RoadsState) -> list[str]:
        if state.status != "playing":
            return []
        tiles, pip = self.position(state)
        slides = self.tray.slides[tiles.index(TileType.GAP)]
        walks = sorted(self.tray.reach(tiles, pip).keys() - {pip})
        return [
            *(direction for direction, source in slides.items() if source != pip),
            *(cell_name(self.tray.cells[place]) for place in walks),
        ]

    def stars(self, state: RoadsState, par: int) -> int:
        if state.status != "won":
            return 0
        return 1 + sum(state.slides <= most for most in most_slides_for_stars(par))

    def footprint(self, state: RoadsState) -> Hashable:
        return self.position(state)

    # Searching

    def solve(self, state: RoadsState, seconds: float | None = None) -> Search:
        """From the deal this is always proven, since no deal is far from a win."""
        return self._search(state, MOST_POSITIONS if state.slides else float("inf"))

    def suggest(self, state: RoadsState) -> Search:
        return self._search(state, MOST_POSITIONS_FOR_A_HINT if state.slides else float("inf"))

    def _search(self, state: RoadsState, most_positions: float) -> Search:
        return solver.solve(self.tray, *self.position(state), most_positions)

    def review(self, record: Record) -> Reviewing:
        first, _steps = self.deal()
        states = [first, *self.states_along(first, record.moves)]
        return review_game(self.tray, [self.position(state) for state in states], record.moves)

    # Showing

    def describe(self, state: RoadsState) -> dict[str, object]:
        rows = [[state.grid.pieces.get(cell) for cell in row] for row in state.grid.rows()]
        return {
            "grid": [[piece.value if piece else None for piece in row] for row in rows],
            "kinds": [[piece.type if piece else None for piece in row] for row in rows],
            "player": state.player,
            "exit": self.gate,
            "nails": sorted(self.tray.nails),
            "slides": state.slides,
        }

    def draw(self, state: RoadsState) -> str:
        return notation.format_board(self.tray, *self.position(state))


def most_slides_for_stars(par: int) -> tuple[int, int]:
    """The most slides that earn two stars, and three."""
    return 2 * par + 1, par + par // 5
