"""The motif at half speed. It drifts from D out to F, and home again."""

import numpy as np
from dsp import Random, Signal
from instruments import bell, electric_piano, flute, guitar, strings, upright_bass
from score import Piece, chord_of

SPAN = 8

# Each lasts one span. The bass comes first.
CHORDS = (
    "D2 A3 E4 F#4 A4",
    "D2 B3 E4 G#4 B4",
    "B1 F#3 D4 F#4 A4",
    "G2 G3 D4 F#4 B4",
    "F#2 A3 D4 E4 A4",
    "E2 G3 D4 F#4 B4",
    "A1 A3 D4 E4 A4",
    "Bb1 F3 D4 F4 A4",
    "F2 A3 C4 E4 A4",
    "C2 G3 D4 E4 G4",
    "G2 Bb3 D4 F4 A4",
    "D2 A3 D4 F#4 A4",
    "G2 B3 D4 F#4 B4",
    "A1 A3 D4 E4 B4",
)

HINT = "A4:2 D5:3 E5:3 | -:2 G#5:2 E5:4"
MOTIF = "A4:2 D5:2 E5 F#5:3 | E5:2 D5:2 B4:3 - | A4:5 -:3"
REPLY = "- B4 E5:2 F#5 G5:3 | E5:6"
MOTIF_IN_F = "C5:2 F5:2 G5 A5:3 | G5:2 F5 E5 C5:4 | D5:2 E5 G5 E5:4 | D5:6"
HOMECOMING = "A4:2 D5:2 E5 F#5:3 | E5:2 D5:2 B4:4 | A4:4"

# Places in a span, and the chord's note that falls on each.
SPARSE = ((0.5, 1), (2, 3), (3.5, 2), (6, 4))
FLOWING = ((0, 1), (1, 2), (1.5, 3), (2.5, 4), (4, 1), (5, 3), (5.5, 2), (6.5, 4))


def music_flight(random: Random) -> Signal:
    piece = Piece(random, 64, len(CHORDS) * SPAN)
    low, high, bass, harp, bells, piano, wind = (piece.track() for _ in range(7))
    for index, chord in enumerate(map(chord_of, CHORDS)):
        beat = index * SPAN
        swell = 0.8 - 0.2 * np.cos(2 * np.pi * (index - 1) / len(CHORDS))
        low.chord(strings, beat - 0.8, [2 * chord[0], *chord[1::2]], SPAN, swell)
        high.chord(strings, beat - 0.6, chord[2::2], SPAN, swell)
        bass.note(upright_bass, beat, chord[0], 6, swell)
        for place, note in FLOWING if 4 <= index < 11 else SPARSE:
            harp.note(guitar, beat + place, chord[note], 2.5, swell)
        if index in (4, 6, 10, 13):
            for step, note in enumerate((4, 3, 2)):
                bells.note(bell, beat + 5 + step, 2 * chord[note], 2, 0.6)

    bells.tune(bell, 0, HINT)
    piano.tune(electric_piano, 2 * SPAN, MOTIF)
    piano.tune(electric_piano, 5 * SPAN, REPLY)
    wind.tune(flute, 7 * SPAN, MOTIF_IN_F)
    piano.tune(electric_piano, 11 * SPAN, HOMECOMING)

    piece.add(low, -5.5, -0.45, 0.8)
    piece.add(high, -8.5, 0.5, 0.9)
    piece.add(bass, -2, 0, 0.15)
    piece.add(harp, -4, -0.3, 0.7, echo=0.75)
    piece.add(bells, -4, 0.4, 0.9, echo=1.5)
    piece.add(piano, -1, 0.15, 0.7)
    piece.add(wind, -1.5, 0.1, 0.7)
    piece.add_cymbal_rolls((0, 7 * SPAN, 11 * SPAN), -26)
    return piece.in_hall(5)
