"""Lists every sound with its level in dBFS, and renders those that are asked for."""

import argparse
import zlib
from collections.abc import Callable
from pathlib import Path

import combat
import interface
import loops
import master
import numpy as np
import tug
from dsp import Random, Signal
from music_combat import music_combat
from music_flight import music_flight
from music_port import music_port

# A recipe's name is its file's name.
Recipe = Callable[[Random], Signal]

ONE_SHOTS: dict[Recipe, float] = {
    combat.gun: -23,
    combat.turret: -24,
    combat.heavy_gun: -20,
    combat.ion: -25,
    combat.launcher: -24,
    combat.point_defence: -27,
    combat.hit: -23,
    combat.shield: -25,
    combat.explosion: -13,
    combat.explosion_small: -16,
    combat.impact: -17,
    combat.disabled: -21,
    tug.harpoon: -20,
    tug.bite: -18,
    tug.wrap: -22,
    tug.parted: -16,
    tug.seam: -16,
    tug.break_up: -15,
    tug.let_go: -24,
    tug.berthed: -20,
    tug.jump_charge: -20,
    tug.jump: -17,
    tug.dock: -20,
    tug.launch: -21,
    tug.alarm: -22,
    interface.ui_move: -36,
    interface.ui_choose: -30,
    interface.ui_refuse: -29,
    interface.message: -30,
    interface.hail: -27,
    interface.done: -25,
    interface.failed: -25,
    interface.coins: -30,
}
LOOPS: dict[Recipe, float] = {
    loops.engine: -27,
    loops.afterburner: -23,
    loops.winch: -28,
    loops.creak: -25,
    loops.beam: -27,
    loops.cutting: -27,
}
MUSIC: dict[Recipe, float] = {music_port: -24, music_flight: -24, music_combat: -24}

# Noise hides the encoder's errors, so these loops can be stored in fewer bytes.
NOISY_LOOPS: set[Recipe] = {loops.cutting}


def render(recipe: Recipe, path: Path) -> None:
    # Each sound has its own seed, so that changing one changes no other.
    sound = recipe(np.random.default_rng(zlib.crc32(recipe.__name__.encode())))
    if recipe in MUSIC:
        master.encode_loop(master.loop(sound, MUSIC[recipe]), 2.5, path)
    elif recipe in LOOPS:
        master.encode_loop(master.loop(sound, LOOPS[recipe]), 4 if recipe in NOISY_LOOPS else 7, path)
    else:
        master.encode(master.one_shot(sound, ONE_SHOTS[recipe]), 4, path)


def main() -> None:
    recipes = {recipe.__name__: recipe for recipe in (*ONE_SHOTS, *LOOPS, *MUSIC)}
    parser = argparse.ArgumentParser(prog="make-sounds")
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in recipes:
            raise SystemExit(f"Unknown sound '{name}'. There are: {', '.join(recipes)}")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name in arguments.names or recipes:
        path = arguments.folder / f"{name}.ogg"
        render(recipes[name], path)
        print(f"{path}: {path.stat().st_size} bytes")


if __name__ == "__main__":
    main()
