"""Which world's scenery each illustration shows, so that it never stands before its twin."""

from game.pictures.library import ILLUSTRATIONS, PLAIN_PICTURES, is_photo

TWIN_WORLDS = {
    "harbour": "harbour",
    "whale": "harbour",
    "fox": "woodland",
    "owl": "woodland",
    "koi": "pond",
    "panda": "pond",
    "balloons": "hills",
    "train": "hills",
    "glass": "hall",
    "peacock": "hall",
    "rocket": "space",
    "robot": "space",
}
"""The name of the world in which an illustration is set, if it is set in one."""


def twin_world_of(picture: str) -> str | None:
    """The name of the world that a picture shows, or None if it shows none.

    A photo that is gone is drawn as the first illustration, and so has its twin.
    """
    if picture in PLAIN_PICTURES or is_photo(picture):
        return None
    return TWIN_WORLDS.get(picture if picture in ILLUSTRATIONS else ILLUSTRATIONS[0])
