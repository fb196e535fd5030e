"""Free play's boards."""

import pytest

from game.catalog import open_game
from game.roads.dealing import RECIPES, deal
from tests.support import solution
from tests.support.roads import SIZES, Model


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("seed", range(8))
def test_a_deal_can_be_won_but_never_at_once(size, seed):
    rules = open_game(f"roads1-{size}-{seed}")
    best = solution(rules)
    recipe = RECIPES[rules.typed_kind.size]
    assert best.optimal
    assert rules.after(rules.deal()[0], best.moves).status == "won"
    assert 1 < recipe.least_par <= rules.count(best.moves) <= recipe.slides


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("seed", "AB")
def test_par_agrees_with_the_independent_search(size, seed):
    rules = open_game(f"roads1-{size}-{seed}")
    assert rules.count(solution(rules).moves) == Model(rules).par()


@pytest.mark.parametrize("size", SIZES)
def test_a_deal_has_its_size_and_no_trick_or_nail(size):
    model = Model(open_game(f"roads1-{size}-A"))
    assert f"{model.width}x{model.height}" == size
    assert (model.tricks, model.nails) == ([], set())


@pytest.mark.parametrize("size", SIZES)
def test_a_seed_always_deals_one_board_and_other_seeds_others(size):
    def starts():
        deal.cache_clear()
        return [Model(open_game(f"roads1-{size}-{seed}")).start for seed in "ABC"]

    first = starts()
    assert first == starts()
    assert len(set(first)) == 3
