"""Notation, and the mixing of a piece that loops."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from dsp import Random, Signal, add_wrapped, fade, gain, loudest, noise, samples
from instruments import Instrument
from reverb import convolve_loop, echo_loop, response

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch_of(note: str) -> float:
    """A note is written as in A4, F#3 or Bb2."""
    accidental = {"": 0, "#": 1, "b": -1}[note[1:-1]]
    from_a4 = SEMITONES[note[0]] + accidental + 12 * (int(note[-1]) - 4) - 9
    return float(440 * 2 ** (from_a4 / 12))


def chord_of(notes: str) -> list[float]:
    return [pitch_of(note) for note in notes.split()]


def notes_of(tune: str) -> Iterator[tuple[float, float, float]]:
    """The start, pitch and length of each NOTE or NOTE:BEATS. A dash is a rest."""
    beat = 0.0
    for word in tune.replace("|", " ").split():
        note, _, written = word.partition(":")
        beats = float(written or 1)
        if note != "-":
            yield beat, pitch_of(note), beats
        beat += beats


@dataclass
class Track:
    """One player's part. Places and lengths are in beats."""

    random: Random
    beat_seconds: float
    sound: Signal

    def hit(self, beat: float, sound: Signal, strength: float = 1) -> None:
        """Adds a sound, with a player's unevenness of time and touch."""
        start = beat * self.beat_seconds + self.random.normal(0, 0.003)
        add_wrapped(self.sound, start, sound * strength * self.random.uniform(0.85, 1))

    def note(
        self,
        instrument: Instrument,
        beat: float,
        pitch: float,
        beats: float,
        strength: float = 1,
    ) -> None:
        self.hit(beat, instrument(pitch, beats * self.beat_seconds), strength)

    def chord(
        self,
        instrument: Instrument,
        beat: float,
        pitches: Sequence[float],
        beats: float,
        strength: float = 1,
    ) -> None:
        for pitch in pitches:
            self.note(instrument, beat, pitch, beats, strength)

    def tune(self, instrument: Instrument, beat: float, tune: str, octave: int = 0) -> None:
        for start, pitch, beats in notes_of(tune):
            self.note(instrument, beat + start, pitch * 2**octave, beats)

    def rhythm(self, beat: float, sound: Signal, pattern: str, strength: float) -> None:
        """Each character is a quarter of a beat: X is loud, x is soft, a dot is none."""
        for step, mark in enumerate(pattern):
            if mark != ".":
                self.hit(beat + step / 4, sound, strength * {"X": 1, "x": 0.5}[mark])


class Piece:
    def __init__(self, random: Random, tempo: float, beats: int) -> None:
        self.random = random
        self.beat_seconds = 60 / tempo
        self.dry = np.zeros((2, samples(beats * self.beat_seconds)))
        self.send = np.zeros(self.dry.shape[1])

    def track(self) -> Track:
        return Track(self.random, self.beat_seconds, np.zeros_like(self.send))

    def add(self, track: Track, decibels: float, pan: float, wet: float, echo: float = 0) -> None:
        """Mixes a track in, with its loudest second at this level. Echo is in beats."""
        sound = track.sound * gain(decibels) / loudest(track.sound, 1)
        if echo:
            sound = echo_loop(sound, echo * self.beat_seconds, 0.35)
        angle = (pan + 1) * np.pi / 4
        self.dry[0] += np.cos(angle) * sound
        self.dry[1] += np.sin(angle) * sound
        self.send += wet * sound

    def add_cymbal_rolls(self, beats: Sequence[float], decibels: float) -> None:
        """Soft rolls that peak on these beats. One on beat 0 covers the encoder's error at the seam."""
        cymbal = self.track()
        for beat in beats:
            roll = fade(noise(self.random, 4, 2500, 8000), 1.5, 2.5) * np.hanning(samples(4))
            cymbal.hit(beat - 1.8 / self.beat_seconds, roll)
        self.add(cymbal, decibels, 0, 0.4)

    def in_hall(self, seconds: float) -> Signal:
        """The finished piece, with a row for each channel."""
        tails = [convolve_loop(self.send, response(self.random, seconds)) for _ in "LR"]
        return self.dry + 0.7 * np.array(tails)
