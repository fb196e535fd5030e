"""The Worksheets screen's Add tricks tab: the shape and the tricks of one grade, or of all."""

from collections.abc import Callable
from functools import partial

from pygame import FRect as Box

from game.core.language import _
from game.maze.printing.grades import GRADES, Grade
from game.maze.printing.recipe import MIXED_SHAPES, OFFERED_TRICKS, Recipe
from scenes.puzzles.maze import pickers
from scenes.puzzles.maze.pickers import SHAPE_GAP, SHAPE_TILE_HEIGHT, SHAPES
from scenes.puzzles.maze.worksheets.choices import Choices
from scenes.ui.cards import Card
from scenes.ui.form import Form
from scenes.ui.layout import columns
from scenes.ui.page import Page

ALL_GRADES = ""
TILES_ACROSS = 4
TILE_HEIGHT = 104
NOTE_HEIGHT = 44
SHAPES_ON_MIXED_TILE = ("heart", "star", "fish", "tree")


class TricksTab:
    """Knows which grade is being changed, and lays out its tiles. The screen keeps one.

    With all the grades at once, a tile is on if it is on for each, and changes each.
    """

    def __init__(self, choices: Choices, show_grade: Callable[[Grade], None]) -> None:
        """`show_grade` turns the preview to a grade that has been picked."""
        self._choices = choices
        self._show_grade = show_grade
        self._grade_name = ALL_GRADES

    def add_rows(self, form: Form) -> None:
        """Add the choice of grade, the tiles for its tricks and shapes, and what they come to."""
        names = {ALL_GRADES: _("All")} | {name: _(grade.title) for name, grade in GRADES.items()}
        form.choice("", names, self._grade_name, self._pick_grade)
        form.tiles(self._trick_tiles(), TILES_ACROSS, TILE_HEIGHT)
        self._place_shape_tiles(form.page, form.control_row(height=SHAPE_TILE_HEIGHT))
        form.note(self._summary(), NOTE_HEIGHT)

    @property
    def _recipes(self) -> dict[str, Recipe]:
        """The recipe of each grade that is being changed, by its name."""
        names = [self._grade_name] if self._grade_name else list(GRADES)
        return {name: self._choices.recipe(name) for name in names}

    def _pick_grade(self, name: str) -> None:
        self._grade_name = name
        if name:
            self._show_grade(GRADES[name])

    def _change(self, changed: Callable[[Recipe], Recipe]) -> None:
        recipes = self._recipes.items()
        self._choices.change_recipes({name: changed(recipe) for name, recipe in recipes})

    def _trick_tiles(self) -> list[Card]:
        """A tile for each trick, then one that has them take turns, and one that clears them."""
        recipes = self._recipes.values()
        shared = {name for name in OFFERED_TRICKS if all(name in each.tricks for each in recipes)}
        is_mixed = all(recipe.mixes_tricks for recipe in recipes)
        is_plain = not any(recipe.tricks for recipe in recipes)

        def choose(wanted: set[str]) -> None:
            dropped = shared - wanted
            self._change(lambda recipe: recipe._replace(tricks=recipe.tricks - dropped | wanted))

        mix = partial(self._change, partial(_with_mixing, mixes=not is_mixed))
        clear = partial(self._change, lambda recipe: Recipe(recipe.shape))
        return [
            *pickers.option_tiles(OFFERED_TRICKS, shared, choose),
            Card(_("Mixed"), _("Tricks take turns"), "cards/tricks", mix, is_mixed),
            Card(_("No tricks"), "", "cards/maze", clear, is_plain),
        ]

    def _place_shape_tiles(self, page: Page, row: Box) -> None:
        """Put a tile for the rectangle, one for each shape, and one for all the shapes in turn."""
        chosen = {recipe.shape for recipe in self._recipes.values()}
        shapes = ["", *SHAPES, MIXED_SHAPES]
        for cell, shape in zip(columns(row, len(shapes), SHAPE_GAP), shapes, strict=True):
            choose = partial(self._change, partial(Recipe._replace, shape=shape))
            is_mixed = shape == MIXED_SHAPES
            shown = SHAPES_ON_MIXED_TILE if is_mixed else [shape]
            name = _("Mixed shapes") if is_mixed else pickers.shape_name(shape)
            pickers.place_shape_tile(page, cell, shown, name, chosen == {shape}, choose)

    def _summary(self) -> str:
        """A sentence on what the mazes will have, where the tiles alone do not say."""
        name = self._grade_name
        recipes = self._recipes
        recipe = next(iter(recipes.values()))
        if name and not self._choices.count(name):
            return _("There are no mazes of this grade yet. Add some under Mazes.")
        if len(set(recipes.values())) > 1:
            return _("The grades differ. What you choose here goes to all three.")
        if len(recipe.tricks) < 2:
            if recipe.shape == MIXED_SHAPES:
                return _("The shapes take turns, from maze to maze.")
            return _("Choose for all the grades, or for one at a time.")
        if name and GRADES[name].is_eased:
            return _("Easy mazes stay small and simple, with one trick each, in turn.")
        if recipe.mixes_tricks:
            return _("The ticked tricks take turns, from maze to maze.")
        if name:
            return _("Every maze has all the ticked tricks.")
        return _("Every maze has all the ticked tricks, but Easy ones have one each.")


def _with_mixing(recipe: Recipe, mixes: bool) -> Recipe:
    """The recipe with its tricks taking turns or not. If it has too few to mix, it gets all."""
    if mixes and len(recipe.tricks) < 2:
        return Recipe(recipe.shape, frozenset(OFFERED_TRICKS), mixes)
    return recipe._replace(mixes_tricks=mixes)
