"""The random generator that deals games."""

from game.core.rng import Random


def test_the_generator_is_splitmix64():
    generator = Random(1234567)
    assert [generator.next(), generator.next()] == [6457827717110365317, 3203168211198807973]
