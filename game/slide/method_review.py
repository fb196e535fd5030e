"""Reviewing a sliding game by the taught method, and not by the shortest way.

The game is cut into stretches, in each of which the same tiles are finished. It loses ground in
two ways: a setback moves a finished tile, and a detour takes longer over a stage than the method.
The method's count for the rest of a game is no measure, since two equally good routes through one
stage can leave the other tiles many moves apart.
"""

from collections.abc import Generator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.core.grid import OPPOSITE, Grid
from game.core.language import _, ngettext
from game.core.review import MOST_MOMENTS, Moment, Review, Reviewing, verdict_on
from game.core.stage import Stage
from game.slide.lessons import COLUMNS, ROW_ENDS, STEERING, TRAPS, Lesson
from game.slide.method import ROW_END, finished_tiles, next_group, next_stage, stages
from game.slide.steering import grid_after, steer
from game.slide.tiles import after_move, from_grid, home_of, to_grid

FORGIVEN_MOVES = 2
"""What a stage may take beyond the method's count: the gap going round a tile the other way."""
OWN_WAY_SHARE = 0.75
"""A win in this share of the method's moves, or fewer, was made by a better way than it."""


class _Attempt(NamedTuple):
    """The moves that a player made while one stage was the method's advice."""

    stage: Stage
    start: int
    """How many moves came before them."""
    end: int
    waste: int
    """How many more they were than the method needs to get as far."""


class _Judge:
    """One game, and the moments that have been found in it. `review_by_method` runs its searches.

    Board number n is the one after n moves. Every search yields None to let a frame be drawn.
    """

    def __init__(self, start: Grid, moves: Sequence[str]) -> None:
        self.width = start.width
        self.moves = moves
        self.boards = [from_grid(start)]
        self.finished = [len(finished_tiles(start))]
        """How many tiles are finished on each board."""
        self.judged = 0
        """How many moves have been judged so far."""
        self.par = 0
        """How many moves the method takes from the deal."""
        self.lost = [0] * len(moves)
        """What each setback or detour cost, at its first move."""
        self.broken_lines: list[Moment] = []
        self.lesser_moments: list[Moment] = []

    def judge(self) -> Generator[None, None, None]:
        """Go through the whole game, and fill in all the attributes."""
        for move in self.moves:
            self.boards.append(after_move(self.boards[-1], self.width, move))
            self.finished.append(len(finished_tiles(self._grid_at(-1))))
            yield
        for stage in stages(self._grid_at(0)):
            self.par += len(stage.moves) if stage else 0
            yield
        while self.judged < len(self.moves):
            yield from self._judge_stretch()

    def _grid_at(self, number: int) -> Grid:
        return to_grid(self.boards[number], self.width)

    def _judge_stretch(self) -> Generator[None, None, None]:
        """Judge the next moves, up to one that finishes more tiles, or through a setback."""
        start = end = self.judged
        level = self.finished[start]
        while end < len(self.moves) and self.finished[end] == level:
            end += 1
        if self.finished[end] < level:
            yield from self._judge_detours(start, end - 1)
            yield from self._judge_setback(end - 1)
        else:
            yield from self._judge_detours(start, end)
            self.judged = end

    # Setbacks

    def _judge_setback(self, start: int) -> Generator[None, None, None]:
        """Judge the moves from one that disturbs a finished tile, until as many are finished."""
        end = self._mended_at(start, self.finished[start]) or len(self.moves)
        self.lost[start] = end - start
        breaks = []
        for number in range(start, end):
            if self.finished[number + 1] < self.finished[number]:
                breaks += yield from self._line_broken_from(number)
        self.broken_lines += breaks
        if not breaks:
            cause = _("Tile {} was already home.").format(self._tile_moved_from(start))
            skill = _skill_for(self._grid_at(start))
            moment = yield from self._setback_moment(start, self.finished[start], cause, skill)
            self.lesser_moments.append(moment)
        self.judged = end

    def _line_broken_from(self, number: int) -> Generator[None, None, list[Moment]]:
        """The moment for a finished tile's move from this board, if its whole line was finished."""
        grid = self._grid_at(number)
        column, row = home_of(self._tile_moved_from(number), grid)
        upper_tile_count = grid.width * (grid.height - 2)
        if row < grid.height - 2:
            cause = _("This broke row {}, which was finished.").format(row + 1)
            line_end = grid.width * (row + 1)
        else:
            cause = _("This broke column {}, which was finished.").format(column + 1)
            line_end = upper_tile_count + 2 * (column + 1)
        if self.finished[number] < line_end:
            return []
        skill = COLUMNS if self.finished[number] >= upper_tile_count else ROW_ENDS
        return [(yield from self._setback_moment(number, line_end, cause, skill))]

    def _setback_moment(
        self, number: int, level: int, cause: str, skill: Lesson
    ) -> Generator[None, None, Moment]:
        """The moment for a move from this board that left fewer than `level` tiles finished."""
        stage = yield from next_stage(self._grid_at(number))
        assert stage
        mended = self._mended_at(number, level)
        cost = (mended or len(self.moves)) - number
        if mended:
            effect = ngettext("The detour cost {} move.", "The detour cost {} moves.", cost)
            cause = f"{cause} {effect}"
        better, *sequel = list(stage.moves)
        return Moment(number + 1, better, cause, cost, sequel, skill.title)

    def _mended_at(self, number: int, level: int) -> int | None:
        """The first board after this one that has `level` tiles finished, if any has."""
        later = range(number + 1, len(self.boards))
        return next((board for board in later if self.finished[board] >= level), None)

    def _tile_moved_from(self, number: int) -> int:
        return self.boards[number][self.boards[number + 1].index(0)]

    # Detours

    def _judge_detours(self, start: int, end: int) -> Generator[None, None, None]:
        """Give the stretch between two boards one moment, at its worst stage, if it lost ground."""
        attempts = []
        number = start
        while number < end:
            attempt = yield from self._attempt_from(number, end)
            if attempt.waste > FORGIVEN_MOVES or (attempt.waste > 0 and self._turns_back(attempt)):
                attempts.append(attempt)
            number = attempt.end
        if not attempts:
            return
        # A way of the player's own may be slow at one stage, and yet quick over the stretch.
        excess = yield from self._waste_between(start, end)
        cost = min(excess, sum(attempt.waste for attempt in attempts))
        if cost > 0:
            yield from self._add_detour(max(attempts, key=lambda attempt: attempt.waste), cost)

    def _attempt_from(self, start: int, latest_end: int) -> Generator[None, None, _Attempt]:
        """The attempt at the stage that the method advises on board `start`."""
        stage = yield from next_stage(self._grid_at(start))
        assert stage
        end = start + 1
        while end < latest_end and stage.describe(self._grid_at(end)):
            end += 1
            yield
        if stage.goals.items() <= self._grid_at(end).cells_by_id().items():
            return _Attempt(stage, start, end, end - start - len(stage.moves))
        return _Attempt(stage, start, end, (yield from self._waste_between(start, end)))

    def _turns_back(self, attempt: _Attempt) -> bool:
        """Whether any move of an attempt takes back the one before it."""
        moves = self.moves[attempt.start : attempt.end]
        return any(second == OPPOSITE[first] for first, second in pairwise(moves))

    def _waste_between(self, start: int, end: int) -> Generator[None, None, int]:
        """The moves between two boards of a stretch, less how much nearer they brought its end."""
        level = self.finished[start]
        before = yield from _moves_to_pass(level, self._grid_at(start))
        after = yield from _moves_to_pass(level, self._grid_at(end))
        return end - start + after - before

    def _add_detour(self, attempt: _Attempt, cost: int) -> Generator[None, None, None]:
        """Add a moment at an attempt's first move that is on no shortest route, if it has one."""
        stage, route = attempt.stage, attempt.stage.moves
        for number in range(attempt.start, attempt.end):
            onward = yield from self._rest_of_route(stage, route, number)
            if onward is None:
                grid = self._grid_at(number)
                effect = ngettext("The detour cost {} move.", "The detour cost {} moves.", cost)
                text = f"{stage.describe(grid)} {effect}"
                skill = _skill_for(grid, stage)
                better, *sequel = list(route)
                moment = Moment(number + 1, better, text, cost, sequel, skill.title)
                self.lesser_moments.append(moment)
                self.lost[number] = cost
                return
            route = onward

    def _rest_of_route(
        self, stage: Stage, route: str, number: int
    ) -> Generator[None, None, str | None]:
        """A stage's route after the move from this board, or None if the move made it no shorter.

        `route` is a shortest one from before the move.
        """
        if self.moves[number] == route[0]:
            return route[1:]
        if self._tile_moved_from(number) in stage.kept:
            return None
        grid = self._grid_at(number + 1)
        return (yield from steer(grid, stage.goals, stage.kept, len(route) - 1))


