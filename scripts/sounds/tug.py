"""The line, the jump drive, the docking gear and the alarm."""

import numpy as np
from dsp import (
    Random,
    Signal,
    clock,
    cycles,
    fade,
    glide,
    mix,
    noise,
    samples,
    saturate,
    saw,
    sine,
    sweep,
    wave,
)
from instruments import bell, electric_piano
from interface import phrase
from parts import blast, burst, cable, debris, latch, metal, motor, thump
from reverb import room


def harpoon(random: Random) -> Signal:
    """A gas charge, then line running off the drum."""
    time = clock(0.75)
    spokes = (1 + sine(cycles(glide(time, 70, 22, 0.4)))) ** 2 / 4
    running = fade(noise(random, 0.75, 700, 3800) * spokes, 0.05, 0.65)
    shot = mix(
        (0, 0.6, latch(random, 430)),
        (0.012, 0.8, thump(200, 62, 0.06)),
        (0.012, 1.1, blast(random, 6000, 900, 0.06)),
        (0.02, 0.4, cable(130, 175, 0.13)),
        (0.05, 0.15, running),
    )
    return room(random, saturate(shot, 1.8), 0.6, 0.22)


def bite(random: Random) -> Signal:
    """The head goes in, the barbs open and the line draws tight."""
    grip = mix(
        (0, 1, burst(random, 700, 7000, 0.012)),
        (0, 0.8, thump(190, 66, 0.06)),
        (0, 1, metal(random, 180, 0.17, 24)),
        (0.09, 0.5, latch(random, 520)),
        (0.14, 0.55, latch(random, 390)),
        (0.14, 0.35, cable(82, 110, 0.2)),
    )
    return room(random, saturate(grip, 2), 0.7, 0.25)


def wrap(random: Random) -> Signal:
    """The line slaps a corner, its strands drag over the edge, and the shorter span rings higher."""
    time = clock(0.13)
    strands = (1 + sine(cycles(glide(time, 150, 70, 0.08)))) ** 2 / 4
    rasp = fade(noise(random, 0.13, 1100, 5500) * strands, 0.008, 0.07)
    biting = mix(
        (0, 1, burst(random, 1200, 8000, 0.005)),
        (0, 1.2, latch(random, 740)),
        (0.02, 0.45, rasp),
        (0.07, 0.7, fade(cable(110, 294, 0.17)[: samples(0.43)], 0.015, 0.18)),
    )
    return room(random, saturate(biting, 1.6), 0.2, 0.15)


def parted(random: Random) -> Signal:
    """Two strands go, then the rest, and the end whips back."""
    snap = mix(
        (0, 0.4, latch(random, 1300)),
        (0.035, 0.5, latch(random, 1050)),
        (0.07, 2.2, burst(random, 900, 9000, 0.016)),
        (0.07, 0.6, thump(240, 70, 0.05)),
        (0.07, 1.1, cable(330, 66, 0.27)),
        (0.09, 0.5, blast(random, 9000, 900, 0.11, 0.03)),
        (0.38, 0.25, debris(random, 0.35, 7, 750)),
    )
    return room(random, saturate(snap, 2.5), 0.9, 0.28)


def seam(random: Random) -> Signal:
    """Rivets pop down the line, the plates groan, and the hull lets go."""
    rivets = [(0.045 * index, 0.35 + 0.05 * index, latch(random, 900 - 70 * index)) for index in range(6)]
    tearing = mix(
        *rivets,
        (0.05, 0.5, cable(95, 52, 0.4)),
        (0.28, 1.2, burst(random, 500, 7000, 0.03)),
        (0.28, 0.9, thump(150, 44, 0.14)),
        (0.28, 1, metal(random, 96, 0.4, 26)),
        (0.4, 0.35, debris(random, 0.7, 12, 600)),
    )
    return room(random, saturate(tearing, 2.2), 1.3, 0.32)


def break_up(random: Random) -> Signal:
    """The frames groan, the plate rips, the keel goes, and the pieces tumble away."""
    time = clock(0.95)
    phase = cycles(glide(time, 92, 49, 0.6) * (1 + 0.035 * noise(random, 0.95, 3, 22)))
    frames = saw(phase, 22) + 0.6 * saw(1.42 * phase, 14) + 0.4 * sine(6.3 * phase)
    groan = fade(sweep(frames, glide(time, 350, 2200, 0.4)), 0.12, 0.35)
    tears = cycles(glide(clock(0.55), 24, 80, 0.4) * (1 + 0.3 * noise(random, 0.55, 8, 60)))
    rip = fade(noise(random, 0.55, 600, 5000) * (1 - tears % 1) ** 3, 0.2, 0.08)
    tumbles = ((1.03, 0.55, 170), (1.26, 0.4, 235), (1.43, 0.25, 145), (1.62, 0.15, 290))
    breaking = mix(
        (0, 0.4, thump(110, 50, 0.07)),
        (0, 0.35, groan),
        (0.27, 0.45, rip),
        (0.76, 1.2, burst(random, 300, 6000, 0.04)),
        (0.76, 0.9, thump(125, 38, 0.16)),
        (0.76, 1, metal(random, 78, 0.24, 28)),
        (0.85, 0.7, debris(random, 1.05, 34, 620)),
        *((start, strength, metal(random, pitch, 0.09)) for start, strength, pitch in tumbles),
    )
    return fade(room(random, saturate(breaking, 2), 1.0, 0.3)[: samples(2.1)], 0.001, 0.3)


