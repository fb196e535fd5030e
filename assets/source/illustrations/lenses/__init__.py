"""The beacons' stained-glass lenses, one for each world."""

from . import hall, harbour, hills, pond, space, woodland

LENSES = {
    "harbour": harbour.LENS,
    "woodland": woodland.LENS,
    "pond": pond.LENS,
    "hills": hills.LENS,
    "hall": hall.LENS,
    "space": space.LENS,
}
