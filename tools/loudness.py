"""Measure every tune and warning, as Pyxel renders them at the default volumes.

    python tools/loudness.py [--resources my.pyxres]

The level is A-weighted, in dB of full scale, over the whole tune or sound with its rests.
The tempo is in steps a minute of the melody. The peak is at full volumes, where 1 would clip.
"""

import argparse
import sys
import tempfile
import wave
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyxel
from driver import start_pyxel
from numpy.typing import NDArray

from game.resources.contents import Notes
from game.rules.events import Cue
from game.shell.live_art import load_resources
from game.sound.audio import EFFECTS_CHANNEL, EFFECTS_GAIN, MUSIC_GAIN
from game.sound.effects import SOUNDS, VOICES
from game.sound.library import Slot, playable, sound_at, tune_at
from game.sound.tunes import Tune
from game.system.files import PolderError, user_path

Samples = NDArray[np.float64]

PYXEL_GAIN = 0.125  # at which it renders
TICKS = 120  # in a second. A sound's speed is the ticks in one step
PHONE_HERTZ = 200  # a phone's speaker gives little below this
MUSIC_VOLUME, EFFECTS_VOLUME = 0.7, 1.0  # the defaults
# These, and every voice, are mixed to stand over the music.
WARNINGS = (
    Cue.FLOOD,
    Cue.CRAB_BUBBLES,
    Cue.EEL_CURIOUS,
    Cue.PIKE_WARNS,
    Cue.PIKE_DASHES,
    Cue.PUFFER_SWELLS,
    Cue.MUSKRAT_DIGS,
    Cue.BOSS_WARNS,
)
WARNING_SLOTS = {f"{cue.name} (cue)": SOUNDS[cue][0] for cue in WARNINGS} | {
    f"{cue.name} ({kind})": slot for (cue, kind), slot in VOICES.items()
}


class Measure(NamedTuple):
    level: float
    tempo: float
    low_share: float  # of the energy, under PHONE_HERTZ
    peak: float


def seconds(sounds: Sequence[Notes]) -> float:
    return sum(len(sound.notes) * sound.speed for sound in sounds) / TICKS


def rendered(sounds: Sequence[Notes]) -> tuple[Samples, int]:
    """One channel's samples at a gain of 1, and how many there are in a second."""
    pyxel.channels[0].gain = PYXEL_GAIN
    frames = b""
    with tempfile.TemporaryDirectory() as folder:
        for sound in sounds:
            playable(sound).save(str(Path(folder, "sound")), seconds([sound]))
            with wave.open(str(Path(folder, "sound.wav"))) as file:
                frames += file.readframes(file.getnframes())
                rate = file.getframerate()
    return np.frombuffer(frames, "<i2").astype(np.float64) / 32768 / PYXEL_GAIN, rate


def a_weight(hertz: Samples) -> Samples:
    """The factor on power, which is 1 at 1 kHz."""
    f2 = hertz**2
    poles = (f2 + 20.6**2) ** 2 * (f2 + 107.7**2) * (f2 + 737.9**2) * (f2 + 12194**2) ** 2
    return np.asarray(10**0.2 * 12194.0**4 * f2**4 / poles)


def measure(channels: Sequence[Sequence[Notes]], gain: float, volume: float) -> Measure:
    """Channels that play together. A shorter one loops."""
    heard = [[sound for sound in sounds if len(sound.notes)] for sounds in channels]
    heard = [sounds for sounds in heard if sounds]
    parts = [rendered(sounds) for sounds in heard]
    if not any(samples.any() for samples, _ in parts):
        return Measure(-np.inf, 0, 0, 0)
    length, rate = max((len(samples), rate) for samples, rate in parts)
    mix = gain * np.sum([np.resize(samples, length) for samples, _ in parts], axis=0)
    size = 1 << length.bit_length()  # padded, since some lengths transform slowly
    power = 2 * abs(np.fft.rfft(volume * (mix - mix.mean()), size)) ** 2 / (size * length)
    hertz = np.fft.rfftfreq(size, 1 / rate).astype(np.float64)
    return Measure(
        level=float(10 * np.log10(np.sum(power * a_weight(hertz)))),
        tempo=60 * sum(len(sound.notes) for sound in heard[0]) / seconds(heard[0]),
        low_share=float(power[hertz < PHONE_HERTZ].sum() / power.sum()),
        peak=float(abs(mix).max()),
    )


def of_tune(tune: Tune) -> Measure:
    return measure(tune_at(tune.value)[:EFFECTS_CHANNEL], MUSIC_GAIN, MUSIC_VOLUME)


def of_effect(slot: Slot) -> Measure:
    return measure([[sound_at(slot)]], EFFECTS_GAIN, EFFECTS_VOLUME)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--resources", type=user_path)
    args = parser.parse_args()
    start_pyxel()
    if args.resources:
        try:
            load_resources(args.resources)
        except PolderError as error:
            sys.exit(str(error))
    rows = {tune.name: of_tune(tune) for tune in Tune}
    rows |= {name: of_effect(slot) for name, slot in WARNING_SLOTS.items()}
    print(f"{'':24}{'dB(A)':>7}{'tempo':>7}{f'<{PHONE_HERTZ} Hz':>9}{'peak':>6}")
    for name, (level, tempo, low_share, peak) in rows.items():
        print(f"{name.lower():24}{level:7.1f}{tempo:7.0f}{low_share:9.0%}{peak:6.2f}")


if __name__ == "__main__":
    main()