def let_go(random: Random) -> Signal:
    release = mix(
        (0, 0.6, latch(random, 560)),
        (0.065, 0.9, latch(random, 320)),
        (0.065, 0.35, cable(110, 70, 0.1)),
        (0.08, 0.2, burst(random, 1500, 5500, 0.08)),
    )
    return room(random, saturate(release, 1.4), 0.5, 0.2)


def jump_charge(random: Random) -> Signal:
    seconds = 4.0
    progress = clock(seconds) / seconds
    phase = cycles(55 * 2 ** (2.415 * progress**1.2))
    coils = saw(phase, 20) + 0.6 * saw(1.503 * phase, 14) + 0.6 * sine(phase / 2)
    throb = 1 + 0.35 * sine(cycles(3 + 17 * progress**2))
    rush = noise(random, seconds, 90, 7000) * (0.2 + 0.5 * progress**2)
    rising = sweep(coils * throb + rush, 300 * 2 ** (3.8 * progress))
    charge = mix((0, 0.6, latch(random, 260)), (0, 1, rising * (0.2 + 0.6 * progress)))
    return fade(charge, 0.001, 0.07)


def jump(random: Random) -> Signal:
    time = clock(2.2)
    phase = cycles(glide(time, 294, 73.4, 0.22))
    chord = saw(phase, 12) + saw(1.5 * phase, 8) + 0.5 * sine(4.02 * phase)
    leap = mix(
        (0, 1, fade(noise(random, 0.14, 400, 6000), 0.12, 0.02) * 0.25),
        (0.11, 0.9, thump(190, 38, 0.22)),
        (0.11, 1.3, blast(random, 10000, 350, 0.4, 0.01)),
        (0.11, 0.35, fade(chord * np.exp(-time / 0.45), 0.005, 0.5)),
        (0.13, 0.2, metal(random, 1175, 0.5, 8)),
    )
    return room(random, saturate(leap, 1.7), 2.2, 0.5)


def dock(random: Random) -> Signal:
    """The fenders touch, two clamps close and the lock fills."""
    berthing = mix(
        (0, 0.7, thump(105, 52, 0.11)),
        (0, 0.6, metal(random, 110, 0.28, 18)),
        (0.12, 0.2, motor(120, 165, 0.45)),
        (0.5, 0.7, latch(random, 300)),
        (0.66, 0.8, latch(random, 240)),
        (0.66, 0.4, thump(140, 65, 0.06)),
        (0.8, 0.08, fade(noise(random, 0.9, 1000, 5000), 0.06, 0.8)),
    )
    return room(random, saturate(berthing, 1.4), 1.1, 0.3)


def berthed(random: Random) -> Signal:
    """The load settles, two clamps close, and a chime plays the motif's first two notes."""
    settling = mix(
        (0, 1, fade(thump(88, 42, 0.13), 0.015, 0.1)),
        (0, 0.3, fade(metal(random, 73.4, 0.2, 12), 0.015, 0.1)),
        (0.27, 0.75, latch(random, 330)),
        (0.42, 0.85, latch(random, 250)),
        (0.42, 0.3, thump(130, 62, 0.04)),
    )
    chime = mix(
        (0, 1, phrase(bell, "A4 D5:2", 0.19)),
        (0, 0.6, phrase(electric_piano, "A3 D4:2", 0.19)),
    )
    whole = mix((0, 1, saturate(settling, 1.3)), (0.6, 0.45, chime))
    return fade(room(random, whole, 0.8, 0.25)[: samples(1.65)], 0.001, 0.4)


def launch(random: Random) -> Signal:
    """The lock vents, the clamps open and the engine takes up."""
    leaving = mix(
        (0, 0.1, fade(noise(random, 0.45, 1000, 5000), 0.02, 0.4)),
        (0.16, 0.7, latch(random, 240)),
        (0.29, 0.6, latch(random, 320)),
        (0.29, 0.45, thump(130, 58, 0.08)),
        (0.3, 0.4, motor(40, 105, 1.6)),
        (0.35, 1, fade(blast(random, 250, 2200, 0.4, 0.4), 0.1, 1)),
    )
    return room(random, saturate(leaving, 1.4), 1.0, 0.3)


def alarm(random: Random) -> Signal:
    """A two-tone horn in the cabin."""
    time = clock(0.22)
    blasts = []
    for index, pitch in enumerate((587.3, 466.2, 587.3, 466.2)):
        phase = cycles(glide(time, 0.93 * pitch, pitch, 0.015))
        tone = wave(phase, [1, 0.5, 0.45, 0.15, 0.12, 0.04]) + 0.35 * saw(phase / 2.01, 8)
        blasts.append((0.24 * index, 1.0, fade(tone, 0.015, 0.06)))
    return room(random, mix(*blasts), 0.5, 0.25)
