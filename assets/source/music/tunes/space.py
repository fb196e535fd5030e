"""Warm pads and arpeggios, afloat in F Lydian."""

from assets.source.music.drums import frame_drum, shaker
from assets.source.music.notation import Part
from assets.source.music.tune import Tune
from assets.source.music.voices import Bass, Drum, Figure, Harmony, Melody
from assets.source.sounds.instruments import celesta, deep_bass, droplet, flute, glow, pad

ORBIT = Part.written("""
    Fmaj7: A4 -  -  C5 E5 -  -  -  | G:   D5 -  -  -  -  -  B4 -
    Em7:   G4 -  -  B4 D5 -  -  -  | Am7: C5 -  -  -  -  -  .  .
    Fmaj7: A4 -  -  C5 E5 -  A5 -  | G:   G5 -  -  -  D5 -  -  -
    Am7:   E5 -  -  D5 C5 -  A4 -  | G:   B4 -  -  -  -  -  .  .
""")
RETURN = Part.written("""
    Fmaj7:   A4 -  -  C5 E5 -  -  -  | G:     D5 -  -  -  -  -  B4 -
    Em7:     G4 -  -  B4 D5 -  G5 -  | Am7:   E5 -  -  -  -  -  .  .
    Dm7:     F5 -  -  E5 D5 -  A4 -  | Em7:   B4 -  -  D5 E5 -  G4 -
    Fmaj7 G: A4 -  -  C5 B4 -  G4 -  | Fmaj7: A4 -  -  -  -  -  .  .
""")
COMETS = Part.written("""
    Dm7: .  A5 F5 D5 A5 -  F5 -  | Am7: .  G5 E5 C5 G5 -  E5 -
    F:   .  F5 C5 A4 F5 -  G5 A5 | C:   G5 -  -  -  E5 -  .  .
    Dm7: .  A5 F5 D5 A5 -  F5 -  | Em7: .  B5 G5 E5 B5 -  G5 -
    F:   A5 -  -  G5 F5 -  C5 -  | G:   D5 -  -  -  -  -  .  .
""")

NEBULA = Figure(pad, -5, "F3", "123 - - - - - - -")
WIDE_NEBULA = Figure(pad, -5, "D3", "135 - - - - - - -")
ARPEGGIO = Figure(droplet, -7, "A3", "1 2 3 1 2 4 3 2")
STARS = Figure(celesta, -15, "A5", ". . . 3 . . 2 . . . . 1 . 2 . .")
HUM = Bass(deep_bass, -5, "1 - - - - - - -")
ENGINE = Bass(deep_bass, -5, "1 - - 1 - - 5 -")
PULSE = Drum(frame_drum, -14, "D2", "X . . x . . . .")
DUST = Drum(shaker, -28, "C8", ". . X . . x X .")

TUNE = Tune(
    quaver=0.39,
    beat=2,
    room=3.4,
    verses=[
        (ORBIT, [Melody(glow), NEBULA, ARPEGGIO, HUM]),
        (RETURN, [Melody(glow), NEBULA, ARPEGGIO, STARS, HUM, PULSE]),
        (
            COMETS,
            [
                Melody(celesta),
                WIDE_NEBULA,
                Figure(droplet, -8, "F3", "1 3 2 4"),
                ENGINE,
                PULSE,
                DUST,
            ],
        ),
        (
            RETURN,
            [
                Melody(flute, -1),
                Harmony(glow, -8),
                WIDE_NEBULA,
                Figure(droplet, -7, "A3", "4 3 2 1 3 2 1 2"),
                STARS,
                HUM,
                DUST,
            ],
        ),
    ],
)
