"""Sets a sound's level, makes its ends clean and encodes it."""

import subprocess
from pathlib import Path

import numpy as np
from dsp import RATE, Signal, fade, gain, highpass, loudest, rms, samples

LOWEST_PITCH = 28

# Encoding moves the peaks, and they must stay under -1 dBFS.
CEILING = gain(-2)


def one_shot(sound: Signal, decibels: float) -> Signal:
    """The level is that of the loudest moment."""
    sound = highpass(sound, LOWEST_PITCH)
    audible = np.flatnonzero(np.abs(sound) > np.max(np.abs(sound)) * gain(-58))
    sound = fade(sound[: audible[-1]], 0.0005, 0.03)
    # The encoder smears an attack backwards, and that must not reach the first sample.
    sound = np.pad(sound, samples(0.006))
    return sound * gain(decibels) / loudest(sound, 0.1)


def loop(sound: Signal, decibels: float) -> Signal:
    """The level is that of the whole. The filter runs in on the loop's own end."""
    lead = samples(1)
    primed = np.concatenate((sound[..., -lead:], sound), axis=-1)
    sound = highpass(primed, LOWEST_PITCH)[..., lead:]
    return sound * gain(decibels) / rms(sound)


def encode(sound: Signal, quality: float, path: Path) -> None:
    peak = np.max(np.abs(sound))
    if not peak <= CEILING:
        raise SystemExit(f"{path}: error: it peaks at {20 * np.log10(peak):.1f} dBFS")
    channels = np.atleast_2d(sound)
    # The stream's serial number would otherwise be random.
    command = ["oggenc", "--quiet", "--serial=1", f"--quality={quality}", "--raw"]
    command += [f"--raw-chan={len(channels)}", f"--raw-rate={RATE}"]
    pcm = np.round(channels.T * 32767).astype("<i2").tobytes()
    subprocess.run([*command, f"--output={path}", "-"], input=pcm, check=True)


def seam_bend(path: Path, channels: int) -> float:
    """Once decoded, the sharpest bend in the wave at the join, over the sharpest near it."""
    pcm = subprocess.check_output(["oggdec", "--quiet", "--raw", "--output", "-", str(path)])
    frames = np.frombuffer(pcm, "<i2").reshape(-1, channels)
    near = samples(0.005)
    join = np.concatenate((frames[-near:], frames[:near])).astype(np.float64)
    bends = np.abs(np.diff(join, 2, axis=0)).max(axis=1)
    across = [near - 2, near - 1]
    return float(bends[across].max() / np.delete(bends, across).max())


def encode_loop(sound: Signal, quality: float, path: Path) -> None:
    """The encoder's errors at the two ends can differ enough to tick, so the cut moves until they agree."""
    for milliseconds in range(40):
        encode(np.roll(sound, samples(milliseconds / 1000), axis=-1), quality, path)
        if seam_bend(path, len(np.atleast_2d(sound))) < 0.9:
            return
    raise SystemExit(f"{path}: error: no cut gives a clean seam")
