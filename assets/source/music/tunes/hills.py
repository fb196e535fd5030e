"""An airy waltz in C major."""

from assets.source.music.drums import finger_cymbal, shaker
from assets.source.music.notation import Part
from assets.source.music.tune import Tune
from assets.source.music.voices import Bass, Drum, Figure, Harmony, Melody
from assets.source.sounds.instruments import (
    celesta,
    clarinet,
    flute,
    harp,
    pad,
    pizzicato,
    upright_bass,
)

RISING = Part.written("""
    C:   E4 -  G4 -  C5 -  | Em: B4 -  -  -  G4 -
    F:   A4 -  C5 -  F5 -  | C:  E5 -  -  -  -  .
    Dm:  F5 -  -  E5 D5 -  | Am: E5 -  -  D5 C5 -
    Dm7: D5 -  A4 -  C5 -  | G:  B4 -  -  -  .  .
    C:   E4 -  G4 -  C5 -  | Em: B4 -  -  -  G4 -
    F:   A4 -  C5 -  F5 -  | Dm: A5 -  -  -  -  .
    C/G: G5 -  -  F5 E5 -  | Dm: F5 -  -  E5 D5 -
    G7:  G4 -  B4 -  D5 -  | C:  C5 -  -  -  .  .
""")
BREEZE = Part.written("""
    F:     A5 -  G5 A5 F5 -  | G:  G5 -  D5 -  .  .
    Em:    G5 -  F5 G5 E5 -  | Am: E5 -  C5 -  .  .
    Dm:    D5 E5 F5 -  A4 -  | G:  B4 C5 D5 -  G4 -
    C:     C5 D5 E5 -  G5 -  | Am: E5 -  -  -  .  .
    F:     A5 -  G5 A5 F5 -  | G:  G5 -  D5 -  .  .
    Em:    G5 -  F5 G5 E5 -  | Am: A5 -  E5 -  .  .
    Dm:    F5 E5 D5 -  A4 -  | F:  A4 B4 C5 -  F5 -
    Gsus4: D5 -  -  -  -  -  | G:  B4 -  A4 -  G4 -
""")

PAH_PAH = Figure(harp, -7, "E3", ". . 123 . 23 .")
PLUCKED_PAH_PAH = Figure(pizzicato, -7, "G3", ". . 123 . 123 .")
SWIRL = Figure(harp, -6, "E3", "1 2 3 4 5 3")
CLOUDS = Figure(pad, -10, "G3", "123 - - - - -")
OOM = Bass(upright_bass, -3, "1 - - - . .")
BRUSH = Drum(shaker, -26, "A7", ". . X . x . . . X . x x")
TRIANGLE = Drum(finger_cymbal, -27, "G7", "X" + " ." * 23)

TUNE = Tune(
    quaver=0.255,
    beat=2,
    room=2.1,
    verses=[
        (RISING, [Melody(flute), PAH_PAH, OOM]),
        (BREEZE, [Melody(celesta), PLUCKED_PAH_PAH, CLOUDS, OOM, BRUSH]),
        (RISING, [Melody(clarinet, -1), Melody(celesta, -11, octave=1), SWIRL, OOM, TRIANGLE]),
        (BREEZE, [Melody(flute), Harmony(clarinet, -8), PAH_PAH, CLOUDS, OOM, BRUSH]),
    ],
)
