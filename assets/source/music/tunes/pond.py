"""Koto and bamboo flute, on the five notes of A minor pentatonic."""

from assets.source.music.drums import finger_cymbal, frame_drum, water_drop
from assets.source.music.notation import Part
from assets.source.music.tune import Tune
from assets.source.music.voices import Bass, Drum, Figure, Harmony, Melody
from assets.source.sounds.instruments import bamboo_flute, harp, koto, pad

RIPPLES = Part.written("""
    Am:    A4 -  C5 D5 E5 -  -  -  | Am7:   G5 E5 D5 C5 E5 -  -  .
    Dsus4: D5 -  E5 G5 A5 -  G5 E5 | Gsus2: D5 -  -  -  -  -  .  .
    Am:    A4 -  C5 D5 E5 -  -  G5 | C:     E5 D5 C5 A4 G4 -  -  .
    Dsus4: A4 -  G4 A4 D5 -  C5 A4 | Gsus2: G4 -  -  -  -  -  .  .
""")
REFLECTION = Part.written("""
    Am:    A4 -  C5 D5 E5 -  -  -  | Am7:   G5 E5 G5 A5 E5 -  -  .
    Dsus4: A5 -  C6 A5 G5 -  E5 G5 | C:     E5 -  -  -  -  -  .  .
    Dsus4: D5 -  E5 G5 D5 -  -  C5 | C:     E5 D5 C5 A4 G4 -  -  .
    Dsus4: A4 -  G4 A4 D5 -  C5 G4 | Am:    A4 -  -  -  -  -  .  .
""")
HERON = Part.written("""
    C:       G5 -  -  -  -  -  E5 G5 | Gsus2: A5 -  -  G5 D5 -  -  .
    Am:      E5 -  -  -  C5 -  D5 E5 | C/E:   G4 -  -  -  -  -  .  .
    C:       C5 -  -  D5 E5 -  G5 -  | Dsus4: A5 -  -  -  -  -  G5 -
    C Gsus2: E5 -  -  C5 D5 -  -  E5 | Gsus2: D5 -  -  -  -  -  .  .
""")

PLUCKS = Figure(koto, -7, "E3", "1 - 3 - . 2 3 - 1 - 3 - . 4 3 2")
STREAM = Figure(koto, -6, "E3", "1 2 3 4 5 4 3 2")
MIST = Figure(pad, -12, "G3", "13 - - - - - - -")
DEPTHS = Bass(harp, -4, "1 - - - - - - -")
DROPS = Drum(water_drop, -20, "A5", ". . . . . . . . . . . . . . X x")
DRUM = Drum(frame_drum, -13, "A2", "X . . . . . x . X . . x . . . .")
BELL = Drum(finger_cymbal, -25, "E7", "X" + " ." * 15)

TUNE = Tune(
    quaver=0.4,
    beat=2,
    room=2.4,
    verses=[
        (RIPPLES, [Melody(koto, 1), PLUCKS, MIST, DEPTHS, DROPS]),
        (REFLECTION, [Melody(koto, 1), Harmony(bamboo_flute, -9), PLUCKS, DEPTHS, DRUM]),
        (HERON, [Melody(bamboo_flute, -1), STREAM, MIST, DEPTHS, BELL]),
        (
            REFLECTION,
            [
                Melody(koto, -1, octave=-1),
                Melody(bamboo_flute, -4),
                Figure(harp, -10, "A3", ". . 2 3 . . 4 3"),
                DEPTHS,
                DRUM,
                DROPS,
            ],
        ),
    ],
)
