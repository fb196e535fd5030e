"""What a teacher has chosen on the Worksheets screen, and how that is remembered."""

from collections.abc import Callable, Sequence

from game.files.paper.header import LONGEST_DATE, LONGEST_TITLE, Header
from game.maze.printing.class_set import SET_SIZES, largest_set
from game.maze.printing.grades import GRADES
from game.maze.printing.pack import Pack, Stock
from game.maze.printing.recipe import Recipe
from game.maze.rules import MazeRules
from game.player.settings import Setting
from scenes.shell.player import Player

MAZES_PER_PAGE = (1, 2, 4)
LIKE_THIS = "this"
"""The name of the count of mazes that are like the one on screen. A grade's has its name."""
WORKSHEET = Setting[dict[str, str]]("worksheet", default={})
"""The choices that were last made on the screen, each as text."""
DEFAULT_CHOICES = {"easy": "1", "medium": "1", "per_page": "1", "answers": "yes"}


class Choices:
    """Reads the choices as values, whatever text was stored, and changes them. Tabs call it."""

    def __init__(
        self, player: Player, maze: MazeRules | None, on_change: Callable[[], None]
    ) -> None:
        """With a game's `maze`, the counts begin at that maze alone, and are not remembered."""
        self.maze = maze
        self._player = player
        self._on_change = on_change
        self._unsaved: dict[str, str] = {}
        if maze:
            self._unsaved = dict.fromkeys(GRADES, "0") | {LIKE_THIS: "1"}

    def change(self, **changes: object) -> None:
        """Change some choices, by name, and save those that outlast this visit."""
        to_save = {}
        for name, value in changes.items():
            if name in self._unsaved:
                self._unsaved[name] = str(value)
            else:
                to_save[name] = str(value)
        if to_save:
            self._player.set(WORKSHEET, self._player.settings.get(WORKSHEET) | to_save)
        self._on_change()

    def change_recipes(self, recipes: dict[str, Recipe]) -> None:
        """Change the recipe of each grade that is named."""
        self.change(**{f"{name}_options": recipe.text for name, recipe in recipes.items()})

    def offered_counts(self, name: str) -> range:
        """The values that the count of that name may have."""
        if name == LIKE_THIS:
            return range(largest_set(self.maze) + 1 if self.maze else 1)
        return range(SET_SIZES[-1] + 1)

    def count(self, name: str) -> int:
        return self._number(name, self.offered_counts(name))

    def recipe(self, grade_name: str) -> Recipe:
        """The grade's recipe. Older versions stored one, as "options", for all the grades."""
        texts = self._texts
        return Recipe.parse(texts.get(f"{grade_name}_options", texts.get("options", "")))

    @property
    def per_page(self) -> int:
        return self._number("per_page", MAZES_PER_PAGE)

    @property
    def has_answer_key(self) -> bool:
        return bool(self._texts["answers"])

    @property
    def header(self) -> Header:
        texts = self._texts
        return Header(texts.get("title", "")[:LONGEST_TITLE], texts.get("date", "")[:LONGEST_DATE])

    def pack(self, stock: Stock) -> Pack | None:
        """The pack that these choices make of the stock's mazes, or None if they ask for none."""
        slots = stock.like(self.maze, self.count(LIKE_THIS)) if self.maze else []
        for name, grade in GRADES.items():
            slots += stock.graded(grade, self.recipe(name), self.count(name))
        return Pack(slots, self.per_page, self.header, self.has_answer_key) if slots else None

    @property
    def _texts(self) -> dict[str, str]:
        return DEFAULT_CHOICES | self._player.settings.get(WORKSHEET) | self._unsaved

    def _number(self, name: str, allowed: Sequence[int]) -> int:
        """The allowed number that the choice's text spells, or else the first that is allowed."""
        stored = self._texts.get(name)
        return next((number for number in allowed if str(number) == stored), allowed[0])
