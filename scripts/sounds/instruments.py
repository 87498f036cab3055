"""Pitched instruments. Each plays a pitch for a time, and may ring on after it."""

from collections.abc import Callable
from functools import cache

import numpy as np
from dsp import (
    Signal,
    clock,
    fade,
    glide,
    lowpass,
    noise,
    saturate,
    saw,
    sine,
    strike,
    sweep,
    wave,
)

Instrument = Callable[[float, float], Signal]


def breath(pitch: float, seconds: float) -> Signal:
    return noise(np.random.default_rng(round(pitch)), seconds, pitch, 5 * pitch)


def vibrato(time: Signal, pitch: float, depth: float) -> Signal:
    """The phase of a note whose vibrato comes in late. Depth is a share of the pitch."""
    rate = 4.9
    swing = depth / (2 * np.pi * rate) * np.minimum(time / 0.8, 1)
    return pitch * (time + swing * sine(rate * time))


def section(time: Signal, pitch: float, highest: float) -> Signal:
    """Three players, a little out of tune with each other."""
    random = np.random.default_rng(round(pitch))
    sound = np.zeros_like(time)
    for tuning, strength in ((0.9968, 0.6), (1, 1), (1.0037, 0.6)):
        drift = 0.00006 * sine(random.uniform(3, 5) * time)
        phase = pitch * tuning * (time + drift) + random.random()
        sound += strength * saw(phase, int(highest / pitch))
    return sound


@cache
def guitar(pitch: float, seconds: float) -> Signal:
    time = clock(seconds + 0.3)
    string = 0.08 * breath(pitch, seconds + 0.3) * strike(time, 0.012)
    for number in range(1, min(18, int(7000 / pitch))):
        strength = np.sin(np.pi * number * 0.18) / number**1.35
        overtone = sine(pitch * number * (1 + 0.00004 * number**2) * time)
        string += strength * overtone * strike(time, 1.1 / number**0.8)
    return fade(string, 0.003, 0.3)


@cache
def upright_bass(pitch: float, seconds: float) -> Signal:
    time = clock(seconds + 0.15)
    body = wave(pitch * time, [1, 0.5, 0.15]) * strike(time, 1.1, 0.006)
    finger = saw(pitch * time, 10) * strike(time, 0.16, 0.004)
    return fade(body + 0.5 * finger, 0.003, 0.2)


@cache
def electric_piano(pitch: float, seconds: float) -> Signal:
    time = clock(seconds + 0.5)
    phase = pitch * time
    tine = sine(phase + (0.05 + 0.17 * np.exp(-time / 0.35)) * sine(phase))
    tine += 0.06 * sine(6.02 * phase) * strike(time, 0.06)
    return fade(tine * strike(time, 1.2) * (1 + 0.1 * sine(4.2 * time)), 0.003, 0.5)


@cache
def concertina(pitch: float, seconds: float) -> Signal:
    time = clock(seconds + 0.1)
    reed = [1, 0.4, 0.5, 0.18, 0.2, 0.08, 0.07, 0.03]
    sound = wave(pitch * time, reed) + 0.35 * wave(1.004 * pitch * time, reed)
    bellows = 0.75 + 0.25 * sine(time / (2 * seconds))
    sound += 0.025 * breath(pitch, seconds + 0.1)
    return fade(lowpass(sound, 2400) * bellows, 0.07, 0.18)


@cache
def flute(pitch: float, seconds: float) -> Signal:
    time = clock(seconds + 0.3)
    tone = wave(vibrato(time, pitch, 0.004), [1, 0.25, 0.11, 0.03, 0.015])
    tone += 0.035 * breath(pitch, seconds + 0.3)
    return fade(tone * np.exp(-time / 5), 0.16, 0.3 + seconds / 4)


@cache
def bell(pitch: float, seconds: float) -> Signal:
    time = clock(3 * seconds)
    ring = np.zeros_like(time)
    for ratio, strength in ((1, 1), (1.003, 0.25), (2, 0.25), (4, 0.14), (6.27, 0.03)):
        decay = 0.7 * seconds / ratio
        ring += strength * sine(pitch * ratio * time) * strike(time, decay)
    return fade(ring, 0.002, seconds)


@cache
def marimba(pitch: float, seconds: float) -> Signal:
    time = clock(3 * seconds)
    bar = sine(pitch * time) * strike(time, seconds / 2)
    bar += 0.3 * sine(3.98 * pitch * time) * strike(time, seconds / 8)
    bar += 0.25 * breath(pitch, 3 * seconds) * strike(time, 0.006)
    return fade(bar, 0.0015, seconds)


@cache
def strings(pitch: float, seconds: float) -> Signal:
    overlap = min(1.6, seconds / 3)
    time = clock(seconds + overlap)
    swell = 800 + 900 * sine(time / (2 * (seconds + overlap))) ** 2
    return fade(sweep(section(time, pitch, 6000), swell), overlap, 1.3 * overlap)


@cache
def spiccato(pitch: float, seconds: float) -> Signal:
    time = clock(seconds + 0.1)
    bowed = section(time, pitch, 7000) + 0.15 * breath(pitch, seconds + 0.1)
    bowed = sweep(bowed, glide(time, 3600, 900, 0.08))
    return fade(bowed * strike(time, 0.1, 0.005), 0.002, 0.08)


@cache
def horn(pitch: float, seconds: float) -> Signal:
    time = clock(seconds + 0.15)
    phase = vibrato(time, pitch, 0.003)
    brass = saw(phase, 16) + 0.4 * saw(1.003 * phase, 16) + 0.35 * saw(phase / 2, 20)
    return fade(sweep(brass, 500 + 1900 * strike(time, 1.4, 0.08)), 0.04, 0.22)


@cache
def driven_bass(pitch: float, seconds: float) -> Signal:
    time = clock(seconds + 0.03)
    tone = saw(pitch * time, 30) + 0.5 * sine(pitch * time)
    growl = saturate(sweep(tone, glide(time, 1500, 260, 0.06)), 1.8)
    return fade(growl * np.exp(-time / 0.3), 0.004, 0.05)
