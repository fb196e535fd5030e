"""Averages of Speed times."""

from game.slide.averages import DNF, average_of, end_of_best_average


def test_an_average_of_100_drops_five_at_each_end():
    assert average_of(100, [1] * 5 + [10] * 90 + [DNF] * 5) == 10
    assert average_of(100, [10] * 94 + [DNF] * 6) == DNF


def test_the_best_average_is_found_anywhere_in_the_session():
    times = [9, 9, 3, 4, 5, 1, 9, 9, DNF, DNF]
    assert [end_of_best_average(count, times) for count in (1, 5, 12)] == [6, 6, None]


def test_averages_drop_the_best_and_the_worst():
    assert average_of(5, [99, 1, 2, 3, 7, DNF]) == 4
    assert average_of(5, [1, 2, 3, DNF, DNF]) == DNF
    assert average_of(5, [1, 2, 3, 4]) is None
