"""Celesta and soft organ over a falling bass, in C major."""

from assets.source.music.drums import finger_cymbal
from assets.source.music.notation import Part
from assets.source.music.tune import Tune
from assets.source.music.voices import Bass, Drum, Figure, Harmony, Melody
from assets.source.sounds.instruments import celesta, harp, organ

WINDOWS = Part.written("""
    C:   G5 -  -  E5 C5 D5 E5 G5 | G/B:     D5 -  -  G5 B5 -  -  -
    Am:  A5 -  -  E5 C5 D5 E5 A5 | Em/G:    G5 -  -  E5 B4 -  -  -
    F:   A5 -  G5 F5 C5 -  F5 -  | C/E:     G5 -  F5 E5 C5 -  E5 -
    Dm7: F5 E5 D5 -  A4 -  C5 -  | Gsus4 G: D5 -  -  -  B4 -  .  .
""")
SUNLIGHT = Part.written("""
    C:     G5 -  -  E5 C5 D5 E5 G5 | G/B:  D5 -  -  G5 B5 -  -  -
    Am:    C6 -  -  A5 E5 G5 A5 C6 | Em/G: B5 -  -  G5 E5 -  -  -
    F:     A5 -  C6 A5 F5 -  A5 -  | C/E:  G5 -  E5 G5 C5 -  E5 -
    Dm7 G: F5 -  A4 C5 D5 -  B4 -  | C:    C5 -  -  -  -  -  .  .
""")
VAULT = Part.written("""
    Am:   E5 -  -  -  -  -  C5 -  | Dm:      D5 -  -  -  F5 -  -  .
    G:    D5 -  -  -  -  -  B4 -  | C:       C5 -  -  -  E5 -  -  .
    F:    A5 -  -  -  -  -  F5 -  | Dm:      F5 -  -  E5 D5 -  A4 -
    Em F: B4 -  -  -  C5 -  -  -  | Gsus4 G: D5 -  -  -  -  -  .  .
""")

CHORDS = Figure(organ, -8, "G3", "123 - - - - - - -")
MUSIC_BOX = Figure(celesta, -8, "G3", "1 3 2 3 4 3 2 3")
PEDAL = Bass(organ, -7, "1 - - - - - - -")
CHIME = Drum(finger_cymbal, -27, "G7", "X" + " ." * 15)

TUNE = Tune(
    quaver=0.38,
    beat=2,
    room=3,
    verses=[
        (WINDOWS, [Melody(celesta, 1), CHORDS, PEDAL]),
        (
            SUNLIGHT,
            [Melody(celesta, 1), Figure(organ, -10, "E3", "13 - - - - - - -"), MUSIC_BOX, PEDAL],
        ),
        (
            VAULT,
            [
                Melody(organ, -2),
                Harmony(organ, -9),
                Figure(celesta, -6, "A3", "1 2 3 4 5 4 3 2"),
                PEDAL,
                CHIME,
            ],
        ),
        (
            SUNLIGHT,
            [
                Melody(celesta),
                Melody(organ, -7, octave=-1),
                Harmony(celesta, -8),
                Figure(harp, -9, "E3", "1 - 2 - 3 - 2 -"),
                PEDAL,
                CHIME,
            ],
        ),
    ],
)
