"""Weapons, and what they do."""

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
    sine,
    strike,
)
from parts import blast, burst, cable, debris, latch, metal, motor, thump
from reverb import room


def gun(random: Random) -> Signal:
    shot = mix(
        (0, 0.7, burst(random, 900, 6000, 0.007)),
        (0, 0.7, thump(260, 85, 0.035)),
        (0, 1.3, blast(random, 5000, 500, 0.045)),
        (0.002, 0.3, metal(random, 330, 0.05)),
        (0.085, 0.13, latch(random, 760)),
    )
    return room(random, saturate(shot, 2), 0.45, 0.22)


def turret(random: Random) -> Signal:
    shot = mix(
        (0, 0.7, burst(random, 1200, 7000, 0.005)),
        (0, 0.6, thump(360, 130, 0.024)),
        (0, 1.1, blast(random, 6000, 900, 0.03)),
        (0, 0.45, metal(random, 470, 0.06)),
        (0.04, 0.09, motor(330, 240, 0.14)),
        (0.12, 0.12, latch(random, 980)),
    )
    return room(random, saturate(shot, 2), 0.4, 0.2)


def heavy_gun(random: Random) -> Signal:
    shot = mix(
        (0, 0.9, burst(random, 600, 6000, 0.014)),
        (0, 0.8, thump(170, 48, 0.1)),
        (0, 1.7, blast(random, 4500, 300, 0.14)),
        (0.004, 0.4, metal(random, 150, 0.18, 20)),
        (0.27, 0.13, latch(random, 340)),
        (0.36, 0.1, latch(random, 450)),
    )
    return room(random, saturate(shot, 2.4), 1.0, 0.3)


def ion(random: Random) -> Signal:
    time = clock(0.5)
    phase = cycles(glide(time, 760, 170, 0.06))
    charge = sine(phase + 0.5 * strike(time, 0.1) * sine(1.41 * phase))
    arc = noise(random, 0.5, 1400, 6000) * (1 + sine(75 * time))
    shot = mix(
        (0, 0.7, fade((charge + 0.17 * arc) * strike(time, 0.08), 0.001, 0.1)),
        (0, 0.5, thump(200, 80, 0.04)),
        (0, 0.4, burst(random, 1500, 7000, 0.006)),
    )
    return room(random, shot, 0.6, 0.3)


def launcher(random: Random) -> Signal:
    shot = mix(
        (0, 0.5, latch(random, 400)),
        (0.015, 0.6, thump(160, 65, 0.05)),
        (0.015, 0.5, burst(random, 300, 2500, 0.03)),
        (0.05, 1.3, blast(random, 7000, 700, 0.22, 0.07)),
    )
    return room(random, saturate(shot, 1.4), 0.7, 0.25)


def point_defence(random: Random) -> Signal:
    shots = [
        mix(
            (0, 0.9, burst(random, 900, 6000, 0.007)),
            (0, 0.5, thump(520, 220, 0.009)),
            (0, 0.3, metal(random, 900, 0.018, 6)),
        )
        for _ in range(3)
    ]
    volley = mix(*((0.042 * i, 0.85**i, shot) for i, shot in enumerate(shots)))
    return room(random, saturate(volley, 1.8), 0.3, 0.18)


def hit(random: Random) -> Signal:
    blow = mix(
        (0, 0.9, burst(random, 500, 6000, 0.012)),
        (0, 0.5, thump(210, 90, 0.035)),
        (0, 1, metal(random, 235, 0.1, 22)),
        (0.03, 0.18, debris(random, 0.2, 6, 1800)),
    )
    return room(random, saturate(blow, 1.8), 0.45, 0.22)


def shield(random: Random) -> Signal:
    time = clock(0.7)
    phase = cycles(glide(time, 440, 294, 0.04))
    field = sine(phase + 0.2 * strike(time, 0.12) * sine(2.01 * phase))
    field += 0.5 * sine(1.51 * phase) + 0.3 * noise(random, 0.7, 900, 2600)
    ripple = strike(time, 0.1, 0.005) * (1 + 0.45 * sine(27 * time))
    blow = mix((0, 0.6, fade(field * ripple, 0.001, 0.1)), (0, 0.5, thump(170, 98, 0.05)))
    return room(random, blow, 0.7, 0.35)


def explosion(random: Random) -> Signal:
    fire = mix(
        (0, 1.2, burst(random, 400, 7000, 0.03)),
        (0, 0.8, thump(130, 36, 0.24)),
        (0, 2, blast(random, 6000, 220, 0.5)),
        (0.16, 1.1, blast(random, 3500, 300, 0.2)),
        (0.42, 0.7, blast(random, 2500, 200, 0.25)),
        (0.02, 0.4, metal(random, 95, 0.6, 24)),
        (0.2, 0.3, debris(random, 1.9, 40, 900)),
    )
    return room(random, saturate(fire, 3), 1.8, 0.35)


def explosion_small(random: Random) -> Signal:
    fire = mix(
        (0, 1, burst(random, 600, 7000, 0.018)),
        (0, 0.7, thump(170, 55, 0.09)),
        (0, 1.9, blast(random, 6500, 400, 0.17)),
        (0.08, 0.6, blast(random, 3500, 400, 0.09)),
        (0.08, 0.22, debris(random, 0.6, 14, 1400)),
    )
    return room(random, saturate(fire, 2.6), 1.0, 0.3)


def impact(random: Random) -> Signal:
    crash = mix(
        (0, 0.55, thump(120, 46, 0.12)),
        (0, 0.9, metal(random, 124, 0.42, 28)),
        (0, 0.9, burst(random, 200, 2600, 0.04)),
        (0.07, 0.7, metal(random, 265, 0.2, 20)),
        (0.05, 0.4, blast(random, 2400, 700, 0.16, 0.04)),
        (0.06, 0.2, debris(random, 0.55, 12, 700)),
    )
    return room(random, saturate(crash, 2), 1.1, 0.3)


def disabled(random: Random) -> Signal:
    """A breaker trips, and the machinery runs down."""
    sparks = [(start, 0.35 * 0.2**start, burst(random, 1800, 7000, 0.008)) for start in random.uniform(0.02, 0.9, 11)]
    dying = mix(
        (0, 0.8, latch(random, 290)),
        (0, 0.5, thump(140, 55, 0.08)),
        (0, 0.5, motor(270, 24, 1.7)),
        (0, 0.3, cable(200, 60, 0.25)),
        (1.35, 0.22, latch(random, 210)),
        *sparks,
    )
    return room(random, dying, 0.9, 0.3)
