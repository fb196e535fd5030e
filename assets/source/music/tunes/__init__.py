"""One tune for each world, all on the white keys."""

from assets.source.music.tunes import hall, harbour, hills, pond, space, woodland

TUNES = {
    "harbour": harbour.TUNE,
    "woodland": woodland.TUNE,
    "pond": pond.TUNE,
    "hills": hills.TUNE,
    "hall": hall.TUNE,
    "space": space.TUNE,
}
