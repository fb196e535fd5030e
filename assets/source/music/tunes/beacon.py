"""A beacon is lit: Pip's answer from the opening, as a warm fanfare in C major."""

from assets.source.music.drums import finger_cymbal, frame_drum, shaker
from assets.source.music.notation import Part
from assets.source.music.tune import Tune
from assets.source.music.voices import Bass, Drum, Figure, Harmony, Melody
from assets.source.sounds.instruments import celesta, flute, harp, horn, pad, upright_bass

CALL = Part.written("""
    C:   C5 -  -  E5 G5 -  -  -  | F G:     A5 -  F5 A5 G5 -  -  G4
    Am:  C5 -  -  E5 A5 -  G5 E5 | Dm G:    F5 -  E5 F5 D5 -  -  G4
""")
ANSWER = Part.written("""
    C:   C5 -  -  E5 G5 -  -  -  | F:       A5 -  -  B5 C6 -  A5 -
    C G: G5 -  E5 G5 B5 -  -  G5 | C:       C6 -  -  -  -  -  .  G4
""")

STRINGS = Figure(pad, -8, "G3", "123 - - - - - - -")
MARCH = Bass(upright_bass, -3, "1 - - - 5 - 1 -")
KETTLEDRUM = Drum(frame_drum, -10, "G2", "X . . x X . x x")
CYMBAL = Drum(finger_cymbal, -23, "G7", "X" + " ." * 15)

TUNE = Tune(
    quaver=0.25,
    beat=2,
    room=2.4,
    verses=[
        (
            CALL,
            [
                Melody(horn, octave=-1),
                Melody(celesta, -5),
                STRINGS,
                Figure(harp, -7, "G3", "123 - - 23 123 - 4 3"),
                MARCH,
                KETTLEDRUM,
                CYMBAL,
            ],
        ),
        (
            ANSWER,
            [
                Melody(horn, octave=-1),
                Melody(flute, -3),
                Harmony(celesta, -8),
                STRINGS,
                Figure(harp, -6, "G3", "1 2 3 4 5 6 5 3"),
                MARCH,
                KETTLEDRUM,
                CYMBAL,
                Drum(shaker, -26, "C8", "x . X x"),
            ],
        ),
    ],
)
