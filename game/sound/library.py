"""Sounds and tunes by their place: in the main resource file, or in one of `game/art/`."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import pyxel

from ..resources.document import Document, art_file, read_document

NOTE_NAMES = "c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"
OCTAVE = 12


class Slot(NamedTuple):
    """Where a sound or a tune is kept, by its number in Pyxel's editor."""

    number: int
    file: str | None = None  # a name in `game/art/`, or None for the main file


def sound_at(slot: Slot) -> pyxel.Sound:
    if slot.file is None:
        return pyxel.sounds[slot.number]
    return make_sound(**_document(slot.file)["sounds"][slot.number])


def tune_at(slot: Slot) -> list[list[pyxel.Sound]]:
    """The sounds that each channel plays in turn."""
    if slot.file is None:
        channels = pyxel.musics[slot.number].seqs
    else:
        channels = _document(slot.file)["musics"][slot.number]["seqs"]
    return [[sound_at(Slot(number, slot.file)) for number in numbers] for numbers in channels]


def make_sound(
    notes: Iterable[int],
    tones: Iterable[int],
    volumes: Iterable[int],
    effects: Iterable[int],
    speed: int,
) -> pyxel.Sound:
    sound = pyxel.Sound()
    sound.set(  # from text, since a sound's lists cannot grow in Pyxel 2.6.2
        "".join("r" if n < 0 else f"{NOTE_NAMES[n % OCTAVE]}{n // OCTAVE}" for n in notes),
        "".join("tspn456789"[tone] for tone in tones),
        "".join(map(str, volumes)),
        "".join("nsvfhq"[effect] for effect in effects),
        speed,
    )
    return sound


@cache
def _document(file: str) -> Document:
    return read_document(art_file(file))
