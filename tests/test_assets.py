"""assets/ holds only what the game loads, and one command remakes it from assets/source/."""

import gettext
import shutil
from importlib import import_module

import pytest

from assets import ASSETS
from assets.source.__main__ import BLENDER_SETS, main

SOURCE = ASSETS / "source"
SETS = sorted(path.parent.name for path in SOURCE.glob("*/make.py"))


@pytest.fixture
def made(monkeypatch):
    """The parts of the effects set that were asked for. None is painted."""
    parts = []
    monkeypatch.setattr("assets.source.effects.make.make", parts.append)
    return parts


def test_scripts_and_catalogues_are_only_in_source():
    files = [*ASSETS.rglob("*.py"), *ASSETS.rglob("*.po")]
    assert [path for path in files if SOURCE not in path.parents] == [ASSETS / "__init__.py"]


def test_there_is_one_entry_point():
    assert list(ASSETS.rglob("__main__.py")) == [SOURCE / "__main__.py"]


def test_the_entry_point_lists_every_set(capsys):
    main([])
    lines = capsys.readouterr().out.splitlines()
    assert sorted(line.split()[0] for line in lines if line.startswith("  ")) == SETS


def test_every_folder_but_the_levels_is_made_by_a_set():
    folders = {path.name for path in ASSETS.iterdir() if path.is_dir()}
    assert folders - set(SETS) - {"__pycache__"} == {"levels", "source"}


def test_the_manual_describes_every_set():
    page = (ASSETS.parent / "docs" / "assets.md").read_text(encoding="utf-8")
    assert [name for name in SETS if f"| `{name}` |" not in page] == []


@pytest.mark.parametrize("name", sorted(set(SETS) - set(BLENDER_SETS)))
def test_every_set_has_parts_and_a_make_function(name):
    module = import_module(f"assets.source.{name}.make")
    assert module.PARTS
    assert callable(module.make)


def test_a_set_alone_makes_all_its_parts(made):
    main(["effects"])
    assert made == list(import_module("assets.source.effects.make").PARTS)


def test_parts_are_chosen_by_the_start_of_their_names(made):
    main(["effects", "r", "ring"])
    assert made == ["ring", "rays"]


def test_a_set_that_needs_blender_is_run_in_its_environment(monkeypatch):
    calls = []
    monkeypatch.setattr("assets.source.__main__.run_with_blender", calls.append)
    with pytest.raises(SystemExit):
        main(["pieces", "gem"])
    assert calls == [["pieces", "gem"]]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["peices"], "there is no set named 'peices'; choose from illustrations, backdrops,"),
        (["effects", "ring", "ruby"], "no part of effects starts with 'ruby'; choose from "),
    ],
)
def test_an_unknown_name_is_refused_before_anything_is_made(made, capsys, arguments, message):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert message in capsys.readouterr().err
    assert made == []


def test_a_new_catalogue_is_compiled_to_where_the_game_looks(tmp_path, monkeypatch):
    shutil.copy(SOURCE / "locale" / "zh.po", tmp_path / "zh_TW.po")
    locale = import_module("assets.source.locale.make")
    monkeypatch.setattr(locale, "CATALOGUES", tmp_path)
    monkeypatch.setattr(locale, "COMPILED", tmp_path / "locale")
    monkeypatch.setattr(locale, "messages", lambda: ["English"])
    locale.make("zh_TW")
    compiled = gettext.translation("gridfall", tmp_path / "locale", ["zh_TW"])
    assert compiled.gettext("English") == "简体中文"
