import pytest

from tests.game.store.helpers import window


@pytest.fixture
def store():
    with window() as store:
        yield store
