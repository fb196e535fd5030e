"""Where the player's files are, and who may read them."""

import sys

import pytest

from game.store import Store, store_path
from game.system import folders
from tests.game.store.helpers import saved, won

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix files")


def test_no_folder_that_a_test_can_reach_is_the_players(tmp_path):
    for name in "data", "documents", "pictures", "downloads":
        assert getattr(folders, f"{name}_folder")().is_relative_to(tmp_path)


@posix_only
@pytest.mark.parametrize("was_there", [False, True])
def test_the_data_folder_is_private(home, was_there):
    if was_there:
        home.mkdir(0o755)
    Store(store_path("0123456789abcde")).close()
    assert home.stat().st_mode & 0o777 == 0o700


@posix_only
def test_a_folder_that_everyone_shares_keeps_its_permissions(home):
    home.mkdir()
    home.chmod(0o1777)
    saved(won())
    assert home.stat().st_mode & 0o7777 == 0o1777
