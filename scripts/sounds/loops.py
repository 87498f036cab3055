"""Machinery that runs. Every pitch and rhythm fits the loop a whole number of times."""

import numpy as np
from dsp import (
    Random,
    Signal,
    add_wrapped,
    clock,
    noise,
    rms,
    saturate,
    saw,
    sine,
    wave,
)
from parts import burst, latch, metal
from reverb import convolve_loop

SECONDS = 2.0


def wander(random: Random, fastest: float) -> Signal:
    return noise(random, SECONDS, 1.5, fastest, 0)


def engine(random: Random) -> Signal:
    time = clock(SECONDS)
    phase = 49 * time + 0.025 * wander(random, 7)
    drone = wave(phase, [0.8, 1, 0.7, 0.5, 0.3, 0.3, 0.12, 0.15, 0.06, 0.05])
    chug = 1 + 0.3 * sine(24.5 * time) + 0.15 * sine(12 * time)
    exhaust = noise(random, SECONDS, 70, 650) * chug
    air = noise(random, SECONDS, 600, 2200) * chug
    turbine = sine(12 * phase)
    return saturate(0.55 * drone + 0.7 * exhaust + 0.08 * air + 0.04 * turbine, 1.2)


def afterburner(random: Random) -> Signal:
    time = clock(SECONDS)
    roar = noise(random, SECONDS, 50, 1100) * (1 + 0.25 * wander(random, 40))
    flame = noise(random, SECONDS, 900, 4200) * (1 + 0.5 * wander(random, 90))
    drone = saw(73.5 * time + 0.05 * wander(random, 12), 18)
    return saturate(roar + 0.22 * flame + 0.5 * drone, 1.8)


def winch(random: Random) -> Signal:
    time = clock(SECONDS)
    phase = 98 * time + 0.2 * sine(1.5 * time) + 0.015 * wander(random, 20)
    gears = wave(5.5 * phase, [1, 0.4, 0.15]) * (1 + 0.5 * sine(6 * time))
    drum = noise(random, SECONDS, 150, 1800)
    running = 0.25 * saw(phase, 12) + 0.06 * gears + 0.08 * drum
    pawls = (latch(random, 620), latch(random, 540))
    for tooth in range(24):
        start = (tooth + 0.4 + random.normal(0, 0.02)) * SECONDS / 24
        add_wrapped(running, start, random.uniform(0.5, 0.8) * pawls[tooth % 2])
    return running


def creak(random: Random) -> Signal:
    """Strands stick and slip at a wavering rate, and each slip rings the fairlead."""
    time = clock(SECONDS)
    groan = np.zeros_like(time)
    for rate, pitch, offset in ((46, 310, 0.0), (83, 520, 0.45)):
        heave = time + offset
        phase = rate * (time + 0.05 * sine(heave) + 0.0025 * wander(random, 7))
        slips = (np.floor(phase) - np.roll(np.floor(phase), 1) > 0).astype(np.float64)
        slips *= random.uniform(0.6, 1, len(time)) * (1 + 0.65 * sine(heave + 0.2))
        strand = convolve_loop(slips, metal(random, pitch, 0.014, 11))
        groan += strand / rms(strand)
    for start in random.uniform(0, SECONDS, 7):
        add_wrapped(groan, start, 2 * burst(random, 1200, 4500, 0.004))
    return saturate(groan + 0.08 * noise(random, SECONDS, 80, 500), 1.5)


def beam(random: Random) -> Signal:
    time = clock(SECONDS)
    hum = saw(110 * time, 22) + 0.6 * saw(111.5 * time, 16) + 0.5 * sine(55 * time)
    glow = sine(660 * time + 0.25 * sine(165 * time) + 0.3 * sine(7 * time))
    arc = noise(random, SECONDS, 1500, 5500) * (1 + sine(110 * time))
    return saturate(hum + 0.3 * glow + 0.1 * arc * (1 + 0.4 * wander(random, 25)), 1.3)


def cutting(random: Random) -> Signal:
    """A gas jet roars in the kerf, slag crackles, and now and then a gobbet spits."""
    roar = noise(random, SECONDS, 110, 900) * (1 + 0.3 * wander(random, 30))
    jet = noise(random, SECONDS, 1300, 5500) * (1 + 0.15 * wander(random, 9))
    kerf = noise(random, SECONDS, 2100, 2700) * (1 + 0.6 * wander(random, 14))
    torch = 0.8 * roar + 0.6 * jet + 0.2 * kerf
    for start in random.uniform(0, SECONDS, 80):
        crackle = burst(random, 1200, 7000, random.uniform(0.0008, 0.0025))
        add_wrapped(torch, start, random.uniform(2, 8) * crackle)
    for spit in range(7):
        start = (spit + random.uniform(0.2, 0.9)) * SECONDS / 7
        add_wrapped(torch, start, random.uniform(3, 6) * burst(random, 600, 4500, 0.016))
    return saturate(torch, 1.5)
