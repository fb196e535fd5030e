"""Renders Pip's poses, the maze's walker and the pointing hand."""

import json
import shutil

from PIL import Image

from assets import ASSETS
from assets.source.hero import figure, puppet, walker
from assets.source.hero.hand import pointing_hand
from assets.source.hero.layers import SIDE
from assets.source.hero.poses import POSES, blown, gliding, walking
from assets.source.kit.sprite import atlas, save_sprite

FOLDER = ASSETS / "hero"
PARTS = (*POSES, "walker", "hand")
STILL_POSE = "wave"
"""This pose is also saved whole, as a plain sprite."""
STILL_SIDE = 512


def _rig_entry(part: puppet.Part) -> str:
    """A part's line of the rig, with lengths in shares of the picture's side."""
    left, top, right, bottom = part.layer.box
    entry = {
        "name": part.name,
        "corner": [round(edge / SIDE, 4) for edge in (left, top)],
        "size": [round(length / SIDE, 4) for length in (right - left, bottom - top)],
        "joint": (part.joint / SIDE).round(4).tolist(),
        "angle": round(part.angle),
    }
    return json.dumps(entry)


def _save_still(parts: list[puppet.Part], name: str) -> None:
    still = Image.new("RGBA", (SIDE, SIDE))
    for part in parts:
        if part.name != "eyes":
            still.alpha_composite(part.layer.picture, part.layer.box[:2])
    still = still.resize((STILL_SIDE, STILL_SIDE), Image.Resampling.LANCZOS)
    save_sprite(still, FOLDER / f"{name}.webp")


def _make_pose(name: str) -> None:
    parts = list(puppet.parts(POSES[name]))
    folder = FOLDER / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for part in parts:
        if part.name != "hat":
            save_sprite(part.layer.picture, folder / f"{part.name}.webp")
    entries = ",\n".join(map(_rig_entry, parts))
    (folder / "rig.json").write_text(f"[\n{entries}\n]\n", encoding="utf-8")
    if name == STILL_POSE:
        _save_still(parts, name)


def _walker_sheet() -> Image.Image:
    poses = [walking(turn, step) for step in walker.STEPS for turn in walker.TURNS]
    poses += [gait(turn) for gait in (gliding, blown) for turn in walker.TURNS]
    cells = []
    for pose in poses:
        figure.build(pose)
        cells.append(walker.rimmed(walker.render_cell()))
    return atlas(cells, len(walker.TURNS))


def make(part: str) -> None:
    if part == "walker":
        save_sprite(_walker_sheet(), FOLDER / "walker.webp")
    elif part == "hand":
        save_sprite(pointing_hand(), FOLDER / "hand.webp")
    else:
        _make_pose(part)
