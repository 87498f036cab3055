"""The layers that effects and drums are built from. Each ends in silence."""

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
    saturate,
    saw,
    sine,
    strike,
    sweep,
)


def thump(start: float, end: float, decay: float) -> Signal:
    """A blow whose pitch drops."""
    time = clock(7 * decay)
    tone = sine(cycles(glide(time, start, end, decay / 3))) * strike(time, decay)
    return fade(saturate(tone, 1.8), 0.0005, decay)


def burst(random: Random, low: float, high: float, decay: float) -> Signal:
    time = clock(7 * decay)
    hiss = noise(random, 7 * decay, low, high) * strike(time, decay, 0.0004)
    return fade(0.5 * hiss, 0.0002, decay)


def metal(random: Random, pitch: float, decay: float, modes: int = 14) -> Signal:
    """A struck plate. Its modes are uneven, and the high ones die first."""
    time = clock(6 * decay)
    ring = np.zeros_like(time)
    for mode in range(modes):
        ratio = 1 + 0.47 * (mode + random.uniform(-0.35, 0.35) * (mode > 0)) ** 1.2
        if pitch * ratio < 11000:
            strength = random.uniform(0.5, 1) * random.choice([-1, 1]) / ratio**0.6
            ring += strength * sine(pitch * ratio * time) * np.exp(-time * ratio**0.6 / decay)
    return fade(ring / np.max(np.abs(ring)), 0.0004, decay)


def latch(random: Random, pitch: float) -> Signal:
    """A small piece of machinery that drops into place."""
    return mix(
        (0, 0.5, burst(random, 2 * pitch, 6000, 0.004)),
        (0, 1, metal(random, pitch, 0.028, 8)),
        (0, 0.4, thump(pitch / 2, pitch / 3, 0.014)),
    )


def debris(random: Random, seconds: float, pieces: int, pitch: float) -> Signal:
    """Fragments that grow rarer and fainter."""
    layers = []
    for _ in range(pieces):
        when = random.random() ** 1.7
        size = 2 ** random.uniform(-1, 1)
        piece = metal(random, pitch / size, 0.025 * size, 6)
        layers.append((when * seconds, random.uniform(0.3, 1) * 0.08**when, piece))
    return mix(*layers)


def blast(random: Random, start: float, end: float, decay: float, attack: float = 0.002) -> Signal:
    """A ragged rush of gas, whose brightness moves from one cutoff to another."""
    seconds = 6 * decay
    time = clock(seconds)
    gas = noise(random, seconds, 50, 9000) * (1 + 0.3 * noise(random, seconds, 8, 45))
    rush = sweep(gas, glide(time, start, end, 0.7 * decay))
    return fade(0.5 * rush * strike(time, decay, attack), 0.0005, decay)


def motor(start: float, end: float, seconds: float) -> Signal:
    time = clock(seconds)
    phase = cycles(glide(time, start, end, seconds / 2.5))
    whirr = saw(phase, 14) * (1 + 0.3 * sine(phase / 4)) + 0.2 * sine(phase * 7.3)
    return fade(0.5 * whirr, seconds / 5, seconds / 2)


def cable(start: float, end: float, decay: float) -> Signal:
    """A plucked steel line. Its stiffness sharpens the overtones."""
    time = clock(6 * decay)
    phase = cycles(glide(time, start, end, decay / 1.5))
    twang = np.zeros_like(time)
    for number in range(1, 15):
        overtone = sine(phase * number * np.sqrt(1 + 0.004 * number**2))
        twang += overtone * strike(time, decay / number**0.45) / number**0.8
    return fade(0.5 * twang, 0.0005, decay)
