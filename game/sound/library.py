"""Sounds and tunes by their place: in the main resource file, or in one of `game/art/`."""

from typing import NamedTuple

import pyxel

from ..resources.contents import Channels, Notes
from ..resources.in_use import contents

NOTE_NAMES = "c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"
OCTAVE = 12


class Slot(NamedTuple):
    """Where a sound or a tune is kept, by its number in Pyxel's editor."""

    number: int
    file: str | None = None  # a name in `game/art/`, or None for the main file


def sound_at(slot: Slot) -> Notes:
    return contents(slot.file).sounds[slot.number]


def tune_at(slot: Slot) -> Channels:
    return contents(slot.file).tunes[slot.number]


def playable(notes: Notes) -> pyxel.Sound:
    sound = pyxel.Sound()
    sound.set(  # from text, since a sound's lists cannot grow in Pyxel 2.6.2
        "".join("r" if n < 0 else f"{NOTE_NAMES[n % OCTAVE]}{n // OCTAVE}" for n in notes.notes),
        "".join("tspn"[tone] for tone in notes.tones),
        "".join(map(str, notes.volumes)),
        "".join("nsvfhq"[effect] for effect in notes.effects),
        notes.speed,
    )
    return sound
