"""Reverberation, by convolution with noise whose treble dies first."""

import numpy as np
from dsp import Random, Signal, clock, fade, noise, samples
from scipy import signal

# The edges of each band, and its share of the decay time.
BANDS = ((120, 500, 1.0), (500, 1800, 0.85), (1800, 4500, 0.55), (4500, 9000, 0.3))


def response(random: Random, seconds: float) -> Signal:
    """An impulse response with an energy of 1, which falls 60 dB in this time."""
    time = clock(seconds)
    tail = np.zeros_like(time)
    for low, high, share in BANDS:
        band = noise(random, seconds, low, high, 0) * (high - low) ** 0.35
        tail += band * 10 ** (-3 * time / (seconds * share))
    tail = fade(tail, 0.025, seconds / 10)
    return np.asarray(tail / np.sqrt(np.sum(tail**2)))


def room(random: Random, sound: Signal, seconds: float, wet: float) -> Signal:
    """The sound with a tail, which makes it longer."""
    echoes = wet * np.asarray(signal.fftconvolve(sound, response(random, seconds)))
    echoes[: len(sound)] += sound
    return echoes


def convolve_loop(loop: Signal, impulse: Signal) -> Signal:
    """A convolution whose tail comes in at the beginning. The loop is the longer."""
    whole = np.asarray(signal.oaconvolve(loop, impulse))
    whole[: len(impulse) - 1] += whole[len(loop) :]
    return whole[: len(loop)]


def echo_loop(loop: Signal, delay: float, feedback: float) -> Signal:
    echoed = loop.copy()
    for repeat in range(1, 5):
        echoed += feedback**repeat * np.roll(loop, samples(delay * repeat))
    return echoed
