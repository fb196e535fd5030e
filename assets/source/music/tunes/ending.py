"""The finale: a jig in which each world plays the start of its tune, and then all play Pip's."""

from assets.source.music.drums import finger_cymbal, frame_drum, shaker, woodblock
from assets.source.music.notation import Part
from assets.source.music.tune import Tune
from assets.source.music.voices import Bass, Drum, Figure, Harmony, Melody, Voice
from assets.source.sounds.instruments import (
    bamboo_flute,
    celesta,
    clarinet,
    concertina,
    droplet,
    flute,
    glow,
    guitar,
    harp,
    horn,
    koto,
    marimba,
    organ,
    pad,
    pizzicato,
    upright_bass,
)

HARBOUR = Part.written("""
    C:     C5 -  C5 E5 -  D5 | C:    C5 -  G4 G4 -  E4
    F:     A4 -  A4 C5 -  A4 | C:    G4 -  -  -  .  A4
""")
WOODLAND = Part.written("""
    Dm:    D5 .  A4 D5 E5 F5 | G:    G5 -  D5 B4 -  .
    F:     F5 .  A5 F5 E5 C5 | C:    E5 .  G5 E5 D5 C5
""")
POND = Part.written("""
    Am:    A4 C5 D5 E5 -  -  | Am7:  G5 E5 D5 C5 -  E5
    Dsus4: D5 E5 G5 A5 G5 E5 | G:    D5 -  -  -  .  .
""")
HILLS = Part.written("""
    C:     E4 -  G4 C5 -  -  | Em:   B4 -  -  -  -  G4
    F:     A4 -  C5 F5 -  -  | C G:  E5 -  -  D5 E5 F5
""")
HALL = Part.written("""
    C:     G5 -  E5 C5 E5 G5 | G/B:  D5 -  G5 B5 -  -
    Am:    A5 -  E5 C5 E5 A5 | Em/G: G5 -  E5 B4 -  -
""")
SPACE = Part.written("""
    Fmaj7: A4 -  C5 E5 -  -  | G:    D5 -  -  -  -  B4
    Fmaj7: A4 -  C5 E5 -  A5 | G:    G5 -  -  D5 B4 G4
""")
PIP = Part.written("""
    C:     C5 -  E5 G5 -  -  | F G:  A5 F5 A5 G5 -  G4
    Am:    C5 -  E5 A5 G5 E5 | Dm G: F5 E5 F5 D5 -  G4
    C:     C5 -  E5 G5 -  -  | F:    A5 -  B5 C6 -  A5
    C G:   G5 E5 G5 B5 -  G5 | C:    C6 -  -  -  .  G4
""")

JIG = "1 - 23 123 - 23"
RIPPLE = "1 2 3 4 3 2"
STRINGS = Figure(pad, -9, "G3", "123 - - - - -")
TWIGS = Drum(woodblock, -19, "A5", ". . x X . x")
CYMBAL = Drum(finger_cymbal, -24, "G7", "X" + " ." * 11)
BAND: list[Voice] = [
    Bass(upright_bass, -3, "1 - - 5 - -"),
    Drum(frame_drum, -11, "G2", "X . . X . x"),
    Drum(shaker, -25, "C8", "x . x X . x"),
]
PLAYERS: list[tuple[Part, list[Voice]]] = [
    (HARBOUR, [Melody(concertina), Figure(guitar, -5, "E3", JIG), CYMBAL]),
    (WOODLAND, [Melody(flute), Melody(marimba, -7, -1), Figure(pizzicato, -6, "F3", JIG), TWIGS]),
    (POND, [Melody(koto, 1), Melody(bamboo_flute, -7), Figure(koto, -6, "E3", RIPPLE), STRINGS]),
    (HILLS, [Melody(flute), Harmony(clarinet, -8), Figure(harp, -6, "E3", JIG), STRINGS]),
    (HALL, [Melody(celesta, 1), Melody(organ, -6, -1), Figure(harp, -7, "G3", RIPPLE), CYMBAL]),
    (SPACE, [Melody(glow), Melody(celesta, -9, 1), Figure(droplet, -6, "A3", RIPPLE), STRINGS]),
    (
        PIP,
        [
            Melody(horn, octave=-1),
            Melody(flute, -2),
            Melody(celesta, -6),
            Harmony(concertina, -8),
            Figure(guitar, -6, "E3", JIG),
            Figure(harp, -8, "C4", RIPPLE),
            STRINGS,
            CYMBAL,
        ],
    ),
]

TUNE = Tune(quaver=0.21, beat=3, room=1.9, verses=[(part, own + BAND) for part, own in PLAYERS])
