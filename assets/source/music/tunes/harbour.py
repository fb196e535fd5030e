"""A gentle shanty in 6/8 and C major, which is also the title's tune."""

from assets.source.music.drums import frame_drum, shaker, surf
from assets.source.music.notation import Part
from assets.source.music.tune import Tune
from assets.source.music.voices import Bass, Drum, Figure, Harmony, Melody
from assets.source.sounds.instruments import celesta, concertina, flute, guitar, upright_bass

SHANTY = Part.written("""
    C:    C5 -  C5 E5 -  D5 | C:    C5 -  G4 G4 -  E4
    F:    A4 -  A4 C5 -  A4 | C:    G4 -  -  -  .  G4
    Am:   A4 -  B4 C5 -  D5 | C:    E5 -  G5 E5 -  C5
    Dm:   D5 -  E5 F5 -  E5 | G:    D5 -  -  -  .  G4
    C:    C5 -  C5 E5 -  D5 | C:    C5 -  G4 G4 -  E4
    F:    A4 -  C5 F5 -  F5 | C:    E5 -  -  -  .  E5
    Dm:   F5 E5 D5 A4 -  D5 | C Am: E5 D5 C5 A4 -  C5
    F G:  A4 -  C5 D5 -  B4 | C:    C5 -  -  -  .  .
""")
OPEN_SEA = Part.written("""
    Am:    E5 -  -  A5 -  -  | Em: G5 -  E5 B4 -  -
    F:     C5 -  D5 F5 -  A5 | C:  G5 -  -  E5 -  .
    Dm:    F5 -  -  D5 -  F5 | Am: E5 -  C5 A4 -  -
    F:     A4 -  C5 F5 -  D5 | Em: E5 -  -  -  .  .
    Am:    E5 -  -  A5 -  -  | Em: G5 -  E5 B4 -  -
    F:     C5 -  D5 F5 -  G5 | Dm: A5 -  -  F5 -  .
    C:     G5 -  E5 C5 -  E5 | F:  F5 -  C5 A4 -  C5
    Gsus4: D5 -  -  C5 -  -  | G:  B4 -  -  -  .  G4
""")

STRUM = Figure(guitar, -6, "E3", "1 - 23 123 - 23")
PICKING = Figure(guitar, -6, "E3", "1 2 3 4 3 2")
ROCKING = Bass(upright_bass, -3, "1 - - 5 - -")
DRUM = Drum(frame_drum, -12, "G2", "X . . x . x")
SHAKER = Drum(shaker, -25, "C8", "x . x X . x")
SURF = Drum(surf, -23, "A5", "X" + " -" * 17 + " ." * 6)

TUNE = Tune(
    quaver=0.27,
    beat=3,
    room=1.6,
    verses=[
        (SHANTY, [Melody(concertina), STRUM, ROCKING, SURF]),
        (SHANTY, [Melody(flute), Harmony(concertina, -7), STRUM, ROCKING, DRUM, SHAKER]),
        (
            OPEN_SEA,
            [
                Melody(concertina, -1, octave=-1),
                Melody(flute, -4),
                Figure(guitar, -7, "C3", "1 2 3 4 3 2"),
                Bass(upright_bass, -3, "1 - - - - -"),
                SURF,
            ],
        ),
        (
            SHANTY,
            [
                Melody(guitar, 1),
                Melody(celesta, -9),
                Figure(concertina, -9, "G3", "13 - - - - -"),
                PICKING,
                ROCKING,
                DRUM,
                SHAKER,
            ],
        ),
    ],
)
