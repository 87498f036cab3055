"""A slow waltz in D for a dockside band. Its first four bars of tune are the motif."""

from dsp import Random, Signal
from instruments import concertina, electric_piano, guitar, strings, upright_bass
from parts import burst
from score import Piece, Track, chord_of

BAR = 3

# The bass comes first.
CHORDS = {
    "D": "D2 D3 A3 D4 F#4",
    "Em": "E2 E3 B3 E4 G4",
    "F#m": "F#2 F#3 A3 C#4 F#4",
    "G": "G2 G3 B3 D4 G4",
    "Gm": "G2 G3 Bb3 D4 E4",
    "A": "A1 E3 A3 C#4 E4",
    "Bm": "B1 F#3 B3 D4 F#4",
}
PROGRESSION = (
    "D G D A Bm G Em A "
    "D Bm G A D F#m G A "
    "D Bm G F#m Em A D D "
    "G A F#m Bm Em F#m G A "
    "D Bm G F#m Em A D D "
    "G Gm D Bm Em Gm D A"
)

QUESTION = "A4 D5:1.5 E5:.5 | F#5:3 | E5 D5 B4 | A4:3 | A4 D5:1.5 E5:.5 | F#5:2 A5 | G5 F#5 D5 | E5:3"
ANSWER = "A4 D5:1.5 E5:.5 | F#5:3 | G5 F#5 D5 | C#5:2 A4 | B4 E5:1.5 D5:.5 | C#5 B4 C#5 | D5:4"
BRIDGE = "B4:1.5 D5:.5 G5 | E5:3 | A4:1.5 C#5:.5 F#5 | D5:3 | G4 B4 E5 | F#5:1.5 E5:.5 C#5 | D5:2 B4 | C#5 E5:2"
HARMONY = "F#4:3 | D4 F#4 B4 | B4:3 | A4:2 F#4 | G4:3 | E4:2 G4 | F#4:4"
FAREWELL = "D5 G5:1.5 A5:.5 | Bb5:3 | A5 F#5 E5 | D5:3 | -:3 | E5 D5 Bb4 | A4:4"


def pick(track: Track, bar: int, chord: list[float]) -> None:
    """Fingerpicking with a lilt. It thins out where the loop turns round."""
    order = (1, 2, 3, 4, 3, 2) if bar % 2 == 0 else (1, 3, 2, 4, 2, 3)
    sparse = bar < 4 or bar >= 44
    for step, string in enumerate(order[:4] if sparse else order):
        beat = bar * BAR + step / 2 + 0.05 * (step % 2)
        ringing = BAR - step / 2 if sparse else 1.3
        track.note(guitar, beat, chord[string], ringing, 0.65 if step % 2 else 1)


def music_port(random: Random) -> Signal:
    chords = [chord_of(CHORDS[name]) for name in PROGRESSION.split()]
    piece = Piece(random, 84, len(chords) * BAR)
    picking, bass, pad, brushes, piano, reeds = (piece.track() for _ in range(6))
    for bar, chord in enumerate(chords):
        beat = bar * BAR
        pick(picking, bar, chord)
        walking = 16 <= bar < 40 and bar % 2 == 1
        bass.note(upright_bass, beat, chord[0], 2 if walking else 2.8)
        if walking:
            bass.note(upright_bass, beat + 2, 1.5 * chord[0], 0.9, 0.6)
        if bar >= 24 or bar < 2:
            pad.chord(strings, beat - 0.3, chord[2:], BAR, 1 if 24 <= bar < 40 else 0.6)
        if 16 <= bar < 39:
            brushes.rhythm(beat, burst(random, 2000, 7000, 0.04), "....X...x...", 1)

    piano.tune(electric_piano, 8 * BAR, QUESTION)
    reeds.tune(concertina, 16 * BAR, ANSWER)
    piano.tune(electric_piano, 24 * BAR, BRIDGE)
    reeds.tune(concertina, 32 * BAR, ANSWER)
    piano.tune(electric_piano, 32 * BAR, HARMONY)
    piano.tune(electric_piano, 40 * BAR, FAREWELL)

    piece.add(picking, 0, -0.35, 0.3)
    piece.add(bass, -2, 0, 0.08)
    piece.add(pad, -8, 0.3, 0.7)
    piece.add(brushes, -26, 0.45, 0.3)
    piece.add(piano, 0.5, 0.25, 0.4)
    piece.add(reeds, -0.5, 0.1, 0.4)
    piece.add_cymbal_rolls((0, 24 * BAR, 32 * BAR), -25)
    return piece.in_hall(1.9)
