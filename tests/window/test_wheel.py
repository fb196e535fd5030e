"""What the wheel holds."""

from assets import ASSETS


def files_in(folder):
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path for path in paths if "__pycache__" not in path.parts}


def test_the_wheel_holds_every_asset_and_nothing_from_source(installed):
    loaded = {path for path in files_in(ASSETS) if path.parts[0] != "source"}
    assert files_in(installed / "assets") == loaded
