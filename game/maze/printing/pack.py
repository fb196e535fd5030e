"""A teacher's whole pack of worksheets: which maze is on which page, and then the answer key."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.files.paper import formats
from game.files.paper.drawing import Page
from game.files.paper.header import Header
from game.maze.printing import worksheets
from game.maze.printing.class_set import Dealer, with_seed
from game.maze.printing.grades import Grade
from game.maze.printing.recipe import Recipe
from game.maze.printing.worksheets import Entry
from game.maze.rules import MazeRules

SAMPLES_PER_KIND = 41
"""How many mazes are solved to find a kind's par. They are few, as a mix has dozens of kinds."""

Check = Callable[[], None]
"""A function that is called often during slow work, and that may raise to stop it."""


class Slot(NamedTuple):
    """One maze of a pack, which is not dealt until a page needs it."""

    model: MazeRules
    """A maze of the same kind, by which pages are planned."""
    deal: Callable[[Check], MazeRules]
    grade: Grade | None = None


class Stock:
    """Makes the slots for one seed, and keeps their mazes once dealt, as the choices change."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._dealers: dict[tuple[str, Grade | None], Dealer] = {}

    def graded(self, grade: Grade, recipe: Recipe, count: int) -> list[Slot]:
        """The slots for `count` mazes of a grade."""
        return list(self._slots(list(recipe.models(grade, count, self._seed)), grade))

    def like(self, maze: MazeRules, count: int) -> list[Slot]:
        """The slots for `count` mazes of this one's kind. One alone is the maze itself."""
        if count <= 1:
            return [Slot(maze, lambda _check: maze)] * count
        return list(self._slots([with_seed(maze, self._seed)] * count, None))

    def _slots(self, models: Sequence[MazeRules], grade: Grade | None) -> Iterator[Slot]:
        """Yield a slot for each model, which is to get the next maze of that model's kind."""
        taken: Counter[str] = Counter()
        for model in models:
            key = model.kind, grade
            if key not in self._dealers:
                is_eased = grade is not None and grade.is_eased
                self._dealers[key] = Dealer(model, SAMPLES_PER_KIND, is_eased)
            taken[model.kind] += 1
            yield Slot(model, partial(_last_of, self._dealers[key], taken[model.kind]), grade)


def _last_of(dealer: Dealer, count: int, check: Check) -> MazeRules:
    return dealer.deal(count, check)[-1]


class PagePlan(NamedTuple):
    """What one page of a pack holds."""

    slots: range
    """The indices of its slots."""
    per_page: int
    solved: bool


class Pack:
    """The pages for some slots. Both the preview and the PDF take theirs from `page`.

    Making a pack is quick, and deals nothing. Its pages are slow, and are made in threads.
    """

    def __init__(
        self, slots: Sequence[Slot], per_page: int, header: Header, has_answer_key: bool
    ) -> None:
        """There must be at least one slot."""
        self._slots = slots
        self._header = header
        indices = range(len(slots))
        self.plans = [
            PagePlan(indices[first : first + per_page], per_page, solved=False)
            for first in indices[::per_page]
        ]
        if has_answer_key:
            self.plans += self._plan_answer_key()
        self.warning = worksheets.corridor_warning([slot.model for slot in slots], per_page, header)
        """A warning if the corridors are too narrow for a pencil, or else None."""

    def _plan_answer_key(self) -> Iterator[PagePlan]:
        """Yield pages that each hold as many answers as can be read, no smaller than that needs."""
        models = {slot.model.kind: slot.model for slot in self._slots}
        legible = {
            kind: worksheets.legible_answer_counts(model, self._header)
            for kind, model in models.items()
        }
        rest = range(len(self._slots))
        while rest:
            plans = [
                PagePlan(rest[:count], count, solved=True)
                for count in worksheets.COLUMNS_AND_ROWS
                if all(count in legible[self._slots[index].model.kind] for index in rest[:count])
            ]
            fullest = max(plans, key=lambda plan: (len(plan.slots), -plan.per_page))
            yield fullest
            rest = rest[len(fullest.slots) :]

    def first_page_of(self, grade: Grade) -> int | None:
        """The index of the first page that has a maze of this grade, if any has."""
        for index, plan in enumerate(self.plans):
            if any(self._slots[slot].grade == grade for slot in plan.slots):
                return index
        return None

    def paper(self, index: int) -> tuple[int, int]:
        """The width and height of the page with this index."""
        plan = self.plans[index]
        return worksheets.paper_for(self._slots[plan.slots[0]].model, plan.per_page)

    def page(self, index: int, check: Check = lambda: None) -> Page:
        """The page with this index, whose mazes are dealt if need be. Raises BadInput."""
        plan = self.plans[index]
        entries = [
            Entry(self._slots[slot].deal(check), slot + 1, self._slots[slot].grade)
            for slot in plan.slots
        ]
        return worksheets.page_of(entries, plan.per_page, plan.solved, self._header)

    def pdf(self, report: Callable[[float], None]) -> bytes:
        """All the pages as a file. `report` is called with the share that is done, as a `Check`."""

        def pages() -> Iterator[Page]:
            for index in range(len(self.plans)):
                check = partial(report, index / len(self.plans))
                check()
                yield self.page(index, check)

        return formats.to_pdf(pages())
