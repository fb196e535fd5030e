"""What Lights Out declares about itself."""

from game.core.kind import Kind
from game.core.puzzle import DailySchedule, Puzzle
from tests.example.rules import LightsRules


class Lights(Puzzle):
    title = "Lights"
    first_kind = Kind("lights", 1, (3, 3))
    dailies = (DailySchedule(["lights1-5x5"] * 7),)

    def rules_versions(self) -> list[type[LightsRules]]:
        return [LightsRules]
