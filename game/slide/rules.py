"""Rules version 1 of Slide, as the catalog knows it: which rules a code opens."""

from game.core.code import Code
from game.core.kind import Kind
from game.core.language import N_
from game.core.levels import level_number_in
from game.core.rng import Random
from game.slide import twists
from game.slide.classic import ClassicRules
from game.slide.level_files import load_level
from game.slide.level_rules import LevelRules
from game.slide.swap import SwapRules


class SlideRules(ClassicRules):
    """The entry point for `slide1` codes. It hands levels, twists and Swap to their own classes."""

    @classmethod
    def from_code(cls, code: Code) -> ClassicRules:
        if (number := level_number_in(code)) is not None:
            kind = str(Kind(cls.mode, cls.version, level=number))
            return LevelRules(load_level(cls.versioned_mode(), number), kind, code.seed)
        if "swap" in code.words:
            return SwapRules.from_code(code)
        if set(twists.TWISTS) & set(code.words):
            return cls._twisted(code)
        return super().from_code(code)

    @classmethod
    def _twisted(cls, code: Code) -> LevelRules:
        """The rules of a board with starred tiles, such as `slide1-4x4-stars-X`.

        The twists are not among `option_names`, so that STARS and NAILS are seeds like any other.
        """
        size = code.size(twists.SIDES, N_("tiles"))
        (twist,) = code.options([*twists.TWISTS, *cls.option_names])
        random = Random.from_seed(code.seed)
        level = twists.starred_level(size, min(size), twist == "nails", random)
        return LevelRules(level, cls.kind_of(size, twist), code.seed)
