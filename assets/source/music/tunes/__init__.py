"""A tune for each world, one for Night flight and three for the story, all on the white keys."""

from assets.source.music.tunes import (
    beacon,
    ending,
    hall,
    harbour,
    hills,
    night,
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
    "night": night.TUNE,
    "opening": opening.TUNE,
    "beacon": beacon.TUNE,
    "ending": ending.TUNE,
}
