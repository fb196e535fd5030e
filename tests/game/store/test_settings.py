"""Settings, from whatever the store holds."""

import json

import pytest

from game.player.settings import Settings
from tests.game.store.helpers import sql

BAD = {
    "deep": ("taught", "[" * 5000),
    "deep and closed": ("taught", "[" * 500 + "]" * 500),
    "surrogate": ("picture", r'"\ud800"'),
    "surrogate in a list": ("recent_pictures", r'["a", "\udfff"]'),
    "surrogate in a key": ("kinds", r'{"\ud800": "a"}'),
    "surrogate in a value": ("kinds", r'{"maze": "\ud800"}'),
    "nul": ("world", r'"\u0000"'),
    "long": ("theme", json.dumps("a" * 10_000)),
    "number in a list": ("recent_pictures", "[1]"),
    "null in a dict": ("kinds", '{"maze": null}'),
    "wide": ("window_width", "9" * 30),
    "endless": ("window_width", "9" * 5000),
    "negative": ("window_height", "-1"),
    "loud": ("effects", "11"),
    "true for a number": ("effects", "true"),
    "bytes": ("theme", b"\xff"),
}


@pytest.mark.parametrize(("name", "text"), BAD.values(), ids=BAD)
def test_a_bad_setting_alone_is_ignored(store, name, text):
    store.save_settings({"music": 1})
    store.settings()
    sql("INSERT INTO settings VALUES (?, ?)", name, text)
    assert Settings.restored(store.settings()) == Settings(music=1)


def test_good_settings_come_back(store):
    chosen = Settings(
        {"maze": "maze1-9x9"}, ["tip"], "港\u3000口", world="reef", effects=10, music=0
    )
    store.save_settings(vars(chosen))
    assert Settings.restored(store.settings()) == chosen
