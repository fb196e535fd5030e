"""Keeping copies of photos."""

from game.pictures.library import cropped_jpeg, keep_photo, picture_for
from tests.game.pictures.helpers import mean_difference, red_over_blue


def test_a_photo_is_kept_even_if_the_folder_will_not_take_it(home):
    home.write_text("a file where the folder should be")
    name = keep_photo(cropped_jpeg(red_over_blue(), (3, 3)))
    assert mean_difference(picture_for(name, (3, 3), (90, 90)), red_over_blue()) < 6
