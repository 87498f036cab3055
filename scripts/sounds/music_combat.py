"""The motif in D minor, over drums and an anvil."""

from dsp import Random, Signal, fade, mix, noise
from instruments import bell, driven_bass, horn, spiccato, strings
from parts import burst, metal, thump
from score import Piece, Track, chord_of

BAR = 4

# The bass comes first.
CHORDS = {
    "Dm": "D2 D3 A3 D4 F4",
    "Eb": "Eb2 Eb3 Bb3 Eb4 G4",
    "F": "F2 F3 A3 C4 F4",
    "Gm": "G1 G3 Bb3 D4 G4",
    "A": "A1 E3 A3 C#4 E4",
    "Bb": "Bb1 F3 Bb3 D4 F4",
    "C": "C2 G3 C4 E4 G4",
}
PROGRESSION = (
    "Dm Dm Eb Dm Dm Dm Bb A "
    "Dm Dm Bb A Dm F Gm A "
    "Gm Gm Dm Dm Eb Eb A A "
    "Bb Bb Gm Gm Eb Eb A A "
    "Dm Dm Bb A Dm F Gm A "
    "Bb C Dm Dm Gm Eb A A"
)
# How hard the band plays in each eight bars.
FORCE = (0.92, 0.88, 0.95, 0.6, 1, 0.9)
LULL = range(24, 30)

MOTIF = "A3 D4:2 E4 | F4:4 | E4 D4 Bb3:2 | A3:3 - | A3 D4:2 E4 | F4:2 A4:2 | G4:1.5 F4:1.5 D4 | E4:3"
CLIMB = "D4 G4:2 A4 | Bb4:4 | A4:1.5 G4:1.5 E4 | F4:3 - | G4 Bb4:2 G4 | Eb4:4 | E4:3 C#4 | A3:3"
DISTANT = "F5 Bb5:2 C6 | D6:4 | C6 Bb5 G5:2 | D5:4 | Eb5 G5:2 A5 | Bb5:4 | A5:4"
CLOSE = "F4:1.5 D4:1.5 F4 | G4:1.5 E4:1.5 G4 | A4:6 -:2 | Bb4:2 G4:2 | G4:2 Eb4:2 | E4:4"

# Accents of three, three and two quavers.
ACCENTS = (1, 0.55, 0.6, 0.95, 0.55, 0.6, 0.9, 0.6)


def drive(bass: Track, bows: Track, bar: int, chord: list[float]) -> None:
    force = FORCE[bar // 8]
    figure = (3, 2, 1, 4, 2, 1, 3, 2) if bar % 2 == 0 else (3, 1, 2, 4, 1, 2, 4, 3)
    for step, accent in enumerate(ACCENTS):
        beat = bar * BAR + step / 2
        if bar not in LULL or accent > 0.8:
            pitch = chord[0] * (2 if step == 6 else 1)
            bass.note(driven_bass, beat, pitch, 0.42, accent * force)
        bows.note(spiccato, beat, chord[figure[step]], 0.4, accent * force)
        if bar // 8 in (2, 4):
            bows.note(spiccato, beat + 0.25, 2 * chord[2 + step % 2], 0.25, 0.4)


def add_drums(piece: Piece, bars: int) -> None:
    random = piece.random
    drums, toms, anvil, cymbals = (piece.track() for _ in range(4))
    kick = mix((0, 1, thump(135, 50, 0.085)), (0, 0.4, burst(random, 200, 2500, 0.014)))
    tom = mix((0, 1, thump(210, 110, 0.06)), (0, 0.7, burst(random, 250, 3000, 0.025)))
    clank = mix((0, 0.6, metal(random, 440, 0.08)), (0, 1, burst(random, 300, 5000, 0.045)))
    for bar in range(bars):
        beat, force = bar * BAR, FORCE[bar // 8]
        kicks = "X.......x......." if bar in LULL else "X.....x.X..x...."
        drums.rhythm(beat, kick, kicks, force)
        if bar % 8 == 7:
            toms.rhythm(beat, tom, "..x.x.X.x.xxXxXX", force)
            rise = fade(0.25 * noise(random, 1.85, 1500, 7000), 1.75, 0.1)
            cymbals.hit(beat, rise, force)
        elif bar % 2 == 1:
            toms.rhythm(beat, tom, "...x......x...Xx", force)
        if bar >= 4 and bar // 8 != 3:
            anvil.rhythm(beat, clank, "....X.......X...", force)
        if bar not in LULL:
            shaker = burst(random, 4000, 9000, 0.02)
            cymbals.rhythm(beat, shaker, "x.X.x.Xxx.X.x.Xx", force)
    piece.add(drums, -1, 0, 0.15)
    piece.add(toms, -6, -0.3, 0.35)
    piece.add(anvil, -11, 0.25, 0.45)
    piece.add(cymbals, -18, 0.45, 0.3)


def music_combat(random: Random) -> Signal:
    chords = [chord_of(CHORDS[name]) for name in PROGRESSION.split()]
    piece = Piece(random, 132, len(chords) * BAR)
    bass, bows, pad, horns, descant, bells = (piece.track() for _ in range(6))
    for bar, chord in enumerate(chords):
        drive(bass, bows, bar, chord)
        if bar >= 16:
            pad.chord(strings, bar * BAR - 0.3, chord[2:], BAR)

    horns.tune(horn, 8 * BAR, MOTIF)
    horns.tune(horn, 16 * BAR, CLIMB)
    bells.tune(bell, 24 * BAR, DISTANT, octave=-1)
    horns.tune(horn, 32 * BAR, MOTIF)
    descant.tune(strings, 32 * BAR, MOTIF, octave=1)
    horns.tune(horn, 40 * BAR, CLOSE)

    add_drums(piece, len(chords))
    piece.add(bass, -2, 0, 0.05)
    piece.add(bows, -1, -0.4, 0.35)
    piece.add(pad, -8, 0.45, 0.6)
    piece.add(horns, -2, 0.15, 0.5)
    piece.add(descant, -7, -0.2, 0.6)
    piece.add(bells, -5, 0.3, 0.7, echo=0.75)
    return piece.in_hall(2.2)