def review_by_method(start: Grid, moves: Sequence[str]) -> Reviewing:
    """Review these moves from a deal. Yields the share that is done, and returns the `Review`.

    Broken rows and columns come before all other moments.
    """
    judge = _Judge(start, moves)
    for _pause in judge.judge():
        yield judge.judged / (len(moves) + 1)
    moments = _worst_first(judge.broken_lines)
    lost = judge.lost
    is_won = judge.finished[-1] == len(start.pieces)
    if is_won and len(moves) <= OWN_WAY_SHARE * judge.par and not moments:
        verdict = _("You found a shorter way than the method.")
        lost = [0] * len(moves)
    elif any(lost):
        verdict = verdict_on(sum(lost), judge.par)
        moments += _worst_first(judge.lesser_moments)
    else:
        verdict = _("Well done: you lost no ground.")
    return Review(
        lost,
        moments[:MOST_MOMENTS],
        verdict,
        judge.finished,
        judge.par,
        method=_("Judged by the method. For the shortest way, turn on Shortest hints in Settings."),
        measure=_("Tiles finished"),
        is_by_method=True,
    )


def _worst_first(moments: Sequence[Moment]) -> list[Moment]:
    return sorted(moments, key=lambda moment: moment.cost, reverse=True)


def _moves_to_pass(level: int, grid: Grid) -> Generator[None, None, int]:
    """How many moves the method takes until more than `level` tiles are finished."""
    count = 0
    while len(finished_tiles(grid)) <= level:
        stage = yield from next_stage(grid)
        assert stage
        count += len(stage.moves)
        grid = grid_after(grid, stage.moves)
    return count


def _skill_for(grid: Grid, stage: Stage | None = None) -> Lesson:
    """The drill or lesson that practises what an unsolved board needs next, or this stage of it."""
    group = next_group(grid)
    assert group
    if len(group.tiles) == 1:
        return STEERING
    if group.technique is not ROW_END:
        return COLUMNS
    first, second = group.tiles
    is_freeing = stage and list(stage.goals) == [second] and first not in stage.kept
    return TRAPS if is_freeing else ROW_ENDS
