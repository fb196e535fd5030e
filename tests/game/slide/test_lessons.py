"""The lessons and drills in the method."""

import pytest

from game.slide.lessons import DRILLS, LESSONS, LessonRules


@pytest.mark.parametrize("lesson", LESSONS + DRILLS, ids=lambda lesson: lesson.title)
def test_a_lesson_is_won_by_the_method_and_asks_only_for_its_own_tiles(lesson):
    for seed in "ABC":
        rules = LessonRules(lesson, seed)
        state = rules.deal()[0]
        assert state.status == "playing"
        while state.status == "playing":
            stage = next(filter(None, rules.teach(state)))
            assert set(stage.goals) <= set(lesson.goal)
            state = rules.after(state, stage.moves[:1])
