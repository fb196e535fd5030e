"""The last light: a hushed question in A minor, and Pip's hopeful answer in C major."""

from assets.source.music.drums import finger_cymbal
from assets.source.music.notation import Part
from assets.source.music.tune import Tune
from assets.source.music.voices import Bass, Drum, Figure, Melody
from assets.source.sounds.instruments import celesta, deep_bass, flute, harp, pad

DARK = Part.written("""
    Am:    E5 -  -  A5 B5 C6 | Fmaj7: A5 -  -  E5 -  .
    Dm7:   F5 -  -  A5 -  D5
""")
SPARK = Part.written("""
    F G:   A4 -  C5 D5 -  G4 | C:     C5 -  E5 G5 -  -
    F G:   A5 -  C6 B5 -  G5
""")

TUNE = Tune(
    quaver=0.39,
    beat=3,
    room=3.2,
    verses=[
        (
            DARK,
            [
                Melody(celesta, -2),
                Figure(pad, -10, "E3", "123 - - - - -"),
                Figure(harp, -13, "A3", "1 - - . 3 -"),
                Bass(deep_bass, -11, "1 - - - - -"),
            ],
        ),
        (
            SPARK,
            [
                Melody(flute, -2),
                Melody(celesta, -10),
                Figure(pad, -9, "G3", "123 - - - - -"),
                Figure(harp, -6, "E3", "1 2 3 4 5 3"),
                Bass(deep_bass, -7, "1 - - - - -"),
                Drum(finger_cymbal, -26, "G7", ". " * 6 + "X" + " ." * 11),
            ],
        ),
    ],
)
