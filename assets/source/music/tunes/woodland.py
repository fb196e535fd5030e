"""Pizzicato and flute, tiptoeing in D Dorian."""

from assets.source.music.drums import shaker, woodblock
from assets.source.music.notation import Part
from assets.source.music.tune import Tune
from assets.source.music.voices import Bass, Drum, Figure, Harmony, Melody
from assets.source.sounds.instruments import clarinet, flute, marimba, pad, pizzicato, upright_bass

TIPTOE = Part.written("""
    Dm:  D5 .  A4 .  D5 E5 F5 .  | G:  G5 -  D5 .  B4 -  .  .
    Dm:  D5 .  A4 .  D5 E5 F5 G5 | Am: A5 -  -  G5 E5 -  .  .
    F:   F5 .  A5 .  F5 E5 C5 .  | C:  E5 .  G5 .  E5 D5 C5 .
    G:   B4 C5 D5 .  G4 .  B4 .  | Am: A4 -  -  -  -  .  .  .
    Dm:  D5 .  A4 .  D5 E5 F5 .  | G:  G5 -  D5 .  B4 -  .  .
    Dm:  D5 .  A4 .  D5 E5 F5 G5 | F:  A5 -  -  G5 F5 -  .  .
    C:   G5 .  E5 .  C5 D5 E5 .  | G:  D5 .  B4 .  G4 A4 B4 .
    F C: A4 .  C5 .  E5 -  C5 .  | Dm: D5 -  -  -  -  .  .  .
""")
CLEARING = Part.written("""
    F:   A4 -  -  -  C5 -  F5 -  | C:    E5 -  -  -  -  -  D5 C5
    Dm7: D5 -  -  -  F5 -  A5 -  | C:    G5 -  -  -  -  -  .  .
    F:   A5 -  -  G5 F5 -  C5 -  | C Am: E5 -  -  D5 C5 -  A4 -
    G:   B4 -  -  C5 D5 -  G5 -  | Am:   E5 -  -  -  -  -  .  .
""")

OFFBEATS = Figure(pizzicato, -6, "F3", ". . 123 . . 2 13 .")
RIPPLE = Figure(pizzicato, -6, "F3", "1 2 3 2 4 3 2 3")
STRINGS = Figure(pad, -10, "F3", "123 - - - - - - -")
WALKING = Bass(upright_bass, -3, "1 - . . 5 - . .")
RESTING = Bass(upright_bass, -3, "1 - - - - - 5 -")
TWIGS = Drum(woodblock, -19, "A5", ". . X . . . X . . . X . . x X .")
LEAVES = Drum(shaker, -26, "C8", "x . X x x . X x")

TUNE = Tune(
    quaver=0.28,
    beat=2,
    room=1.5,
    swing=0.12,
    verses=[
        (TIPTOE, [Melody(flute), OFFBEATS, WALKING, TWIGS]),
        (CLEARING, [Melody(clarinet, -1), RIPPLE, STRINGS, RESTING]),
        (
            TIPTOE,
            [
                Melody(pizzicato),
                Melody(marimba, -7, octave=-1),
                Figure(flute, -8, "D4", "1 - - - - - - ."),
                OFFBEATS,
                WALKING,
                TWIGS,
                LEAVES,
            ],
        ),
        (CLEARING, [Melody(flute), Harmony(clarinet, -7), RIPPLE, RESTING, LEAVES]),
    ],
)
