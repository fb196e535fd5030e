"""Rules version 1 of Slide, as the catalog knows it: which rules a code opens."""

from game.core.code import Code
from game.core.kind import Kind
from game.core.levels import level_number_in
from game.slide.classic import ClassicRules
from game.slide.level_files import load_level
from game.slide.level_rules import LevelRules
from game.slide.swap import SwapRules


class SlideRules(ClassicRules):
    """The entry point for `slide1` codes. It hands levels and Swap to their own classes."""

    @classmethod
    def from_code(cls, code: Code) -> ClassicRules:
        if (number := level_number_in(code)) is not None:
            kind = str(Kind(cls.mode, cls.version, level=number))
            return LevelRules(load_level(cls.versioned_mode(), number), kind, code.seed)
        if "swap" in code.words:
            return SwapRules.from_code(code)
        return super().from_code(code)
