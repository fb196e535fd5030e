"""A lullaby waltz for Night flight, which sets out in A minor over a harp that never rests."""

from assets.source.music.drums import finger_cymbal, frame_drum, shaker, surf
from assets.source.music.notation import Part
from assets.source.music.tune import Tune
from assets.source.music.voices import Bass, Drum, Figure, Harmony, Melody
from assets.source.sounds.instruments import celesta, clarinet, deep_bass, flute, harp, pad

# The bass walks down a step in each bar, while the tune climbs away from it.
LULLABY = Part.written("""
    Am:    E5 -  -  C5 A4 -  | Em/G: B4 -  E5 -  -  -
    Fmaj7: E5 -  -  C5 A4 -  | C/E:  C5 -  G5 -  -  -
    Dm:    F5 -  -  G5 A5 -  | C:    G5 -  E5 -  C5 -
    G/B:   D5 -  -  E5 D5 -  | G:    B4 -  -  -  C5 D5
    Am:    E5 -  -  C5 A4 -  | Em/G: B4 -  E5 -  G5 -
    Fmaj7: A5 -  -  G5 F5 -  | C/E:  G5 -  C5 -  -  -
    Dm:    D5 -  -  E5 F5 -  | C/G:  E5 -  C5 -  G4 -
    G:     B4 -  -  C5 D5 -  | C:    C5 -  -  -  .  .
""")
# Here the bass walks up instead.
ABOVE_THE_CLOUDS = Part.written("""
    Dm:    A4 -  D5 E5 F5 -  | C/E:  G5 -  -  -  -  .
    F:     C5 -  F5 G5 A5 -  | G:    G5 -  -  -  D5 -
    Am:    E5 -  A5 -  -  B5 | G/B:  G5 -  -  -  D5 -
    C:     E5 -  -  F5 G5 -  | C:    E5 -  -  -  .  .
    Dm:    A4 -  D5 E5 F5 -  | C/E:  G5 -  -  -  -  .
    F:     C5 -  F5 G5 A5 -  | G:    B5 -  -  -  G5 -
    Am:    C6 -  -  B5 A5 -  | F:    A5 -  F5 -  C5 -
    Gsus4: D5 -  -  -  C5 -  | G:    D5 -  -  -  .  .
""")
GLIDING = Part.written("""
    Fmaj7: C5 -  -  -  A4 -  | Em7:  B4 -  -  -  G4 -
    Dm7:   A4 -  -  G4 F4 -  | C:    G4 -  -  -  .  .
    Fmaj7: A4 -  -  -  C5 -  | G:    B4 -  -  -  D5 -
    Esus4: E5 -  -  -  A4 -  | Em:   B4 -  -  -  .  .
""")

WINGBEATS = Figure(harp, -6, "E3", "1 3 4 3 5 3")
UPDRAUGHT = Figure(harp, -6, "C3", "1 2 3 4 5 6")
ROCKING = Figure(harp, -8, "G3", ". . 12 3 23 .")
MOONLIGHT = Figure(pad, -10, "G3", "123 - - - - -")
STARS = Figure(celesta, -15, "G5", ". . . . . . . . . 3 2 1")
LONG_BASS = Bass(deep_bass, -7, "1 - - - - -")
LILTING_BASS = Bass(deep_bass, -7, "1 - - - 1 -")
PULSE = Drum(frame_drum, -17, "A2", "X . . . . x")
FLUTTER = Drum(shaker, -29, "A7", ". . X x X .")
WIND = Drum(surf, -26, "E5", "X" + " -" * 17 + " ." * 6)
BEACON = Drum(finger_cymbal, -28, "E7", "X" + " ." * 23)

TUNE = Tune(
    quaver=0.285,
    beat=2,
    room=2.9,
    verses=[
        (LULLABY, [Melody(celesta), WINGBEATS, MOONLIGHT, LONG_BASS]),
        (
            ABOVE_THE_CLOUDS,
            [Melody(flute, -1), UPDRAUGHT, MOONLIGHT, LILTING_BASS, PULSE, FLUTTER],
        ),
        (GLIDING, [Melody(clarinet, -2), ROCKING, MOONLIGHT, STARS, LONG_BASS, WIND]),
        (
            LULLABY,
            [
                Melody(flute, -2),
                Melody(celesta, -8),
                Harmony(clarinet, -9),
                WINGBEATS,
                LILTING_BASS,
                FLUTTER,
                BEACON,
            ],
        ),
    ],
)
