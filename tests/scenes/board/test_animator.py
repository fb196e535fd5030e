import random

import pytest

from game.core.grid import Piece
from game.core.steps import Step, Travel
from scenes.board.animator import Animator, Pace
from scenes.ui.timeline import Timeline
from tests.support import session


def run_to_rest(timeline, animator, dt):
    """Returns the seconds that it took."""
    began = timeline.now
    while animator.busy or not timeline.is_at_rest:
        timeline.advance(dt)
        animator.update()
    return timeline.now - began


def test_a_removed_sprite_goes_however_the_frames_fall():
    for start in range(100):
        timeline = Timeline()
        animator = Animator(timeline, Pace())
        placed = [((0, 0), Piece(1, "gem"))]
        animator.play([Step(placed=placed)])
        timeline.advance(0.3 + start / 10)
        animator.play([Step(removed=placed)])
        run_to_rest(timeline, animator, 0.1)
        assert not animator.sprites


def test_a_longer_fall_takes_longer_and_is_drawn_short_of_its_destination():
    timeline = Timeline()
    animator = Animator(timeline, Pace(gravity=2, bounces=False))
    falls = [Travel(Piece(n, "gem"), (0, 5 - n), (0, 5), is_new=True) for n in (1, 4)]
    animator.play([Step(travels=falls, falls=True)])
    timeline.advance(1)
    assert animator.sprites[1].pose.y == 5
    assert animator.sprites[4].pose.y == pytest.approx(5 - 4 * (1 - 0.5**2))


def test_new_steps_hurry_the_old_ones_and_then_play_at_their_own_pace():
    timeline = Timeline()
    animator = Animator(timeline, Pace(slide_seconds=1))
    piece = Piece(1, "tile")
    animator.play([Step(placed=[((0, 0), piece)])])
    run_to_rest(timeline, animator, 0.01)
    steps = [Step(travels=[Travel(piece, (x, 0), (x + 1, 0))]) for x in range(4)]
    animator.play(steps[:3])
    animator.play(steps[3:])
    assert 1 < run_to_rest(timeline, animator, 0.01) < 1.4


@pytest.mark.parametrize("seed", range(10))
def test_sprites_come_to_rest_on_the_grid_however_moves_and_frames_fall(seed):
    chance = random.Random(seed)
    game = session(f"match1-6x6-zen-{seed}")
    timeline = Timeline()
    animator = Animator(timeline, Pace())
    animator.play(game.opening_steps())
    for _move in range(30):
        animator.play(game.play([chance.choice(game.rules.legal(game.state))]))
        timeline.advance(chance.choice([0, 0.01, 0.1, 1]))
        chance.choice([animator.update, animator.update, animator.skip_to_end])()
    run_to_rest(timeline, animator, 1 / 60)
    drawn = {sprite.pose: sprite.piece for sprite in animator.sprites.values()}
    assert drawn == {(x, y, 1, 1): piece for (x, y), piece in game.state.grid.pieces.items()}


def flowing(*routes):
    """An animator in which a new piece falls along each route, with its timeline."""
    timeline = Timeline()
    animator = Animator(timeline, Pace(bounces=False))
    travels = [
        Travel(Piece(index, "gem"), route[0], route[-1], is_new=True, route=route)
        for index, route in enumerate(routes)
    ]
    animator.play([Step(travels=travels, falls=True)])
    return timeline, animator


def test_pieces_on_one_route_keep_to_it_and_keep_their_distance():
    route = [(0, -1), (0, 0), (1, 1), (1, 2), *((1, y) for y in range(3, 12))]
    timeline, animator = flowing(route, [route[0], *route[:-1]])
    first, second = animator.sprites.values()
    while first.is_moving:
        x, y = first.position
        assert x == pytest.approx(min(1, max(0, y)))
        assert y < 0 or y - second.position[1] == pytest.approx(1)
        timeline.advance(0.01)
    assert (first.position, second.position) == (route[-1], route[-2])


def test_a_piece_that_leaps_shrinks_away_and_is_never_seen_between():
    timeline, animator = flowing([(0, 5), (4, 0)])
    poses = []
    while animator.sprites[0].is_moving:
        poses.append(animator.sprites[0].pose)
        timeline.advance(0.002)
    assert {pose[:2] for pose in poses} == {(0, 5), (4, 0)}
    assert min(pose.width for pose in poses) < 0.1
