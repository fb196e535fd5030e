"""One tune for each world and three for the story, all on the white keys."""

from assets.source.music.tunes import (
    beacon,
    ending,
    hall,
    harbour,
    hills,
    opening,
    pond,
    space,
    woodland,
)

TUNES = {
    "harbour": harbour.TUNE,
    "woodland": woodland.TUNE,
    "pond": pond.TUNE,
    "hills": hills.TUNE,
    "hall": hall.TUNE,
    "space": space.TUNE,
    "opening": opening.TUNE,
    "beacon": beacon.TUNE,
    "ending": ending.TUNE,
}
