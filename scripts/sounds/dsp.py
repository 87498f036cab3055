"""Oscillators, envelopes and filters. Times are in seconds, and pitches in hertz."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44100

Signal = NDArray[np.float64]
Random = np.random.Generator


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rms(sound: Signal) -> float:
    return float(np.sqrt(np.mean(sound**2)))


def loudest(sound: Signal, seconds: float) -> float:
    """The greatest RMS of a mono sound, averaged with this time constant."""
    kept = np.exp(-1 / (seconds * RATE))
    return float(np.sqrt(np.max(signal.lfilter([1 - kept], [1, -kept], sound**2))))


def strike(time: Signal, decay: float, attack: float = 0.001) -> Signal:
    """An envelope that rises and dies away. Both arguments are time constants."""
    return (1 - np.exp(-time / attack)) * np.exp(-time / decay)


def fade(sound: Signal, rise: float, fall: float) -> Signal:
    time = np.arange(len(sound)) / RATE
    edges = np.minimum(time / rise, 1) * np.minimum(time[::-1] / fall, 1)
    return np.asarray(sound * np.sin(edges * np.pi / 2) ** 2)


def glide(time: Signal, start: float, end: float, lag: float) -> Signal:
    return end + (start - end) * np.exp(-time / lag)


def cycles(pitch: Signal) -> Signal:
    return np.cumsum(pitch) / RATE


def sine(phase: Signal) -> Signal:
    """The phase is in cycles."""
    return np.sin(2 * np.pi * phase)


def wave(phase: Signal, harmonics: Sequence[float]) -> Signal:
    """A tone with these strengths of its first harmonics, and no others to alias."""
    grid = np.linspace(0, 1, 4097)
    table = np.zeros_like(grid)
    for number, strength in enumerate(harmonics, 1):
        table += strength * sine(grid * number)
    return np.asarray(np.interp(phase % 1, grid, table))


def saw(phase: Signal, harmonics: int) -> Signal:
    return wave(phase, [1 / number for number in range(1, harmonics + 1)])


def noise(random: Random, seconds: float, low: float, high: float, tilt: float = 0.5) -> Signal:
    """A band of noise with an RMS of 1, which loops. Tilt 0 is white and 0.5 pink."""
    count = samples(seconds)
    pitch = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1e-3)
    shape = pitch**-tilt / np.sqrt((1 + (low / pitch) ** 6) * (1 + (pitch / high) ** 6))
    band = np.fft.irfft(shape * np.exp(2j * np.pi * random.random(len(pitch))), count)
    return band / rms(band)


def lowpass(sound: Signal, cutoff: float) -> Signal:
    sections = signal.butter(2, cutoff, "lowpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, sound))


def highpass(sound: Signal, cutoff: float) -> Signal:
    sections = signal.butter(2, cutoff, "highpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, sound))


def sweep(sound: Signal, cutoff: Signal) -> Signal:
    """A low-pass filter that moves, by blending fixed ones an octave apart."""
    octave = np.log2(np.clip(cutoff, 60, 15360) / 60)
    swept = np.zeros_like(sound)
    for step in range(int(octave.min()), int(np.ceil(octave.max())) + 1):
        share = np.maximum(0, 1 - np.abs(octave - step))
        swept += share * lowpass(sound, 60 * 2**step)
    return swept


def saturate(sound: Signal, drive: float) -> Signal:
    """Rounds off the peaks. Its harmonics let small speakers suggest the bass."""
    return np.asarray(np.tanh(drive * sound / np.max(np.abs(sound))))


def mix(*layers: tuple[float, float, Signal]) -> Signal:
    """Each layer is its start, its gain and its sound."""
    mixed = np.zeros(max(samples(start) + len(sound) for start, _, sound in layers))
    for start, strength, sound in layers:
        mixed[samples(start) : samples(start) + len(sound)] += strength * sound
    return mixed


def add_wrapped(loop: Signal, start: float, sound: Signal) -> None:
    """Adds a sound to a loop. What passes the end comes in at the beginning."""
    first = samples(start) % len(loop)
    head = sound[: len(loop) - first]
    loop[first : first + len(head)] += head
    if len(head) < len(sound):
        add_wrapped(loop, 0, sound[len(head) :])
