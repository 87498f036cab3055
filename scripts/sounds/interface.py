"""The interface: wood, small switches and bells, in the key of the music."""

from dsp import Random, Signal, fade, lowpass, mix, noise
from instruments import Instrument, bell, electric_piano, marimba
from parts import latch, metal
from reverb import room
from score import notes_of


def phrase(instrument: Instrument, tune: str, beat_seconds: float) -> Signal:
    """Each note rings on under the next."""
    return mix(
        *(
            (start * beat_seconds, 1.0, instrument(pitch, (beats + 1) * beat_seconds))
            for start, pitch, beats in notes_of(tune)
        )
    )


def switch(random: Random, pitch: float) -> Signal:
    return lowpass(latch(random, pitch), 2500)


def ui_move(random: Random) -> Signal:
    tick = mix((0, 1, phrase(marimba, "A4", 0.016)), (0, 0.35, switch(random, 880)))
    return room(random, tick, 0.12, 0.1)


def ui_choose(random: Random) -> Signal:
    notes = phrase(marimba, "A4 D5:2", 0.05)
    return room(random, mix((0, 1, notes), (0, 0.4, switch(random, 600))), 0.3, 0.15)


def ui_refuse(random: Random) -> Signal:
    notes = phrase(marimba, "Eb4 D4", 0.025), phrase(marimba, "Bb3 A3:2", 0.03)
    knocks = mix((0, 1, notes[0]), (0.11, 1, notes[1]), (0, 0.4, switch(random, 300)))
    return room(random, knocks, 0.25, 0.12)


def message(random: Random) -> Signal:
    return room(random, phrase(bell, "A5:2", 0.07), 0.5, 0.2)


def hail(random: Random) -> Signal:
    """The squelch opens, and a call sign follows."""
    squelch = fade(noise(random, 0.1, 700, 2800), 0.005, 0.06)
    call = phrase(bell, "E5 A5 - E5 A5:2", 0.1)
    return room(random, mix((0, 0.2, squelch), (0.09, 1, call)), 0.6, 0.22)


def done(random: Random) -> Signal:
    tune = phrase(bell, "A4 D5 E5 F#5:4", 0.12)
    chord = [(0.36, 0.3, phrase(electric_piano, f"{note}:3", 0.15)) for note in ("D3", "A3", "F#4")]
    return room(random, mix((0, 1, tune), *chord), 1.0, 0.3)


def failed(random: Random) -> Signal:
    tune = phrase(electric_piano, "F4 E4 D4:2", 0.2)
    under = phrase(electric_piano, "Bb2:2 A2:2", 0.2)
    return room(random, mix((0, 1, tune), (0, 0.6, under)), 0.9, 0.28)


def coins(random: Random) -> Signal:
    drops = ((0, 1760), (0.06, 2217), (0.1, 1976), (0.17, 2637), (0.21, 2349))
    chinks = [(start, 1 - 2 * start, metal(random, pitch, 0.06, 5)) for start, pitch in drops]
    till = mix((0, 0.6, switch(random, 420)), *chinks)
    return room(random, lowpass(till, 6000), 0.4, 0.2)
